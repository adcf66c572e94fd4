"""`concise-sql script`."""

import click

from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_json
from concise_sql.options.scripting import ScriptOptions
from concise_sql.scripting import script_with

# A script refuses these with advice, so they are accepted but not offered.
_FOR_OTHER_SOURCES = {
    *("query", "layout", "separator", "header", "column_names", "skip_rows", "skip_columns"),
    *("encoding", "sheet", "bins"),
}


@command(ScriptOptions)
def script(options: ScriptOptions, display: Display) -> None:
    """Print mine as plain SQL, for the duckdb shell.

    TABLE is a table or view with a row for each item. No database is opened, so the shell
    can keep its file: write the script with --output mine.sql, then type .read mine.sql
    """
    text = script_with(options)
    if display.as_json:
        where = {"sql": text} if options.output is None else {"output": options.output}
        say_json({"levels": options.depth} | where)
    elif options.output is None:
        click.echo(text.encode(), nl=False)
    elif not display.quiet:
        say(f"Wrote {options.output}. Run it in the duckdb shell with .read")


for _parameter in script.params:
    if isinstance(_parameter, click.Option):
        _parameter.hidden = _parameter.name in _FOR_OTHER_SOURCES
    else:
        _parameter.metavar = "TABLE"
