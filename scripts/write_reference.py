"""Write docs/reference.md from the declared options and the comments that a result stores."""

import inspect
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
import duckdb

import concise_sql
from concise_sql.cli import COMMANDS, program
from concise_sql.results.stored import MARK

ROOT = Path(__file__).parent.parent

HEAD = """# Reference

`scripts/write_reference.py` writes this page. An option has one name: `min_support=` in Python is
`--min-support` on the command line. A list is a Python list, or a repeated flag.

Results go to stdout; progress and warnings go to stderr, and in Python to the logger `concise_sql`.

| Exit code | Meaning | In Python |
|---|---|---|
| 0 | success, also without rules | |
| 1 | DuckDB or the system failed | `ConciseError`, the base of those below |
| 2 | a bad option or input | `InputError` |
| 3 | a limit was reached | `LimitError` |
| 4 | the database is locked | `LockedError` |
| 130 | interrupted | `Interrupted` |

`mine`, `condense` and `open(db, schema="concise", read_only=False)` return a `Run`. It has each
table below as a DuckDB relation of the same name, its `connection`, and a method for each command
that works on a stored result. A `Run` that opened a file holds it until `close()` or the end of a
`with` block.
"""

TABLES = """
## Tables

Itemsets are sorted lists of the source's item type. With `by`, each table starts with the segment
columns. A new result replaces all of the old one in its schema. The same descriptions are stored
as comments: see `duckdb_columns()`.
"""


def commands() -> Iterator[str]:
    context = click.Context(program)
    users: dict[tuple[str, str], list[str]] = defaultdict(list)
    yield "## Commands\n\n| Command | In Python | Does |\n|---|---|---|"
    for name in COMMANDS:
        command = program.get_command(context, name)
        assert command is not None
        arguments = [p.name.upper() for p in command.params if isinstance(p, click.Argument)]
        python = f"Run.{name}" if hasattr(concise_sql.Run, name) else name
        summary = " ".join(inspect.cleandoc(command.help or "").split("\n\n")[0].split())
        yield f"| `{' '.join([name, *arguments])}` | `{python}` | {summary} |"
        for parameter in command.params:
            if isinstance(parameter, click.Option):
                flag, meaning = parameter.get_help_record(context) or ("", "")
                users[flag, meaning].append(name)
    groups: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for option, names in users.items():
        groups["every command" if names == COMMANDS else ", ".join(names)].append(option)
    yield "\n## Options"
    for names, options in groups.items():
        yield f"\n### For {names}\n\n| Option | Meaning |\n|---|---|"
        for flag, meaning in options:
            yield "| `{}` | {} |".format(*(cell.replace("|", "\\|") for cell in (flag, meaning)))


def every_table() -> duckdb.DuckDBPyConnection:
    con = duckdb.connect()
    con.execute("CREATE TABLE people AS SELECT range AS age, range % 2 AS parity FROM range(40)")
    concise_sql.mine("people", db=con, schema="binned", layout="table", bases="none")
    baskets = [["a", "b"], ["a", "b"], ["c"]]
    run = concise_sql.mine(baskets, db=con)
    run.derive()
    run.expand()
    run.recommend(baskets)
    run.evaluate(baskets)
    concise_sql.condense(baskets, db=con, kind="free")
    return con


def tables() -> Iterator[str]:
    yield TABLES.rstrip()
    rows = every_table().execute(
        """
        SELECT table_name, rtrim(replace(object.comment, ?, '')),
            list([column_name, col.comment] ORDER BY column_index)
        FROM (
            SELECT schema_name, table_name, comment, table_oid AS oid FROM duckdb_tables()
            UNION ALL SELECT schema_name, view_name, comment, view_oid FROM duckdb_views()
        ) AS object
        JOIN duckdb_columns() AS col USING (schema_name, table_name)
        WHERE contains(object.comment, ?) AND table_name[1] <> '_'
        GROUP BY schema_name, table_name, object.comment, oid
        ORDER BY schema_name = 'binned', oid
        """,
        [MARK, MARK],
    )
    about: dict[str, str] = {}
    columns: dict[str, dict[str, str]] = defaultdict(dict)
    for name, comment, described in rows.fetchall():
        about.setdefault(name, comment)
        for column, meaning in described:
            columns[name].setdefault(column, meaning)
    alike: dict[tuple[tuple[str, str], ...], list[str]] = defaultdict(list)
    for name, described in columns.items():
        alike[tuple(described.items())].append(name)
    for shared, names in alike.items():
        yield f"\n### {', '.join(f'`{name}`' for name in names)}\n"
        yield from (f"- `{name}`: {about[name]}" if names[1:] else about[name] for name in names)
        yield "\n| Column | Meaning |\n|---|---|"
        yield from (f"| `{column}` | {meaning} |" for column, meaning in shared)


def reference() -> str:
    return "\n".join([HEAD, *commands(), *tables()]) + "\n"


if __name__ == "__main__":
    (ROOT / "docs" / "reference.md").write_text(reference(), encoding="utf-8")
