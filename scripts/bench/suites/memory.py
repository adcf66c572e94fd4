"""Out of core: the same run from Parquet with a memory limit, and without one."""

from typing import TYPE_CHECKING, Any

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

if TYPE_CHECKING:
    from bench.trial import Trial
    from concise_sql import Run

LIMIT = "1GB"
# The first two have over 100 million rows; the last has 3.5 million rules.
WORKLOADS = named("retail-x123@0.1%", "connect-x39@60%", "mushrooms@10%")


def run(bench: Bench) -> list[Table]:
    table = Table(
        f'With memory_limit="{LIMIT}"',
        "Itemsets, all four bases and the shortlist, from a Parquet file. Peak memory is that of "
        "the whole process.",
    )
    for case in bench.cases(WORKLOADS):
        job = f"{__name__}:mine_parquet"
        free = bench.measure(case, job, variant="unlimited", memory_limit=None)
        held = bench.measure(case, job, variant=LIMIT, memory_limit=LIMIT)
        agrees = {"unlimited": held.facts == free.facts} if held.is_ok and free.is_ok else {}
        table.rows.append(
            {
                "workload": case.name,
                "rows": f"{case.n_rows:,}",
                "rules": report.fact_cell(free, "rules"),
                "unlimited, s": report.time_cell(free),
                "unlimited, peak MB": report.memory_cell(free),
                f"{LIMIT}, s": report.time_cell(held),
                f"{LIMIT}, peak MB": report.memory_cell(held),
                "slowdown": report.ratio_cell(held, free),
                "identical": bench.verdict(case, agrees),
            }
        )
    return [table]


def mine_parquet(
    trial: "Trial", table: str, min_count: int, memory_limit: str | None
) -> dict[str, Any]:
    from concise_sql import mine

    with trial.timed():
        result = mine(
            table, transaction="tid", item="item", min_count=min_count, memory_limit=memory_limit
        )
    return digests(result) if trial.should_check else {}


def digests(result: "Run") -> dict[str, Any]:
    """The number of rules, and a hash of each table that ignores the order of its rows."""
    rule = "rule_id, basis, antecedent_count, consequent_count, support_count"
    columns = {
        "generators": "generator, closure, support_count",
        "closed_itemsets": "itemset, support_count, is_maximal",
        "rules": rule,
        "shortlist": rule,
    }
    found = {
        name: getattr(result, name).aggregate(f"count(*), sum(hash({hashed}))").fetchall()[0]
        for name, hashed in columns.items()
    }
    return {"rules": found["rules"][0], "digests": found}
