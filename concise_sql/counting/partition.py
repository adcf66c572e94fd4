"""Counting within one set of whole transactions."""

import math
from dataclasses import dataclass, field
from typing import Any

from concise_sql.counting.shares import Share
from concise_sql.engine.base import NEVER, Engine, Flag
from concise_sql.sources import Source

# Beyond this, a step on covers keeps all threads busy, and storing needless ones costs memory.
_FEW_COVER_ROWS = 250_000
# Only the optimizer looks pairs up in an array, which pays from this many baskets on.
_WORTH_AN_ARRAY_JOIN = 5_000
_ARRAY_HINTS = {"perfect_ht_threshold": 24, "optimize_from": 0}


@dataclass
class Partition:
    """Counts in some whole transactions: one share of the source, or baskets that exist already.

    Each `count_*` method writes the work table `into`, with a `support_count` column. It first
    builds whichever of the partition's own tables it needs and lacks, so a partition that
    remembers nothing from one level to the next gives the same counts.
    """

    engine: Engine
    source: Source
    max_basket_size: int | None = None
    index: int | str = 0
    share: Share = field(default_factory=Share)
    is_packed: Flag = NEVER

    def count_basket_sizes(self, into: str) -> None:
        """How many transactions have each size."""
        self._need_baskets()
        self._either(into, self.is_packed, "packed/basket_sizes", "basket_sizes")

    def count_items(self, into: str) -> None:
        """Level 1."""
        self._need_baskets()
        self._either(into, self.is_packed, "packed/item_counts", "item_counts")

    def count_pairs(self, into: str, is_dense: Flag, *, only_frequent: bool = False) -> None:
        """Level 2: every pair of searched items that occurs.

        Only a partition that has all transactions can tell which pairs to leave out as infrequent.
        """
        self._need_baskets()
        with self.engine.when(is_dense):
            self._need_item_covers()
        with self.engine.when(~is_dense):
            array = self.engine.estimate("counting/pair_array", part=self.index)
        cells, buckets = array.get("cells"), only_frequent and array.get("buckets")
        templates = "pairs_by_covers", "pairs_by_baskets"
        with self.engine.hinted(**_ARRAY_HINTS if cells or buckets else {}):
            if buckets:
                self._table("frequent_buckets", "frequent_buckets", buckets=buckets)
            self._either(
                into,
                is_dense,
                *templates,
                cells=cells,
                buckets=buckets,
                only_frequent=only_frequent,
            )
        self.engine.drop("frequent_buckets")

    def prepare_level(self, is_dense: Flag, level: int) -> None:
        """Start on the covers that a level is counted from, if they are few enough to guess at."""
        below = self._own("covers", level - 2) if level > 3 else self._own("item_covers")
        if below in self.engine.written and not self.engine.may_exceed(_FEW_COVER_ROWS, below):
            self._need_covers(is_dense, level - 1, children=None)

    def count_candidates(self, into: str, is_dense: Flag, level: int) -> None:
        """Level 3 and up: the rows of the level's `candidates`."""
        if level > 3 and self._own("covers", level - 1) not in self.engine.written:
            self._need_covers(is_dense, level - 2, "kept")
        if (n_rows := self._cover_rows(level - 2)) > _FEW_COVER_ROWS:
            # Large covers are stored a level late, and then only for those that proved fruitful.
            covers = self._covers(level - 2)
            values = {"level": level - 1, "children": "candidates", **covers}
            covers["parents"] = f"({self.engine.render('counting/covers', **values)})"
        else:
            self._need_covers(is_dense, level - 1, "candidates")
            covers, n_rows = self._covers(level - 1), self._cover_rows(level - 1)
        # Left to itself, the optimizer may stream the fewer candidates, and so use one thread.
        is_as_written = n_rows > (self.engine.size(f"candidates_{level}") or 0)
        with self.engine.hinted(**{"optimize_from": math.inf} if is_as_written else {}):
            self._table(into, "candidates", level=level, **covers)

    def count_itemsets(self, into: str, itemsets: str) -> None:
        """The rows of any work table of (id, items), whose items are searched ones."""
        self._need_baskets()
        with self.engine.when(self.is_packed):
            self._need_item_covers()
        with self.engine.when(~self.is_packed):
            self._member_covers(f"(SELECT *, items[1] AS root FROM {self.engine.work(itemsets)})")
        with self.engine.hinted(optimize_from=0):
            self._either(into, self.is_packed, "packed/itemsets", "itemsets", itemsets=itemsets)
        self.forget("rooted_members", "member_covers")

    def count_unions(self, into: str, is_dense: Flag, is_rooted: Flag) -> None:
        """The rows of `unions`, each of which pairs two sides of a negative rule."""
        self._need_baskets()
        is_listed = ~is_dense & ~is_rooted
        with self.engine.when(is_dense):
            self._item_covers("rare_covers", with_rare=True)
            self._table(self._own("side_covers"), "side_covers")
        with self.engine.when(is_rooted):
            self._member_covers(self.engine.work("rooted_sides"))
            self._table(self._own("rooted_covers"), "rooted_covers")
            self.forget("rooted_members", "member_covers")
        with self.engine.when(is_listed):
            self._table(self._own("side_occurrences"), "side_occurrences")
            cells = self.engine.estimate("counting/union_array").get("cells")
        ways = [
            (is_dense, "counting/unions_by_covers"),
            (is_rooted, "counting/unions_within_roots"),
            (is_listed, "counting/unions_by_baskets"),
        ]
        with self.engine.hinted(**_ARRAY_HINTS if cells else {}):
            self.engine.one_of(into, ways, part=self.index, cells=cells)
        self.forget("rare_covers", "side_covers", "rooted_covers", "side_occurrences")

    def forget_search(self) -> None:
        """Free the covers, which hold only for one search."""
        levels = [
            name for name in self.engine.written if name.startswith(self._own("covers") + "_")
        ]
        self.engine.drop(*levels)
        self.forget("item_covers", "pair_covers")

    def forget(self, *names: str) -> None:
        """Free some of the partition's own tables."""
        self.engine.drop(*map(self._own, names))

    def _need_baskets(self) -> None:
        values = {
            "source": self.source,
            "share": self.share,
            "max_basket_size": self.max_basket_size,
        }
        # These read the source, whose size the engine does not know.
        with self.engine.hinted(optimize_from=0):
            with self.engine.when(self.is_packed):
                if self._own("packed") not in self.engine.written:
                    self._table(self._own("packed"), "packed/baskets", **values)
            with self.engine.when(~self.is_packed):
                self._need("baskets", **values)

    def _need_item_covers(self) -> None:
        self._need_baskets()
        if self._own("item_covers") not in self.engine.written:
            self._item_covers("item_covers", with_rare=False)

    def _item_covers(self, name: str, *, with_rare: bool) -> None:
        templates = "packed/item_covers", "item_covers"
        self._either(self._own(name), self.is_packed, *templates, with_rare=with_rare)

    def _member_covers(self, itemsets: str) -> None:
        members = self._own("rooted_members")
        self._table(members, "rooted_members", itemsets=itemsets)
        pairs = f"(SELECT DISTINCT pair AS id, root, item FROM {self.engine.work(members)})"
        self._pair_covers("member_covers", pairs, least_items=1, are_many=True)

    def _pair_covers(self, name: str, pairs: str, **values: Any) -> None:
        if self._own(name) not in self.engine.written:
            with self.engine.hinted(optimize_from=_WORTH_AN_ARRAY_JOIN):
                self._table(self._own(name), "pair_covers", pairs=pairs, **values)

    def _need_covers(self, is_dense: Flag, level: int, children: str | None) -> None:
        name = self._own("covers", level)
        if level == 2:
            self._need_baskets()
            with self.engine.when(~is_dense):
                pairs = f"({self.engine.render('counting/growing_pairs')})"
                self._pair_covers("pair_covers", pairs, least_items=2, are_many=False)
            with self.engine.when(is_dense):
                self._need_item_covers()
                if name not in self.engine.written:
                    items = self._existing(self._own("item_covers"))
                    self._table(
                        name, "covers", level=2, children=children, parents=items, bases=items
                    )
        elif name not in self.engine.written:
            self._need_covers(is_dense, level - 1, "kept")
            self._table(name, "covers", level=level, children=children, **self._covers(level - 1))
            self.engine.drop(self._own("covers", level - 1))

    def _cover_rows(self, level: int) -> int:
        name = self._own("covers", level)
        return self.engine.size(name) or 0 if name in self.engine.written else 0

    def _covers(self, level: int) -> dict[str, str]:
        """The covers of a level's itemsets, and those that stand for a last item.

        The latter are the items' own on dense data, and on sparse data those of the pair that
        the item makes with the itemset's rarest.
        """
        pairs = [self._own("pair_covers")]
        return {
            "parents": self._existing(self._own("covers", level), *pairs if level == 2 else []),
            "bases": self._existing(self._own("item_covers"), *pairs),
        }

    def _existing(self, *names: str) -> str:
        """Those of some cover tables that were built. A script builds all, and fills one."""
        tables = [self.engine.work(name) for name in names if name in self.engine.written]
        return (
            tables[0] if len(tables) == 1 else f"(FROM {' UNION ALL BY NAME FROM '.join(tables)})"
        )

    def _own(self, name: str, *level: int) -> str:
        return "_".join(map(str, (name, self.index, *level)))

    def _need(self, name: str, **values: Any) -> None:
        if not self.engine.has(self._own(name)):
            self._table(self._own(name), name, **values)

    def _table(self, name: str, template: str, **values: Any) -> None:
        self.engine.table(name, f"counting/{template}", part=self.index, **values)

    def _either(self, name: str, flag: Flag, if_so: str, if_not: str, **values: Any) -> None:
        ways = [(flag, f"counting/{if_so}"), (~flag, f"counting/{if_not}")]
        self.engine.one_of(name, ways, part=self.index, **values)
