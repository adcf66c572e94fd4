"""Closures and maximality, from the counts of a search for generators."""

from concise_sql.engine.base import Engine
from concise_sql.itemsets.search import LEVEL_HINTS, Search


def close(engine: Engine, found: Search) -> None:
    """Write `generators`, with closures, and `classes`, which links each to its closed itemset.

    Also leaves each level's `masks`, from which the positive rules start.
    """
    with engine.hinted(**LEVEL_HINTS):
        engine.table("masks_1", "closures/item_masks")
        for level in found.levels[1:]:
            engine.table(f"inherited_{level}", "closures/inherit", level=level)
            engine.table(f"masks_{level}", "closures/merge", level=level)
            engine.drop(f"inherited_{level}", f"counted_{level + 1}")
        engine.table("generators", "closures/closures", levels=found.levels)
        engine.table("classes", "closures/classes")
