"""CONCISE from end to end, as steps that either engine can take."""

from concise_sql.counting.counter import Counter
from concise_sql.itemsets.closures import close
from concise_sql.itemsets.items import count_items
from concise_sql.itemsets.search import keep_generators, search
from concise_sql.job import Stopwatch
from concise_sql.options.mining import RuleOptions
from concise_sql.results.stored import Stored
from concise_sql.results.tables import check_segment_columns, mined_objects
from concise_sql.rules.bases import RULE_HINTS, mine_rules, set_test_levels


def concise(counter: Counter, options: RuleOptions, stopwatch: Stopwatch) -> list[Stored]:
    """Mine into work tables, and return the objects that publish them.

    The engine's templates must see `source`, and `schema`, the result's quoted schema name.
    """
    engine = counter.engine
    check_segment_columns(counter.source)
    max_length = options.max_generator_length
    with stopwatch.stage("items"):
        count_items(counter, options, options.antecedent, options.consequent, max_length)
    with stopwatch.stage("generators"):
        found = search(counter, keep_generators, options.max_itemsets, max_length)
    with stopwatch.stage("closures"):
        close(engine, found)
    with stopwatch.stage("rules"), engine.hinted(**RULE_HINTS):
        set_test_levels(engine, options)
        if options.signs:
            mine_rules(counter, found, options)
    return mined_objects(engine, options, found, stopwatch.timings)
