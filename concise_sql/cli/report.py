"""`concise-sql report`."""

from concise_sql import api
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_json
from concise_sql.errors import InputError
from concise_sql.options.reporting import ReportCommandOptions


@command(ReportCommandOptions)
def report(options: ReportCommandOptions, display: Display) -> None:
    """Write the result in --db as one HTML page that works offline.

    FILE ends in .html.
    """
    if options.db is None:
        raise InputError("Give `db`, the file that 'concise-sql mine --db FILE' wrote.")
    with display.progress(), api.open(options.db, options.schema, read_only=True) as run:
        path = run.report(options.file, title=options.title, top=options.top)
    if display.as_json:
        say_json({"file": path, "bytes": path.stat().st_size})
    else:
        say(f"Wrote {path}. It opens in any browser, and needs no network.")
