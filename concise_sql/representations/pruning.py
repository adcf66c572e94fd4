"""Each representation, as a pruning rule of the level-wise search."""

import functools

from concise_sql.counting.counter import Counter
from concise_sql.engine.base import Engine
from concise_sql.itemsets.closures import close, inherit_masks
from concise_sql.itemsets.search import keep_generators, search
from concise_sql.representations.cells import CellLayout
from concise_sql.representations.kinds import Kind


def find_sets(counter: Counter, kind: Kind, max_itemsets: int) -> None:
    """Write `condensed`, the sets as lists of codes, and for a kind with a border, `deductions`.

    The work tables `items` and `segments` must exist.
    """
    engine = counter.engine
    if kind.holds_supersets:
        close(
            engine,
            search(counter, keep_generators, max_itemsets, when_settled=inherit_masks).levels,
        )
        engine.table("condensed", "representations/closed", is_maximal=kind.name == "maximal")
    elif kind.name == "minimal-infrequent":
        keep = functools.partial(_keep_noting_infrequent, limit=max_itemsets)
        last = search(counter, keep, max_itemsets, with_infrequent_pairs=True).levels.stop
        engine.table("condensed", "representations/minimal_infrequent", levels=range(1, last + 1))
    else:
        found = search(counter, functools.partial(_keep_undeduced, kind=kind), max_itemsets)
        bordered = range(1, found.levels.stop + 1) if kind.has_border else ()
        engine.table(
            "condensed", "representations/sets", kept=found.levels, bordered=bordered, kind=kind
        )
        if kind.has_border:
            layouts = {level: CellLayout.of(level, kind.depth) for level in bordered}
            engine.table("deductions", "representations/deductions", layouts=layouts, kind=kind)
    if engine.may_exceed(max_itemsets, "condensed"):
        engine.refuse_if("representations/too_many", kind=kind, limit=max_itemsets)


def _keep_undeduced(engine: Engine, level: int, kind: Kind) -> None:
    """Keep the frequent candidates whose count no rule of the kind gives."""
    values = {"level": level, "kind": kind, "layout": CellLayout.of(level, kind.depth)}
    engine.table(f"cells_{level}", "representations/frequent_cells", **values)
    engine.table(f"kept_{level}", "representations/undeduced", **values)


def _keep_noting_infrequent(engine: Engine, level: int, limit: int) -> None:
    """A minimal infrequent set is rarer than its subsets, so they are all generators."""
    if level == 2:
        engine.refuse_if("representations/too_many_pairs", limit=limit)
    engine.table(f"infrequent_{level}", "representations/infrequent", level=level)
    keep_generators(engine, level)
