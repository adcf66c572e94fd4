"""`derive` against the oracle. Many databases are mined at once, as segments."""

import csv
import random
from fractions import Fraction

import oracle
import pytest
from checks import RULE, assert_measures, rules_of
from segmented import mine_cases, narrow

from concise_sql import InputError, LimitError, mine
from concise_sql.options.deriving import FORMS

T1 = [list(basket) for basket in ("ACD", "BCE", "ABCE", "BE", "ABCE", "BCE")]


def by_seed(relation):
    rows = relation.project(f"seed, basis, {RULE}").fetchall()
    rules = {(s, oracle.Rule(frozenset(x), frozenset(y), *rest)): b for s, b, x, y, *rest in rows}
    assert len(rules) == len(rows)
    return rules


def expected(truths):
    rules = {}
    for seed, truth in truths.items():
        bases = truth.bases()
        rules |= {(seed, rule): bases.get(rule) for rule in truth.derived()}
    return rules


@pytest.mark.parametrize(
    ("seeds", "options"),
    [
        (narrow(0, 80), {"min_count": 2, "alpha": 1}),
        (narrow(100, 200), {"min_count": 4}),
        (narrow(200, 280), {"min_count": 3, "alpha": 0.3, "correction": "none", "min_mgk": 0.25}),
        (narrow(300, 380), {"min_count": 1, "alpha": 0.6, "min_confidence": 2 / 3}),
        (range(2, 400, 13), {"min_count": 28}),
        ([5, 12, 13, 14], {"min_count": 2, "alpha": 0.4, "correction": "none"}),
    ],
)
def test_random_databases(seeds, options):
    run, truths = mine_cases(seeds, **options)
    truth = expected(truths)
    assert {rule[2:4] for _, rule in truth} >= {(False, False), (True, True)}
    assert by_seed(run.derive()) == truth


@pytest.fixture(scope="module")
def mined():
    run, truths = mine_cases(narrow(400, 426), min_count=2, alpha=1, min_confidence=0.2)
    return run, truths, expected(truths)


def passes(rule, n, filters):
    x, y, x_negated, y_negated, p, q, r = rule
    return (
        (x_negated, y_negated) in [FORMS[name] for name in filters.get("forms", FORMS)]
        and x <= set(filters.get("antecedent", x))
        and y & set(filters.get("consequent", y))
        and len(x) <= filters.get("max_antecedent_length", 99)
        and len(y) <= filters.get("max_consequent_length", 99)
        and Fraction(r, p) >= filters.get("min_confidence", 0)
        and Fraction(n * r - p * q, p * (n - q)) >= filters.get("min_mgk", 0)
        and Fraction(n * r, p * q) >= filters.get("min_lift", 0)
    )


@pytest.mark.parametrize("seed", range(12))
def test_filtering_while_expanding_equals_filtering_afterwards(mined, seed):
    run, truths, everything = mined
    rng = random.Random(seed)
    offered = {
        "antecedent": ["everywhere", *rng.sample("abcde", 3)],
        "consequent": rng.sample([*"abcdexy", "twin"], 2),
        "max_antecedent_length": rng.randint(1, 3),
        "max_consequent_length": rng.randint(1, 2),
        "min_confidence": rng.choice([0.5, 0.75, 1]),
        "min_mgk": rng.choice([0.25, 0.5]),
        "min_lift": rng.choice([1.125, 1.5]),
    }
    filters = dict(rng.sample(sorted(offered.items()), rng.randint(1, 3)))
    if seed < 8:
        filters["forms"] = [list(FORMS)[seed % 4], *rng.sample(list(FORMS), seed // 4)]
    kept = {key: b for key, b in everything.items() if passes(key[1], truths[key[0]].n, filters)}
    assert 0 < len(kept) < len(everything)
    assert by_seed(run.derive(**filters)) == kept


def form_sizes(relation):
    rows = relation.aggregate("antecedent_negated, consequent_negated, count(*)").fetchall()
    found = {(x, y): size for x, y, size in rows}
    return [found.get(form, 0) for form in FORMS.values()]


def test_table_1(con):
    run = mine(T1, db=con, min_count=2, alpha=1)
    con.execute("BEGIN")
    assert form_sizes(run.derive(max_rules=54)) == [26, 18, 6, 4]
    assert_measures(run.derived_rules, 6)
    # A basis rule is the same row in both tables, id and text included.
    assert not con.sql("FROM concise.rules EXCEPT FROM concise.derived_rules").fetchall()
    with pytest.raises(LimitError, match="54 derived rules"):
        run.derive(max_rules=53)
    con.execute("COMMIT")
    assert run.derived_rules.count("*").fetchall() == [(54,)]
    assert "derived_rules" not in mine(T1, db=con, min_count=2).table_names()


def test_no_rule_has_two_values_of_one_column(con):
    rng = random.Random(1)
    rows = [(k := rng.randrange(3), k % 2, rng.choice([k, k, 3])) for _ in range(40)]
    con.execute("CREATE TABLE t (a TEXT, b TEXT, c TEXT)")
    con.executemany("INSERT INTO t VALUES (?, ?, ?)", [[f"v{v}" for v in row] for row in rows])
    baskets = [[f"{c}=v{v}" for c, v in zip("abc", row, strict=True)] for row in rows]
    column_of = {item: item[0] for basket in baskets for item in basket}
    truth = oracle.Database(baskets, 8, alpha=1, column_of=column_of)
    assert truth.infrequent_items
    run = mine("t", db=con, layout="table", min_count=8, alpha=1)
    assert set(rules_of(run.derive())) == truth.derived()
    assert set(rules_of(run.derive(consequent="b=*"))) == {
        rule for rule in truth.derived() if any(item[0] == "b" for item in rule.consequent)
    }


def test_a_long_basket_is_refused_at_once_and_filters_tame_it():
    run = mine([list(range(60))] * 2 + [[100, 101]] * 1000, min_count=2, bases="positive")
    with pytest.raises(LimitError, match=r"5\.8e\+17 .*max_consequent_length=1"):
        run.derive()
    short = run.derive(max_antecedent_length=1, max_consequent_length=1, forms="x_y")
    assert form_sizes(short) == [60 * 59 + 2, 0, 0, 0]


def test_memory_follows_the_rules_and_not_the_square_of_the_items(con):
    con.execute("""
        CREATE TABLE t AS SELECT i // 2 AS tid, i // 4 * 2 + i % 2 AS item FROM range(40000) r(i)
    """)
    run = mine("t", db=con, transaction="tid", item="item", min_count=2)
    assert form_sizes(run.derive(memory_limit="300MB", threads=2)) == [20_000, 0, 0, 20_000]


def test_the_refusal_estimates_the_size():
    run = mine([list(range(13))] * 2 + [[]] * 2, min_count=2, bases="positive")
    # Each item is on the left, on the right or absent: 3^13 - 2 * 2^13 + 1 = 1,577,940.
    with pytest.raises(LimitError, match=r"about 1,[5-7]00,000 derived rules"):
        run.derive(forms="x_y", max_rules=1000)


@pytest.mark.parametrize(
    ("mined_with", "asked", "message"),
    [
        ({"max_generator_length": 1}, {}, "cut this result"),
        ({"consequent": "C"}, {}, "give `consequent` to derive"),
        ({"bases": "none"}, {}, "again with rules"),
        ({"bases": "positive"}, {"forms": "not_x_y"}, "from the negative bases"),
        ({"min_mgk": 0.5}, {"min_mgk": 0.4}, "cannot be derived"),
        ({}, {"antecedent": "a"}, "Did you mean 'A'"),
    ],
)
def test_refusals(mined_with, asked, message):
    with pytest.raises(InputError, match=message):
        mine(T1, min_count=2, **mined_with).derive(**asked)


def test_a_result_without_rules_gives_an_empty_table():
    run = mine([["a"], ["b"]], min_support=0.9)
    assert run.derive().fetchall() == []
    assert run.derived_rules.types == run.rules.types


def test_public_data(shared):
    paths = {"mushrooms": "benchmarks/mushrooms.dat.gz", "groceries": "as-found/groceries.csv"}
    with (shared / "expected" / "derived.csv").open() as file:
        for row in csv.DictReader(file):
            path = shared / "data" / paths[row["dataset"]]
            run = mine(path, min_support=float(row["min_support"]))
            assert form_sizes(run.derive()) == [int(row[name]) for name in FORMS]
