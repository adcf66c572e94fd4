"""Applying stored rules: recommending for many baskets, and evaluating."""

from typing import TYPE_CHECKING

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial
    from concise_sql import Run

N_BASKETS = 20_000
NOTE = (
    f"The shortlist, applied to the first {N_BASKETS:,} transactions. The rules have antecedents "
    "of up to two items, and are mined off the clock."
)


def run(bench: Bench) -> list[Table]:
    table = Table("Recommending and evaluating", NOTE)
    for case in bench.cases(named("online_retail@0.2%", "T10I4D100K@0.05%")):
        recommending = bench.measure(case, f"{__name__}:recommend", variant="recommend")
        evaluating = bench.measure(case, f"{__name__}:evaluate", variant="evaluate")
        table.rows.append(
            {
                "workload": case.name,
                "rules": report.fact_cell(recommending, "rules"),
                "recommendations": report.fact_cell(recommending, "recommendations"),
                "recommend": report.time_cell(recommending),
                "evaluate": report.time_cell(evaluating),
            }
        )
    return [table]


def recommend(trial: "Trial", table: str, min_count: int) -> dict[str, int]:
    mined = _mine(trial, table, min_count)
    with trial.timed():
        recommendations = mined.recommend("baskets")
    return {"rules": len(mined.shortlist), "recommendations": len(recommendations)}


def evaluate(trial: "Trial", table: str, min_count: int) -> None:
    mined = _mine(trial, table, min_count)
    with trial.timed():
        mined.evaluate("baskets")


def _mine(trial: "Trial", table: str, min_count: int) -> "Run":
    from concise_sql import mine

    con = trial.connect(table)
    con.execute(f"CREATE TABLE baskets AS FROM lines WHERE tid < {N_BASKETS}")
    return mine(
        "lines",
        db=con,
        transaction="tid",
        item="item",
        min_count=min_count,
        bases="positive",
        max_generator_length=2,
    )
