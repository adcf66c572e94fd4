"""Dividing the source among partitions, each of which takes whole transactions."""

import itertools
from dataclasses import dataclass

from concise_sql.engine.live import LiveEngine
from concise_sql.sources import Source

# DuckDB skips the row groups outside a range of these, so a source in key order is read just once.
_RANGED_TYPES = ("INTEGER", "BIGINT", "UINTEGER", "UBIGINT", "VARCHAR")
_SAMPLED_ROWS_PER_PARTITION = 20_000


@dataclass(frozen=True)
class Share:
    """The source's rows whose `key`, in SQL, is from `start` up to `stop`. None is no bound."""

    has_null_items: bool = True
    key: str = "transaction_id"
    start: int | str | None = None
    stop: int | str | None = None


def divide(
    engine: LiveEngine, source: Source, n_rows: int, partitions: int, *, has_null_items: bool
) -> list[Share]:
    """Shares of about equal size. A few huge transactions can leave fewer than were asked for."""
    if partitions == 1:
        return [Share(has_null_items)]
    [column] = engine.rows(f"DESCRIBE SELECT transaction_id FROM {source.rows}")
    key = "transaction_id" if column["column_type"] in _RANGED_TYPES else "hash(transaction_id)"
    stride = max(1, n_rows // (partitions * _SAMPLED_ROWS_PER_PARTITION))
    [found] = engine.fetch("counting/key_bounds", key=key, partitions=partitions, stride=stride)
    bounds = [None, *(found["bounds"] or []), None]
    return [Share(has_null_items, key, *pair) for pair in itertools.pairwise(bounds)]
