"""Tables, frames and files become (transaction, item).

A container is opened as `Records`, a `Plan` gives each column its part, `where` filters the rows,
the layout turns them into long form, and named items are left out or replaced.
"""

from concise_sql.sources.items import matching_items, report_lookalikes
from concise_sql.sources.reading import read_source, sample_baskets, unopened_table
from concise_sql.sources.source import Source

__all__ = [
    "Source",
    "matching_items",
    "read_source",
    "report_lookalikes",
    "sample_baskets",
    "unopened_table",
]
