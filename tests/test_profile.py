"""`profile`, against the oracle and against real runs."""

import csv
import json
import random
import statistics
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from math import ceil

import oracle
import pandas as pd
import pytest

import concise_sql
from concise_sql import InputError, profile
from concise_sql.preview import ladder


def random_baskets(seed, n, items=10):
    rng = random.Random(seed)
    themes = [set(rng.sample(range(items), 3)) for _ in range(3)]
    return [
        sorted(rng.choice(themes) | set(rng.sample(range(items), rng.randint(0, 3))))
        for _ in range(n)
    ]


def yield_of(rung):
    return [rung.generators, rung.shortlist, rung.positive, rung.negative]


def true_yield(baskets, min_count):
    truth = oracle.Database(baskets, min_count=min_count)
    signs = Counter(basis[-1] for basis in truth.bases().values())
    return [sum(map(bool, truth.generators)), len(truth.shortlist()), signs["+"], signs["-"]]


def fixes(found):
    return {distortion.kind: distortion.fix for distortion in found.distortions}


def test_sizes_items_and_every_rung_are_exact():
    baskets = [*random_baskets(1, 118), [], [3]]
    found = profile(baskets, top=3, min_count=17)
    sizes = sorted(map(len, baskets))
    assert found.basket_sizes == {
        **{"min": 0, "median": sizes[59], "p90": sizes[107], "p99": sizes[118], "max": sizes[-1]},
        **{"mean": pytest.approx(statistics.mean(sizes)), "empty": 1, "single": 1},
    }
    counts = Counter(item for basket in baskets for item in basket)
    assert (found.n_transactions, found.n_items) == (120, len(counts))
    assert [(row["item"], row["support_count"]) for row in found.top_items] == sorted(
        counts.items(), key=lambda pair: (-pair[1], pair[0])
    )[:3]
    assert len(found.ladder) >= 3
    assert [rung.min_count for rung in found.ladder if rung.is_given] == [17]
    for rung in found.ladder:
        assert yield_of(rung) == true_yield(baskets, rung.min_count)
    assert found.distortions == []
    assert "~" not in repr(found)


def test_segments_add_up_inside_a_transaction_and_leave_nothing(con):
    segments = [random_baskets(seed, 40 + 130 * seed, items=8) for seed in range(3)]
    rows = [(s, t, i) for s, bs in enumerate(segments) for t, b in enumerate(bs) for i in b]
    con.register("frame", pd.DataFrame(rows, columns=["store", "tid", "item"]))
    con.begin()
    con.execute("CREATE TABLE lines AS FROM frame")
    options = {"db": con, "transaction": "tid", "item": "item", "by": "store"}
    found = profile("lines", **options)
    assert con.sql("SELECT table_name FROM duckdb_tables()").fetchall() == [("lines",)]
    con.commit()
    picked = [row["min_count"] for row in concise_sql.mine("lines", **options).facts()]
    assert len(found.ladder) > 1
    for rung in found.ladder:
        counts = picked
        if not rung.is_picked:
            counts = [ceil(Fraction(str(rung.min_support)) * len(each)) for each in segments]
        assert (rung.min_count, rung.max_count) == (min(counts), max(counts))
        assert yield_of(rung) == list(
            map(sum, zip(*map(true_yield, segments, counts), strict=True))
        )


@pytest.mark.parametrize("options", [{}, {"consequent": "bread", "bases": "positive"}])
def test_it_names_what_mine_picks(fixtures, options):
    found = profile(fixtures / "shop.csv", **options)
    run = concise_sql.mine(fixtures / "shop.csv", **options)
    min_count = run.facts()[0]["min_count"]
    assert f"mine picks `min_count={min_count}`" in repr(found)
    assert found.picked.shortlist == len(run.shortlist)
    assert found.picked.positive + found.picked.negative == len(run.rules)


def test_estimates_are_marked_and_their_generators_are_exact(fixtures, monkeypatch):
    monkeypatch.setattr(ladder, "_ALWAYS_MINED", 0)
    monkeypatch.setattr(ladder, "_GENERATOR_BUDGET", 1000)
    found = profile(fixtures / "shop.csv", min_count=6)
    [rung] = [rung for rung in found.ladder if rung.is_given]
    run = concise_sql.mine(fixtures / "shop.csv", min_count=6)
    assert rung.is_estimate
    assert rung.generators == len(run.generators) - 1
    assert 0.5 < (rung.positive + rung.negative) / len(run.rules) < 2
    assert f"~{rung.positive:,}" in repr(found)
    assert yield_of(found.ladder[-1]) == [None] * 4


def test_estimates_come_near_known_counts(shared):
    found = profile(shared / "data/benchmarks/mushrooms.dat.gz", min_support=0.1)
    with (shared / "expected/bases.csv").open() as file:
        [known] = [row for row in csv.DictReader(file) if row["min_count"] == "842"]
    [rung] = [rung for rung in found.ladder if rung.is_given]
    assert (rung.is_estimate, rung.generators) == (True, int(known["generators"]))
    assert 0.5 < rung.shortlist / int(known["shortlist"]) < 2
    for sign in ("positive", "negative"):
        assert (
            0.5 < getattr(rung, sign) / (int(known[f"cbe_{sign}"]) + int(known[f"cba_{sign}"])) < 2
        )


def test_distortions_of_baskets_go_away_with_their_fixes():
    baskets = [
        ["bag", *[["NONE"], ["Tea"], ["tea"], ["left", "right"], ["milk"]][n % 5]]
        for n in range(150)
    ]
    baskets.append([f"bulk {n}" for n in range(60)])
    advice = fixes(profile(baskets, bases="none"))
    assert '`missing="NONE"`' in advice.pop("placeholders")
    assert '`exclude_items="bag"`' in advice.pop("ubiquitous_items")
    assert '`exclude_items="right"`' in advice.pop("duplicate_items")
    assert "`max_basket_size=50`" in advice.pop("huge_baskets")
    assert list(advice) == ["lookalikes"]
    found = profile(baskets, missing="NONE", exclude_items=["bag", "right"], max_basket_size=50)
    assert list(fixes(found)) == ["single_items", "lookalikes"]
    assert "over max basket size: 1" in found.dropped


def test_distortions_of_a_table():
    query = """SELECT 'p' || n AS person, ['a', 'b', 'c'][n % 3 + 1] AS grade,
        ['x', 'y', 'z'][n % 3 + 1] AS mark, ['?', 'm'][n % 2 + 1] AS sex FROM range(120) AS t(n)"""
    placeholders, duplicates = profile(query=query, layout="table").distortions
    assert "'sex=?' (50%)" in placeholders.finding
    assert '`missing="?"`' in placeholders.fix
    assert duplicates.finding.endswith(": 'mark' follows from 'grade'.")


def test_a_source_with_no_items():
    found = profile([[], []])
    assert (found.n_transactions, found.picked.generators) == (2, 0)
    assert "nothing to mine" in repr(found)


def test_it_makes_no_database(tmp_path):
    with pytest.raises(InputError, match="no database"):
        profile("lines", db=tmp_path / "typo.duckdb")
    assert list(tmp_path.iterdir()) == []


def test_the_command_leaves_the_database_as_it_was(con, fixtures, tmp_path):
    path = tmp_path / "data.duckdb"
    con.execute(f"ATTACH '{path}' AS data")
    con.execute(f"CREATE TABLE data.lines AS FROM '{fixtures / 'table1.csv'}'; DETACH data")
    before = path.read_bytes()
    command = [sys.executable, "-m", "concise_sql", "profile", "lines", "--db", path]
    text, as_json = (
        subprocess.check_output([*command, *flags], text=True, cwd=tmp_path)
        for flags in ([], ["--json"])
    )
    assert "lines: 6 transactions, 5 items" in text
    assert "mine picks --min-count 2." in text
    assert [row["min_count"] for row in json.loads(as_json)["ladder"] if row["is_picked"]] == [2]
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)
