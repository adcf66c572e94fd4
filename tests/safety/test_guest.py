"""Runs on the caller's connection."""

import logging
import os
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import duckdb
import pytest
from etl_support import COLUMNS, contents, objects, run_sql, work_objects

import concise_sql
from concise_sql import ConciseError, InputError, Interrupted, LimitError, mine
from concise_sql.engine.live import LiveEngine

SMALL = {**COLUMNS, "min_count": 12, "alpha": 1}
# DuckDB shows max_temp_directory_size in bytes, not as a share, from its first spill on.
SETTINGS = """
SELECT name, value FROM duckdb_settings() WHERE name <> 'max_temp_directory_size'
UNION ALL SELECT 'in force', memory_limit FROM pragma_database_size()
"""
OPTIMIZED = "EXPLAIN SELECT 1 WHERE FALSE"


@contextmanager
def after_each_step(action):
    class Hook(logging.Handler):
        def emit(self, record):
            action(record.getMessage().partition("ms  ")[2])

    log, hook = logging.getLogger("concise_sql"), Hook()
    level = log.level
    log.setLevel(logging.DEBUG)
    log.addHandler(hook)
    try:
        yield
    finally:
        log.removeHandler(hook)
        log.setLevel(level)


def min_count(con, schema="concise"):
    return concise_sql.open(con, schema).facts()[0]["min_count"]


@pytest.mark.parametrize(("end", "count"), [("COMMIT", 12), ("ROLLBACK", 25)])
def test_the_caller_ends_the_transaction(shop, end, count):
    run_sql(shop, "BEGIN; INSERT INTO lines VALUES (60, 'a', 0)")
    assert mine("lines", db=shop, **SMALL).facts()[0]["n_transactions"] == 61
    assert min_count(shop.cursor()) == 25
    run_sql(shop, end)
    assert min_count(shop) == count
    assert not work_objects(shop)


def test_no_refusal_aborts_the_transaction(shop, previous, tmp_path):
    (tmp_path / "file").touch()
    run_sql(shop, "BEGIN; CREATE SCHEMA theirs; CREATE TABLE theirs.rules AS SELECT 1 AS one")
    refusals = [
        (InputError, {"source": "linez"}),
        (InputError, {"source": tmp_path / "none.csv"}),
        (InputError, {"source": None, "query": "FROM nowhere"}),
        (InputError, {"source": None, "query": "PIVOT lines ON item USING count(*)"}),
        (InputError, {"item": "sku"}),
        (InputError, {"where": "sku > 1"}),
        (InputError, {"where": "tid >"}),
        (InputError, {"consequent": "zz"}),
        (InputError, {"hierarchy": "nowhere"}),
        (InputError, {"schema": "theirs"}),
        (InputError, {"schema": "nowhere.concise"}),
        (InputError, {"schema": "shop"}),
        (InputError, {"memory_limit": "plenty"}),
        (InputError, {"temp_directory": tmp_path / "file"}),
        (LimitError, {"max_itemsets": 9}),
        (LimitError, {"max_rules": 1}),
        (LimitError, {"timeout": 0.01}),
    ]
    for error, options in refusals:
        with pytest.raises(error):
            mine(**{"source": "lines", "db": shop} | SMALL | options)
        assert not work_objects(shop), options
    run_sql(shop, "COMMIT")
    assert run_sql(shop, "FROM theirs.rules") == [(1,)]
    assert contents(shop) == previous


def test_ctrl_c_says_whether_it_aborted_the_transaction(shop, previous):
    before = run_sql(shop, SETTINGS)
    run_sql(shop, "BEGIN")
    ctrl_c = threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT])

    def start_clock(step):
        if step == "results/objects":
            ctrl_c.start()

    with after_each_step(start_clock), pytest.raises(Interrupted) as stop:
        mine("endless", db=shop, **SMALL, threads=1, memory_limit="300MB")
    ctrl_c.join()
    if "aborted: roll it back" in str(stop.value):
        with pytest.raises(InputError, match="Roll it back first"):
            mine("lines", db=shop, **SMALL)
    run_sql(shop, "ROLLBACK" if "aborted" in str(stop.value) else "FROM lines; COMMIT")
    assert run_sql(shop, SETTINGS) == before
    assert contents(shop) == previous and not work_objects(shop)


def test_a_step_that_aborts_the_transaction_leaves_the_settings(shop, previous, monkeypatch):
    render = LiveEngine.render
    monkeypatch.setattr(
        LiveEngine,
        "render",
        lambda engine, template, **values: (
            "SELECT error('broken') AS x"
            if template == "itemsets/counted_pairs"
            else render(engine, template, **values)
        ),
    )
    run_sql(shop, "SET enable_progress_bar = true")
    before = run_sql(shop, SETTINGS), run_sql(shop, OPTIMIZED)
    run_sql(shop, "BEGIN; DELETE FROM lines WHERE tid = 0")
    with pytest.raises(ConciseError, match="aborted: roll it back"):
        mine("lines", db=shop, **SMALL)
    with pytest.raises(duckdb.Error, match="aborted"):
        run_sql(shop, "DELETE FROM lines")
    run_sql(shop, "ROLLBACK")
    assert (run_sql(shop, SETTINGS), run_sql(shop, OPTIMIZED)) == before
    assert run_sql(shop, "SELECT count(DISTINCT tid) FROM lines") == [(60,)]
    assert contents(shop) == previous and not work_objects(shop)


def test_half_a_result_cannot_be_committed(shop, previous):
    def interrupt(step):
        if step == "publish items":
            raise KeyboardInterrupt

    run_sql(shop, "BEGIN")
    with after_each_step(interrupt), pytest.raises(Interrupted, match="aborted"):
        mine("lines", db=shop, **SMALL)
    run_sql(shop, "COMMIT")
    assert contents(shop) == previous


def test_the_first_database_may_be_detached(con):
    run_sql(con, "ATTACH ':memory:' AS other; USE other; DETACH memory")
    assert len(mine([["a", "b"], ["a"]], db=con, min_count=1).closed_itemsets) == 2


def test_a_transaction_that_wrote_to_another_database(shop):
    run_sql(shop, "ATTACH ':memory:' AS results; BEGIN; DELETE FROM lines WHERE tid = 0")
    with pytest.raises(InputError, match=r"transaction of its own.*roll it back"):
        mine("lines", db=shop, schema="results.concise", **SMALL)


def test_the_timeout_stops_a_long_step(shop, previous):
    with pytest.raises(LimitError, match="`timeout`"):
        mine("endless", db=shop, **SMALL, timeout=0.2)
    assert contents(shop) == previous and not work_objects(shop)


def test_rows_that_arrive_during_a_run_wait_for_the_next(shop):
    mine("lines", db=shop, **SMALL)
    expected = contents(shop, exactly=False)

    def write(step):
        if step == "codes":
            run_sql(shop.cursor(), "INSERT INTO lines VALUES (60, 'a', 0), (1, 'new', 1)")

    with after_each_step(write):
        mine("lines", db=shop, **SMALL)
    assert contents(shop, exactly=False) == expected
    assert mine("lines", db=shop, **SMALL).facts()[0]["n_transactions"] == 61


def test_a_file_that_changes_during_a_run_is_refused(shop, previous, tmp_path):
    path = tmp_path / "lines.parquet"
    shop.sql("FROM lines").write_parquet(str(path))

    def write(step):
        if step == "codes":
            run_sql(shop.cursor(), f"COPY (FROM lines WHERE tid > 5) TO '{path}'")

    with after_each_step(write), pytest.raises(InputError, match="changed while it was read"):
        mine(path, db=shop, **SMALL)
    assert contents(shop) == previous


def test_readers_see_one_whole_result(shop):
    reader, seen = shop.cursor(), []
    look = """SELECT min_count, (SELECT count(*) FROM concise.generators),
        (SELECT count(*) FROM concise.rules) FROM concise.run"""
    old = run_sql(reader, look)
    long_reader = shop.cursor()
    run_sql(long_reader, f"BEGIN; {look}")

    def read(step):
        if step.startswith(("publish", "clear", "commit")):
            seen.append(run_sql(reader, look))

    with after_each_step(read):
        mine("lines", db=shop, **SMALL)
    assert len(seen) > 10 and seen == [old] * (len(seen) - 1) + [run_sql(shop, look)]
    assert seen[-1] != old == run_sql(long_reader, look)


@pytest.mark.parametrize("through", ["cursors", "one connection", "a new file"])
def test_two_threads(shop, tmp_path, through):
    def work(count):
        db = {"cursors": shop.cursor(), "one connection": shop}.get(through, tmp_path / "new.db")
        return mine([[1, 2], [1, 2], [1], [3]], db=db, min_count=count, schema=f"s{count}")

    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(work, [1, 2]))
    for run, closed in zip(runs, [{(), (1,), (1, 2), (3,)}, {(), (1,), (1, 2)}], strict=True):
        with run:
            assert {tuple(row[0]) for row in run.closed_itemsets.fetchall()} == closed


@pytest.mark.parametrize("own", ["", "SET memory_limit = '2GB'; SET threads = 3"])
def test_settings_come_back_and_nothing_is_printed(shop, tmp_path, capfd, own):
    run_sql(shop, f"{own}; SET enable_progress_bar = true; SET progress_bar_time = 100")
    before, during = run_sql(shop, SETTINGS), {}
    source = run_sql(shop, "FROM lines")
    capfd.readouterr()

    def look(step):
        if step == "codes":
            during.update(run_sql(shop, SETTINGS))

    with after_each_step(look):
        mine("lines", db=shop, **SMALL, threads=1, memory_limit="1GiB", temp_directory=tmp_path)
    assert (during["threads"], during["in force"]) == ("1", "1.0 GiB")
    assert during["enable_progress_bar"] == "false"
    assert during["temp_directory"].startswith(str(tmp_path))
    assert run_sql(shop, SETTINGS) == before
    assert run_sql(shop, "FROM lines") == source
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "options",
    [
        {"source": "lines", **COLUMNS, "by": "store", "alpha": 0.4, "correction": "none"},
        {"source": "numbers", "layout": "table", "min_support": 0.1, "bins": 3},
    ],
    ids=["lines", "numbers"],
)
def test_the_callers_settings_change_nothing(shop, options):
    run_sql(
        shop,
        """
        UPDATE lines SET store = NULL WHERE store = 1;
        INSERT INTO lines VALUES (70, NULL, 0), (1, NULL, NULL);
        CREATE TABLE numbers AS SELECT range * range AS square, range % 13 AS rest FROM range(50);
        CREATE SCHEMA other; CREATE TABLE other.items (x INT); CREATE TABLE other.run (x INT)
        """,
    )
    mine(db=shop, **options)
    expected = contents(shop, exactly=False)
    run_sql(
        shop,
        """
        SET integer_division = true; SET default_order = 'desc'; SET search_path = 'other,main';
        SET default_null_order = 'nulls_first'; SET preserve_insertion_order = false;
        SET ieee_floating_point_ops = false; SET preserve_identifier_case = false
        """,
    )
    mine(db=shop, **options)
    assert contents(shop, exactly=False) == expected


def test_a_locked_configuration(shop):
    run_sql(shop, "SET enable_progress_bar = true; SET lock_configuration = true")
    with pytest.raises(InputError, match="refuses `threads`"):
        mine("lines", db=shop, **SMALL, threads=1)
    mine("lines", db=shop, **SMALL)
    assert min_count(shop) == 12


def test_a_collation_that_merges_items_is_refused(shop):
    run_sql(shop, "SET default_collation = 'nocase'")
    with pytest.raises(InputError, match="RESET default_collation"):
        mine("lines", db=shop, **SMALL)


def test_read_only_and_the_way_round(database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with duckdb.connect(database, read_only=True) as con:
        with pytest.raises(InputError, match="read-only") as refusal:
            mine("lines", db=con, **SMALL)
        attach, schema = re.search(r'(ATTACH .*\)).*schema="(.*)"', str(refusal.value)).groups()
        run_sql(con, attach)
        rules = mine("lines", db=con, schema=schema, **SMALL).rules.fetchall()
    with concise_sql.open("results.duckdb") as run:
        assert rules and sorted(run.rules.fetchall()) == sorted(rules)


@pytest.mark.parametrize(
    "theirs", ['TABLE s."Rules" AS SELECT 1', "VIEW s.run AS SELECT 1", "MACRO s.recommend() AS 1"]
)
def test_an_object_named_like_ours_is_never_replaced(shop, theirs):
    run_sql(shop, f"CREATE SCHEMA s; CREATE {theirs}")
    before = contents(shop, "s")
    with pytest.raises(InputError, match="is not from concise_sql"):
        mine("lines", db=shop, schema="s", **SMALL)
    assert contents(shop, "s") == before


@pytest.mark.parametrize("name", ["order", 'my "x"', "main", "kept_1"])
def test_odd_names_and_the_callers_other_objects(shop, name):
    quoted = '"' + name.replace('"', '""') + '"'
    run_sql(
        shop,
        f"""CREATE SCHEMA IF NOT EXISTS {quoted};
        CREATE TABLE {quoted}.derived_rules AS SELECT 1; CREATE MACRO {quoted}.twice(x) AS 2 * x;
        CREATE TEMP TABLE {quoted} AS SELECT tid, item AS {quoted} FROM lines""",
    )
    for count in (20, 25):
        mine(name, db=shop, schema=name, transaction="tid", item=name, min_count=count, alpha=1)
    generators = "FROM shop.{}.generators ORDER BY ALL"
    assert run_sql(shop, generators.format(quoted)) == run_sql(shop, generators.format("concise"))
    assert {("TABLE", "derived_rules"), ("MACRO", "twice")} <= set(objects(shop, name))
    assert work_objects(shop) == [(name,)]


def test_a_closed_connection(shop):
    run = concise_sql.open(shop)
    shop.close()
    for use in (lambda: run.rules, lambda: mine("lines", db=shop, **SMALL)):
        with pytest.raises(InputError, match="closed"):
            use()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("concise.duckdb", {}, "ambiguous"),
        ("new.duckdb", {"max_itemsets": 1, "min_count": 1}, "max_itemsets"),
        ("no/folder.duckdb", {}, "no folder"),
    ],
)
def test_a_failed_run_leaves_no_new_file(tmp_path, name, options, message):
    with pytest.raises(ConciseError, match=message):
        mine([[1, 2], [3]], db=tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_a_data_file_is_not_taken_for_a_database(tmp_path):
    path = tmp_path / "lines.csv"
    path.write_text("a,b\n")
    with pytest.raises(InputError, match="not a DuckDB database"):
        mine([[1, 2]], db=path)
    assert path.read_text() == "a,b\n"
