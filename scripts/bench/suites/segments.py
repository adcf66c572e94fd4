"""Many segments in one run, beside a loop over `mine`."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial
    from concise_sql import Run

N_SEGMENTS = 200
NOTE = (
    f"Transactions are dealt into {N_SEGMENTS} segments, and the support is that of each. "
    "The loop mines a table for each segment, made off the clock. Both read their rules."
)


def run(bench: Bench) -> list[Table]:
    table = Table(f"Mining {N_SEGMENTS} segments", NOTE)
    for case in bench.cases(named("retail@1%")):
        support = float(case.workload.percent) / 100
        at_once = bench.measure(case, f"{__name__}:mine_by", variant="by", support=support)
        looped = bench.measure(case, f"{__name__}:mine_each", variant="loop", support=support)
        agrees = {"the loop": at_once.facts == looped.facts}
        table.rows.append(
            {
                "workload": case.name,
                "rules": report.fact_cell(at_once, "rules"),
                "`by`": report.time_cell(at_once),
                "loop": report.time_cell(looped),
                "speed-up": report.ratio_cell(looped, at_once),
                "same rules": bench.verdict(case, agrees if at_once.is_ok and looped.is_ok else {}),
            }
        )
    return [table]


def mine_by(trial: "Trial", table: str, min_count: int, support: float) -> dict[str, int]:
    from concise_sql import mine

    options = _options(trial, table, support)
    with trial.timed():
        return _totals(mine("dealt", by="store", **options))


def mine_each(trial: "Trial", table: str, min_count: int, support: float) -> dict[str, int]:
    from concise_sql import mine

    options = _options(trial, table, support)
    stores = range(N_SEGMENTS)
    for store in stores:
        options["db"].execute(f"CREATE TABLE store_{store} AS FROM dealt WHERE store = {store}")
    totals: Counter[str] = Counter()
    with trial.timed():
        for store in stores:
            totals.update(_totals(mine(f"store_{store}", **options)))
    return dict(totals)


def _options(trial: "Trial", table: str, support: float) -> dict[str, Any]:
    con = trial.connect(table)
    con.execute(f"CREATE TABLE dealt AS SELECT *, tid % {N_SEGMENTS} AS store FROM lines")
    return {"db": con, "transaction": "tid", "item": "item", "min_support": support}


def _totals(result: "Run") -> dict[str, int]:
    """The number of rules, and a checksum of them and their counts that ignores order."""
    digest = "hash(rule_id, antecedent_count, consequent_count, support_count)"
    [(rules, checksum)] = result.rules.aggregate(f"count(*), sum({digest})").fetchall()
    return {"rules": rules, "checksum": checksum or 0}
