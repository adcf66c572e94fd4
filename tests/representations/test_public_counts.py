"""The known sizes of each representation on public data."""

import csv

import pytest

from concise_sql import condense

pytestmark = pytest.mark.heavy

KINDS = {
    "free": {"kind": "free"},
    "free_delta_20": {"kind": "free", "delta": 20},
    "disjunction_free": {"kind": "disjunction-free"},
    "k_free_3": {"kind": "k-free", "k": 3},
    "generalized_disjunction_free": {"kind": "generalized-disjunction-free"},
    "non_derivable": {"kind": "non-derivable"},
}


@pytest.mark.parametrize("dataset", ["mushrooms", "chess", "C20D10K", "connect", "groceries"])
def test_sizes(shared, con, dataset):
    with (shared / "expected" / "representations.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["dataset"] == dataset]
    assert rows
    name = "as-found/groceries.csv" if dataset == "groceries" else f"benchmarks/{dataset}.dat.gz"
    path = shared / "data" / name
    condense(path, db=con, schema="loaded", kind="maximal", min_support=1)
    for row in rows:
        for name, kind in KINDS.items():
            run = condense(
                "loaded.transactions",
                db=con,
                transaction="transaction_id",
                item="item",
                min_support=float(row["min_support"]),
                **kind,
            )
            members = run.itemsets.filter("NOT in_border AND len(itemset) > 0")
            assert members.count("*").fetchall() == [(int(row[name]),)], (row, name)
        assert run.facts()[0]["min_count"] == int(row["min_count"])
        assert run.expand().count("*").fetchall() == [(int(row["frequent"]),)]
