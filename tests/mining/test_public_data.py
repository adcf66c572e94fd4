"""Counts on public data, beside those of an independent implementation."""

import csv
import random
from pathlib import Path

import pytest

import concise_sql

pytestmark = pytest.mark.heavy

EXPECTED = Path(__file__).parents[3] / "shared" / "expected" / "bases.csv"
ROWS = list(csv.DictReader(EXPECTED.read_text().splitlines())) if EXPECTED.exists() else []


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['dataset']}@{row['min_support']}")
def test_expected_counts(shared, row):
    expected = dict(row)
    name, min_support = expected.pop("dataset"), float(expected.pop("min_support"))
    path = "as-found/groceries.csv" if name == "groceries" else f"benchmarks/{name}.dat.gz"
    with concise_sql.mine(shared / "data" / path, min_support=min_support) as run:
        found = run.sizes() | {
            "min_count": run.facts()[0]["min_count"],
            "generators": len(run.generators.filter("len(generator) > 0")),
            "closed": len(run.closed_itemsets.filter("len(itemset) > 0")),
            "maximal": len(run.maximal_itemsets.filter("len(itemset) > 0")),
        }
    assert {name: str(found[name]) for name in expected} == expected


def test_shuffled_groceries_have_no_shortlist(shared):
    lines = (shared / "data/as-found/groceries.csv").read_text().splitlines()
    counts = concise_sql.mine([line.split(",") for line in lines], min_count=9999).items.fetchall()
    rng = random.Random(0)
    baskets = [[] for _ in lines]
    for item, _, _, count, *_ in counts:
        for basket in rng.sample(baskets, count):
            basket.append(item)
    run = concise_sql.mine(baskets, min_support=0.002)
    assert len(run.generators) > 1000
    assert run.shortlist.fetchall() == []
