"""The covers that a partition counts from. Each is built when it is first needed."""

from typing import Any

from concise_sql.counting.baskets import Baskets
from concise_sql.engine.base import Flag

# The 63-bit words in a block. Wide blocks take fewer joins, but skip fewer empty words.
_NARROW, _WIDE = 4, 16
# The rows that all intersections must join for wide blocks to repay their making.
_WORTH_WIDENING = 1_000_000
# Beyond this, a step on covers keeps all threads busy, and storing needless ones costs memory.
_FEW_ROWS = 250_000
# Only the optimizer looks pairs up in an array, which pays from this many baskets on.
_WORTH_AN_ARRAY_JOIN = 5_000
_WORTH_SLICING = 8_000


class Covers:
    """On dense data covers grow from those of the items, and on sparse data from those of pairs."""

    def __init__(self, baskets: Baskets) -> None:
        self._baskets = baskets
        self._engine = baskets.engine
        #: The words in a block of the item covers, and of all that grow from them.
        self.width = _NARROW

    def need_items(self) -> None:
        """The own table `item_covers`, of the searched items."""
        self._baskets.gather()
        if not self._engine.has(self._baskets.own("item_covers")):
            pairs = (self._engine.size("kept_1") or 0) ** 2
            self.width = self._build_items("item_covers", pairs, with_rare=False)

    def build_sides(self) -> int:
        """The own table `side_covers`, for `unions` on dense data. Returns the width of a block."""
        width = self._build_items("rare_covers", self._engine.size("unions") or 0, with_rare=True)
        self._baskets.write(self._baskets.own("side_covers"), "side_covers", width=width)
        self._baskets.forget("rare_covers")
        return width

    def build_members(self, itemsets: str) -> None:
        """The own tables `rooted_members` and `member_covers`, for rows of (id, root, items)."""
        members = self._baskets.own("rooted_members")
        self._baskets.write(members, "rooted_members", itemsets=itemsets)
        pairs = f"(SELECT DISTINCT pair AS id, root, item FROM {self._engine.work(members)})"
        self._need_pairs("member_covers", pairs, least_items=1, are_many=True)

    def prepare(self, is_dense: Flag, level: int) -> None:
        """Start on the covers that a level is counted from, if they are few enough to guess at."""
        below = self._name(level - 2)
        if self._engine.has(below) and self._narrow_rows(below) <= _FEW_ROWS:
            self._need_level(is_dense, level - 1, children=None)

    def for_candidates(self, is_dense: Flag, level: int) -> tuple[dict[str, Any], int]:
        """The values for counting/candidates.sql, and about how many rows of covers it reads."""
        if level > 3 and not self._engine.has(self._name(level - 1)):
            self._need_level(is_dense, level - 2, "kept")
        if level > 3 and (n_rows := self._narrow_rows(self._name(level - 2))) > _FEW_ROWS:
            # Large covers are stored a level late, and then only for those that proved fruitful.
            values = self._values(level - 2)
            parents = self._engine.render(
                "counting/covers", level=level - 1, children="candidates", **values
            )
            return values | {"parents": f"({parents})"}, n_rows
        self._need_level(is_dense, level - 1, "candidates")
        return self._values(level - 1), self._narrow_rows(self._name(level - 1))

    def forget(self) -> None:
        """Free the covers of a search, which hold for no other."""
        prefix = self._baskets.own("covers") + "_"
        self._engine.drop(*(name for name in self._engine.written if name.startswith(prefix)))
        self._baskets.forget("item_covers", "pair_covers")
        self.width = _NARROW

    def _build_items(self, own_name: str, intersections: int, *, with_rare: bool) -> int:
        engine, name = self._engine, self._baskets.own(own_name)
        self._baskets.write_packed_or_not(name, "item_covers", with_rare=with_rare)
        blocks = (engine.size(name) or 0) // (engine.size("kept_1") or 1)
        if blocks * intersections > _WORTH_WIDENING:
            values = {"covers": name, "merged": _WIDE // _NARROW}
            if engine.decide("fill_wide_blocks", "counting/fill_wide_blocks", **values).value:
                self._baskets.write(name, "wide_covers", **values)
                return _WIDE
        return _NARROW

    def _need_pairs(self, own_name: str, pairs: str, **values: Any) -> None:
        name = self._baskets.own(own_name)
        if not self._engine.has(name):
            with self._engine.hinted(optimize_from=_WORTH_AN_ARRAY_JOIN):
                self._baskets.write(name, "pair_covers", pairs=pairs, **values)

    def _need_level(self, is_dense: Flag, level: int, children: str | None) -> None:
        engine = self._engine
        if level == 2:
            self._baskets.gather()
            with engine.when(~is_dense):
                pairs = f"({engine.render('counting/growing_pairs')})"
                self._need_pairs("pair_covers", pairs, least_items=2, are_many=False)
            with engine.when(is_dense):
                self.need_items()
                if not engine.has(self._name(2)):
                    self._build_level(2, children)
        elif not engine.has(self._name(level)):
            self._need_level(is_dense, level - 1, "kept")
            self._build_level(level, children)
            engine.drop(self._name(level - 1))

    def _build_level(self, level: int, children: str | None) -> None:
        values = self._values(level - 1)
        self._baskets.write(self._name(level), "covers", level=level, children=children, **values)

    def _values(self, level: int) -> dict[str, Any]:
        """The covers of a level's itemsets, and those that stand for a last item.

        The latter are the items' own on dense data, and on sparse data those of the pair that
        the item makes with the itemset's rarest.
        """
        pairs = [self._baskets.own("pair_covers")]
        if self.width == _WIDE:
            parents = self._engine.sliced(self._name(level), least=_WORTH_SLICING)
        else:
            parents = self._existing(self._name(level), *pairs if level == 2 else [])
        bases = self._existing(self._name(1), *pairs if level > 1 else [])
        return {"parents": parents, "bases": bases, "width": self.width}

    def _existing(self, *names: str) -> str:
        """Those of some cover tables that were built. A script builds all, and fills one."""
        tables = [self._engine.work(name) for name in names if self._engine.has(name)]
        return (
            tables[0] if len(tables) == 1 else f"(FROM {' UNION ALL BY NAME FROM '.join(tables)})"
        )

    def _name(self, level: int) -> str:
        own = self._baskets.own
        return own("covers", level) if level > 1 else own("item_covers")

    def _narrow_rows(self, name: str) -> int:
        n_rows = self._engine.size(name) if self._engine.has(name) else None
        return (n_rows or 0) * self.width // _NARROW
