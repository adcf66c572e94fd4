"""Mining on a real cluster of two executors, on the loopback address."""

import json
import os
import random
import shutil
import subprocess
import sys

import checks
import oracle
import pytest
from oracle.random_databases import random_case
from scattering import scatter, segment_of

from concise_sql import condense, mine
from concise_sql.errors import InputError, LimitError
from concise_sql.itemsets import search

pytestmark = pytest.mark.spark

MASTER = "local-cluster[2,1,1024]"


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    pytest.importorskip("pyspark")
    if not (os.environ.get("JAVA_HOME") or shutil.which("java")):
        pytest.skip("Spark needs Java")
    from concise_sql.spark.session import start_session

    settings = {
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
    }
    session = start_session(MASTER, settings)
    yield session
    session.stop()


def contents(run, tables=("items", "generators", "closed_itemsets", "rules", "shortlist")):
    facts = [(row["n_transactions"], row["min_count"], row["dropped"]) for row in run.facts()]
    return facts, [sorted(map(repr, getattr(run, name).fetchall())) for name in tables]


def cached_count(session):
    return session.sparkContext._jsc.getPersistentRDDs().size()


def test_tasks_that_fail_once_change_nothing(session, tmp_path, monkeypatch):
    """A task of reading, of the shuffle and of counting each dies after it has sent its output."""
    from concise_sql.spark.jobs import Jobs

    mapped, deaths = Jobs.mapped, tmp_path / ".deaths"
    deaths.mkdir()

    def mapped_and_flaky(jobs, frame, task, *args):
        step = getattr(getattr(args[0], "__self__", None), "into", task.__name__)

        def flaky(*given):
            yield from task(*given)
            if step in ("read", "split", "counts_3") and not (deaths / step).exists():
                (deaths / step).touch()
                raise RuntimeError("this task fails once")

        return mapped(jobs, frame, flaky, *args)

    monkeypatch.setattr(Jobs, "mapped", mapped_and_flaky)
    baskets, options = random_case(2)
    folder = scatter({0: baskets}, tmp_path, random.Random(0))
    with mine(folder, spark=MASTER, **options) as run, mine(folder, **options) as alone:
        checks.assert_matches(run, oracle.Database(baskets, **options))
        assert contents(run) == contents(alone)
    assert {path.name for path in deaths.iterdir()} == {"read", "split", "counts_3"}
    assert len(session.sparkContext.statusTracker().getExecutorInfos()) == 3  # with the driver
    assert cached_count(session) == 0


def test_segments_of_sparse_data_summed_in_a_tree(session, tmp_path, monkeypatch):
    from concise_sql.spark import counter, jobs

    monkeypatch.setattr(jobs, "FAN_IN", 2)
    monkeypatch.setattr(counter, "partitions_for", lambda *sizes: 4)
    cases = {seed: random_case(seed)[0] for seed in (2, 4, 5, 12)}
    frame = session.read.parquet(str(scatter(cases, tmp_path, random.Random(1))))
    options = {"min_count": 2, "max_generator_length": 2}
    with mine(frame, by="shop", **options) as run:
        for shop, baskets in cases.items():
            checks.assert_matches(segment_of(run, shop), oracle.Database(baskets, **options))


def test_reading_options(session):
    rng = random.Random(3)
    rows = [
        (rng.choice("xy"), rng.choice([None, *range(40)]), sku, f"name {sku}", rng.randint(-1, 5))
        for sku in rng.choices(range(6), k=300)
    ]
    frame = session.createDataFrame(rows, "till string, `no.` int, sku long, name string, n int")
    options = {
        "transaction": ["till", "NO."],
        "item": "sku",
        "label": "name",
        "where": "n > 0",
        "missing": "5",
        "max_basket_size": 3,
        "min_count": 3,
        "alpha": 1,
        "bases": "positive",
        "max_generator_length": 1,
    }
    with mine(frame, **options) as run, mine(frame.toArrow(), **options) as alone:
        assert contents(run) == contents(alone)
        assert len(run.facts()[0]["dropped"]) == 4
        assert "transactions" not in run.table_names()


def test_condense_a_column_of_lists(session):
    baskets = [[1, 2], [1, 2], [2, 3, 3], [], None, [None, 1], [3]]
    frame = session.createDataFrame([(basket,) for basket in baskets], "basket array<int>")
    with condense(frame, kind="closed", min_count=1) as on_spark:
        with condense(frame.toArrow(), kind="closed", min_count=1) as alone:
            assert contents(on_spark, ["itemsets"]) == contents(alone, ["itemsets"])
        assert on_spark.facts()[0]["n_transactions"] == len(baskets)


def test_no_rows(session):
    with mine(session.createDataFrame([], "tid int, item string"), min_count=1) as run:
        checks.assert_matches(run, oracle.Database([], min_count=1))


def test_a_huge_basket_is_named(session, monkeypatch):
    monkeypatch.setattr(search, "_MOST_ITEMS_IN_A_BASKET", 3)
    rows = [(tid, item) for tid in range(7) for item in range(tid + 1)]
    with pytest.raises(LimitError, match="Transaction 6 holds 7 items"):
        mine(session.createDataFrame(rows, "tid int, item int"), min_count=1)
    assert cached_count(session) == 0


def test_a_tasks_error_is_one_line(session):
    frame = session.createDataFrame([(1, "pear")], "tid int, item string").coalesce(1)
    with pytest.raises(InputError, match=r"^[^\n]*'pear'[^\n]*$"):
        mine(frame, where="item::INTEGER > 0")


def test_timeout_cancels_the_job(session):
    endless = session.range(10**15).selectExpr("id AS tid", "1 AS item").filter("hash(tid) = 0")
    with pytest.raises(LimitError, match="timeout"):
        mine(endless, timeout=2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"exclude_items": "a"}, "`exclude_items` does not work on Spark"),
        ({"hierarchy": {"a": "b"}}, "`hierarchy` does not work on Spark"),
        ({"layout": "onehot"}, "onehot layout does not work on Spark"),
        ({"layout": "baskets"}, "one item or has a list"),
        ({"header": True}, "`header` does not apply"),
        ({"where": "random() < 0.5"}, "row alone"),
        ({"where": "itme = 'a'"}, "Did you mean 'item'"),
        ({"item": "itme"}, "Did you mean 'item'"),
        ({"spark": "local[1]"}, "session is on"),
    ],
)
def test_what_cannot_work_is_refused(session, options, message):
    with pytest.raises(InputError, match=message):
        mine(session.createDataFrame([], "tid int, item string"), **options)


def test_only_parquet_files_are_read(session, fixtures):
    with pytest.raises(InputError, match="must be Parquet"):
        mine(fixtures / "table1.csv", spark=MASTER)
    with pytest.raises(InputError, match="There is no file"):
        mine(fixtures / "absent.parquet", spark=MASTER)


def test_the_command_line_starts_its_own_session(session, tmp_path):
    folder = tmp_path / "sales [1]" / "year=2024"
    folder.mkdir(parents=True)
    scatter({0: [list("ab"), list("ab"), list("c")]}, folder, random.Random(0))
    command = [sys.executable, "-m", "concise_sql", "mine", str(folder.parent), "--json"]
    command += ["--spark", "local[1]", "--where", "year = 2024", "--bases", "none"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, check=False)
    assert done.returncode == 0, done.stderr
    assert '"n_transactions": 3' in json.dumps(json.loads(done.stdout))
