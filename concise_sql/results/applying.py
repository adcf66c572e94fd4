"""Recommendations and evaluation."""

from concise_sql.results.result import Result


class Applying(Result):
    """Recommendations and evaluation."""
