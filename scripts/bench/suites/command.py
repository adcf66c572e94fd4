"""The whole command, from a file to a database file, and what starting it costs."""

import sys

from bench import report
from bench.harness import Bench
from bench.process import ROOT
from bench.report import Table
from bench.workloads import named

MINE = [sys.executable, "-m", "concise_sql", "mine"]
TINY_FILE = ROOT / "fixtures" / "table1.csv"


def run(bench: Bench) -> list[Table]:
    return [_start_up(bench), _whole_command(bench)]


def _start_up(bench: Bench) -> Table:
    floor = bench.measure_command(
        "start-up", [sys.executable, "-c", "import duckdb"], tool="duckdb"
    )
    tiny = [*MINE, TINY_FILE, "--transaction", "transaction", "--item", "item", "--min-count", 2]
    commands = {"in memory": tiny, "to a file": [*tiny, "--db", "result.duckdb"]}
    table = Table("Start-up")
    table.rows.append(
        {"command": '`python -c "import duckdb"`', "seconds": report.time_cell(floor)}
    )
    for variant, command in commands.items():
        result = bench.measure_command("start-up", command, variant=variant)
        row = {
            "command": f"`mine {TINY_FILE.name}`, {variant}",
            "seconds": report.time_cell(result),
        }
        if result.is_ok and floor.is_ok:
            row["more than the import"] = f"{result.seconds - floor.seconds:.3f}"
        table.rows.append(row)
    return table


def _whole_command(bench: Bench) -> Table:
    table = Table(
        "The whole command",
        "Default options: starting, reading the file, mining, writing a database and the summary.",
    )
    for case in bench.cases(named("mushrooms@20%", "retail@0.1%", "mushrooms@10%")):
        source: list[object] = [case.baskets_file]
        if case.baskets_file is None:
            source = [case.table, "--transaction", "tid", "--item", "item"]
        command = [*MINE, *source, "--db", "result.duckdb", "--min-count", case.min_count]
        result = bench.measure_command(case.name, command)
        table.rows.append(
            {
                "workload": case.name,
                "seconds": report.time_cell(result),
                "peak MB": report.memory_cell(result),
            }
        )
    return table
