"""From generators and closed itemsets to rules."""

import logging

from concise_sql.counting.counter import Counter
from concise_sql.counting.partition import Partition
from concise_sql.counting.unions import count_unions
from concise_sql.engine.base import Engine
from concise_sql.itemsets.search import SAMPLE_MARGIN, Search
from concise_sql.options.mining import RuleOptions

log = logging.getLogger("concise_sql")

# Only some candidates become rules, so their limits stand well above `max_rules`, and stay there
# when it is lowered.
_DEFAULT_MAX_RULES = RuleOptions.max_rules
_POSITIVE_CANDIDATES_PER_RULE = 2
_NEGATIVE_CANDIDATES_PER_RULE = 5
# With this many closed itemsets, a sample of them first shows whether the limit is hopeless.
_WORTH_SAMPLING = 100_000
_STRIDE = 50

#: These steps can give the square of the rows that they read, so only tiny ones run as written.
RULE_HINTS = {"optimize_from": 2_000, "preserve_insertion_order": False}


def set_test_levels(engine: Engine, found: Search, options: RuleOptions) -> None:
    """Write `test_levels`: the segments, with their critical values."""
    is_corrected = options.correction == "bonferroni"
    values = {"levels": found.levels, "alpha": options.alpha, "is_corrected": is_corrected}
    engine.table("test_levels", "rules/test_levels", **values)


def extend_generators(engine: Engine, found: Search) -> None:
    """Write each level's `extensions`, from which positive rules get their counts."""
    engine.table("extensions_0", "rules/empty_extensions")
    for level in found.levels:
        engine.table(f"extensions_{level}", "rules/extensions", level=level)


def mine_rules(counter: Counter, found: Search, options: RuleOptions) -> None:
    """Define `rules`: the bases and the shortlist, of the signs that the options ask for."""
    engine, signs = counter.engine, options.signs
    engine.shared |= {
        "thresholds": options.thresholds,
        "has_antecedent": bool(options.antecedent),
        "has_consequent": bool(options.consequent),
    }
    for name in ("item_roles", "closed_sets", "sides"):
        engine.table(name, f"rules/{name}")
    # Both signs pass their limits before either starts on its long steps.
    if "negative" in signs:
        engine.table("leaders", "rules/leaders")
        # Without the optimizer's estimates, an ASOF join becomes a nested loop.
        with engine.hinted(optimize_from=0):
            engine.table("partner_ranges", "rules/partner_ranges")
    if "positive" in signs:
        _list_contained(engine, options)
    if "negative" in signs:
        _check_pairs(engine, options)
    for sign in reversed(signs):
        log.info("%s rules", sign)
        is_negative = sign == "negative"
        (_negative_bases if is_negative else _positive_bases)(counter, found, options)
        levels = range(found.levels.stop)
        engine.table(f"{sign}_shortlist", "rules/shortlist", is_negative=is_negative, levels=levels)
    engine.drop("pair_totals")
    engine.define("rules", "rules/rules", signs=signs)
    if engine.may_exceed(options.max_rules, *rule_tables(options)):
        message = f"There are over {options.max_rules:,} rules."
        _refuse_past(engine, options.max_rules, "rules", message, "set `min_confidence`")


def rule_tables(options: RuleOptions) -> list[str]:
    """The work tables behind `rules`. A rule can be in two of them."""
    return [f"{sign}_{part}" for sign in options.signs for part in ("bases", "shortlist")]


def _list_contained(engine: Engine, options: RuleOptions) -> None:
    limit = _POSITIVE_CANDIDATES_PER_RULE * max(options.max_rules, _DEFAULT_MAX_RULES)
    message = f"There are over {limit:,} positive rules to test."
    passes = [(1, limit)]
    if (engine.size("closures") or 0) > _WORTH_SAMPLING:
        passes.insert(0, (_STRIDE, int(SAMPLE_MARGIN * limit / _STRIDE)))
    for stride, most in passes:
        engine.table("contained", "rules/contained", stride=stride, limit=most)
        if engine.may_exceed(most, "contained"):
            _refuse_past(engine, most, "contained", message, "name a `consequent`")


def _check_pairs(engine: Engine, options: RuleOptions) -> None:
    limit = _NEGATIVE_CANDIDATES_PER_RULE * max(options.max_rules, _DEFAULT_MAX_RULES)
    message = f"There are over {limit:,} pairs to test for negative rules."
    advice = 'set `bases="positive"`'
    _refuse_past(engine, limit, "partner_ranges", message, advice, size="sum(last - first + 1)")


def _positive_bases(counter: Counter, found: Search, options: RuleOptions) -> None:
    engine = counter.engine
    engine.define("splits", "rules/splits")
    engine.table("consequents", "rules/consequents")
    engine.table("walks", "rules/walks", levels=range(found.levels.stop))
    may_be_cut = options.max_generator_length is not None
    if may_be_cut:
        engine.table("unreached", "rules/unreached")
        counter.count("unreached_counts", Partition.count_itemsets, "unreached")
    engine.table("positive_bases", "rules/positive_bases", may_be_cut=may_be_cut)
    engine.drop("contained", "walks")


def _negative_bases(counter: Counter, found: Search, options: RuleOptions) -> None:
    engine = counter.engine
    engine.table("pairs", "rules/pairs")
    engine.table("unions", "rules/unions")
    count_unions(counter, found.is_dense)
    engine.table("pair_totals", "rules/pair_totals")
    engine.drop("pairs", "unions", "union_counts")
    engine.table("minimal_zeros", "rules/minimal_zeros")
    engine.table("negative_bases", "rules/negative_bases")


def _refuse_past(
    engine: Engine, limit: int, counted: str, message: str, advice: str, size: str = "count(*)"
) -> None:
    engine.refuse_if(
        "rules/too_many", limit=limit, counted=counted, size=size, message=message, advice=advice
    )
