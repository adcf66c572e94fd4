"""`mine` beside the brute-force oracle, on seeded random databases."""

import random

import oracle
import pandas
import pytest
from checks import assert_matches, assert_measures, rules_of
from oracle.random_databases import random_case

import concise_sql
from concise_sql.counting import covers, partition
from concise_sql.engine import live
from concise_sql.engine.base import Flag
from concise_sql.engine.live import LiveEngine


@pytest.mark.parametrize("seed", range(208))
def test_every_itemset_rule_and_count(seed, con, monkeypatch):
    baskets, options = random_case(seed)
    if seed % 2:
        monkeypatch.setattr(live, "AS_WRITTEN", {})  # every step gets the optimizer, as in a script
    if seed % 4 > 1:
        con.execute("BEGIN")
    assert_matches(
        concise_sql.mine(baskets, db=con, **options), oracle.Database(baskets, **options)
    )


def force(monkeypatch, **forced):
    decide = LiveEngine.decide

    def decide_as_forced(engine, name, template, /, **values):
        if name in forced:
            return Flag(str(forced[name]), forced[name])
        return decide(engine, name, template, **values)

    monkeypatch.setattr(LiveEngine, "decide", decide_as_forced)


@pytest.mark.parametrize("seed", range(300, 326))
@pytest.mark.parametrize("way", ["dense", "within roots", "by baskets"])
def test_each_way_of_counting_lists(seed, way, con, monkeypatch):
    if seed % 4 > 1:
        con.execute("BEGIN")
    force(monkeypatch, is_packed=False, is_dense=way == "dense")
    if way != "dense":
        force(monkeypatch, has_long_covers=True, is_listed=way == "by baskets")
    if seed % 2:
        monkeypatch.setattr(partition, "_COVER_ROWS_PER_BATCH", 40)
        monkeypatch.setattr(partition, "_WINDOW", 400)
        monkeypatch.setattr(partition, "_SAMPLED_BASKETS", 5)
    baskets, options = random_case(seed)
    with concise_sql.mine(baskets, db=con, **options) as run:
        assert_matches(run, oracle.Database(baskets, **options))


@pytest.mark.parametrize(
    ("is_packed", "options"), [(True, {}), (False, {}), (True, {"max_generator_length": 1})]
)
def test_covers_in_wide_blocks(is_packed, options, monkeypatch, caplog):
    """Thousands of distinct baskets, some with copies, and a rare item that avoids a common one."""
    monkeypatch.setattr(covers, "_WORTH_WIDENING", 0)
    monkeypatch.setattr(covers, "_WORTH_SLICING", 0)
    force(monkeypatch, is_packed=is_packed, is_dense=True, fill_wide_blocks=True)
    rng = random.Random(4)
    baskets = [{item for item in range(13) if rng.random() < 0.5} for _ in range(3000)]
    for basket in baskets:
        extras = {13: 0 in basket, 14: not basket & {1, 2}, 15: not basket & {3, 4, 5}}
        basket.update(item for item, is_held in extras.items() if is_held)
    baskets = list(map(list, baskets))
    options = {"min_count": 720, "alpha": 0.2, "correction": "none"} | options
    with caplog.at_level("DEBUG", "concise_sql"), concise_sql.mine(baskets, **options) as run:
        assert_matches(run, oracle.Database(baskets, **options))
    assert any("w15" in getattr(record, "sql", "") for record in caplog.records)


@pytest.mark.parametrize("seed", [1, 7, 11, 14, 20, 24])
def test_covers_that_are_stored_a_level_late(seed, monkeypatch):
    monkeypatch.setattr(covers, "_FEW_ROWS", 0)
    baskets, options = random_case(seed)
    with concise_sql.mine(baskets, **options) as run:
        assert_matches(run, oracle.Database(baskets, **options))


@pytest.mark.parametrize("seed", range(400, 439))
def test_a_cut_search_is_still_true_of_the_data(seed):
    baskets, options = random_case(seed)
    options["max_generator_length"] = 1 + seed % 3
    with concise_sql.mine(baskets, **options) as run:
        assert_matches(run, oracle.Database(baskets, **options))


@pytest.mark.parametrize("seed", range(500, 513))
def test_measures_and_test_levels(seed):
    baskets, options = random_case(seed)
    truth = oracle.Database(baskets, **options)
    with concise_sql.mine(baskets, **options) as run:
        assert_measures(run.rules.limit(300), truth.n)
        assert_measures(run.shortlist, truth.n)
        [facts] = run.facts()
    assert facts["negative_tests"] == truth.negative_tests
    assert facts["shortlist_tests"] == truth.shortlist_tests


@pytest.mark.parametrize("seed", range(600, 639))
def test_a_constraint_equals_filtering(seed):
    baskets, options = random_case(seed)
    baskets.append(["a"])
    rng = random.Random(seed)
    items = sorted({item for basket in baskets for item in basket})
    antecedent = rng.sample(items, (2 * len(items) + 2) // 3) if seed % 3 else []
    consequent = rng.sample(items, (len(items) + 3) // 4) if seed % 3 != 1 else []

    def passes(rule):
        return rule.antecedent <= set(antecedent or items) and rule.consequent & set(
            consequent or items
        )

    truth = oracle.Database(baskets, **options)
    bases = truth.bases()
    with concise_sql.mine(baskets, antecedent=antecedent, consequent=consequent, **options) as run:
        assert rules_of(run.rules) == {rule: bases[rule] for rule in bases if passes(rule)}
        assert set(rules_of(run.shortlist)) == set(filter(passes, truth.shortlist()))


@pytest.mark.parametrize("bases", ["positive", "negative", "none"])
def test_bases_picks_the_signs(bases):
    baskets, _ = random_case(2)
    truth = oracle.Database(baskets, min_count=25)
    signs = {"positive": {False}, "negative": {True}, "none": set()}[bases]
    assert {rule.consequent_negated for rule in truth.shortlist()} == {False, True}
    with concise_sql.mine(baskets, min_count=25, bases=bases) as run:
        for table, rules in ((run.rules, truth.bases()), (run.shortlist, truth.shortlist())):
            assert set(rules_of(table)) == {r for r in rules if r.consequent_negated in signs}
        every = concise_sql.mine(baskets, min_count=25).rules
        assert (run.rules.columns, run.rules.types) == (every.columns, every.types)


@pytest.mark.parametrize("seed", range(8))
def test_two_values_of_one_column_make_no_rule(seed, con):
    rng = random.Random(seed)
    kinds = [rng.randrange(3) for _ in range(200)]
    rows = [[kind if rng.random() < 0.8 else rng.randrange(3) for _ in "abc"] for kind in kinds]
    values = ", ".join(f"('v{a}', 'v{b}', 'v{c}')" for a, b, c in rows)
    con.execute(f"CREATE TABLE survey AS FROM (VALUES {values}) AS v (a, b, c)")
    baskets = [[f"{name}=v{value}" for name, value in zip("abc", row, strict=True)] for row in rows]
    column_of = {item: item[0] for basket in baskets for item in basket}
    options = {"min_count": rng.choice([3, 20, 65]), "alpha": rng.choice([1, 0.05])}
    run = concise_sql.mine("survey", db=con, layout="table", **options)
    assert_matches(run, oracle.Database(baskets, column_of=column_of, **options))


def test_the_closures_of_a_thousand_small_databases(con):
    """Few baskets of many items: most generators share their closure, often with shorter ones."""
    rng = random.Random(6)
    databases = [
        [[item for item in range(7) if rng.random() < 0.6] for _ in range(rng.randint(3, 9))]
        for _ in range(1000)
    ]
    rows = [
        (seed, tid, item)
        for seed, baskets in enumerate(databases)
        for tid, basket in enumerate(baskets)
        for item in basket or [None]
    ]
    frame = pandas.DataFrame(rows, columns=["seed", "tid", "item"]).astype("Int32")
    run = concise_sql.mine(frame, db=con, by="seed", min_count=1, bases="none")
    found = run.generators.project("seed, generator, closure").fetchall()
    assert {(seed, frozenset(g)): frozenset(closure) for seed, g, closure in found} == {
        (seed, g): closure
        for seed, baskets in enumerate(databases)
        for g, closure in oracle.Database(baskets, min_count=1).generators.items()
    }
