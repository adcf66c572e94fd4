"""`concise-sql mine`, and the Python functions around it, as a user meets them."""

import inspect
import json
import os
import pty
import shlex
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import duckdb
import pytest

import concise_sql

PROGRAM = [sys.executable, "-m", "concise_sql"]
SHELL = Path(sys.executable).with_name("duckdb")


def command(*arguments, **options):
    return subprocess.run(
        [*PROGRAM, *map(str, arguments)], capture_output=True, text=True, **options
    )


@pytest.fixture(scope="module")
def shop(fixtures, tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "my shop.duckdb"
    return path, command("mine", fixtures / "shop.csv", "--db", path, "--min-support", 0.01)


def test_the_summary(shop):
    _, done = shop
    assert (done.returncode, done.stderr) == (0, "")
    assert "2,000 transactions, 39 items" in done.stdout
    assert "215 on the shortlist; in the bases 18 CBE+, 355 CBA+, 4 CBE-, 20 CBA-" in done.stdout
    together, apart = done.stdout.split("Avoid each other")
    assert together.count("{tomato sauce} -> {pasta}") + together.count("{pasta} -> {tomato") == 1
    assert apart.splitlines()[2].split()[-3:] == ["0", "62.1", "154"]


def test_the_suggested_query_works(shop):
    _, *arguments = shlex.split(shop[1].stdout.splitlines()[-1])
    assert "tomato sauce" in subprocess.check_output([SHELL, *arguments], text=True)


def test_the_file_is_old_enough_and_works_under_an_alias(shop, con):
    con.execute(f"ATTACH '{shop[0]}' AS other (READ_ONLY)")
    tags = con.execute("SELECT tags FROM duckdb_databases() WHERE database_name = 'other'")
    assert tags.fetchall() == [({"storage_version": "v1.4.0+"},)]
    run = concise_sql.open(con, "other.concise")
    assert run.sizes()["rules"] == 397
    assert all(run.table(name).fetchall() for name in run.table_names())


def test_everything_has_a_comment(shop):
    with duckdb.connect(shop[0], read_only=True) as con:
        for catalog in ("tables", "views", "columns", "functions"):
            comments = con.execute(
                f"SELECT comment FROM duckdb_{catalog}() WHERE schema_name = 'concise'"
            ).fetchall()
            assert comments
            assert all(comment for (comment,) in comments)


def test_json_and_verbose(fixtures):
    done = command("mine", fixtures / "table1.csv", "--min-count", 2, "--json", "--verbose")
    printed = json.loads(done.stdout)
    assert (printed["run"]["format_version"], printed["run"]["n_transactions"]) == (1, 6)
    assert printed["tables"]["cbe_positive"] == 7
    assert "ms  kept_2" in done.stderr


def test_progress_shows_on_a_terminal(fixtures):
    terminal, other_end = pty.openpty()
    arguments = [*PROGRAM, "mine", fixtures / "shop.csv"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=other_end, env=environment):
        os.close(other_end)
        shown = b""
        with suppress(OSError):  # which is how Linux says that the program has ended
            while more := os.read(terminal, 4096):
                shown += more
    os.close(terminal)
    assert b"level 1: 39 itemsets" in shown


def test_items_and_file_names_outside_the_encodings(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.csv")
    path.write_bytes("茶,米\n茶\n".encode())
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = command("mine", path, "--layout", "baskets", "--min-count", 1, env=narrow)
    assert done.returncode == 0
    assert "caf?.csv: 2 transactions" in done.stdout
    assert "\\u8336" in done.stdout


def test_an_item_cannot_steer_the_terminal():
    done = command(
        "mine", "-", "--layout", "baskets", "--min-count", 2, input="a\x1b[2J,[b]\n" * 2 + "c,d\n"
    )
    assert "\x1b" not in done.stdout
    assert "{[b]}" in done.stdout
    assert "Nothing was kept" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["shop.csv", "--min-support", "10"], "--min-count 10"),
        (["shop.csv", "--min-support", "0.1", "--min-count", "3"], "not both"),
        (["shop.csv", "--min-suport", "0.1"], "--min-support"),
        (["shop.csv", "--bases", "some"], "all, positive, negative, none"),
        (["shop.csv", "--alpha", "nan"], "--alpha must be a number"),
        (["shop.csv", "--item", "itme"], "'item'"),
        (["shop.csv", "--memory-limit", "lots"], "4GB"),
        (["shop.csv", "--consequent", "cofee"], "coffee"),
        (["shop.csv", "--schema", "new"], "--schema"),
        (["shopp.csv"], "shopp.csv"),
        (["order_lines"], "order_lines"),
        ([], "--query"),
    ],
    ids=str,
)
def test_a_mistake_is_one_line_and_changes_nothing(arguments, fix, fixtures, tmp_path):
    done = command("mine", *arguments, "--db", tmp_path / "new.duckdb", cwd=fixtures)
    assert (done.returncode, done.stdout) == (2, "")
    assert fix in done.stderr
    assert done.stderr.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


def test_the_hash_seed_changes_nothing(fixtures):
    printed = {
        command("mine", fixtures / "shop.csv", env=os.environ | {"PYTHONHASHSEED": seed}).stdout
        for seed in "12"
    }
    assert len(printed) == 1
    assert "{pasta}" in printed.pop()


each_job = pytest.mark.parametrize(
    "job", [concise_sql.mine, partial(concise_sql.condense, kind="free")]
)


@each_job
def test_a_result_does_not_replace_its_own_source(job, con):
    concise_sql.mine([["a", "b"]], db=con)
    con.execute("""
        CREATE VIEW outside AS FROM memory.concise.transactions;
        CREATE VIEW nested AS FROM outside WHERE item <> 'c';
        CREATE VIEW concise.inside AS FROM transactions
    """)
    for source in ("concise.transactions", "nested", "concise.inside", con.sql("FROM outside")):
        with pytest.raises(concise_sql.InputError, match="would be dropped"):
            job(source, db=con, schema="concise")
    with pytest.raises(concise_sql.InputError, match="would be dropped"):
        job(query='FROM "Concise".transactions', db=con, schema="concise")


@each_job
@pytest.mark.parametrize(
    "source",
    [
        {"source": "transactions"},
        {"source": "theirs"},
        {"source": "other.concise.transactions"},
        {"query": "FROM main.transactions"},
        {"query": f"FROM theirs WHERE item <> '{'x' * 200_000}'"},
    ],
)
def test_another_table_named_transactions_is_a_source_like_any(job, source, con):
    concise_sql.mine([["a", "b"]], db=con)
    con.execute("""
        CREATE TABLE main.transactions AS FROM concise.transactions;
        CREATE VIEW theirs AS FROM transactions;
        ATTACH ':memory:' AS other;
        CREATE SCHEMA other.concise;
        CREATE TABLE other.concise.transactions AS FROM theirs
    """)
    assert job(**source, db=con, schema="concise").facts()[0]["n_transactions"] == 1


def test_start_up_leaves_the_heavy_libraries_alone(fixtures):
    program = (
        "import sys, concise_sql; concise_sql.mine(sys.argv[1]);"
        "print({'pandas', 'numpy', 'rich', 'pyspark', 'pyarrow'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program, fixtures / "table1.csv"])
    assert printed.strip() == b"set()"


def test_mine_has_a_signature_and_rejects_other_options():
    assert inspect.signature(concise_sql.mine).parameters["alpha"].default == 0.05
    assert "min_mgk: The least M_GK." in concise_sql.mine.__doc__
    with pytest.raises(concise_sql.InputError, match="Did you mean 'min_support'"):
        concise_sql.mine([["a"]], min_sup=0.5)


def test_open_finds_only_what_is_there(tmp_path, con):
    with pytest.raises(concise_sql.InputError, match="no database"):
        concise_sql.open(tmp_path / "missing.duckdb")
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(concise_sql.InputError, match="no result in schema"):
        concise_sql.open(con)
