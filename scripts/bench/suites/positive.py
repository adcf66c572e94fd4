"""The two positive bases, beside the miners that list positive rules."""

import tempfile
from pathlib import Path

from bench.comparison import Contest, comparison_tables
from bench.datasets import Case
from bench.harness import OURS, Bench
from bench.report import Table
from bench.workloads import HARD_SPARSE, LARGE, STANDARD

ROUTES = {"rusket": ["fpgrowth", "eclat"], "mlxtend": ["fpgrowth", "apriori"], "arules": []}
PEERS = list(ROUTES)


def run(bench: Bench) -> list[Table]:
    # The hard dense workloads are left out: every peer would only show the cap.
    contests = [_contest(bench, case) for case in bench.cases(STANDARD + HARD_SPARSE + LARGE)]
    note = (
        "No tool has a confidence threshold. We write the positive bases; rusket and mlxtend all "
        "positive rules; arules the non-redundant ones with one-item consequents. Tools agree if "
        "they give the same counts to the itemsets that they share, and rusket and mlxtend have "
        "every rule of ours."
    )
    return comparison_tables("Positive rules", note, contests, size="rules")


def _contest(bench: Bench, case: Case) -> Contest:
    by_tool = {}
    peers = bench.tools(*PEERS)
    with tempfile.TemporaryDirectory(prefix="concise-bench-") as folder:
        reference = Path(folder) / "our_rules.parquet"
        if bench.tools(OURS):
            by_tool[OURS] = bench.measure(
                case,
                "bench.jobs.ours:rules",
                bases="positive",
                reference=reference if peers else None,
            )
        has_reference = OURS in by_tool and by_tool[OURS].is_ok
        for peer in peers:
            by_tool[peer] = bench.measure(
                case,
                f"bench.jobs.with_{peer}:rules",
                tool=peer,
                routes=ROUTES[peer],
                reference=reference if has_reference else None,
            )
    checked = {tool: result.facts.get("agrees") for tool, result in by_tool.items()}
    agrees = {tool: verdict for tool, verdict in checked.items() if verdict is not None}
    return Contest(case, by_tool, bench.verdict(case, agrees))
