"""Frequent itemsets."""

from concise_sql.results.result import Result


class Expanding(Result):
    """Frequent itemsets."""
