"""arules, in R: Apriori's rules, which have one-item consequents, less the redundant ones.

Data crosses as raw arrays in the working folder, which costs little beside the mining.
"""

import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from bench.jobs import transfer
from bench.trial import Trial

SCRIPT = Path(__file__).with_suffix(".R")


def rules(trial: Trial, table: str, min_count: int, reference: str | None) -> dict[str, Any]:
    con = trial.connect(table)
    r = subprocess.Popen(
        ["Rscript", str(SCRIPT)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    assert r.stdout is not None
    r.stdout.readline()  # R says when it has loaded its libraries.
    with trial.timed():
        lines = transfer.coded_lines(con, min_count)
        cells = (np.ones(len(lines.tids), bool), (lines.tids, lines.codes))
        matrix = csr_matrix(cells, shape=lines.shape)
        matrix.indptr.astype(np.int32, copy=False).tofile("offsets")
        matrix.indices.astype(np.int32, copy=False).tofile("codes")
        answer, _ = r.communicate(f"{len(lines.items)} {lines.min_support(min_count)!r}\n")
        if r.returncode:
            raise RuntimeError(f"R ended with exit code {r.returncode}")
        trial.parts["mining"] = float(answer.split()[-1])
        columns = {
            side: transfer.decode_flat(
                np.fromfile(f"{side}_codes", np.int32),
                np.fromfile(f"{side}_lengths", np.int32),
                lines.items,
            )
            for side in ("antecedent", "consequent")
        }
        columns["support_count"] = np.fromfile("count", np.int32)
        for measure in ("support", "confidence", "lift"):
            columns[measure] = np.fromfile(measure, np.float64)
        transfer.store(con, "rules", columns)
    return transfer.rule_facts(trial, con, reference, lists_all_rules=False)
