"""Reads a source, and hands back what mining would see as plain Python values."""

from dataclasses import dataclass
from typing import Any

import duckdb
import pytest

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import Source, read_source, sample_baskets


@dataclass
class ReadBack:
    source: Source
    rows: list[dict[str, Any]]
    item_type: str
    dropped: dict[str, int]
    bins: list[tuple[Any, ...]]
    samples: list[list[str]]
    work_tables: list[str]

    @property
    def baskets(self) -> list[list[str]]:
        """Each transaction's distinct items as text, all sorted."""
        found: dict[str, set[str]] = {}
        for row in self.rows:
            if row["transaction_id"] is not None:
                key = [value for name, value in row.items() if name.startswith(("trans", "seg"))]
                basket = found.setdefault(repr(key), set())
                basket.update([] if row["item"] is None else [str(row["item"])])
        return sorted(map(sorted, found.values()))

    @property
    def items(self) -> set[str]:
        return {item for basket in self.baskets for item in basket}


def look_at(engine: LiveEngine, source: Source) -> ReadBack:
    relation = engine.connection.sql(f"FROM {source.rows}")
    names = relation.columns
    return ReadBack(
        source,
        [dict(zip(names, row, strict=True)) for row in engine.execute(f"FROM {source.rows}")],
        str(relation.types[names.index("item")]),
        {why: engine.execute(f"SELECT {count}")[0][0] for why, count in source.dropped.items()},
        engine.execute(f"FROM {source.bins} ORDER BY 1, low") if source.bins else [],
        sample_baskets(engine, source),
        list(engine.written),
    )


def read(source: Any = None, con: Any = None, value: str | None = None, **options: Any) -> ReadBack:
    with LiveEngine(con or duckdb.connect()) as engine:
        return look_at(engine, read_source(engine, ReadOptions(source, **options), value))


def refusal(source: Any = None, con: Any = None, **options: Any) -> str:
    """The message of the error, which must be one line."""
    with pytest.raises(InputError) as caught:
        read(source, con, **options)
    assert "\n" not in str(caught.value)
    return str(caught.value)
