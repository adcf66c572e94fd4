"""The automatic threshold: a search that raises its own, to keep to a budget of generators."""

import functools
import math

from concise_sql.counting.counter import Counter
from concise_sql.engine.base import Engine
from concise_sql.itemsets.search import keep_generators, search

# An automatic threshold leaves about this many generators of two or more items. A consequent
# confines the rules to a small part of them, so it can afford many more.
_BUDGET = 3_000
_BUDGET_WITH_CONSEQUENT = 300_000
# A first look takes enough of the commonest items to make this many times the budget in pairs.
_PAIRS_PER_GENERATOR = 8


def pick_threshold(
    counter: Counter, max_itemsets: int, max_length: int | None, *, has_consequent: bool
) -> None:
    """Raise the minimum counts in `segments` from their floors, and rewrite `items`."""
    engine = counter.engine
    budget = _BUDGET_WITH_CONSEQUENT if has_consequent else _BUDGET

    def raise_by_search(length: int | None, most_items: int | None = None) -> None:
        keep = functools.partial(keep_commonest_generators, budget=budget, most_items=most_items)
        last = search(counter, keep, max_itemsets, length).levels.stop
        engine.create("segments", f"FROM {engine.work('raised', last)}")
        engine.table("items", "items/items")

    # The pairs of a few items can only undershoot the threshold, and rule out most other items.
    # A script cannot estimate, and always looks.
    few = math.isqrt(2 * _PAIRS_PER_GENERATOR * budget)
    if engine.estimate("itemsets/has_many_pairs", few=few).get("has_many_pairs", True):
        raise_by_search(1, few)
    raise_by_search(max_length)


def keep_commonest_generators(
    engine: Engine, level: int, budget: int, most_items: int | None = None
) -> None:
    """A pruning rule that raises the threshold, in `raised_<level>`, to keep to a budget."""
    if level > 1:
        engine.table(f"raised_{level}", "itemsets/raised_threshold", level=level, budget=budget)
        engine.table(f"kept_{level}", "itemsets/top_generators", level=level)
    elif most_items:
        engine.table("kept_1", "itemsets/commonest_items", most_items=most_items)
    else:
        keep_generators(engine, level)
