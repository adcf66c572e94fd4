"""Moving data between DuckDB and the peers, as cheaply as we know how.

Each peer is spared the infrequent items, and may rely on transactions being numbered from 0.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import duckdb
import numpy as np
import pandas  # noqa: F401  (Arrow imports it on first use, which would be on the clock)
import pyarrow as pa
import pyarrow.dataset  # DuckDB does the same with this one
from numpy.typing import NDArray

from bench.jobs import checks
from bench.trial import Trial


@dataclass
class CodedLines:
    """The cells of a one-hot matrix whose columns are the frequent items."""

    tids: NDArray[np.int32]
    codes: NDArray[np.int32]
    items: pa.Array  # the item of each code
    n_transactions: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.n_transactions, len(self.items)

    def min_support(self, min_count: int) -> float:
        """A fraction that means exactly `min_count`, however a peer rounds."""
        return (min_count - 0.5) / self.n_transactions


def fetch(con: duckdb.DuckDBPyConnection, query: str) -> pa.Table:
    return pa.table(con.sql(query))


def code_frequent_items(con: duckdb.DuckDBPyConnection, min_count: int) -> pa.Array:
    """Create the table `codes(item, code)`, and return the item of each code."""
    con.execute(f"""
        CREATE TEMP TABLE codes AS
        SELECT item, (row_number() OVER (ORDER BY item) - 1)::INTEGER AS code
        FROM lines GROUP BY item HAVING count(*) >= {min_count}
    """)
    return fetch(con, "SELECT item FROM codes ORDER BY code")["item"].combine_chunks()


def coded_lines(con: duckdb.DuckDBPyConnection, min_count: int) -> CodedLines:
    items = code_frequent_items(con, min_count)
    cells = fetch(con, "SELECT tid, code FROM lines JOIN codes USING (item)")
    ((n_transactions,),) = con.execute("SELECT max(tid) + 1 FROM lines").fetchall()
    return CodedLines(cells["tid"].to_numpy(), cells["code"].to_numpy(), items, n_transactions)


def decode(itemsets: Sequence[Collection[int]], items: pa.Array) -> pa.Array:
    """Python collections of codes, as an Arrow column of lists of items."""
    lengths = np.fromiter(map(len, itemsets), np.int64, len(itemsets))
    return decode_flat(np.fromiter(chain.from_iterable(itemsets), np.int32), lengths, items)


def decode_flat(codes: NDArray[Any], lengths: NDArray[Any], items: pa.Array) -> pa.Array:
    offsets = np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])
    return pa.LargeListArray.from_arrays(offsets, items.take(codes))


def store(con: duckdb.DuckDBPyConnection, name: str, columns: dict[str, Any]) -> None:
    con.register("arriving", pa.table(columns))
    con.execute(f"CREATE TABLE {name} AS FROM arriving")
    con.unregister("arriving")


# The measures that rusket and mlxtend share with us; they are spared their others.
MEASURES = [
    "antecedent support",
    "consequent support",
    "support",
    "confidence",
    "lift",
    "leverage",
    "conviction",
]


def store_rule_frame(con: duckdb.DuckDBPyConnection, rules: Any, lines: CodedLines) -> None:
    """Store a data frame of rules in mlxtend's form as the table `rules`."""
    measures = {name: rules[name].to_numpy(float) for name in MEASURES}
    columns = {
        "antecedent": decode(rules["antecedents"].tolist(), lines.items),
        "consequent": decode(rules["consequents"].tolist(), lines.items),
        "support_count": np.rint(measures["support"] * lines.n_transactions).astype(np.int64),
    }
    store(con, "rules", columns | measures)


def rule_facts(
    trial: Trial, con: duckdb.DuckDBPyConnection, reference: str | None, lists_all_rules: bool
) -> dict[str, Any]:
    facts: dict[str, Any] = {"rules": checks.count_rows(con, "rules")}
    if reference and trial.should_check:
        facts["agrees"] = checks.agrees_with_reference(con, "rules", reference, lists_all_rules)
    return facts
