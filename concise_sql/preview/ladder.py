"""What `mine` yields at each of some thresholds.

One search, which raises its threshold to stay within a budget, counts the generators at all of
them. Rungs that cost no more than an automatic run are then mined; the rest are extrapolated.
"""

import copy
import functools
import logging
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from concise_sql.counting.counter import Counter
from concise_sql.engine.live import LiveEngine
from concise_sql.itemsets.items import count_items
from concise_sql.itemsets.search import search
from concise_sql.itemsets.threshold import keep_commonest_generators
from concise_sql.job import Stopwatch
from concise_sql.mining import concise
from concise_sql.options.mining import RuleOptions, exact

log = logging.getLogger("concise_sql")

RULE_COUNTS = ("shortlist", "positive", "negative")

# Dense data explodes within a few points of support, and sparse data over powers of ten.
_SUPPORTS = (
    *(0.99, 0.98, *(percent / 100 for percent in range(95, 5, -5))),
    *(digit / 10**power for power in range(2, 8) for digit in (5, 3, 2, 1)),
)
_GENERATOR_BUDGET = 40_000
# On large data each generator costs more to count.
_LARGE_DATA_ROWS, _LARGE_DATA_BUDGET = 500_000, 15_000
_FEWEST_GENERATORS = 20
# Each rung has at least this many times the generators of the one above.
_STEP = 2.5
# Within this factor of the picked or the given threshold's generators, a rung would add nothing.
_NEAR = 1.5
_ALWAYS_MINED = 2_000


@dataclass(frozen=True)
class Rung:
    """What one threshold yields, over all segments. None stands for too many to preview."""

    #: None where a count was given or picked for several segments.
    min_support: float | None
    #: The lowest and the highest of the segments' minimum counts.
    min_count: int
    max_count: int
    #: The non-empty frequent generators; never an estimate.
    generators: int | None
    shortlist: int | None = None
    #: The rules in the two positive bases, and in the two negative ones.
    positive: int | None = None
    negative: int | None = None
    #: Whether the three numbers of rules are extrapolated.
    is_estimate: bool = False
    is_picked: bool = False
    is_given: bool = False


class Ladder:
    """Call `count_generators`, read the work tables that it leaves, then `climb`."""

    def __init__(self, counter: Counter, options: RuleOptions) -> None:
        assert isinstance(counter.engine, LiveEngine)
        self.engine = counter.engine
        self.counter = counter
        self.options = options
        self._lasting: set[str] = set()

    def count_generators(self) -> None:
        """Search as low as the budget allows. Leaves `items`, `basket_sizes` and `counted_2`."""
        engine, options = self.engine, self.options
        count_items(self.counter, self._at(min_count=2))
        self._lasting = set(engine.written)
        engine.table("segments", "profile/floor")
        engine.table("items", "items/items")
        [size] = engine.fetch("counting/size")
        total = _LARGE_DATA_BUDGET if size["n_rows"] > _LARGE_DATA_ROWS else _GENERATOR_BUDGET
        budget = max(_ALWAYS_MINED, total // (engine.size("segments") or 1))
        keep = functools.partial(keep_commonest_generators, budget=budget)
        found = search(self.counter, keep, RuleOptions.max_itemsets, options.max_generator_length)
        engine.table("profile_counts", "profile/generator_counts", levels=found.levels)
        self._lasting.add("profile_counts")

    def climb(self) -> list[Rung]:
        """The rungs, from the highest threshold down."""
        options = self.options
        rungs = self._previewed([(share, None) for share in _SUPPORTS])
        picked = replace(self._mined(None, None), is_picked=True)
        affordable = max(_ALWAYS_MINED, picked.generators or 0)
        fixed = [picked]
        if not options.is_automatic:
            [given] = self._previewed([(options.min_support, options.min_count)])
            if _is_within(given, affordable) or given.min_count >= picked.max_count:
                given = self._mined(options.min_support, options.min_count)
            is_same = given.min_count == given.max_count == picked.min_count == picked.max_count
            fixed = [replace(picked if is_same else given, is_given=True), *fixed[is_same:]]
        chosen = [
            self._mined(rung.min_support, None) if _is_within(rung, affordable) else rung
            for rung in _spaced(rungs, fixed)
        ]
        ladder = sorted(
            [*fixed, *chosen],
            key=lambda rung: (rung.generators is None, rung.generators, -rung.max_count),
        )
        mined = [rung for rung in ladder if rung.shortlist is not None]
        return [rung if rung in mined else _estimated(rung, mined) for rung in ladder]

    def _previewed(self, thresholds: list[tuple[float | None, int | None]]) -> list[Rung]:
        asked = [(share and exact(share), count) for share, count in thresholds]
        rows = self.engine.fetch("profile/rungs", thresholds=asked)
        return [_rung(row, share) for row, (share, _) in zip(rows, thresholds, strict=True)]

    def _mined(self, min_support: float | None, min_count: int | None) -> Rung:
        options = self._at(min_support, min_count)
        log.info("mining at %s", min_support or min_count or "the automatic threshold")
        # Steps reuse work tables that exist, so only those that fit any threshold may stay.
        self.engine.drop(*self.engine.written.keys() - self._lasting)
        concise(self.counter, options, Stopwatch())
        [row] = self.engine.fetch("profile/yield", has_rules=bool(options.signs))
        return _rung(row, min_support)

    def _at(self, min_support: float | None = None, min_count: int | None = None) -> RuleOptions:
        options = copy.copy(self.options)
        options.min_support, options.min_count = min_support, min_count
        return options


def _rung(row: dict[str, Any], min_support: float | None) -> Rung:
    share = row.pop("share")
    return Rung(min_support or share, **row)


def _is_within(rung: Rung, generators: int) -> bool:
    return rung.generators is not None and rung.generators <= generators


def _spaced(rungs: list[Rung], fixed: list[Rung]) -> Iterator[Rung]:
    """Rungs that differ clearly from each other and the fixed ones, then the first out of reach."""
    least: float = _FEWEST_GENERATORS
    for rung in rungs:
        if rung.max_count < 2:
            return
        if rung.generators is None:
            if all(rung.min_count < other.min_count for other in fixed if other.is_picked):
                yield rung
                return
        elif rung.generators >= least and not any(
            1 / _NEAR < (other.generators or 0) / rung.generators < _NEAR for other in fixed
        ):
            yield rung
            least = _STEP * rung.generators


def _estimated(rung: Rung, mined: list[Rung]) -> Rung:
    """Rules grow as a power of the generators: the one seen between the two lowest mined rungs."""
    before, last = [mined[0], *mined][-2:]
    if rung.generators is None or not last.generators:
        return rung
    counts: dict[str, Any] = {}
    for name in RULE_COUNTS:
        earlier, latest = getattr(before, name), getattr(last, name)
        power = 1.0
        if earlier and latest and before.generators and before.generators < last.generators:
            power = math.log(latest / earlier) / math.log(last.generators / before.generators)
        # A rule of the bases pairs two itemsets; one of the shortlist adds an item to a generator.
        # Their number can also fall, as more generators make the corrected tests stricter.
        power = min(max(power, -1), 1 if name == "shortlist" else 2)
        estimate = latest * (rung.generators / last.generators) ** power
        counts[name] = math.ceil(float(f"{estimate:.2g}"))
    return replace(rung, is_estimate=True, **counts)
