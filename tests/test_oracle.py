"""The oracle gives the answers worked out for the paper's Table 1, and its cases are varied."""

import math
from collections import Counter

import oracle
import pytest
from oracle.random_databases import SHAPES, random_case

TABLE_1 = ["ACD", "BCE", "ABCE", "BE", "ABCE", "BCE"]
EXACT_POSITIVE = {"A->C", "B->E", "E->B", "BC->E", "CE->B", "AB->CE", "AE->BC"}


def word(itemset):
    return "".join(sorted(itemset))


def text(rule):
    negation = "not " if rule.consequent_negated else ""
    return f"{word(rule.antecedent)}->{negation}{word(rule.consequent)}"


def bases_as_text(database):
    bases = {}
    for rule, basis in database.bases().items():
        bases.setdefault(basis, set()).add(text(rule))
    return bases


def test_table_1_itemsets():
    database = oracle.Database(TABLE_1, 2)
    assert {word(g): word(closure) for g, closure in database.generators.items()} == {
        "": "",
        "A": "AC",
        "B": "BE",
        "C": "C",
        "E": "BE",
        "AB": "ABCE",
        "AE": "ABCE",
        "BC": "BCE",
        "CE": "BCE",
    }
    closed = {word(itemset): count for itemset, count in database.closed.items()}
    assert closed == {"": 6, "C": 5, "BE": 5, "AC": 3, "BCE": 4, "ABCE": 2}
    assert database.maximal == {frozenset("ABCE")}
    assert len(database.frequent) == 16


def test_table_1_keeps_only_exact_positive_rules_at_the_default_level():
    assert bases_as_text(oracle.Database(TABLE_1, 2)) == {"CBE+": EXACT_POSITIVE}


def test_table_1_bases_without_a_test():
    assert bases_as_text(oracle.Database(TABLE_1, 2, alpha=1)) == {
        "CBE+": EXACT_POSITIVE,
        "CBA+": {"B->CE", "E->BC", "C->A", "BC->AE", "CE->AB", "B->ACE", "E->ABC", "C->ABE"},
        "CBE-": {"B->not D", "E->not D"},
        "CBA-": {"B->not A", "E->not A"},
    }


@pytest.mark.parametrize(("alpha", "expected"), [(0.05, [14, 0, 0, 2]), (1, [26, 18, 6, 4])])
def test_table_1_derived_rules(alpha, expected):
    rules = oracle.Database(TABLE_1, 2, alpha=alpha).derived()
    forms = Counter((rule.antecedent_negated, rule.consequent_negated) for rule in rules)
    assert [forms[x, y] for x in (False, True) for y in (False, True)] == expected


def test_a_cut_search_keeps_true_maximality_and_refuses_to_derive():
    database = oracle.Database(TABLE_1, 2, max_generator_length=1)
    assert {word(itemset) for itemset in database.closed} == {"", "AC", "BE", "C"}
    assert database.maximal == set()
    assert not database.is_complete
    with pytest.raises(ValueError, match="cut"):
        database.derived()
    assert oracle.Database(TABLE_1, 2, max_generator_length=2).is_complete


def test_two_values_of_one_column_make_no_rule():
    baskets = ["F"] * 50 + ["M"] * 50
    assert bases_as_text(oracle.Database(baskets, 1)) == {"CBE-": {"F->not M", "M->not F"}}
    table = oracle.Database(baskets, 1, column_of={"F": "sex", "M": "sex"})
    assert not (table.bases() or table.shortlist() or table.derived())


def test_the_shortlist_drops_an_item_that_adds_nothing():
    baskets = ["ab", "abc"] * 40 + ["a", "ac", "b", "bc"] * 5 + ["", "c"] * 50
    assert {text(rule) for rule in oracle.Database(baskets, 5).shortlist()} == {"a->b", "b->a"}


def test_measures_of_tea_and_coffee():
    llr = 2 * sum(
        seen * math.log(seen / expected)
        for seen, expected in [(20, 22.5), (5, 2.5), (70, 67.5), (5, 7.5)]
    )
    assert oracle.measures(n=100, p=25, q=90, r=20) == pytest.approx(
        {
            "support": 0.2,
            "confidence": 0.8,
            "lift": 8 / 9,
            "leverage": -0.025,
            "conviction": 0.5,
            "mgk": -1 / 9,
            "z": -math.sqrt(2.5),
            "intensity": 0.056923,
            "llr": llr,
            "p_value": 0.964440,
        },
        abs=1e-6,
    )


def test_conviction_of_exact_rules():
    assert oracle.measures(n=6, p=3, q=5, r=3)["conviction"] == math.inf
    assert oracle.measures(n=6, p=3, q=6, r=3)["conviction"] is None


def test_random_cases_repeat():
    assert all(random_case(seed) == random_case(seed) for seed in range(len(SHAPES)))


def test_random_cases_reach_what_miners_get_wrong():
    seen = set()
    for seed in range(4 * len(SHAPES)):
        baskets, options = random_case(seed)
        database = oracle.Database(baskets, **options)
        traits = {
            "empty basket": [] in baskets,
            "repeated item": any(len(set(basket)) < len(basket) for basket in baskets),
            "universal item": database.n > 10 and database.closure([]),
            "two words": 64 < len(database.frequent_items) <= 128,
            "three words": len(database.frequent_items) > 128,
        }
        seen.update(name for name, holds in traits.items() if holds)
        if options["alpha"] == 0.05 and options["correction"] == "bonferroni":
            bases = database.bases()
            seen.update(bases.values())
            if any(rule.consequent <= database.infrequent_items for rule in bases):
                seen.add("infrequent consequent")
            if database.shortlist():
                seen.add("shortlist")
    assert seen == {*traits, "CBE+", "CBA+", "CBE-", "CBA-", "infrequent consequent", "shortlist"}
