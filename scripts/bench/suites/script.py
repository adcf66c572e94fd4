"""The SQL that `script` writes, read by the duckdb shell, beside `mine` on the same file."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial

DATABASE = "shop.duckdb"
COMPARED = ("generators", "closed_itemsets", "rules", "shortlist")


def run(bench: Bench) -> list[Table]:
    table = Table(
        "`script` against `mine`",
        "Default options, from a table to a result in the same file. The script's time includes "
        "starting the shell; that of `mine` leaves out starting Python.",
    )
    for case in bench.cases(named("mushrooms@20%", "mushrooms@10%", "retail@0.1%")):
        mined = bench.measure(case, f"{__name__}:by_mine", variant="mine")
        scripted = bench.measure(case, f"{__name__}:by_script", variant="script")
        row = {
            "workload": case.name,
            "mine": report.time_cell(mined),
            "script": report.time_cell(scripted),
            "script / mine": report.ratio_cell(scripted, mined),
        }
        if mined.is_ok and scripted.is_ok:
            row["same rows"] = "yes" if mined.facts == scripted.facts else "NO"
        table.rows.append(row)
    return [table]


def by_mine(trial: "Trial", table: str, min_count: int) -> dict[str, Any]:
    from concise_sql import mine

    _load(trial, table)
    with trial.timed():
        mine("lines", db=DATABASE, transaction="tid", item="item", min_count=min_count).close()
    return _digests() if trial.should_check else {}


def by_script(trial: "Trial", table: str, min_count: int) -> dict[str, Any]:
    from concise_sql import script

    _load(trial, table)
    script("lines", transaction="tid", item="item", min_count=min_count, output="mine.sql")
    shell = shutil.which("duckdb", path=Path(sys.executable).parent) or "duckdb"
    with trial.timed():
        subprocess.run([shell, DATABASE, ".read mine.sql"], check=True, capture_output=True)
    return _digests() if trial.should_check else {}


def _load(trial: "Trial", table: str) -> None:
    with trial.connect(table) as con:
        con.execute(f"ATTACH '{DATABASE}' AS shop; CREATE TABLE shop.lines AS FROM lines")


def _digests() -> dict[str, Any]:
    import duckdb

    digest = "SELECT count(*), sum(hash(stored))::VARCHAR FROM concise.{} AS stored"
    with duckdb.connect(DATABASE) as con:
        return {name: con.execute(digest.format(name)).fetchall()[0] for name in COMPARED}
