"""`concise-sql export`."""

from concise_sql import api
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_json
from concise_sql.options.deriving import ExportCommand


@command(ExportCommand)
def export(options: ExportCommand, display: Display) -> None:
    """Write a table of a result to Parquet, CSV or JSON.

    PATH ends in .parquet, .csv, .tsv, .json or .jsonl; add .gz to compress a text format.
    """
    with display.progress(), api.open(options.db, options.schema, read_only=True) as run:
        table, size = run.export_with(options)
    if display.as_json:
        say_json({"path": options.path, "tables": {table: size}})
    else:
        say(f"Wrote {table} to {options.path}: {size:,} row{'s' * (size != 1)}.")
