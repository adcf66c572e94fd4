"""Reading a result in the oracle's terms, and comparing the two."""

import oracle
import pytest

RULE = """antecedent, consequent, antecedent_negated, consequent_negated,
    antecedent_count, consequent_count, support_count"""


def rules_of(relation):
    """{oracle.Rule: basis}. No rule may be listed twice."""
    rows = relation.project(f"{RULE}, basis").fetchall()
    rules = {oracle.Rule(frozenset(x), frozenset(y), *rest): basis for x, y, *rest, basis in rows}
    assert len(rules) == len(rows)
    return rules


def counts_of(relation):
    """{itemset: support_count}. Each itemset must be sorted, and listed once."""
    rows = relation.project("itemset, support_count").fetchall()
    assert all(itemset == sorted(itemset) for itemset, _ in rows)
    counts = {frozenset(itemset): count for itemset, count in rows}
    assert len(counts) == len(rows)
    return counts


def assert_measures(relation, n):
    for row in relation.fetchall():
        rule = dict(zip(relation.columns, row, strict=True))
        counts = rule["antecedent_count"], rule["consequent_count"], rule["support_count"]
        for name, expected in oracle.measures(n, *counts).items():
            assert rule[name] == pytest.approx(expected, rel=1e-7, abs=1e-10), (name, rule)


def assert_matches(run, truth):
    """Every itemset, rule and count of a run is the oracle's."""
    [facts] = run.facts()
    assert (facts["n_transactions"], facts["is_complete"]) == (truth.n, truth.is_complete)
    generators = run.generators.project("generator, closure, support_count").fetchall()
    assert len(generators) == len(truth.generators)
    assert {frozenset(g): (frozenset(closure), count) for g, closure, count in generators} == {
        g: (closure, truth.count(g)) for g, closure in truth.generators.items()
    }
    assert counts_of(run.closed_itemsets) == truth.closed
    assert set(counts_of(run.maximal_itemsets)) == truth.maximal
    bases = truth.bases()
    assert rules_of(run.rules) == bases
    assert rules_of(run.shortlist) == {rule: bases.get(rule) for rule in truth.shortlist()}
