"""The tables that set our time and memory beside the peers'."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from bench import report
from bench.datasets import Case
from bench.harness import OURS, TOOLS
from bench.measurement import Measurement
from bench.report import Table
from bench.workloads import GROUPS, group_of

MANY_ROWS = 2_000_000


@dataclass
class Contest:
    """Every tool's measurement on one workload."""

    case: Case
    by_tool: dict[str, Measurement]
    verdict: str


def comparison_tables(title: str, note: str, contests: Sequence[Contest], size: str) -> list[Table]:
    """Times, their means, and details. `size` is the fact that counts a tool's results."""
    times = Table(title, f"{note} A ratio is the peer's time over ours.")
    details = Table(
        f"{title}: details",
        "Mining alone leaves out moving the data from DuckDB to the peer, and the result back.",
    )
    for contest in contests:
        row = {"workload": contest.case.name, "rows": f"{contest.case.n_rows:,}"}
        ours = contest.by_tool.get(OURS)
        for tool, measurement in contest.by_tool.items():
            row[tool] = report.time_cell(measurement)
            if ours and tool != OURS:
                row[f"{tool} ratio"] = report.ratio_cell(measurement, ours)
            details.rows.append(_details(measurement, size))
        times.rows.append(row | {"agree": contest.verdict})
    means = Table(f"{title}: geometric means of the ratios", rows=_means(contests))
    return [times, means, details]


def _details(measurement: Measurement, size: str) -> dict[str, str]:
    mining = measurement.parts.get("mining")
    return {
        "workload": measurement.workload,
        "tool": measurement.tool,
        "route": measurement.variant if measurement.is_ok else "",
        size: report.fact_cell(measurement, size),
        "table to table": report.time_cell(measurement),
        "mining alone": "" if mining is None else report.number(mining),
        "peak MB": report.memory_cell(measurement),
    }


def _means(contests: Sequence[Contest]) -> list[dict[str, str]]:
    subsets = {
        "all": contests,
        **{g: [c for c in contests if group_of(c.case.workload) == g] for g in GROUPS},
        f"over {MANY_ROWS:,} rows": [c for c in contests if c.case.n_rows > MANY_ROWS],
    }
    return [
        {"peer": peer, "workloads": name, **summary}
        for peer in TOOLS
        if peer != OURS
        for name, subset in subsets.items()
        if (summary := _summary(subset, peer))
    ]


def _summary(contests: Sequence[Contest], peer: str) -> dict[str, str]:
    ratios, uncapped = [], []
    for contest in contests:
        theirs, ours = contest.by_tool.get(peer), contest.by_tool.get(OURS)
        if theirs and ours and (ratio := report.time_ratio(theirs, ours)):
            ratios.append(ratio)
            if theirs.is_ok and ours.is_ok:
                uncapped.append(ratio)
    if not ratios:
        return {}
    return {
        "compared": f"{len(ratios)} of {len(contests)}",
        "mean": f"{report.number(geometric_mean(ratios), 2)}x",
        "lowest": f"{report.number(min(ratios), 2)}x",
        "at a cap": str(len(ratios) - len(uncapped)),
        "mean without those": f"{report.number(geometric_mean(uncapped), 2)}x" if uncapped else "",
    }
