"""A small shop, what a schema holds, and the real programs."""

import os
import subprocess
import sys

import duckdb
from shell import PROGRAM

COLUMNS = {"transaction": "tid", "item": "item"}
FLAGS = ["--transaction", "tid", "--item", "item"]

# 60 baskets of seven items, in two stores.
LINES = """
CREATE TABLE lines AS
SELECT tid, chr(97 + code::INTEGER) AS item, tid % 2 AS store
FROM range(60) AS baskets (tid), range(7) AS items (code)
WHERE md5_number_lower(tid || ':' || code) % 10 < 5
UNION ALL SELECT range, NULL, range % 2 FROM range(60)
"""
# Reading this never ends.
ENDLESS = """
CREATE VIEW endless AS SELECT range AS tid, range % 3 AS item FROM range(1_000_000_000_000_000)
"""

# These tell how and when a run was made, not what it found.
_OF_THE_MAKING = "run_id, created_at, timings, options, reading"


def run_sql(con, sql):
    return con.execute(sql).fetchall()


def objects(con, schema="concise"):
    """{(kind, name): comment}"""
    rows = con.execute(
        """
        SELECT kind, name, comment FROM (
            SELECT 'TABLE' AS kind, table_name AS name, schema_name, comment FROM duckdb_tables()
            UNION ALL SELECT 'VIEW', view_name, schema_name, comment FROM duckdb_views()
            UNION ALL
            SELECT CASE function_type WHEN 'macro' THEN 'MACRO' ELSE 'MACRO TABLE' END,
                function_name, schema_name, comment
            FROM duckdb_functions()
        ) WHERE schema_name = ?
        """,
        [schema],
    ).fetchall()
    return {(kind, name): comment for kind, name, comment in rows}


def contents(con, schema="concise", *, exactly=True):
    """Each object of a schema, with its rows. Unless exactly, what two equal runs agree on."""
    quoted = '"' + schema.replace('"', '""') + '"'
    found = {}
    for (kind, name), comment in objects(con, schema).items():
        rows = []
        if kind in ("TABLE", "VIEW") and (exactly or not name.startswith("_")):
            columns = f"* EXCLUDE ({_OF_THE_MAKING})" if name == "run" and not exactly else "*"
            rows = sorted(map(repr, run_sql(con, f'SELECT {columns} FROM {quoted}."{name}"')))
        found[kind, name] = comment, rows
    return found


def contents_of(path, schema="concise", *, exactly=True):
    with duckdb.connect(path) as con:
        return contents(con, schema, exactly=exactly)


def work_objects(con):
    return run_sql(
        con,
        """
        SELECT table_name FROM duckdb_tables() WHERE temporary
        UNION ALL SELECT view_name FROM duckdb_views() WHERE temporary AND NOT internal
        UNION ALL SELECT name FROM duckdb_variables()
        UNION ALL SELECT database_name FROM duckdb_databases() WHERE database_name ^@ '_concise'
        """,
    )


def cli_command(*arguments):
    return [sys.executable, "-m", "concise_sql", *map(str, arguments)]


def finished(command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def shell_command(*arguments):
    """The duckdb shell beside this Python, so that both have one version."""
    assert PROGRAM, "install the test extra, which has the duckdb shell"
    return [PROGRAM, "-init", os.devnull, "-csv", *map(str, arguments)]
