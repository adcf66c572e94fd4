"""Closures and maximality, from the counts of a search for generators."""

from concise_sql.engine.base import Engine
from concise_sql.itemsets.search import LEVEL_HINTS


def inherit_masks(engine: Engine, level: int) -> None:
    """Write a level's `masks`, from those below it and the `counted` candidates above it."""
    template = "closures/item_masks" if level == 1 else "closures/inherit"
    engine.table(f"masks_{level}", template, level=level)


def close(engine: Engine, levels: range) -> None:
    """From the `masks`, write `generators`, `closures`, and `classes`, which links the two."""
    engine.define("masks", "closures/masks", levels=levels)
    engine.define("generators", "closures/generators", levels=levels)
    with engine.hinted(**LEVEL_HINTS):
        for name in ("signatures", "widened", "classes", "closures"):
            engine.table(name, f"closures/{name}")
    engine.drop("signatures", "widened")
