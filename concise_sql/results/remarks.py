"""What a user should know about a run that succeeded."""

from collections.abc import Iterator

from concise_sql.engine.live import LiveEngine
from concise_sql.options.mining import RuleOptions
from concise_sql.results.result import Result
from concise_sql.rules.bases import rule_tables


def remarks(engine: LiveEngine, result: Result, options: RuleOptions) -> Iterator[str]:
    """Sentences on what was picked, dropped or cut, and on why there are no rules."""
    facts = result.facts()
    if options.is_automatic:
        counts = sorted(row["min_count"] for row in facts)
        picked = f"`min_count={counts[0]}`"
        if len(facts) > 1:
            picked = f"one for each segment, from {counts[0]:,} to {counts[-1]:,} transactions"
        yield f"No threshold was given, so the run picked {picked}. `min_support` sets your own."
    if dropped := dropped_in_words(facts):
        yield f"Left out of the input: {dropped}."
    if not all(row["is_complete"] for row in facts):
        yield "`max_generator_length` cut the search: longer generators are missing."
    if all(map(engine.is_empty, rule_tables(options) or ["kept_1"])):
        yield from _why_no_rules(engine, options)


def dropped_in_words(facts: list[dict[str, dict[str, int]]]) -> str:
    """The `dropped` column of `run`, over all segments."""
    totals: dict[str, int] = {}
    for row in facts:
        for reason, count in row["dropped"].items():
            # Only this reason is counted for each segment; the rest repeat the source's total.
            is_own = reason == "transactions_over_max_basket_size"
            totals[reason] = count + is_own * totals.get(reason, 0)
    return ", ".join(f"{reason.replace('_', ' ')}: {count:,}" for reason, count in totals.items())


def _why_no_rules(engine: LiveEngine, options: RuleOptions) -> Iterator[str]:
    [found] = engine.fetch("results/why_no_rules")
    if not found["top_item_count"]:
        yield "The source has no items, so there is nothing to mine."
    elif not found["has_frequent_item"]:
        yield (
            "The threshold removed everything: the commonest item is in "
            f"{found['top_item_count']:,} of {found['n']:,} transactions. Lower `min_support`."
        )
    elif options.signs and not found["has_frequent_pair"]:
        yield (
            "No rules: the threshold leaves no pair of items that vary together. "
            "Lower `min_support`, or check that a transaction has several items."
        )
    elif options.signs:
        filters = ("min_confidence", "min_mgk", "antecedent", "consequent")
        loosen = "".join(f", or loosen `{name}`" for name in filters if getattr(options, name))
        yield (
            "No rules: itemsets are frequent, but no rule passed the test. "
            f"`alpha=1` turns the test off{loosen}."
        )
