"""Generators, closed and maximal itemsets, beside pyfim."""

from bench.comparison import Contest, comparison_tables
from bench.harness import OURS, Bench
from bench.report import Table
from bench.workloads import HARD_DENSE, HARD_SPARSE, LARGE, STANDARD

PEERS = ["pyfim"]


def run(bench: Bench) -> list[Table]:
    contests = []
    for case in bench.cases(STANDARD + HARD_DENSE + HARD_SPARSE + LARGE):
        by_tool = {}
        if bench.tools(OURS):
            by_tool[OURS] = bench.measure(case, "bench.jobs.ours:itemsets")
        if bench.tools("pyfim"):
            by_tool["pyfim"] = bench.measure(
                case, "bench.jobs.with_pyfim:itemsets", tool="pyfim", routes=["fpgrowth", "eclat"]
            )
        digests = [result.facts["digests"] for result in by_tool.values() if result.is_ok]
        agrees = {"pyfim": digests[0] == digests[1]} if len(digests) == 2 else {}
        contests.append(Contest(case, by_tool, bench.verdict(case, agrees)))
    note = "Tools agree if all three kinds of itemset, and their counts, are the same."
    return comparison_tables("Generators, closed and maximal", note, contests, size="generators")
