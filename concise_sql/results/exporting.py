"""Export."""

from concise_sql.results.result import Result


class Exporting(Result):
    """Export."""
