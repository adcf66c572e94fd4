"""What comes before any search: the items with their counts, and each segment's threshold."""

from collections.abc import Sequence
from typing import Any

from concise_sql.counting.counter import Counter
from concise_sql.counting.partition import Partition
from concise_sql.errors import InputError
from concise_sql.itemsets.search import LEVEL_HINTS
from concise_sql.itemsets.threshold import pick_threshold
from concise_sql.options.mining import SearchOptions, exact
from concise_sql.sources import matching_items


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
        pick_threshold(counter, options.max_itemsets, max_length, has_consequent=bool(consequent))
