"""The command line. Each command is the module of its name, imported only when it is used."""

import gc
import importlib
import io
import signal
import sys

import click

from concise_sql.cli.output import fail
from concise_sql.errors import ConciseError, InputError, Interrupted
from concise_sql.version import __version__

COMMANDS = [
    "mine",
    "profile",
    "report",
    "recommend",
    "evaluate",
    "derive",
    "export",
    "script",
    "condense",
    "expand",
    "compare",
]


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        found: click.Command = getattr(importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return found


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="concise-sql")
@click.pass_context
def program(context: click.Context) -> None:
    """Mine non-redundant positive and negative association rules inside DuckDB."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main() -> None:
    """Run the program. An error is one line on stderr, and an exit code that tells its kind."""
    # The modules live as long as the process, so the collector need never walk them.
    gc.freeze()
    # Schedulers stop a job with SIGTERM. Taken as Ctrl-C, it lets the run tidy up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A pipe on Windows has an encoding that lacks most scripts.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(program(prog_name="concise-sql", standalone_mode=False, windows_expand_args=False))
    except click.ClickException as error:
        fail(InputError(f"{error.format_message()} See --help."))
    except click.Abort as abort:
        cause = abort.__cause__
        fail(cause if isinstance(cause, Interrupted) else Interrupted("Interrupted."))
    except ConciseError as error:
        fail(error)
