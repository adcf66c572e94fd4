"""Macros stored beside the tables."""

from concise_sql.engine.base import Engine
from concise_sql.options.mining import RuleOptions
from concise_sql.results.stored import Stored


def lookup_macros(engine: Engine, options: RuleOptions) -> list[Stored]:
    """The macros to publish."""
    return []
