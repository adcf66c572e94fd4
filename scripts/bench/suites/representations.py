"""The condensed representations: mining each beside `mine(bases="none")`, and expanding it."""

from typing import TYPE_CHECKING, Any

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial

WORKLOADS = named(
    *("mushrooms@20%", "mushrooms@10%", "chess@80%", "chess@60%"),
    *("C20D10K@20%", "connect@90%", "groceries@0.2%"),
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
    for case in bench.cases(WORKLOADS):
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
