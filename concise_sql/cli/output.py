"""What the command line prints. Results go to stdout; progress, warnings and errors to stderr."""

import json
import logging
import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import click

from concise_sql.errors import ConciseError

if TYPE_CHECKING:
    from rich.live import Live

log = logging.getLogger("concise_sql")

_OPTION = re.compile(r"`([a-z_]+)(?:=([^`]*))?`")
_TEXT = re.compile(r'"((?:[^"\\]|\\.)*)"')
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: object) -> str:
    """Text on one line, with no character that a terminal would obey."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))


def with_flags(message: str) -> str:
    """Messages name options as Python does, in backticks. This gives them as flags."""

    def flag(match: re.Match[str]) -> str:
        name, value = match[1].replace("_", "-"), match[2]
        if value is None or value == "True":
            return f"--{name}"
        if value == "False":
            return f"--no-{name}"
        values = [re.sub(r'\\(["\\])', r"\1", text) for text in _TEXT.findall(value)] or [value]
        return " ".join(f"--{name} {shlex.quote(one)}" for one in values)

    return _OPTION.sub(flag, message)


def fail(error: ConciseError) -> NoReturn:
    """End the program with an error."""
    lines = with_flags(str(error)).split("\n")
    click.echo("Error: " + "\n".join(map(printable, lines)), err=True)
    sys.exit(error.exit_code)


def say(line: str = "", *, bold: bool = False) -> None:
    """Print one line of a result."""
    click.secho(printable(line), bold=bold or None)


def say_json(value: Any) -> None:
    """Print a result as JSON. Ids and times become text."""
    click.echo(json.dumps(value, indent=2, default=str, allow_nan=False))


def say_table(headings: Sequence[str], rows: Sequence[Sequence[object]], left: int = 1) -> None:
    """Print a table whose first `left` columns are text, and whose others are numbers."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, header_style="dim", padding=(0, 0, 0, 2))
    for index, heading in enumerate(headings):
        if index < left:
            table.add_column(Text(heading), overflow="fold")
        else:
            table.add_column(Text(heading), justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    # In a pipe nothing wraps, so that a row stays one line.
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)


class _Reporter(logging.Handler):
    def __init__(self, status: "Live | None") -> None:
        super().__init__()
        self.status = status

    def emit(self, record: logging.LogRecord) -> None:
        message = printable(with_flags(record.getMessage()))
        if self.status and record.levelno == logging.INFO:
            from rich.spinner import Spinner
            from rich.text import Text

            self.status.update(Spinner("dots", Text(message)), refresh=True)
        else:
            print("Note: " * (record.levelno > logging.INFO) + message, file=sys.stderr)


@contextmanager
def reporting(*, quiet: bool, verbose: bool) -> Iterator[None]:
    """Show the library's log: warnings always, progress on a terminal, steps if verbose."""
    with ExitStack() as stack:
        status = None
        if sys.stderr.isatty() and not (quiet or verbose):
            from rich.console import Console
            from rich.live import Live
            from rich.spinner import Spinner

            spinner, console = Spinner("dots", "reading"), Console(stderr=True)
            status = stack.enter_context(Live(spinner, console=console, transient=True))
        handler = _Reporter(status)
        log.setLevel(logging.DEBUG if verbose else logging.INFO if status else logging.WARNING)
        log.addHandler(handler)
        stack.callback(log.removeHandler, handler)
        yield
