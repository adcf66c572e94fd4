"""CONCISE from end to end, as steps that either engine can take."""

from concise_sql.counting.counter import Counter
from concise_sql.itemsets.closures import close, inherit_masks
from concise_sql.itemsets.items import count_items
from concise_sql.itemsets.search import LEVEL_HINTS, keep_generators, search
from concise_sql.job import Stopwatch
from concise_sql.options.mining import RuleOptions
from concise_sql.results.stored import Stored
from concise_sql.results.tables import check_segment_columns, mined_objects
from concise_sql.rules.bases import RULE_HINTS, extend_generators, mine_rules, set_test_levels


def concise(counter: Counter, options: RuleOptions, stopwatch: Stopwatch) -> list[Stored]:
    """Mine into work tables, and return the objects that publish them.

    The engine's templates must see `source`, and `schema`, the result's quoted schema name.
    """
    engine = counter.engine
    check_segment_columns(counter.source)
    max_length = options.max_generator_length
    with stopwatch.stage("items"):
        count_items(counter, options, options.antecedent, options.consequent, max_length)
    engine.table("names", "results/names")
    with engine.overlapping():
        with stopwatch.stage("generators"):
            found = search(
                counter,
                keep_generators,
                options.max_itemsets,
                max_length,
                with_infrequent_pairs="negative" in options.signs,
                when_settled=inherit_masks,
            )
        with stopwatch.stage("closures"), engine.hinted(**LEVEL_HINTS):
            close(engine, found.levels)
            set_test_levels(engine, found, options)
            if "positive" in options.signs:
                extend_generators(engine, found)
            engine.table("named_closures", "results/named_closures")
        with stopwatch.stage("rules"), engine.hinted(**RULE_HINTS):
            if options.signs:
                mine_rules(counter, found, options)
    return mined_objects(engine, options, found, stopwatch.timings)
