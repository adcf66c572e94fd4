"""The plot for the docs: a panel for each suite that compares tools, a dot for each time."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, NullFormatter

from bench.harness import TOOLS
from bench.measurement import Measurement

# Okabe and Ito's palette, and a shape each, so that no reader depends on colour.
COLOURS = dict(zip(TOOLS, ["#0072B2", "#D55E00", "#E69F00", "#009E73", "#CC79A7"], strict=True))
MARKERS = dict(zip(TOOLS, "osD^v", strict=True))


def draw_comparisons(records: Sequence[Measurement], path: Path) -> bool:
    """Write the plot; False if no suite compared tools."""
    by_suite: dict[str, list[Measurement]] = {}
    for record in records:
        if record.tool in TOOLS and record.status != "failed":
            by_suite.setdefault(record.suite, []).append(record)
    panels = {suite: rs for suite, rs in by_suite.items() if len({r.tool for r in rs}) > 1}
    if not panels:
        return False

    heights = [1.3 + 0.26 * len({r.workload for r in rs}) for rs in panels.values()]
    figure = Figure(figsize=(8.5, sum(heights) + 0.4), layout="constrained")
    grid = figure.add_gridspec(len(panels), 1, height_ratios=heights)
    for position, (suite, measurements) in enumerate(panels.items()):
        _draw_panel(figure.add_subplot(grid[position]), suite, measurements)
    figure.supxlabel("seconds from table to table (hollow: stopped at a cap)", fontsize="medium")
    figure.savefig(path, dpi=150)
    return True


def _draw_panel(axes: Axes, suite: str, measurements: Sequence[Measurement]) -> None:
    workloads = list(dict.fromkeys(m.workload for m in measurements))
    tools = list(dict.fromkeys(m.tool for m in measurements))
    for m in measurements:
        # A small offset keeps tools apart when they stop at the same cap.
        offset = 0.12 * (tools.index(m.tool) - (len(tools) - 1) / 2)
        axes.plot(
            m.seconds,
            workloads.index(m.workload) + offset,
            marker=MARKERS[m.tool],
            color=COLOURS[m.tool],
            markerfacecolor="none" if m.is_capped else COLOURS[m.tool],
        )
    axes.set_title(suite, loc="left")
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter(FuncFormatter(lambda seconds, _: f"{seconds:g}"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    times = [m.seconds for m in measurements]
    axes.set_xlim(min(times) / 4, max(times) * 3)  # Over a decade, so that a tick is labelled.
    axes.set_yticks(range(len(workloads)), workloads)
    axes.set_ylim(len(workloads) - 0.5, -0.5)
    axes.grid(alpha=0.3)
    keys = [Line2D([], [], ls="", marker=MARKERS[t], color=COLOURS[t], label=t) for t in tools]
    axes.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
