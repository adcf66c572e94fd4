"""What recommending and evaluating share: finding the rules' itemsets in other transactions."""

import logging
import math
from collections.abc import Collection, Mapping
from typing import Any

from concise_sql.counting.counter import Counter
from concise_sql.decisions.reading import AsMined, check_items
from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.itemsets.items import count_items
from concise_sql.options.mining import SearchOptions
from concise_sql.results.result import Result
from concise_sql.sources import read_source
from concise_sql.sources.records import listed

log = logging.getLogger("concise_sql")

# A walk holds every itemset of every basket in its batch, which is many times their rows.
_ROWS_PER_BATCH = 1_000_000
_MOST_ITEMS_IN_A_BASKET = 10_000


def facts_of_rules(result: Result, verb: str) -> Mapping[str, Any]:
    """The first row of `run`, for a result that has rules."""
    facts = result.facts()[0]
    if facts["kind"] != "concise":
        raise InputError(f"This result is from condense, and has no rules to {verb}. Mine first.")
    if facts["bases"] == "none":
        raise InputError(f'There are no rules to {verb}. Mine again, without `bases="none"`.')
    return facts


def read_transactions(
    engine: LiveEngine, options: AsMined, taken_names: Collection[str], value: str | None = None
) -> Counter:
    """Read the source, and write its work tables `segments` and `items`."""
    for name in options.by:
        if name.lower() in taken_names:
            raise InputError(
                f"`by` names the column {name!r}, and the output has a column of that name. "
                "Rename it in a view or in `query`, and pass the new name as `by`."
            )
    source = read_source(engine, options, value)
    engine.shared["source"] = source
    counter = Counter(engine, source, options.max_basket_size)
    count_items(counter, SearchOptions(min_count=1))
    check_items(engine, options)
    [dropped] = engine.fetch("decisions/dropped")
    if dropped["without_key"]:
        log.warning("Left out %s rows without a key.", f"{dropped['without_key']:,}")
    if dropped["oversize"]:
        log.warning("Left out %s transactions over `max_basket_size`.", f"{dropped['oversize']:,}")
    return counter


def pair_segments(engine: LiveEngine, *, is_by_segment: bool) -> None:
    """Write `scopes`: which rules apply in each of the source's segments."""
    engine.table("scopes", "decisions/scopes", is_by_segment=is_by_segment)
    if is_by_segment:
        [found] = engine.fetch("decisions/unpaired_segments")
        if found["new"]:
            log.warning("No rules were mined for the segments %s.", listed(found["new"]))


def walk(
    engine: LiveEngine, counter: Counter, itemsets: str, template: str, /, **values: Any
) -> list[str]:
    """Run a template on each batch of baskets, and return the work tables that it wrote.

    It reads the batch as `walked_baskets`, and the work table `itemsets` as the prefix `tree`.
    """
    engine.table("tree", "decisions/tree", itemsets=itemsets)
    [size] = engine.fetch("decisions/size")
    batches = max(len(counter.partitions), math.ceil(size["n_rows"] / _ROWS_PER_BATCH))
    values |= {"batches": batches, "max_basket_size": counter.max_basket_size}
    parts = [f"walk_{batch}" for batch in range(batches)]
    for batch, part in enumerate(parts):
        log.info("baskets, batch %d of %d", batch + 1, batches)
        engine.table("walked_baskets", "decisions/baskets", batch=batch, **values)
        engine.refuse_if("decisions/huge_basket", limit=_MOST_ITEMS_IN_A_BASKET)
        engine.table(part, template, **values)
    engine.drop("tree", "walked_baskets")
    return parts
