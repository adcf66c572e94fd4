from datetime import date
from fractions import Fraction

import duckdb
import numpy
import pandas
import pytest
from shops import KEYS, lines, random_shops, records

import concise_sql
from concise_sql import InputError, LimitError, mine
from concise_sql.decisions import matching

SHOWN = "rank, item, rule_id, negative_rule_id"


def expected(shortlist, basket):
    """(rank, item, rule_id, negative_rule_id), straight from the definition."""

    def order(rule):
        confidence = Fraction(rule["support_count"], rule["antecedent_count"])
        lift = confidence / rule["consequent_count"]
        return -confidence, -lift, rule["consequent"], len(rule["antecedent"]), rule["rule_id"]

    pro, contra = {}, {}
    for rule in sorted((r for r in shortlist if set(r["antecedent"]) <= set(basket)), key=order):
        [item] = rule["consequent"]
        if item not in basket:
            (contra if rule["consequent_negated"] else pro).setdefault(item, rule["rule_id"])
    return [(rank, item, pro[item], contra.get(item)) for rank, item in enumerate(pro, 1)]


@pytest.fixture(scope="module")
def shops():
    past, future = random_shops(52)
    # Parts of baskets leave something to recommend.
    future = {shop: [b[: 1 + n % 4] for n, b in enumerate(own)] for shop, own in future.items()}
    with mine(lines(past), **KEYS, by="shop", min_count=2, alpha=1) as run:
        shortlists = {shop: [] for shop in past}
        for rule in records(run.shortlist):
            shortlists[rule["shop"]].append(rule)
        choices = {
            (shop, number): expected(shortlists[shop], basket)
            for shop, baskets in future.items()
            for number, basket in enumerate(baskets)
        }
        yield run, shortlists, lines(future), choices


@pytest.fixture(scope="module")
def shop(fixtures):
    with mine(fixtures / "shop.csv", min_support=0.01) as run:
        yield run


@pytest.mark.parametrize(("top", "rows_per_batch"), [(1, 10**6), (2, 2000), (100, 10**6)])
def test_each_basket_gets_what_the_definition_gives(shops, monkeypatch, top, rows_per_batch):
    run, _, baskets, choices = shops
    monkeypatch.setattr(matching, "_ROWS_PER_BATCH", rows_per_batch)
    found = run.recommend(baskets, top=top).project(f"shop, transaction_id, {SHOWN}")
    wanted = [(*key, *row) for key, rows in choices.items() for row in rows[:top]]
    assert len(wanted) > 1000
    assert sum(row[-1] is not None for row in wanted) > 100
    assert found.fetchall() == wanted


@pytest.mark.parametrize("basket", [["a"], ["b", "a", "a"], ["c", "d", None, "z"], ["c0=1"], []])
def test_the_macro_gives_the_same_in_every_segment(shops, basket):
    run, shortlists, *_ = shops
    found = run.connection.execute(
        f"SELECT shop, {SHOWN} FROM concise.recommend(?, top := 3)", [basket]
    ).fetchall()
    assert found == [
        (shop, *row) for shop, rules in shortlists.items() for row in expected(rules, basket)[:3]
    ]
    assert bool(found) == bool(basket)


def test_an_item_is_recommended_once_and_never_when_it_is_in_the_basket():
    counts = {"abc": 4, "ac": 1, "ab": 4, "a": 1, "bc": 2, "c": 3, "": 85}
    baskets = [list(items) for items, copies in counts.items() for _ in range(copies)]
    run = mine(baskets, min_count=5, alpha=1)
    confidence = dict(run.shortlist.project("rule, confidence").fetchall())
    assert [confidence[f"{{{x}}} -> {{{y}}}"] for x, y in ["ab", "cb", "ac"]] == [0.8, 0.6, 0.5]
    for found in (
        run.connection.sql("FROM concise.recommend(['a', 'c'])"),
        run.recommend(["a", "c"]),
    ):
        assert found.project("item, rule, confidence").fetchall() == [("b", "{a} -> {b}", 0.8)]


def test_a_negative_rule_is_shown_beside_the_item(shop):
    found = shop.recommend(["cereal", "whole milk"]).filter("item = 'oat milk'")
    assert found.project("negative_rule, negative_confidence").fetchall() == [
        ("{whole milk} -> not {oat milk}", 1.0)
    ]


def test_items_are_compared_as_text_and_keep_their_mined_type_and_label():
    rows = [(n, item, f"no. {item}") for n in range(40) for item in ([7, 8] if n % 2 else [9])]
    frame = pandas.DataFrame(rows, columns=["basket", "item", "name"])
    run = mine(frame, **KEYS, label="name", min_count=2)
    for found in (
        run.recommend([["7"], ["007"]]),
        run.connection.sql("FROM concise.recommend(['7', 'no number'])"),
        run.connection.sql("FROM concise.recommend([7])"),
    ):
        assert found.project("item, label").fetchall() == [(8, "no. 8")]


def test_unsegmented_rules_serve_every_segment_and_large_baskets_can_be_dropped(shop, caplog):
    rows = [("x", 1, "pasta"), (None, 1, "nappies"), ("x", None, "jam")]
    rows += [("x", 2, item) for item in ("pasta", "jam", "novelty")]
    frame = pandas.DataFrame(rows, columns=["till", "basket", "item"])
    found = shop.recommend(frame, **KEYS, by="till", top=1, max_basket_size=2)
    assert found.project("till, transaction_id::INTEGER, item").fetchall() == [
        ("x", 1, "tomato sauce"),
        (None, 1, "wet wipes"),
    ]
    assert "1 rows without a key" in caplog.text
    assert "1 transactions over `max_basket_size`" in caplog.text


def test_segments_are_matched_as_text_and_new_ones_are_named(caplog):
    mined = {1: [["a", "b"], ["c"]] * 20, None: [["a", "c"], ["b"]] * 20}
    frame = lines(mined).astype({"shop": "Int64"}).rename(columns={"shop": "top"})
    run = mine(frame, **KEYS, by="top", min_count=2)
    found = run.recommend(lines({"1": [["a"]], "2": [["a"]], None: [["a"]]}), by="shop")
    assert found.project("shop, item").fetchall() == [("1", "b"), (None, "c")]
    assert "No rules were mined for the segments '2'" in caplog.text
    found = run.connection.sql("SELECT top, item FROM concise.recommend(['a'], top := 1)")
    assert found.fetchall() == [(1, "b"), (None, "c")]


@pytest.mark.parametrize("baskets", [[], [[]], [["novelty"]]])
def test_nothing_to_recommend_is_an_empty_table(shop, baskets):
    found = shop.recommend(baskets)
    assert found.fetchall() == []
    assert found.columns[:3] == ["transaction_id", "rank", "item"]


def test_a_huge_basket_is_refused_by_name(shop, monkeypatch):
    monkeypatch.setattr(matching, "_MOST_ITEMS_IN_A_BASKET", 2)
    baskets = {"small": ["pasta"], "huge": ["pasta", "jam", "tea"]}
    with pytest.raises(LimitError, match="transaction huge has 3 items"):
        shop.recommend(baskets)
    assert len(shop.recommend(baskets, max_basket_size=2, top=1)) == 1


@pytest.mark.parametrize("bases", ["none", "negative"])
def test_a_result_without_positive_rules_is_refused(bases):
    run = mine([["a", "b"]], min_count=1, bases=bases)
    with pytest.raises(InputError, match=f'without `bases="{bases}"`'):
        run.recommend(["a"])
    macros = run.connection.sql("FROM duckdb_functions() WHERE function_name = 'recommend'")
    assert len(macros) == (bases != "none")


def test_it_joins_an_open_transaction_and_a_refusal_leaves_that_alive(fixtures, con):
    run = mine(fixtures / "shop.csv", db=con, min_support=0.05)
    con.execute("BEGIN; CREATE TABLE carts AS SELECT 1 AS cart, 'pasta' AS item, 2 AS rank")
    with pytest.raises(InputError, match="output has a column"):
        run.recommend("carts", transaction="cart", by="rank")
    assert len(run.recommend("carts", transaction="cart", top=2)) == 2
    assert len(run.evaluate("carts", transaction="cart", value="rank")) > 0
    assert con.execute("FROM duckdb_tables() WHERE temporary").fetchall() == []
    con.execute("ROLLBACK")
    assert not {"recommendations", "evaluation"} & set(run.table_names())


def test_a_stored_file_serves_under_another_name_and_read_only(fixtures, tmp_path):
    path = tmp_path / "shop.duckdb"
    mine(fixtures / "shop.csv", db=path, min_support=0.05).close()
    with duckdb.connect() as con:
        con.execute(f"ATTACH '{path}' AS other (READ_ONLY); USE other")
        best = "SELECT item FROM concise.recommend(['pasta'], top := 1)"
        assert con.execute(best).fetchall() == [("tomato sauce",)]
        with pytest.raises(InputError, match="read-only"):
            concise_sql.open(con).recommend(["pasta"])


@pytest.mark.parametrize(
    ("items", "as_basket"),
    [
        ([date(2020, 1, day) for day in (1, 2, 3)], list),
        ([1, 2, 3], numpy.array),
        ([1, 2, 3], lambda items: list(numpy.array(items))),
    ],
)
def test_one_basket_may_hold_items_of_any_type(items, as_basket):
    with mine([items[:2], items[2:]] * 20, min_count=2) as run:
        assert run.recommend(as_basket(items[:1])).project("item").fetchall() == [(items[1],)]


@pytest.mark.parametrize("top", [0, -1])
def test_the_macro_refuses_a_top_that_would_hide_everything(shop, top):
    with pytest.raises(duckdb.Error, match="top must be at least 1"):
        shop.connection.execute(f"FROM concise.recommend(['pasta'], top := {top})").fetchall()
