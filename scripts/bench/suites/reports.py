"""Choosing a threshold with `profile`, and showing a result with `report`."""

from typing import TYPE_CHECKING

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial

COLUMNS = {"transaction": "tid", "item": "item"}


def run(bench: Bench) -> list[Table]:
    return [_profiles(bench), _reports(bench)]


def _profiles(bench: Bench) -> Table:
    table = Table(
        "Profiling",
        "The whole ladder, and its rules at the workload's threshold beside those of a real run.",
    )
    for case in bench.cases(named("mushrooms@10%", "retail@0.1%", "T10I4D100K@0.2%")):
        result = bench.measure(case, f"{__name__}:profile")
        table.rows.append(
            {
                "workload": case.name,
                "seconds": report.time_cell(result),
                "peak MB": report.memory_cell(result),
                "rules expected": report.fact_cell(result, "expected"),
                "rules mined": report.fact_cell(result, "mined"),
            }
        )
    return table


def _reports(bench: Bench) -> Table:
    table = Table("Writing the report", "From a stored result to the HTML file.")
    for case in bench.cases(named("retail@0.1%", "mushrooms@10%")):
        result = bench.measure(case, f"{__name__}:write_report")
        table.rows.append(
            {
                "workload": case.name,
                "rules": report.fact_cell(result, "rules"),
                "seconds": report.time_cell(result),
                "page kB": report.fact_cell(result, "kilobytes"),
            }
        )
    return table


def profile(trial: "Trial", table: str, min_count: int) -> dict[str, int]:
    import concise_sql

    options = {"db": trial.connect(table), "min_count": min_count, **COLUMNS}
    with trial.timed():
        found = concise_sql.profile("lines", **options)
    [rung] = [rung for rung in found.ladder if rung.is_given]
    if not trial.should_check or rung.positive is None or rung.negative is None:
        return {}
    mined = len(concise_sql.mine("lines", **options).rules)
    return {"expected": rung.positive + rung.negative, "mined": mined}


def write_report(trial: "Trial", table: str, min_count: int) -> dict[str, int]:
    import plotly.offline  # noqa: F401

    from concise_sql import mine

    result = mine("lines", db=trial.connect(table), min_count=min_count, **COLUMNS)
    with trial.timed():
        page = result.report("report.html")
    return {"rules": len(result.rules), "kilobytes": page.stat().st_size // 1000}
