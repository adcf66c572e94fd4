"""How time and memory grow with the items and with the itemsets, on the same transactions."""

from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial

RANGES = (1, 4, 16)
HALVINGS = 4


def run(bench: Bench) -> list[Table]:
    return [_items(bench), _itemsets(bench)]


def _items(bench: Bench) -> Table:
    table = Table(
        "Growth with the items",
        "Generators, closed and maximal itemsets. The transactions are dealt into ranges, each "
        "with its own copy of every item, and the minimum count is divided among them: the rows "
        "stay, and the frequent items multiply.",
    )
    for case in bench.cases(named("retail-x13@0.5%")):
        for ranges in RANGES:
            job = f"{__name__}:with_more_items"
            result = bench.measure(case, job, variant=f"{ranges} ranges", ranges=ranges)
            facts = ("items", "frequent items", "generators")
            table.rows.append(
                {"workload": case.name, "ranges": str(ranges)}
                | {name: report.fact_cell(result, name) for name in facts}
                | {"seconds": report.time_cell(result), "peak MB": report.memory_cell(result)}
            )
    return table


def _itemsets(bench: Bench) -> Table:
    table = Table(
        "Growth with the itemsets",
        "Generators, closed and maximal itemsets, as the minimum support is halved.",
    )
    for first in bench.cases(named("mushroom@16%", "T10I4D100K@0.4%")):
        for halvings in range(HALVINGS + 1):
            percent = float(Fraction(first.workload.percent) / 2**halvings)
            case = replace(first, workload=replace(first.workload, percent=f"{percent:g}"))
            result = bench.measure(case, "bench.jobs.ours:itemsets")
            table.rows.append(
                {
                    "workload": case.name,
                    "generators": report.fact_cell(result, "generators"),
                    "seconds": report.time_cell(result),
                    "peak MB": report.memory_cell(result),
                }
            )
    return table


def with_more_items(trial: "Trial", table: str, min_count: int, ranges: int) -> dict[str, int]:
    from concise_sql import mine

    con = trial.connect()
    con.execute(
        "CREATE TABLE lines AS SELECT tid, item * $n + tid % $n AS item FROM read_parquet($table)",
        {"n": ranges, "table": table},
    ).fetchall()
    with trial.timed():
        result = mine("lines", db=con, min_count=max(1, min_count // ranges), bases="none")
    [(items, frequent)] = result.items.aggregate("count(*), count_if(is_frequent)").fetchall()
    [(generators,)] = result.generators.aggregate("count(*)").fetchall()
    return {"items": items, "frequent items": frequent, "generators": generators}
