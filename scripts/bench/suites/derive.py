"""Derivation: rules per second on large outputs, and how soon too large a one is refused."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial

NOTE = (
    "Mining is off the clock. `derived_rules` is a view over the counts that are written, so the "
    "time with every column of it computed once is given too."
)
FILTERS: dict[str, dict[str, Any]] = {
    "x_y": {"forms": "x_y"},
    "one-item consequents": {"max_consequent_length": 1},
    "everything": {},
}


def run(bench: Bench) -> list[Table]:
    table = Table("Deriving rules", NOTE)
    for case in bench.cases(named("mushrooms@20%")):
        for name, filters in FILTERS.items():
            result = bench.measure(case, f"{__name__}:derive", variant=name, filters=filters)
            row = {"workload": case.name, "filter": name, "time": report.time_cell(result)}
            if result.is_ok and (rules := result.facts["rules"]):
                row["rules"] = report.fact_cell(result, "rules")
                row["rules a second"] = report.number(rules / result.seconds)
                read = bench.measure(
                    case, f"{__name__}:derive", variant=f"{name}, read", filters=filters, read=True
                )
                row["with reading"] = report.time_cell(read)
            elif result.is_ok:
                row["rules"] = "refused" if rules is None else "0"
            table.rows.append(row)
    return [table]


def derive(
    trial: "Trial", table: str, min_count: int, filters: dict[str, Any], read: bool = False
) -> dict[str, int | None]:
    from concise_sql import LimitError, mine

    con = trial.connect(table)
    run = mine("lines", db=con, transaction="tid", item="item", min_count=min_count)
    rules = None
    with trial.timed(), suppress(LimitError):
        rules = run.derive(**filters)
        if read:
            con.execute("SELECT bit_xor(hash(COLUMNS(*))) FROM concise.derived_rules").fetchall()
    return {"rules": None if rules is None else rules.count("*").fetchall()[0][0]}
