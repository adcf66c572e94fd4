"""What comes before any search: the items with their counts, and each segment's threshold."""

import functools
from collections.abc import Sequence
from typing import Any

from concise_sql.counting.counter import Counter
from concise_sql.counting.partition import Partition
from concise_sql.engine.base import Engine
from concise_sql.errors import InputError
from concise_sql.itemsets.search import LEVEL_HINTS, keep_generators, search
from concise_sql.options.mining import SearchOptions, exact
from concise_sql.sources import matching_items

# An automatic threshold leaves about this many generators of two or more items. A consequent
# confines the rules to a small part of them, so it can afford many more.
_BUDGET = 3_000
_BUDGET_WITH_CONSEQUENT = 300_000


def count_items(
    counter: Counter,
    options: SearchOptions,
    antecedent: Sequence[Any] = (),
    consequent: Sequence[Any] = (),
    max_length: int | None = None,
) -> None:
    """Write the work tables `segments` and `items`, picking a threshold if none was given."""
    engine = counter.engine
    with engine.snapshot():
        counter.encode()
        known = f"(FROM {engine.work('codes')} WHERE code IS NOT NULL)"
        for side, patterns in (("antecedent", antecedent), ("consequent", consequent)):
            if patterns:
                matching_items(engine, f"{side}_items", patterns, known, side)
        counter.count("basket_sizes", Partition.count_basket_sizes)
    with engine.overlapping(), engine.hinted(**LEVEL_HINTS):
        counter.count("item_counts", Partition.count_items)
        engine.table(
            "segments",
            "items/segments",
            min_count=options.min_count,
            min_support=options.min_support and exact(options.min_support),
            consequent=bool(consequent),
        )
        engine.table("items", "items/items")
        engine.refuse_if("items/source_changed", InputError)
    if options.is_automatic:
        budget = _BUDGET_WITH_CONSEQUENT if consequent else _BUDGET
        keep = functools.partial(keep_commonest_generators, budget=budget)
        last = search(counter, keep, options.max_itemsets, max_length).levels.stop
        engine.create("segments", f"FROM {engine.work('raised', last)}")
        engine.table("items", "items/items")


def keep_commonest_generators(engine: Engine, level: int, budget: int) -> None:
    """A pruning rule that raises the threshold, in `raised_<level>`, to keep to a budget."""
    if level == 1:
        keep_generators(engine, level)
        return
    engine.table(f"raised_{level}", "itemsets/raised_threshold", level=level, budget=budget)
    engine.table(f"kept_{level}", "itemsets/top_generators", level=level)
