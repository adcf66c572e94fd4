"""Small inputs that miners get wrong, and the paper's own example."""

import hashlib
import itertools
import logging
import random

import oracle
import pandas as pd
import pytest
from checks import assert_matches, counts_of

import concise_sql
from concise_sql.engine.live import LiveEngine
from concise_sql.itemsets import search, threshold


def written(relation):
    """Rules as in `AB>CE` and `B>!D`."""
    rows = relation.project("antecedent, consequent_negated, consequent").fetchall()
    return {f"{''.join(x)}>{'!' * negated}{''.join(y)}" for x, negated, y in rows}


def sets(relation):
    return {"".join(sorted(itemset)): count for itemset, count in counts_of(relation).items()}


def mined(baskets, **options):
    return concise_sql.mine([list(basket) for basket in baskets], **{"alpha": 1} | options)


def test_table_1(fixtures):
    exact = {"A>C", "B>E", "E>B", "BC>E", "CE>B", "AB>CE", "AE>BC"}
    strict = concise_sql.mine(fixtures / "table1.csv", min_count=2)
    assert sets(strict.closed_itemsets) == {"": 6, "C": 5, "AC": 3, "BE": 5, "BCE": 4, "ABCE": 2}
    assert sets(strict.maximal_itemsets) == {"ABCE": 2}
    assert written(strict.rules) == written(strict.cbe_positive) == exact
    untested = concise_sql.mine(fixtures / "table1.csv", min_count=2, alpha=1)
    assert written(untested.cbe_positive) == exact
    assert written(untested.cba_positive) == {
        *("B>CE", "E>BC", "C>A", "BC>AE", "CE>AB", "B>ACE", "E>ABC", "C>ABE")
    }
    assert written(untested.cbe_negative) == {"B>!D", "E>!D"}
    assert written(untested.cba_negative) == {"B>!A", "E>!A"}


@pytest.mark.parametrize(
    "baskets",
    [["a", "c", "abc"], ["b", "bc", ""], ["a", "b", "ab"], ["ab"], ["a", "ab"], ["a", "b"]],
    ids=str,
)
def test_tempting_shortcuts_to_closures(baskets):
    assert_matches(mined(baskets, min_count=1), oracle.Database(baskets, 1, alpha=1))


def test_a_closure_that_one_merge_misses(fixtures):
    baskets = [line.split() for line in (fixtures / "late-merge.dat").read_text().splitlines()]
    run = concise_sql.mine(fixtures / "late-merge.dat", min_count=1)
    assert_matches(run, oracle.Database(baskets, 1))


def test_thresholds_mean_the_fraction_that_was_written():
    assert "ab" in sets(mined(["ab"] * 7 + ["c"] * 93, min_support=0.07).closed_itemsets)
    assert "a" in sets(mined(["a"] * 5 + ["b"], min_support=5 / 6).closed_itemsets)
    assert "a>b" in written(mined(["ab"] * 4 + ["a", "c"], min_count=1, min_confidence=0.8).rules)


def test_an_item_in_every_transaction():
    run = mined(["uab", "uab", "ua", "uc"], min_count=1)
    assert sets(run.closed_itemsets) == {"u": 4, "au": 3, "abu": 2, "cu": 1}
    assert sorted(run.generators.project("generator").fetchall()) == [
        *(([],), (["a"],), (["b"],), (["c"],))
    ]
    assert run.rules.filter("consequent = ['u']").fetchall() == []


def test_two_items_that_never_meet():
    run = mined(["a"] * 50 + ["b"] * 50, min_count=1, alpha=0.05)
    assert written(run.rules) == written(run.cbe_negative) == {"a>!b", "b>!a"}


def test_a_repeated_item_counts_once():
    run = mined(["aab", "ab", "c"], min_count=1)
    assert run.items.filter("item = 'a'").project("support_count").fetchall() == [(2,)]


def test_empty_baskets_count():
    run = mined(["ab", "ab", "", ""], min_count=1)
    assert run.rules.project("lift").fetchall() == [(2.0,), (2.0,)]
    assert len(run.transactions.filter("item IS NULL").fetchall()) == 2


def test_null_items_and_keys(caplog):
    rows = [(1, "a"), (1, None), (2, "a"), (2, "b"), (3, None), (None, "c"), (None, "d")]
    frame = pd.DataFrame(rows, columns=["t", "i"])
    run = concise_sql.mine(frame, transaction="t", item="i", min_count=1)
    [facts] = run.facts()
    assert (facts["n_transactions"], facts["dropped"]) == (3, {"rows_without_key": 2})
    assert run.items.project("item").fetchall() == [("a",), ("b",)]
    assert run.transactions.order("transaction_id, item").fetchall() == [
        *((1, "a"), (2, "a"), (2, "b"), (3, None))
    ]
    assert "rows without key: 2" in caplog.text


@pytest.mark.parametrize("filler", [0, 300], ids=["few items", "many items"])
def test_max_basket_size_applies_before_n(filler):
    baskets = [["a", "b", "b"], ["a"], ["a", "b", "z", *(f"x{i}" for i in range(filler))]]
    run = concise_sql.mine(baskets, min_count=1, max_basket_size=2)
    assert_matches(run, oracle.Database(baskets[:2], 1))
    assert run.facts()[0]["dropped"] == {"transactions_over_max_basket_size": 1}


def test_odd_items_stay_themselves():
    items = [
        "a,b",
        "it's",
        "x=1",
        "!a",
        "é",
        '"q"',
        "{{7*7}}",
        "<b>",
        "=1+1",
        "'); DROP TABLE t; --",
    ]
    run = concise_sql.mine([items, items, ["other"]], min_count=2, consequent=items[-1])
    assert run.maximal_itemsets.project("itemset").fetchall() == [(sorted(items),)]
    assert len(run.rules.fetchall()) == len(items) - 1


def test_rule_ids_tell_lookalike_sides_apart():
    run = mined([["a, b", "c"], ["a", "b", "c"], ["a"], ["b"], ["d"]] * 2, min_count=1)
    ids = run.rules.project("rule_id").fetchall()
    assert len(set(ids)) == len(ids) > 10


def test_a_rule_id_is_fixed_by_the_items_as_text():
    def key(text):
        return int.from_bytes(hashlib.md5(text.encode()).digest()[8:], "little")

    for baskets in ([[9, 10], [3]], [["9", "10"], ["10", "9"], ["x"]]):
        run = concise_sql.mine(baskets, min_count=1)
        found = run.rules.filter("rule = '{9} -> {10}'").project("rule_id").fetchall()
        assert found == [(key("antecedent:9") ^ key("consequent:10"),)]


@pytest.mark.parametrize(
    ("baskets", "options", "hint"),
    [
        ([], {"min_support": 0.5}, "no items"),
        (["a", "b"], {"min_support": 0.9}, "threshold removed everything"),
        (["a", "b"], {"min_count": 1, "alpha": 0.05}, "no pair of items"),
        (["ab", "a", "b", ""], {"min_count": 1, "alpha": 0.05}, "no rule passed the test"),
    ],
)
def test_no_rules_comes_with_a_hint(baskets, options, hint, caplog):
    with caplog.at_level(logging.WARNING):
        run = mined(baskets, **options)
    assert run.rules.fetchall() == []
    assert str(run.rules.types[run.rules.columns.index("rule_id")]) == "UBIGINT"
    assert hint in caplog.text


def test_long_baskets_are_not_taken_apart():
    long = [f"i{number}" for number in range(60)]
    assert len(concise_sql.mine([long[:40]], min_count=1).closed_itemsets.fetchall()) == 1
    run = concise_sql.mine([long, long] + [["a", "b"]] * 1000, min_count=2)
    assert len(run.closed_itemsets.filter("len(itemset) > 0").fetchall()) == 2


@pytest.mark.parametrize(("pairs", "copies", "rules"), [(200_000, 1, 0), (150_000, 2, 300_000)])
def test_very_many_items(con, pairs, copies, rules):
    con.execute(
        f"CREATE TABLE lines AS SELECT i // 2 AS t, i % {2 * pairs} AS item "
        f"FROM range({2 * pairs * copies}) AS r (i)"
    )
    run = concise_sql.mine("lines", db=con, transaction="t", item="item", min_count=2)
    sizes = run.sizes()
    assert sizes["rules"] == sizes["cbe_positive"] == sizes["generators"] - 1 == rules


def test_one_huge_basket():
    baskets = [list(range(20_000)), [1, 2], [1, 2], [3]]
    assert len(concise_sql.mine(baskets, min_count=2).maximal_itemsets.fetchall()) == 2
    with pytest.raises(
        concise_sql.LimitError, match=r"Transaction 1 holds 20,000.*max_basket_size"
    ):
        concise_sql.mine(baskets, min_count=1)


def test_row_order_and_threads_change_nothing(fixtures):
    lines = pd.read_csv(fixtures / "shop.csv")
    results = []
    for seed, threads in ((1, 1), (2, 4)):
        shuffled = lines.sample(frac=1, random_state=seed)
        run = concise_sql.mine(shuffled, transaction="order_id", item="item", threads=threads)
        tables = [name for name in run.table_names() if name != "run"]
        results.append({name: sorted(run.table(name).fetchall(), key=repr) for name in tables})
    assert results[0] == results[1]


def test_the_shortlist_finds_what_was_planted_and_nothing_else():
    rng = random.Random(0)
    baskets = [{f"i{i}" for i in range(30) if rng.random() < 0.1} for _ in range(5000)]
    assert (
        mined(baskets, min_count=2, alpha=0.05, max_generator_length=2).shortlist.fetchall() == []
    )
    for basket in baskets:
        basket |= {"P", "Q"} if rng.random() < 0.004 else {p for p in "PQ" if rng.random() < 0.004}
        basket |= set(rng.choice(["", "", "S", "T"]))
    assert written(mined(baskets, min_count=10, alpha=0.05).shortlist) == {
        *("P>Q", "Q>P", "S>!T", "T>!S")
    }


def test_the_automatic_threshold_keeps_to_its_budget():
    rng = random.Random(1)
    baskets = [[item for item in range(30) if rng.random() < 0.5] for _ in range(500)]
    run = concise_sql.mine(baskets, bases="none")
    [facts] = run.facts()
    longer = run.generators.filter("len(generator) > 1")
    assert facts["threshold_is_automatic"]
    assert len(longer.filter(f"support_count > {facts['min_count']}")) < 3000 <= len(longer)


@pytest.mark.parametrize("max_length", [None, 1])
def test_a_first_look_at_few_items_leaves_the_threshold_exact(max_length, monkeypatch, caplog):
    monkeypatch.setattr(threshold, "_BUDGET", 12)
    monkeypatch.setattr(threshold, "_PAIRS_PER_GENERATOR", 2)
    monkeypatch.setattr(LiveEngine, "estimate", lambda *_, **__: {})
    rng = random.Random(2)
    # The two rarest items make one of the commonest pairs, which the first look cannot see.
    baskets = [
        [item for item in range(8) if rng.random() < 0.5] + [8, 9, 10][: rng.choice([0, 0, 3])]
        for _ in range(300)
    ] + [[8], [9]]
    with caplog.at_level("DEBUG", "concise_sql"):
        run = concise_sql.mine(baskets, bases="none", max_generator_length=max_length)
    assert sum(record.getMessage().endswith(" raised_2") for record in caplog.records) == 2
    truth = oracle.Database(baskets, min_count=1)
    longest = 2 if max_length else len(baskets)
    counts = [truth.count(items) for items in truth.generators if 2 <= len(items) <= longest]
    assert run.facts()[0]["min_count"] == sorted(counts)[-12]


def test_the_automatic_threshold_starts_from_a_rare_consequent():
    common = [list(pair) for pair in itertools.combinations("abcdef", 2)] * 200
    run = concise_sql.mine(common + [["cause", "rare"]] * 5, consequent="rare")
    assert written(run.shortlist) == {"cause>rare"}


def test_an_unknown_consequent_gets_near_matches():
    with pytest.raises(concise_sql.InputError, match="butter"):
        concise_sql.mine([["butter", "bread"]], consequent="buter")


def test_labels_name_the_items_in_rule_only():
    rows = [(1, 7, "Tea"), (2, 7, "Tea"), (3, 7, "tea?"), (4, 9, "Jam")]
    frame = pd.DataFrame(rows + [(t, 8, None) for t in (1, 2, 3)], columns=["t", "sku", "name"])
    run = concise_sql.mine(frame, transaction="t", item="sku", label="name", min_count=2)
    assert run.rules.project("rule, antecedent").order("antecedent").fetchall() == [
        *(("{Tea} -> {8}", [7]), ("{8} -> {Tea}", [8]))
    ]


def test_a_billion_candidates_are_refused_before_they_are_listed(monkeypatch):
    """Every item is in one long basket, and in one of its own."""
    monkeypatch.setattr(search, "_LEAST_CANDIDATE_LIMIT", 100_000)
    monkeypatch.setattr(search, "_CANDIDATES_PER_ITEMSET", 0)
    items = range(1900)
    with pytest.raises(concise_sql.LimitError, match="Level 3 has over"):
        concise_sql.mine([list(items), *([item] for item in items)], min_count=1, timeout=60)


def test_a_hopeless_level_is_refused_from_a_sample():
    rng = random.Random(2)
    baskets = [[item for item in range(160) if rng.random() < 0.5] for _ in range(200)]
    with pytest.raises(concise_sql.LimitError, match=r"Level 3 would take.*min_count=\d+"):
        concise_sql.mine(baskets, min_count=2, max_itemsets=100_000)
    run = concise_sql.mine(baskets, min_count=40, max_itemsets=100_000, bases="none")
    assert len(run.generators.filter("len(generator) = 3")) > 0


def test_the_filter_for_pairs_drops_no_frequent_one(con, caplog):
    """Too many items for a cell for each pair, and enough pairs to be worth filtering."""
    con.execute("""
        CREATE TABLE lines AS
        SELECT tid, md5_number_lower(tid || ':' || place) % if(place < 3, 40, 3000) AS item
        FROM range(30000) AS tids(tid), range(20) AS places(place)
    """)
    with caplog.at_level("DEBUG", logger="concise_sql"):
        run = concise_sql.mine("lines", db=con, min_count=100, bases="none", max_generator_length=2)
    assert "frequent_buckets" in caplog.text
    found = run.generators.filter("len(generator) = 2").project("generator, support_count")
    expected = con.sql("""
        SELECT [a.item, b.item], count(DISTINCT tid) AS n
        FROM lines AS a JOIN lines AS b USING (tid)
        WHERE a.item < b.item GROUP BY ALL HAVING n >= 100
    """).fetchall()
    assert expected and sorted(found.fetchall()) == sorted(expected)
