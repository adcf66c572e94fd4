"""Turns a class of options into a command, so that each option is declared once."""

import inspect
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import MISSING, Field, dataclass, fields
from typing import Any, TypeVar

import click

from concise_sql.cli.output import reporting
from concise_sql.options.base import Options, Spec

T = TypeVar("T", bound=Options)


@dataclass(frozen=True)
class Display:
    """How the user wants to be told."""

    as_json: bool
    quiet: bool
    verbose: bool

    def progress(self) -> AbstractContextManager[None]:
        """Wrap the work in this, and print the result after it."""
        return reporting(quiet=self.quiet, verbose=self.verbose)


def command(
    options_type: type[T],
) -> Callable[[Callable[[T, Display], None]], click.Command]:
    """Make a command of a function. Its name and docstring are the command's."""

    def decorate(function: Callable[[T, Display], None]) -> click.Command:
        def callback(json: bool, quiet: bool, verbose: bool, **given: Any) -> None:
            options = options_type(**{k: v for k, v in given.items() if v not in (None, ())})
            function(options, Display(json, quiet, verbose))

        return click.Command(
            function.__name__,
            callback=callback,
            help=inspect.getdoc(function),
            params=[
                *map(_parameter, fields(options_type)),
                click.Option(["--json"], is_flag=True, help="Print JSON in the place of text."),
                click.Option(["--quiet"], is_flag=True, help="Show no progress."),
                click.Option(["--verbose"], is_flag=True, help="Show each SQL step and its time."),
            ],
        )

    return decorate


def _parameter(declared: Field[Any]) -> click.Parameter:
    spec: Spec | None = declared.metadata.get("spec")
    if spec is None:
        return click.Argument([declared.name], required=declared.default is MISSING)
    name = declared.name.replace("_", "-")
    if spec.kind is bool:
        return click.Option([f"--{name}/--no-{name}"], default=None, help=spec.help)
    notes = [" Can be repeated."] if spec.many else []
    if declared.default not in (None, ()):
        notes.append(f" Default: {declared.default}.")
    return click.Option(
        [f"--{name}"],
        type=spec.kind or str,
        multiple=spec.many,
        metavar=spec.metavar or "|".join(spec.choices) or None,
        help=spec.help + "".join(notes),
    )
