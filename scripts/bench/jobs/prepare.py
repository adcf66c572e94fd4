"""Turn a data set's files into the table that every tool starts from."""

import duckdb

from bench.trial import Trial

BASKET_LINES = r"""
CREATE TABLE source AS
SELECT tid, unnest(regexp_extract_all(line, '\S+')) AS item
FROM (
    SELECT row_number() OVER () AS tid, line
    FROM read_csv($files, columns = {line: 'VARCHAR'}, delim = '\n', quote = '',
                  header = false, auto_detect = false)
)
"""
INVOICE_LINES = """
CREATE TABLE source AS
SELECT InvoiceNo AS tid, StockCode AS item
FROM read_csv($files, header = true, delim = ',', quote = '"', all_varchar = true)
"""
# Each copy loses a tenth of its rows, so that merging equal transactions does not undo the copying.
THINNED_COPIES = """
CREATE TABLE lines AS
SELECT (dense_rank() OVER (ORDER BY copy, tid) - 1)::INTEGER AS tid, item
FROM (SELECT DISTINCT tid, item FROM source), range($copies) AS copies(copy)
WHERE hash(concat_ws(' ', copy, tid, item)) % 10 > 0
"""
ONE_COPY = """
CREATE TABLE lines AS
SELECT DISTINCT (dense_rank() OVER (ORDER BY tid) - 1)::INTEGER AS tid, item FROM source
"""


def write_table(trial: Trial, files: list[str], copies: int | None, target: str) -> dict[str, int]:
    con = trial.connect()
    is_baskets = files[0].endswith((".dat", ".dat.gz"))
    con.execute(BASKET_LINES if is_baskets else INVOICE_LINES, {"files": files})
    if _items_are_integers(con):
        con.execute("ALTER TABLE source ALTER item TYPE INTEGER")
    if copies:
        con.execute(THINNED_COPIES, {"copies": copies})
    else:
        con.execute(ONE_COPY)
    quoted = target.replace("'", "''")
    con.execute(f"COPY (FROM lines ORDER BY tid, item) TO '{quoted}' (FORMAT parquet)")
    ((n_rows, n_transactions, n_items),) = con.execute(
        "SELECT count(*), max(tid) + 1, count(DISTINCT item) FROM lines"
    ).fetchall()
    return {"n_rows": n_rows, "n_transactions": n_transactions, "n_items": n_items}


def _items_are_integers(con: duckdb.DuckDBPyConnection) -> bool:
    other_items = "FROM source WHERE try_cast(item AS INTEGER)::VARCHAR IS DISTINCT FROM item"
    return not con.execute(f"{other_items} LIMIT 1").fetchall()
