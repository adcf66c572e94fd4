"""Stored rules, measured and tested on other transactions."""

import logging

from concise_sql.counting.counter import Counter
from concise_sql.counting.partition import Partition
from concise_sql.decisions.columns import EVALUATION, VALUE
from concise_sql.decisions.matching import facts_of_rules, pair_segments, read_transactions, walk
from concise_sql.decisions.reading import AsMined, check_filters
from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError, did_you_mean
from concise_sql.options.applying import EvaluateOptions
from concise_sql.results.result import Result
from concise_sql.results.stored import Stored
from concise_sql.results.tables import BASES
from concise_sql.results.target import check_writable, publish
from concise_sql.sources.records import folded, listed

log = logging.getLogger("concise_sql")

_RULE_TABLES = ("shortlist", "rules", *BASES, "derived_rules")


def evaluate(result: Result, options: EvaluateOptions) -> None:
    """Publish `evaluation`."""
    facts = facts_of_rules(result, "evaluate")
    _check_table(result, options.table)
    mined_by = facts["segment_columns"]
    columns = EVALUATION | (VALUE if options.value else {})
    with result.working(options) as engine:
        check_writable(engine, result.target, ["evaluation"])
        reading = AsMined(engine, facts, options)
        counter = read_transactions(engine, reading, {*columns, "n", "p", "q", "r"}, options.value)
        if not engine.fetch("decisions/size")[0]["n_transactions"]:
            raise InputError(f"{counter.source.name} has no transactions to measure the rules on.")
        check_filters(reading)
        is_by_segment = bool(mined_by) and not options.by
        pair_segments(engine, is_by_segment=is_by_segment)
        _list_rules(engine, options, is_by_segment=is_by_segment)
        _count(engine, counter)
        if options.value:
            _add_up_values(engine, counter)
        engine.table("tested_rules", "decisions/tested_rules", has_value=bool(options.value))
        # Numbers that were mined in one segment say nothing of a segment of other columns.
        mined = [folded(name) for name in mined_by]
        now = [folded(name) for name in counter.source.segment_columns]
        sql = engine.render(
            "decisions/evaluation",
            table=options.table,
            alpha=options.alpha,
            has_value=bool(options.value),
            mined_positions=[now.index(name) + 1 for name in mined] if {*mined} <= {*now} else None,
        )
        about = f"The rules of {options.table}, measured on {counter.source.name}."
        stored = Stored("evaluation", "TABLE", about, sql, columns)
        segment_columns = counter.source.segment_columns
        publish(engine, result.target, [stored], segment_columns, is_new_result=False)


def _check_table(result: Result, table: str) -> None:
    if table not in _RULE_TABLES:
        raise InputError(
            f"`table` must be one of {', '.join(_RULE_TABLES)}, not {table!r}."
            f"{did_you_mean(table, _RULE_TABLES)}"
        )
    if table not in result.table_names():
        raise InputError(f"This result has no {table} yet. Run derive first.")


def _list_rules(engine: LiveEngine, options: EvaluateOptions, *, is_by_segment: bool) -> None:
    engine.table(
        "listed_rules", "decisions/listed_rules", table=options.table, is_by_segment=is_by_segment
    )
    if engine.is_empty("listed_rules"):
        log.warning("There are no rules in %s. `table` names others to measure.", options.table)
    engine.refuse_if("decisions/too_many", limit=options.max_rules)
    if is_by_segment and (absent := engine.fetch("decisions/unpaired_segments")[0]["absent"]):
        log.warning("The source lacks the segments %s: their rules are left out.", listed(absent))
    for row in engine.fetch("decisions/absent_items"):
        log.warning(
            "The source lacks %s of the rules' items, such as %s, so their rules cannot hold up.",
            f"{row['n_absent']:,}",
            listed(row["absent"]),
        )


def _count(engine: LiveEngine, counter: Counter) -> None:
    """Write `itemset_counts`, for each side of a rule and for both together."""
    log.info("counting")
    engine.table("listed_itemsets", "decisions/rule_itemsets")
    engine.table("coded_itemsets", "decisions/coded_itemsets")
    engine.table("counted_1", "itemsets/counted_items")
    engine.table("kept_1", "decisions/needed_items")
    counter.count("itemset_counts", Partition.count_itemsets, "coded_itemsets")
    counter.forget_search()


def _add_up_values(engine: LiveEngine, counter: Counter) -> None:
    """Write `itemset_values`, for the itemsets of positive rules."""
    engine.refuse_if("decisions/bad_value", InputError)
    engine.table("bundles", "decisions/bundles")
    parts = walk(engine, counter, "bundles", "decisions/value_batch", has_value=True)
    engine.table("itemset_values", "decisions/itemset_values", parts=parts)
