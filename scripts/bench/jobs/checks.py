"""Comparing results that live in different processes, through hashes of their rows."""

import duckdb

Connection = duckdb.DuckDBPyConnection


def count_rows(con: Connection, table: str) -> int:
    return int(con.execute(f"SELECT count(*) FROM {table}").fetchall()[0][0])


def itemset_digest(con: Connection, table: str, column: str = "itemset") -> list[int]:
    """The number of itemsets, and a hash of them and their counts that ignores order.

    The empty itemset and its closure are left out, because pyfim does not report them.
    """
    ((count, digest),) = con.execute(f"""
        SELECT count(*), coalesce(sum(hash({_text(column)}, support_count::BIGINT)), 0)
        FROM {table}
        WHERE support_count < (SELECT max(tid) + 1 FROM lines)
    """).fetchall()
    return [count, digest]


def save_reference(con: Connection, path: str) -> None:
    """Keep our rules and generators, for the peers' processes to check against."""
    quoted = path.replace("'", "''")
    con.execute(f"""
        COPY (
            {_rule_keys("concise.rules")}
            UNION ALL
            SELECT NULL, hash({_text("generator")}), support_count FROM concise.generators
        ) TO '{quoted}' (FORMAT parquet)
    """)


def agrees_with_reference(
    con: Connection, table: str, path: str, lists_all_rules: bool
) -> bool | None:
    """Whether a peer's rules give our counts to the itemsets that both mention; None if none.

    A peer that lists all rules must also have each of ours.
    """
    quoted = path.replace("'", "''")
    con.execute(f"CREATE TEMP TABLE ours AS FROM read_parquet('{quoted}')")
    con.execute(f"CREATE TEMP TABLE theirs AS {_rule_keys(table)}")
    missing = "(FROM ours ANTI JOIN theirs USING (antecedent, itemset) WHERE antecedent NOT NULL)"
    if lists_all_rules and count_rows(con, missing):
        return False
    counts_agree: bool | None = con.execute("""
        SELECT bool_and(theirs.support_count = counted.support_count)
        FROM theirs
        JOIN (SELECT DISTINCT itemset, support_count FROM ours) AS counted USING (itemset)
    """).fetchall()[0][0]
    return counts_agree


def _rule_keys(table: str) -> str:
    return f"""
        SELECT hash({_text("antecedent")}) AS antecedent,
               hash({_text("antecedent || consequent")}) AS itemset,
               support_count
        FROM {table}
    """


def _text(itemset: str) -> str:
    """An itemset as text, which hashes alike whatever the width of the tool's integers."""
    return f"list_sort({itemset})::VARCHAR"
