"""mlxtend, in Python: all frequent itemsets, then all positive rules."""

from typing import Any

import numpy as np
import pandas as pd
from mlxtend import frequent_patterns

from bench.jobs import transfer
from bench.trial import Trial


def rules(
    trial: Trial, table: str, min_count: int, route: str, reference: str | None
) -> dict[str, Any]:
    con = trial.connect(table)
    with trial.timed():
        lines = transfer.coded_lines(con, min_count)
        # FP-growth reads the matrix by row, and Apriori by column.
        matrix = np.zeros(lines.shape, bool, order="F" if route == "apriori" else "C")
        matrix[lines.tids, lines.codes] = True
        with trial.part("mining"):
            found = _mine(pd.DataFrame(matrix, copy=False), lines.min_support(min_count), route)
        transfer.store_rule_frame(con, found, lines)
    return transfer.rule_facts(trial, con, reference, lists_all_rules=True)


def _mine(onehot: Any, min_support: float, route: str) -> Any:
    if onehot.empty:  # It raises an error when nothing is frequent.
        return pd.DataFrame(columns=["antecedents", "consequents", *transfer.MEASURES])
    if route == "apriori":
        # Without low_memory it holds a column for every candidate at once.
        itemsets = frequent_patterns.apriori(onehot, min_support, low_memory=True)
    else:
        itemsets = frequent_patterns.fpgrowth(onehot, min_support)
    return frequent_patterns.association_rules(
        itemsets, len(onehot), min_threshold=0, return_metrics=transfer.MEASURES
    )
