"""Steps that run side by side have the effect of running in order, and all stop together."""

import logging
import os
import signal
import threading

import pytest
from etl_support import run_sql, work_objects

from concise_sql import ConciseError, Interrupted, LimitError
from concise_sql.engine.database import working
from concise_sql.options.mining import Resources

ENDLESS = "SELECT sum(range) AS total FROM range(1_000_000_000_000_000)"
SLOW = "SELECT count(*) FILTER (range % 7 = 0) AS total FROM range(7_000_000)"


@pytest.fixture(autouse=True)
def leaves_nothing(con):
    run_sql(con, "SET threads = 2")
    threads = threading.active_count()
    yield
    assert not work_objects(con) and threading.active_count() <= threads


def test_a_table_is_replaced_only_after_its_readers(con):
    with working(con, Resources()) as engine, engine.overlapping():
        a, b, slow = map(engine.work, ("a", "b", "slow"))
        engine.create("a", "SELECT 1 AS x")
        engine.create("slow", SLOW)
        engine.create("b", f"SELECT x + total AS x FROM {a}, {slow}")
        engine.create("a", "SELECT 2 AS x FROM range(30_000)")
        engine.create("c", f"SELECT sum(a.x) AS x, any_value(b.x) AS y FROM {a} AS a, {b} AS b")
        engine.drop("a")
        assert engine.execute(f"FROM {engine.work('c')}") == [(60_000, 1_000_001)]


def test_a_failure_stops_the_step_beside_it(con):
    with (
        pytest.raises(ConciseError, match=r"Step broken failed.*on purpose"),
        working(con, Resources()) as engine,
        engine.overlapping(),
    ):
        engine.create("endless", ENDLESS)
        engine.create("broken", "SELECT error('on purpose') AS x")


def test_the_timeout_stops_both_steps(con):
    with (
        pytest.raises(LimitError, match="`timeout`"),
        working(con, Resources(timeout=0.2)) as engine,
        engine.overlapping(),
    ):
        engine.create("one", ENDLESS)
        engine.create("two", ENDLESS)


def test_ctrl_c_stops_a_step(con):
    ctrl_c = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    with pytest.raises(Interrupted), working(con, Resources()) as engine, engine.overlapping():
        engine.create("endless", ENDLESS)
        ctrl_c.start()
    ctrl_c.join()


def test_one_thread_means_one_step_at_a_time(con, caplog):
    with (
        caplog.at_level(logging.DEBUG, logger="concise_sql"),
        working(con, Resources(threads=1)) as engine,
        engine.overlapping(),
    ):
        engine.create("a", "SELECT 1 AS x")
    assert {record.thread for record in caplog.records} == {threading.get_ident()}
