"""The best items to add to each basket of a source."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from concise_sql.decisions.columns import RECOMMENDATIONS
from concise_sql.decisions.matching import facts_of_rules, pair_segments, read_transactions, walk
from concise_sql.decisions.reading import AsMined
from concise_sql.errors import InputError
from concise_sql.options.applying import RecommendOptions
from concise_sql.results.result import Result
from concise_sql.results.stored import Stored
from concise_sql.results.target import check_writable, publish
from concise_sql.sources.records import listed

log = logging.getLogger("concise_sql")


def recommend(result: Result, options: RecommendOptions) -> int:
    """Publish `recommendations`, and return the number of baskets that were read."""
    facts = facts_of_rules(result, "recommend from")
    if facts["bases"] == "negative":
        raise InputError('Only positive rules recommend. Mine again, without `bases="negative"`.')
    mined_by = facts["segment_columns"]
    if mined_by and options.by and len(options.by) != len(mined_by):
        raise InputError(f"`by` needs one column for each of {listed(mined_by)}, in that order.")
    if _is_one_basket(options.source):
        options = replace(options, source=[options.source])
    with result.working(options) as engine:
        check_writable(engine, result.target, ["recommendations"])
        counter = read_transactions(engine, AsMined(engine, facts, options), RECOMMENDATIONS)
        pair_segments(engine, is_by_segment=bool(mined_by))
        engine.table("ranked_rules", "decisions/ranked_rules")
        if engine.is_empty("ranked_rules"):
            log.warning("The shortlist is empty. Mine more data, or at another `min_support`.")
        engine.table("listed_itemsets", "decisions/antecedents")
        engine.table("coded_itemsets", "decisions/coded_itemsets")
        parts = walk(
            engine, counter, "coded_itemsets", "decisions/recommend_batch", top=options.top
        )
        stored = Stored(
            "recommendations",
            "TABLE",
            f"The best items to add to each basket of {counter.source.name}.",
            engine.render("decisions/recommendations", parts=parts),
            RECOMMENDATIONS,
        )
        n_baskets: int = engine.fetch("decisions/size")[0]["n_transactions"]
        segment_columns = counter.source.segment_columns
        publish(engine, result.target, [stored], segment_columns, is_new_result=False)
    return n_baskets


def _is_one_basket(source: Any) -> bool:
    """Whether it is a list, set or one-dimensional array of items, of any type."""
    is_array = hasattr(source, "flat") and getattr(source, "ndim", None) == 1
    if not (is_array or isinstance(source, list | tuple | set | frozenset)):
        return False
    return len(source) > 0 and all(
        isinstance(item, str | bytes) or not isinstance(item, Iterable) for item in source
    )
