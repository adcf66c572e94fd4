"""What `profile` returns, and how it reads."""

import html
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from concise_sql.preview.distortions import Distortion
from concise_sql.preview.ladder import RULE_COUNTS, Rung


@dataclass(frozen=True, repr=False)
class Profile:
    """What a source looks like, and what each threshold would yield. Print it to read it."""

    source: str
    reading: str
    #: What reading left out, in words.
    dropped: str
    n_transactions: int
    n_items: int
    n_segments: int
    #: min, median, mean, p90, p99 and max of the distinct items; the `empty` and `single` baskets.
    basket_sizes: dict[str, Any]
    #: item, label, support_count and support, commonest first.
    top_items: list[dict[str, Any]]
    distortions: list[Distortion]
    #: From the highest threshold down.
    ladder: list[Rung]

    @property
    def picked(self) -> Rung:
        """The rung that `mine` picks when it is given no threshold."""
        return next(rung for rung in self.ladder if rung.is_picked)

    def __repr__(self) -> str:
        return "\n".join(self.lines())

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    def lines(self, worded: Callable[[str], str] = str) -> Iterator[str]:
        """The profile as text. `worded` rewrites the sentences that name options."""
        segments = f" in {self.n_segments:,} segments" * (self.n_segments > 1)
        yield (
            f"{self.source}: {self.n_transactions:,} transactions{segments}, {self.n_items:,} items"
        )
        yield f"  read as    {self.reading}"
        if self.dropped:
            yield f"  left out   {self.dropped}"
        if not self.n_items:
            yield "There are no items, so there is nothing to mine."
            return
        yield (
            "  sizes      {min:,} to {max:,} items: median {median:,}, mean {mean:,.1f}, "
            "90% up to {p90:,}, 99% up to {p99:,}; {empty:,} empty, {single:,} of one item"
        ).format(**self.basket_sizes)
        yield from ("", "Commonest items")
        yield from _aligned(
            [
                (f"{row['support_count']:,}", f"{row['support']:.1%}", _name(row))
                for row in self.top_items
            ]
        )
        yield from ("", "What may distort results")
        for distortion in self.distortions:
            yield f"  - {distortion.finding} {worded(distortion.fix)}"
        if not self.distortions:
            yield "  Nothing was found."
        yield from ("", "What each threshold yields")
        headings = ("support", "count", "generators", *RULE_COUNTS, "")
        yield from _aligned([headings, *map(_cells, self.ladder)])
        yield "  Positive and negative are the rules in the bases."
        if any(rung.is_estimate for rung in self.ladder):
            yield "  ~ marks a rough estimate, from the growth so far. All else is exact."
        if any(rung.generators is None for rung in self.ladder):
            yield "  ? marks a threshold too low to preview quickly; mine may still manage it."
        picked = f"`min_count={self.picked.min_count}`"
        if self.n_segments > 1:
            picked = f"a count for each segment, {_counts(self.picked)}"
        yield from ("", worded(f"With no threshold, mine picks {picked}."))


def _name(row: dict[str, Any]) -> str:
    return f"{row['label']} ({row['item']})" if row["label"] else str(row["item"])


def _counts(rung: Rung) -> str:
    return f"{rung.min_count:,}" + f" to {rung.max_count:,}" * (rung.max_count > rung.min_count)


def _cells(rung: Rung) -> tuple[str, ...]:
    def cell(count: int | None, mark: str = "") -> str:
        return "?" if count is None else f"{mark}{count:,}"

    notes = ["picked by mine"] * rung.is_picked + ["yours"] * rung.is_given
    return (
        "" if rung.min_support is None else f"{100 * rung.min_support:.3g}%",
        _counts(rung),
        cell(rung.generators),
        *(cell(getattr(rung, name), "~" * rung.is_estimate) for name in RULE_COUNTS),
        f"<- {', '.join(notes)}" if notes else "",
    )


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Columns of numbers, then one of text."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for *numbers, text in rows:
        yield "  ".join(["", *map(str.rjust, numbers, widths), text]).rstrip()
