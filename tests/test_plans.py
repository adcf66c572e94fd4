"""Steps avoid two shapes of plan on which some releases of DuckDB go wrong."""

import re

import duckdb
import pytest
from oracle.random_databases import random_case

import concise_sql
from concise_sql.engine.live import LiveEngine
from concise_sql.representations.kinds import KINDS


def test_no_template_aggregates_over_an_empty_window(fixtures):
    """On DuckDB 1.4 and 1.5, racing threads can invalidate the database."""
    templates = "".join(path.read_text() for path in (fixtures.parent / "sql").rglob("*.sql"))
    assert set(re.findall(r"(\w+)\([^()]*\) OVER \(\)", templates)) == {"row_number"}


@pytest.fixture
def sharing(con, monkeypatch):
    """The steps on `con` whose plan has a shared subplan, which can give wrong rows."""
    if duckdb.__version__.startswith("1.4."):
        pytest.skip("this DuckDB shares no subplans")
    steps, execute = set(), LiveEngine._execute_on

    def explain_first(engine, session, sql, step, hints):
        statement = sql.split("\n;\n")[0]
        if statement.startswith(("CREATE OR REPLACE", "CREATE TABLE")):
            [(_, plan)] = execute(engine, session, f"EXPLAIN (FORMAT json) {statement}", step, {})
            steps.update([step] * ("common_subplan" in plan))
        return execute(engine, session, sql, step, hints)

    monkeypatch.setattr(LiveEngine, "_execute_on", explain_first)
    return steps


def test_the_check_sees_a_shared_subplan(con, sharing):
    con.execute("CREATE TABLE t AS FROM range(100)")
    arm = "SELECT count(*) FROM t AS a JOIN t AS b ON a.range = b.range + 1"
    with LiveEngine(con) as engine:
        engine.create("repeated", f"{arm} UNION ALL {arm}")
    assert sharing == {"repeated"}


def test_no_step_of_the_rules_does(con, sharing, fixtures):
    shop = fixtures / "shop.csv"
    concise_sql.mine(random_case(12)[0], db=con, min_count=2, alpha=1, max_generator_length=2)
    for by in ([], ["store"]):
        run = concise_sql.mine(shop, db=con, by=by)
        run.derive()
        run.recommend(shop, by=by)
        run.evaluate(shop, by=by, value="quantity * unit_price")
    assert sharing == set()


@pytest.mark.parametrize("kind", KINDS)
def test_no_step_of_a_representation_does(con, sharing, fixtures, kind):
    options = {"k": 3} if kind == "k-free" else {}
    run = concise_sql.condense(
        fixtures / "late-merge.dat", db=con, kind=kind, min_count=1, **options
    )
    run.expand()
    assert sharing == set()
