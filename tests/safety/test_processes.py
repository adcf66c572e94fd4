"""Signals, a full disk and a lock, with real processes."""

import os
import signal
import subprocess
import sys
import time

import duckdb
import pytest
from etl_support import FLAGS, cli_command, contents_of, finished, run_sql, shell_command

resource = pytest.importorskip("resource", reason="these faults are made with POSIX calls")

# The command line, which sends itself a signal as soon as a named step has run.
SIGNALLED = """
import logging, os, sys
from concise_sql.cli import main

number, step = int(sys.argv.pop(1)), sys.argv.pop(1)

class Trigger(logging.Handler):
    def emit(self, record):
        if record.getMessage().endswith("ms  " + step):
            os.kill(os.getpid(), number)

logging.getLogger("concise_sql").addHandler(Trigger())
main()
"""
# Grouping these rows needs more memory than it is given, and never ends.
SPILLING = [
    *("--query", "SELECT range AS tid, range AS item FROM range(1_000_000_000_000)"),
    *(*FLAGS, "--memory-limit", "60MB", "--threads", 1),
]


def arguments(database, *more):
    return ["mine", "lines", *FLAGS, "--db", database, "--min-count", 12, "--alpha", 1, *more]


def signalled(number, step, given):
    command = [sys.executable, "-c", SIGNALLED, int(number), step, *given, "--verbose"]
    return finished(list(map(str, command)))


def assert_untouched(database, previous):
    assert contents_of(database) == previous
    assert list(database.parent.iterdir()) == [database]


def wait_until(condition, process):
    deadline = time.monotonic() + 60
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def start():
    processes = []

    def started(command, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        processes.append(subprocess.Popen(command, text=True, **pipes, **options))
        return processes[-1]

    yield started
    for process in processes:
        with process:
            process.kill()


@pytest.mark.parametrize(
    "step",
    [
        *("codes", "kept_2", "begin", "clear"),
        *("publish run", "publish rules", "publish phi"),
    ],
)
def test_kill_leaves_the_previous_result(database, previous, step):
    assert signalled(signal.SIGKILL, step, arguments(database)).returncode == -signal.SIGKILL
    assert_untouched(database, previous)


def test_kill_after_the_commit_leaves_the_new_result(database):
    assert signalled(signal.SIGKILL, "commit", arguments(database)).returncode == -signal.SIGKILL
    after_kill = contents_of(database, exactly=False)
    assert finished(cli_command(*arguments(database))).returncode == 0
    assert contents_of(database, exactly=False) == after_kill


@pytest.mark.parametrize(
    ("number", "step"), [(signal.SIGINT, "kept_2"), (signal.SIGTERM, "publish rules")]
)
def test_a_signal_between_steps(database, previous, number, step):
    result = signalled(number, step, arguments(database))
    assert result.returncode == 130
    assert result.stderr.endswith("Error: Interrupted. Nothing was published.\n")
    assert_untouched(database, previous)


def test_an_interrupt_after_the_commit_does_not_deny_it(database, previous):
    result = signalled(signal.SIGINT, "commit", arguments(database))
    assert result.returncode == 130
    assert "Nothing was published" not in result.stderr
    assert contents_of(database) != previous


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_inside_a_step_that_spills(database, previous, start, number):
    process = start(cli_command("mine", *SPILLING, "--db", database))
    wait_until(lambda: any(database.parent.glob("*.tmp/*")), process)
    process.send_signal(number)
    assert process.wait(60) == 130
    assert process.stderr.read().strip() == "Error: Interrupted. Nothing was published."
    assert_untouched(database, previous)


@pytest.mark.parametrize("place", ["db", "memory", "given"])
def test_the_next_run_removes_the_spill_of_a_killed_one(database, start, tmp_path, place):
    for name in ("memory", "given", "work"):
        (tmp_path / name).mkdir()
    where = {"db": ["--db", database], "given": ["--temp-directory", tmp_path / "given"]}
    command = cli_command("mine", *SPILLING, *where.get(place, []))
    options = {"cwd": tmp_path / "work", "env": os.environ | {"TMPDIR": str(tmp_path / "memory")}}

    def spilled():
        return list(tmp_path.glob("*/*/duckdb_temp_*"))

    process = start(command, **options)
    wait_until(spilled, process)
    process.kill()
    process.wait()
    [folder] = {file.parent for file in spilled()}
    assert folder.parent == tmp_path / place
    assert finished([*command, "--timeout", "0.2"], **options).returncode == 3
    assert not folder.exists() and not spilled()


def test_the_spill_of_a_running_process_stays(start, tmp_path):
    command = cli_command("mine", *SPILLING, "--temp-directory", tmp_path)
    process = start(command)
    wait_until(lambda: any(tmp_path.glob("*/*")), process)
    process.send_signal(signal.SIGSTOP)
    files = set(tmp_path.glob("*/*"))
    assert finished([*command, "--timeout", "0.2"]).returncode == 3
    assert set(tmp_path.glob("*/*")) == files


def with_file_limit(size, given):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return finished(cli_command(*given), preexec_fn=limit)


@pytest.mark.parametrize("size", [0, 20_000])
def test_a_full_disk_while_publishing(database, previous, size):
    result = with_file_limit(size, arguments(database))
    assert result.returncode == 3
    assert "The disk is full" in result.stderr and result.stderr.count("\n") == 1
    assert_untouched(database, previous)


def test_a_full_disk_while_spilling(database, previous):
    result = with_file_limit(1_000_000, ["mine", *SPILLING, "--db", database])
    assert (result.returncode, result.stderr.count("\n")) == (3, 1)
    assert "--temp-directory" in result.stderr
    assert_untouched(database, previous)


def test_a_full_disk_leaves_no_half_made_database(tmp_path, fixtures):
    given = ["mine", fixtures / "table1.csv", "--db", tmp_path / "new.duckdb"]
    assert "Cannot create" in with_file_limit(5_000, given).stderr
    assert not list(tmp_path.iterdir())


def test_a_shell_that_holds_the_file(database, previous, start):
    shell = start(shell_command("-noheader", database))
    print("SELECT 'open';", file=shell.stdin, flush=True)
    assert shell.stdout.readline() == "open\n"
    result = finished(cli_command(*arguments(database, "--verbose")))
    assert result.returncode == 4
    assert "concise-sql script" in result.stderr and result.stderr.count("\n") == 1
    shell.communicate()
    assert_untouched(database, previous)


@pytest.mark.parametrize(
    ("more", "code", "message"),
    [
        (["--item", "sku"], 2, "sku"),
        (["--max-itemsets", 9], 3, "Try --min-count"),
        (["--memory-limit", "600KB"], 3, "Raise --memory-limit"),
    ],
)
def test_exit_codes(database, previous, more, code, message):
    result = finished(cli_command(*arguments(database, *more)))
    assert (result.returncode, result.stdout) == (code, "")
    assert message in result.stderr and result.stderr.count("\n") == 1
    assert_untouched(database, previous)


def test_a_newer_format_is_refused_unchanged(database):
    with duckdb.connect(database) as con:
        run_sql(con, "UPDATE concise.run SET format_version = 99")
    before = database.read_bytes()
    result = finished(cli_command(*arguments(database)))
    assert result.returncode == 2 and "format 99" in result.stderr
    assert database.read_bytes() == before
