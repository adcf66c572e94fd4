"""concise_sql, called as a user would call it."""

from typing import Any

import duckdb

from bench.jobs import checks
from bench.trial import Trial
from concise_sql import mine


def itemsets(trial: Trial, table: str, min_count: int) -> dict[str, Any]:
    con = trial.connect(table)
    with trial.timed():
        _mine(con, min_count, bases="none")
    if not trial.should_check:
        return {}
    digests = [
        checks.itemset_digest(con, "concise.generators", "generator"),
        checks.itemset_digest(con, "concise.closed_itemsets"),
        checks.itemset_digest(con, "concise.maximal_itemsets"),
    ]
    return {"generators": digests[0][0], "digests": digests}


def rules(
    trial: Trial, table: str, min_count: int, bases: str, reference: str | None = None
) -> dict[str, int]:
    con = trial.connect(table)
    with trial.timed():
        _mine(con, min_count, bases)
    if reference and trial.should_check:
        checks.save_reference(con, reference)
    return {"rules": checks.count_rows(con, "concise.rules")}


def read_rules(trial: Trial, table: str, min_count: int) -> None:
    """`rules` is a view, so some of the work is paid when its columns are read."""
    con = trial.connect(table)
    _mine(con, min_count, bases="all")
    with trial.timed():
        con.execute("SELECT bit_xor(hash(COLUMNS(*))) FROM concise.rules").fetchall()


def _mine(con: duckdb.DuckDBPyConnection, min_count: int, bases: Any) -> None:
    mine("lines", db=con, transaction="tid", item="item", min_count=min_count, bases=bases)
