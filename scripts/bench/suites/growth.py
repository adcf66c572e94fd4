"""How time and memory grow with ten times the transactions, at the same minimum support."""

from dataclasses import replace

from bench import report
from bench.harness import Bench
from bench.report import Table
from bench.workloads import named

FACTOR = 10


def run(bench: Bench) -> list[Table]:
    table = Table(
        f"Growth with {FACTOR} times the transactions",
        f"Generators, closed and maximal itemsets. Linear growth is {FACTOR}x at most. Both sizes "
        "are thinned copies of one data set, so they yield about the same itemsets.",
    )
    for case in bench.cases(named("retail-x4@0.1%", "T10I4D100K-x1@0.2%", "connect-x1@60%")):
        copies = case.workload.copies or 1
        small = bench.prepare(replace(case.workload, copies=copies))
        large = bench.prepare(replace(case.workload, copies=FACTOR * copies))
        assert small is not None and large is not None, "both have the source of `case`"
        before = bench.measure(small, "bench.jobs.ours:itemsets")
        after = bench.measure(large, "bench.jobs.ours:itemsets")
        for sized, result in [(small, before), (large, after)]:
            table.rows.append(
                {
                    "workload": sized.name,
                    "rows": f"{sized.n_rows:,}",
                    "generators": report.fact_cell(result, "generators"),
                    "seconds": report.time_cell(result),
                    "peak MB": report.memory_cell(result),
                    "growth in time": report.ratio_cell(after, before) if result is after else "",
                }
            )
    return [table]
