"""Work tables as bytes. Spark moves and caches a table as one value, and never sees its rows."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import pyarrow  # type: ignore[import-untyped]

from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier

#: The columns of a DataFrame of parcels.
SCHEMA = "part int, name string, data binary"

_COMPRESSED = pyarrow.ipc.IpcWriteOptions(compression="lz4", use_threads=False)


class Parcel(NamedTuple):
    """Rows of the work table `name`, from or for the partition `part`."""

    part: int
    name: str
    data: bytes


def pack(engine: LiveEngine, name: str) -> bytes:
    """A work table as an Arrow stream, with its DuckDB types, some of which Arrow lacks."""
    relation = engine.connection.sql(f"FROM {engine.work(name)}")
    types = json.dumps([str(type_) for type_ in relation.types])
    table = pyarrow.table(relation).replace_schema_metadata({"types": types})
    sink = pyarrow.BufferOutputStream()
    with pyarrow.ipc.new_stream(sink, table.schema, options=_COMPRESSED) as writer:
        writer.write_table(table)
    return bytes(sink.getvalue())


def unpack(engine: LiveEngine, name: str, pieces: Sequence[bytes]) -> None:
    """Write the work table `name` with the rows of all the pieces."""
    table = pyarrow.concat_tables(pyarrow.ipc.open_stream(piece).read_all() for piece in pieces)
    types = json.loads(table.schema.metadata[b"types"])
    view = f"{engine.prefix}parcel"
    engine.connection.register(view, table)
    try:
        columns = dict(zip(table.column_names, types, strict=True))
        engine.table(name, "spark/typed", rows=identifier(view), columns=columns)
    finally:
        engine.connection.unregister(view)
