"""The whole command with no threshold, on every file of the data folder."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from bench import report
from bench.harness import Bench
from bench.report import Table

if TYPE_CHECKING:
    from bench.trial import Trial

_TABLE = ["--layout", "table", "--missing", "?"]
#: What cannot be inferred from a file.
OPTIONS = {
    "Groceries_dataset.csv": ["--transaction", "Member_number", "--transaction", "Date"],
    "adult.data.gz": _TABLE,
    "agaricus-lepiota.data": _TABLE,
    "bank.csv": _TABLE,
    "titanic.csv": _TABLE,
}
#: Folders whose files are the parts of one source.
FOLDERS = {"online_retail"}
_SUFFIXES = {".csv", ".dat", ".data"}
_FACTS = {
    "transactions": "SELECT n_transactions FROM concise.run",
    "`min_count`": "SELECT min_count FROM concise.run",
    "shortlist": "SELECT count(*) FROM concise.shortlist",
    "rules": "SELECT count(*) FROM concise.rules",
}


def run(bench: Bench) -> list[Table]:
    table = Table(
        "With no threshold",
        "The whole command: starting, reading, picking `min_count`, mining and writing a database.",
    )
    for source in _sources(bench.data) if bench.data else ():
        if bench.chosen_workloads and source.name.partition(".")[0] not in bench.chosen_workloads:
            continue
        result = bench.measure_job(source.name, f"{__name__}:mine", source=source)
        facts = {name: report.fact_cell(result, name) for name in _FACTS}
        table.rows.append({"source": source.name, **facts, "seconds": report.time_cell(result)})
    return [table]


def mine(trial: "Trial", source: str) -> dict[str, int]:
    options = OPTIONS.get(Path(source).name, [])
    command = [sys.executable, "-m", "concise_sql", "mine", source, "--db", "result.duckdb"]
    with trial.timed():
        subprocess.run([*command, *options], stdout=subprocess.DEVNULL, check=True)
    with duckdb.connect("result.duckdb", read_only=True) as con:
        return {name: con.sql(query).fetchall()[0][0] for name, query in _FACTS.items()}


def _sources(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name in FOLDERS or _SUFFIXES.intersection(path.suffixes):
            yield path
        elif path.is_dir():
            yield from _sources(path)
