"""The condensed representations: mining each beside `mine(bases="none")`, and expanding it."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

from bench import report
from bench.datasets import Case
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named, select

if TYPE_CHECKING:
    from bench.trial import Trial

WORKLOADS = named(
    *("mushrooms@20%", "mushrooms@10%", "chess@80%", "chess@60%"),
    *("C20D10K@20%", "connect@90%"),
)
KINDS: dict[str, dict[str, Any]] = {
    "closed": {"kind": "closed"},
    "maximal": {"kind": "maximal"},
    "free": {"kind": "free"},
    "free, delta 20": {"kind": "free", "delta": 20},
    "disjunction-free": {"kind": "disjunction-free"},
    "3-free": {"kind": "k-free", "k": 3},
    "generalized": {"kind": "generalized-disjunction-free"},
    "non-derivable": {"kind": "non-derivable"},
    "minimal-infrequent": {"kind": "minimal-infrequent"},
}
COLUMNS: dict[str, Any] = {"transaction": "tid", "item": "item"}


def run(bench: Bench) -> list[Table]:
    mining = Table("Mining each representation", 'Seconds, beside `mine(bases="none")`.')
    for case in chain(bench.cases(WORKLOADS), _groceries(bench)):
        baseline = bench.measure(case, "bench.jobs.ours:itemsets", variant="mine")
        row = {"workload": case.name, "mine": report.time_cell(baseline)}
        for name, kind in KINDS.items():
            result = bench.measure(case, f"{__name__}:condensing", variant=name, **kind)
            row[name] = f"{report.time_cell(result)} ({report.ratio_cell(result, baseline)})"
        mining.rows.append(row)

    expanding = Table("Expanding each representation", "From the stored result alone.")
    for case in bench.cases(named("mushrooms@10%")):
        for name, kind in KINDS.items():
            result = bench.measure(case, f"{__name__}:expansion", variant=f"expand {name}", **kind)
            expanding.rows.append(
                {
                    "workload": case.name,
                    "kind": name,
                    "stored": report.fact_cell(result, "stored"),
                    "expanded": report.fact_cell(result, "expanded"),
                    "seconds": report.time_cell(result),
                    "peak MB": report.memory_cell(result),
                }
            )
    return [mining, expanding]


def _groceries(bench: Bench) -> Iterator[Case]:
    """Its baskets are names in a CSV file, which the harness does not prepare."""
    from concise_sql import mine

    path = bench.data and min(bench.data.rglob("groceries.csv"), default=None)
    for workload in select(named("groceries@0.2%"), bench.chosen_workloads):
        if path and workload.source == "groceries":
            bench.cache.mkdir(parents=True, exist_ok=True)
            table = bench.cache / "groceries-names.parquet"
            with mine(path, min_support=0.1, bases="none") as read:
                lines = read.transactions.project("transaction_id AS tid, item")
                lines.to_parquet(str(table))
                [sizes] = lines.aggregate(
                    "count(*), count(DISTINCT tid), count(DISTINCT item)"
                ).fetchall()
            yield Case(workload, table, None, *sizes)


def condensing(trial: "Trial", table: str, min_count: int, **kind: Any) -> None:
    from concise_sql import condense

    con = trial.connect(table)
    with trial.timed():
        condense("lines", db=con, min_count=min_count, **COLUMNS, **kind)


def expansion(trial: "Trial", table: str, min_count: int, **kind: Any) -> dict[str, int]:
    from concise_sql import condense

    result = condense("lines", db=trial.connect(table), min_count=min_count, **COLUMNS, **kind)
    result.connection.execute("DROP TABLE lines")
    with trial.timed():
        result.expand()
    sizes = result.sizes()
    return {"stored": sizes["itemsets"], "expanded": sizes["frequent_itemsets"]}
