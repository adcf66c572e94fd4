"""What the executors run. A task keeps nothing, so Spark can run it anywhere, and run it again."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import duckdb
import pyarrow  # type: ignore[import-untyped]

from concise_sql.counting.baskets import Baskets
from concise_sql.counting.partition import Partition
from concise_sql.engine.base import Flag
from concise_sql.engine.database import opened, working
from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.mining import Resources
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import read_source
from concise_sql.spark.parcels import Parcel, pack, unpack
from concise_sql.version import __version__

#: The work table of a task's (transaction, item) rows.
LINES = "lines"
#: What reading tells the driver, and the template that adds up each.
SUMS = {
    "spellings": "spark/spellings",
    "dropped": "counting/sum",
    "transaction_estimate": "counting/sum",
}

# A task reads its input in chunks of about this size, so that any input split fits in memory.
_CHUNK_BYTES = 16_000_000

Batches = Iterator[pyarrow.RecordBatch]
#: Writes work tables from those that were shipped, and returns the names of those to send on.
Step = Callable[[LiveEngine], Iterable[str]]


def versions() -> str:
    """What must agree across the cluster: the templates, and the hash that places a transaction."""
    return f"concise_sql {__version__} and duckdb {duckdb.__version__}"


@dataclass(frozen=True)
class Worker:
    """The driver's wishes for each task's DuckDB."""

    resources: Resources
    versions: str
    time_zone: str

    @contextmanager
    def engine(self) -> Iterator[LiveEngine]:
        """An engine on an empty database. Its spill files go with it."""
        if versions() != self.versions:
            raise InputError(
                f"An executor has {versions()}, but the driver has {self.versions}. "
                "Install the same versions on both."
            )
        with (
            opened(None) as database,
            database.connection as connection,
            working(connection, self.resources) as engine,
        ):
            yield engine

    def read(self, names: list[str], options: ReadOptions, batches: Batches) -> Iterator[Parcel]:
        """Source rows become `lines`, with what the dictionary and the `run` table need of them."""
        for chunk in _chunks(batches):
            with self.engine() as engine:
                engine.connection.execute("SET TimeZone = ?", [self.time_zone]).fetchall()
                source = read_source(engine, replace(options, source=chunk.rename_columns(names)))
                engine.create(LINES, f"FROM {source.rows}")
                engine.shared["source"] = replace(source, rows=engine.work(LINES))
                engine.table("spellings", "items/spellings")
                engine.table("dropped", "spark/dropped")
                engine.table("transaction_estimate", "counting/transaction_estimate")
                for name in (LINES, *SUMS):
                    yield Parcel(0, name, pack(engine, name))

    def split(self, partitions: int, batches: Batches) -> Iterator[Parcel]:
        """Address each line to the partition of its transaction."""
        with self.engine() as engine:
            for parcel in _parcels(batches):
                unpack(engine, LINES, [parcel.data])
                engine.table("addressed", "spark/addressed", partitions=partitions)
                for part in range(partitions):
                    engine.table("piece", "spark/piece", part=part)
                    if not engine.is_empty("piece"):
                        yield Parcel(part, LINES, pack(engine, "piece"))

    def run(self, step: Step, shipped: Mapping[str, bytes], batches: Batches) -> Iterator[Parcel]:
        """Take a step on each partition that arrives, beside the tables that the driver shipped."""
        for part, tables in _grouped(_parcels(batches)).items():
            with self.engine() as engine:
                for name, data in shipped.items():
                    unpack(engine, name, [data])
                while tables:
                    unpack(engine, *tables.popitem())
                for name in step(engine):
                    yield Parcel(part, name, pack(engine, name))

    def merge(self, templates: Mapping[str, str], batches: Batches) -> Iterator[Parcel]:
        """Add up the parcels of each name."""
        with self.engine() as engine:
            for name in merge_into(engine, templates, _parcels(batches)):
                yield Parcel(0, name, pack(engine, name))


def merge_into(
    engine: LiveEngine, templates: Mapping[str, str], parcels: Iterable[Parcel]
) -> list[str]:
    """Write a work table for each name among the parcels, with that name's template of a sum."""
    parts: dict[str, list[str]] = defaultdict(list)
    for number, parcel in enumerate(parcels):
        parts[parcel.name].append(f"parcel_{number}")
        unpack(engine, parts[parcel.name][-1], [parcel.data])
    for name, names in parts.items():
        engine.table(name, templates[name], parts=names)
        engine.drop(*names)
    return list(parts)


@dataclass(frozen=True)
class Counting:
    """A call of one of `Partition`'s methods, in which a task's rows are the only partition."""

    shared: dict[str, Any]
    max_basket_size: int | None
    is_packed: Flag
    method: Callable[..., None]
    into: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def take(self, engine: Any) -> None:
        """Make the call."""
        source = replace(self.shared["source"], rows=engine.work(LINES))
        engine.shared |= self.shared | {"source": source}
        baskets = Baskets(engine, source, self.max_basket_size, is_packed=self.is_packed)
        self.method(Partition(baskets), self.into, *self.args, **self.kwargs)

    def counts(self, engine: LiveEngine) -> list[str]:
        """The step that sends the counts."""
        self.take(engine)
        return [self.into]

    def own_tables(self, engine: LiveEngine) -> list[str]:
        """The step that sends what the partition built in order to count."""
        given = set(engine.written)
        self.take(engine)
        return sorted(engine.written.keys() - given - {self.into})


def as_batches(parcels: Iterable[Parcel]) -> Iterator[pyarrow.RecordBatch]:
    """Parcels in the form that Spark takes."""
    types = (pyarrow.int32(), pyarrow.string(), pyarrow.binary())
    schema = pyarrow.schema(zip(Parcel._fields, types, strict=True))
    for parcel in parcels:
        yield pyarrow.record_batch([[field] for field in parcel], schema=schema)


def _parcels(batches: Batches) -> Iterator[Parcel]:
    rows = itertools.chain.from_iterable(batch.to_pylist() for batch in batches)
    return (Parcel(**row) for row in rows)


def _grouped(parcels: Iterable[Parcel]) -> dict[int, dict[str, list[bytes]]]:
    tables: dict[int, dict[str, list[bytes]]] = defaultdict(lambda: defaultdict(list))
    for parcel in parcels:
        tables[parcel.part][parcel.name].append(parcel.data)
    return tables


def _chunks(batches: Batches) -> Iterator[pyarrow.Table]:
    held, size = [], 0
    for batch in batches:
        held.append(batch)
        size += batch.nbytes
        if size >= _CHUNK_BYTES:
            yield pyarrow.Table.from_batches(held)
            held, size = [], 0
    if held:
        yield pyarrow.Table.from_batches(held)
