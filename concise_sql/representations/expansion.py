"""Frequent and closed itemsets from a stored result, level by level.

The engine's templates must see `stored`, which names the result's tables, and `source`, which
names its segment columns. Each level ends as a `kept` table in the form that the search gives it,
with the upper bound as its `support_count`, and with a `lower_bound`.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from concise_sql.engine.base import Flag
from concise_sql.engine.live import LiveEngine
from concise_sql.errors import LimitError
from concise_sql.itemsets.closures import close, inherit_masks
from concise_sql.representations.cells import CellLayout
from concise_sql.representations.kinds import Kind

log = logging.getLogger("concise_sql")

# As in the search, whose candidates these include.
_CANDIDATES_PER_ITEMSET = 10
_LEAST_CANDIDATE_LIMIT = 20_000_000
# Only counting asks whether the data is dense, and nothing is counted here.
_ANY_DENSITY = Flag("TRUE", True)


@dataclass
class Expansion:
    """One pass over a stored representation."""

    engine: LiveEngine
    kind: Kind
    max_itemsets: int
    #: Confines the pass to the subsets of these items, given as text.
    within: Sequence[str] | None = None
    _only_generators: bool = field(default=False, init=False)

    def frequent(self) -> range:
        """Find every itemset that is, or may be, frequent. Returns the levels that have a table."""
        self.encode()
        return self._descend() if self.kind.holds_supersets else self._ascend()

    def frequent_itemsets(self) -> str:
        """Expand, and return the SELECT that gives `frequent_itemsets`."""
        levels = self.frequent()
        self.engine.table("names", "results/names")
        return self.engine.render("expand/frequent_itemsets", levels=levels)

    def closed_itemsets(self) -> str:
        """Return the SELECT that gives `closed_itemsets`.

        Only the generators are rebuilt, and closed as `mine` closes them, so this works where the
        frequent itemsets are too many to list.
        """
        engine = self.engine
        if self.kind.holds_supersets:
            return engine.render("expand/stored_closed")
        self.encode()
        levels = self.generators()[:-1]
        for level in levels:
            inherit_masks(engine, level)
        close(engine, levels)
        engine.table("names", "results/names")
        engine.table("named_closures", "results/named_closures")
        return engine.render("results/closed_itemsets")

    def generators(self) -> range:
        """After `encode`, leave the `counted` and `kept` tables of a search for generators."""
        self._only_generators = True
        return self._ascend()

    def encode(self) -> None:
        """Write `segments`, `items` and `known`: the stored result, in codes."""
        self.engine.table("segments", "expand/segments")
        self.engine.table("items", "expand/items", within=self.within)
        self.engine.table("known", "expand/known", kind=self.kind, within=self.within)

    def _descend(self) -> range:
        """From the longest stored sets down: each level is the subsets of the one above."""
        [found] = self.engine.fetch("expand/longest")
        self._refuse_subsets_of(found["size"])
        top = max(found["size"], 1)
        for level in range(top, 0, -1):
            self.engine.table(
                f"kept_{level}", "expand/subsets", level=level, top=top, kind=self.kind
            )
            self._check_size(level, range(level, top + 1))
        return range(1, top + 1)

    def _ascend(self) -> range:
        """From the items up, as the search goes, with deduction in the place of counting."""
        engine, only_generators = self.engine, self._only_generators
        engine.table("kept_0", "expand/empty_sets")
        level = 0
        while level < 2 or not engine.is_empty(f"kept_{level}"):
            level += 1
            self._list_candidates(level)
            if self.kind.is_lossless:
                self._deduce(level)
            else:
                template = "expand/approximate" if self.kind.delta else "expand/not_excluded"
                engine.table(f"counted_{level}", template, level=level, kind=self.kind)
            keep = "itemsets/generators" if only_generators else "expand/keep_frequent"
            engine.table(f"kept_{level}", keep, level=level)
            engine.drop(f"candidates_{level}", *([] if only_generators else [f"counted_{level}"]))
            self._check_size(level, range(1, level + 1))
            if not only_generators:
                [found] = engine.fetch("expand/most_implied", level=level)
                self._refuse_subsets_of(found["size"])
        return range(1, level + 1)

    def _list_candidates(self, level: int) -> None:
        name = f"candidates_{level}"
        limit = max(_LEAST_CANDIDATE_LIMIT, _CANDIDATES_PER_ITEMSET * self.max_itemsets)
        template = {1: "expand/single_items", 2: "expand/pairs"}.get(level, "itemsets/candidates")
        self.engine.table(
            name, template, level=level, kind=self.kind, is_dense=_ANY_DENSITY, limit=limit
        )
        if self.engine.may_exceed(limit, name):
            raise self._too_many(f"Level {level} of the expansion has over {limit:,} candidates")

    def _deduce(self, level: int) -> None:
        """Write the level's `counted`, with exact counts."""
        engine = self.engine
        engine.table("inherited", "expand/inherit_rules", level=level)
        [found] = engine.fetch("expand/rule_depth", kind=self.kind)
        # The cells of a long itemset are too many even to name, and none is left that needs them.
        layout = CellLayout.of(level, self.kind.depth) if found["needs_cells"] else None
        engine.table(
            f"counted_{level}",
            "expand/deduce",
            level=level,
            kind=self.kind,
            layout=layout,
            depth=found["depth"],
        )

    def _check_size(self, level: int, levels: range) -> None:
        log.info("level %d: %s itemsets", level, f"{self.engine.size(f'kept_{level}'):,}")
        if self.engine.may_exceed(self.max_itemsets, *(f"kept_{one}" for one in levels)):
            raise self._too_many(f"The expansion passed {self.max_itemsets:,} itemsets")

    def _refuse_subsets_of(self, size: int) -> None:
        if size > (self.max_itemsets + 1).bit_length() - 1:
            raise self._too_many(
                f"There are at least 2^{size} - 1 frequent itemsets, over the limit of "
                f"{self.max_itemsets:,}"
            )

    def _too_many(self, cause: str) -> LimitError:
        could_close = self.kind.is_lossless and not self._only_generators
        closed = ", list only the closed ones with `closed=True`" * could_close
        return LimitError(
            f"{cause}. Mine again at a higher threshold, look up single itemsets{closed}, "
            "or raise `max_itemsets`."
        )
