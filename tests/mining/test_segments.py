"""`by` equals separate runs."""

from types import SimpleNamespace

import oracle
import pandas as pd
import pytest
from checks import assert_matches
from oracle.random_databases import random_case

import concise_sql

TABLES = ["generators", "closed_itemsets", "maximal_itemsets", "rules", "shortlist"]


def one_segment(run, store):
    """The part of a segmented run that stands for one separate run."""
    condition = "store IS NULL" if store is None else f"store = '{store}'"
    facts = [row for row in run.facts() if row["store"] == store]
    return SimpleNamespace(
        facts=lambda: facts, **{name: run.table(name).filter(condition) for name in TABLES}
    )


def lines_of(databases):
    # Receipt numbers repeat from store to store.
    rows = [
        (store, receipt, item)
        for store, baskets in databases.items()
        for receipt, basket in enumerate(baskets)
        for item in basket or [None]
    ]
    return pd.DataFrame(rows, columns=["store", "receipt", "item"])


@pytest.mark.parametrize("options", [{"alpha": 1}, {}, {"max_generator_length": 2}], ids=str)
@pytest.mark.parametrize("seeds", [range(700, 713), range(6, 11)], ids=["mixed", "dense"])
def test_each_segment_matches_the_oracle(seeds, options):
    stores = [None, *(f"s{seed}" for seed in seeds[1:])]
    databases = {s: random_case(seed)[0] or [[]] for s, seed in zip(stores, seeds, strict=True)}
    lines = lines_of(databases)
    reading = {"transaction": "receipt", "item": "item", "by": "store"}
    with concise_sql.mine(lines, min_support=0.01, **reading, **options) as run:
        for store, baskets in databases.items():
            truth = oracle.Database(baskets, min_count=-(-len(baskets) // 100), **options)
            assert_matches(one_segment(run, store), truth)


def test_each_segment_picks_the_threshold_of_a_separate_run(fixtures):
    reading = {"source": fixtures / "shop.csv", "transaction": "order_id", "item": "item"}
    with concise_sql.mine(**reading, by="store") as run:
        for facts in run.facts():
            store = f"store = '{facts['store']}'"
            with concise_sql.mine(**reading, where=store) as alone:
                assert alone.facts()[0]["min_count"] == facts["min_count"]
                ids = run.rules.filter(store).project("rule_id").fetchall()
                assert sorted(ids) == sorted(alone.rules.project("rule_id").fetchall())


def test_a_segment_named_like_a_result_column_is_refused():
    lines = pd.DataFrame({"Lift": [1], "t": [1], "i": ["a"]})
    with pytest.raises(concise_sql.InputError, match="Rename it"):
        concise_sql.mine(lines, transaction="t", item="i", by="Lift", min_count=1)


def test_no_rows_and_so_no_segments(con):
    con.execute("CREATE TABLE lines (store TEXT, t INT, i TEXT)")
    run = concise_sql.mine("lines", db=con, transaction="t", item="i", by="store", min_count=1)
    assert [row["n_transactions"] for row in run.facts()] == [0]
    assert run.rules.fetchall() == []
