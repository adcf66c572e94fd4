"""Derived rules."""

from concise_sql.results.result import Result


class Deriving(Result):
    """Derived rules."""
