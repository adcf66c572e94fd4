"""Tables, frames and files become (transaction, item)."""

from concise_sql.sources.reading import read_source, sample_baskets, unopened_table
from concise_sql.sources.source import Source

__all__ = ["Source", "read_source", "sample_baskets", "unopened_table"]
