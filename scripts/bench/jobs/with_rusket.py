"""rusket, in Rust: all frequent itemsets, then all positive rules."""

from typing import Any

import numpy as np
import pandas as pd
import polars  # noqa: F401  (rusket imports it on first use, which would be on the clock)
import rusket
from scipy.sparse import csr_matrix

from bench.jobs import transfer
from bench.trial import Trial


def rules(
    trial: Trial, table: str, min_count: int, route: str, reference: str | None
) -> dict[str, Any]:
    con = trial.connect(table)
    with trial.timed():
        lines = transfer.coded_lines(con, min_count)
        # Faster than its streaming miner on all data tried, and than a dense array on sparse data.
        cells = (np.ones(len(lines.tids), bool), (lines.tids, lines.codes))
        matrix = csr_matrix(cells, shape=lines.shape)
        with trial.part("mining"):
            found = _mine(matrix, lines.min_support(min_count), route)
        transfer.store_rule_frame(con, found, lines)
    return transfer.rule_facts(trial, con, reference, lists_all_rules=True)


def _mine(matrix: Any, min_support: float, method: str) -> Any:
    if not matrix.nnz:  # It raises an error when nothing is frequent.
        return pd.DataFrame(columns=["antecedents", "consequents", *transfer.MEASURES])
    itemsets = rusket.mine(matrix, min_support, use_colnames=False, method=method)
    return rusket.association_rules(
        itemsets, matrix.shape[0], min_threshold=0, return_metrics=transfer.MEASURES
    )
