"""The code in docs/etl.md."""

import re
import sys
from pathlib import Path

import duckdb
from etl_support import contents, finished, run_sql

import concise_sql

MANUAL = (Path(__file__).parents[2] / "docs" / "etl.md").read_text(encoding="utf-8")
JOB, READ_ONLY = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def night(folder, day, baskets):
    first = int(day.replace("-", "")) * 1000
    lines = [f"{day},{first + n},{sku}\n" for n, basket in enumerate(baskets) for sku in basket]
    (folder / "orders.csv").write_text("day,order_id,sku\n" + "".join(lines))
    return finished([sys.executable, "-c", JOB, "shop.duckdb", "orders.csv"], cwd=folder)


def test_a_result_is_replaced_where_duckdb_tracks_what_views_read():
    con = duckdb.connect(config={"enable_view_dependencies": True})
    for min_count in (1, 2):
        run = concise_sql.mine([["a", "b"], ["a", "b"], ["c"]], db=con, min_count=min_count)
    assert run.facts()[0]["min_count"] == 2
    con.execute("CREATE TABLE lines AS SELECT 1 AS tid, 'a' AS item")
    run_sql(con, concise_sql.script("lines", transaction="tid", item="item", min_count=1, levels=2))
    assert run.facts()[0]["min_count"] == 1


def test_the_nightly_job(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    together = "SELECT antecedent, sku, confidence FROM bought_together ORDER BY ALL"
    for day, (a, b) in {"2026-01-01": ("007", "7"), "2026-06-01": ("tea", "urn")}.items():
        result = night(tmp_path, day, [[a, b]] * 30 + [["milk"]] * 70)
        assert (result.returncode, result.stdout) == (0, ""), result.stderr
        with duckdb.connect("shop.duckdb") as con:
            assert run_sql(con, together) == [([a], b, 1), ([b], a, 1)]
            before = contents(con)

    # Each basket lacks one of 30 items, so every set of them is a generator.
    result = night(tmp_path, "2026-06-02", [set(range(30)) - {n} for n in range(30)])
    assert result.returncode == 3 and "min_count=" in result.stderr
    with duckdb.connect("shop.duckdb", read_only=True) as con:
        assert run_sql(con, "SELECT count(DISTINCT day) FROM order_lines") == [(3,)]
        assert contents(con) == before


def test_the_read_only_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with duckdb.connect("shop.duckdb") as con:
        run_sql(con, "CREATE TABLE order_lines (order_id, sku) AS VALUES (1, 'a'), (1, 'b')")
    with duckdb.connect("shop.duckdb", read_only=True) as con:
        exec(READ_ONLY, {"con": con, "concise_sql": concise_sql})
    with concise_sql.open("results.duckdb") as run:
        assert run.maximal_itemsets.project("itemset").fetchall() == [(["a", "b"],)]
