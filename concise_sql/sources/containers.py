"""Opens a source, whatever holds it."""

import glob
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError, did_you_mean
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import catalog, frames
from concise_sql.sources.files import find_files, format_of, shown
from concise_sql.sources.json_files import open_json
from concise_sql.sources.records import Records, columns_of
from concise_sql.sources.text_files import open_text_files

_FILE_OPTIONS = ("separator", "header", "column_names", "skip_rows", "encoding", "sheet")
_OPTIONS_OF_FORMAT = {
    "text": ("separator", "header", "column_names", "skip_rows", "encoding"),
    "workbook": ("header", "column_names", "skip_rows", "sheet"),
    "json": ("encoding",),
}


@contextmanager
def open_records(engine: LiveEngine, options: ReadOptions) -> Iterator[Records]:
    """The source's rows. Those of text files can be read only until the block ends."""
    source = options.source
    if options.query is not None:
        records = catalog.open_query(engine, options.query)
    elif not isinstance(source, str | os.PathLike):
        records = _open_object(engine, source, options)
    elif isinstance(source, str) and (table := catalog.open_table(engine, source)):
        records = table
    else:
        with _open_files(engine, os.fspath(source), options) as records:
            yield records
        return
    refuse_file_options(options, records.name)
    yield records


def refuse_file_options(options: ReadOptions, name: str, allowed: Sequence[str] = ()) -> None:
    """An option that would be ignored is a mistake."""
    if options.layout == "baskets":  # the separator then splits a column of text
        allowed = [*allowed, "separator"]
    for option in _FILE_OPTIONS:
        if option not in allowed and options.is_given(option):
            raise InputError(f"`{option}` does not apply to {name}. Leave it out.")


@contextmanager
def _open_files(engine: LiveEngine, source: str, options: ReadOptions) -> Iterator[Records]:
    paths = find_files(source)
    if not paths:
        raise _not_found(engine, source)
    kind, name = format_of(paths[0]), shown(paths[0]) if source == "-" else source
    name = name.encode(errors="replace").decode()  # a file's name need not be UTF-8
    refuse_file_options(options, name, _OPTIONS_OF_FORMAT.get(kind, ()))
    if kind == "parquet":
        # DuckDB takes each name for a glob.
        sql = engine.render("sources/parquet", paths=[glob.escape(str(path)) for path in paths])
        yield Records(f"({sql})", name, columns_of(engine, f"({sql})", name), is_stable=True)
    elif kind == "json":
        yield open_json(engine, paths, name, options)
    else:
        with open_text_files(engine, paths, name, options) as records:
            yield records


def _not_found(engine: LiveEngine, source: str) -> InputError:
    if "://" in source:
        hint = " Download it, or read it with DuckDB's own functions in `query`."
    elif source.lower().split()[:1] in (["select"], ["from"], ["with"]):
        hint = " Pass a SELECT as `query`."
    else:
        beside = glob.glob(glob.escape(str(Path(source).parent)) + "/*")  # noqa: PTH207
        hint = did_you_mean(Path(source).name, (Path(path).name for path in beside))
        if not hint and "/" not in source:
            hint = catalog.table_hint(engine, source)
    return InputError(f"There is no file or table {source!r}.{hint}")


def _open_object(engine: LiveEngine, source: Any, options: ReadOptions) -> Records:
    libraries = {kind.__module__.partition(".")[0] for kind in type(source).__mro__}
    if isinstance(source, duckdb.DuckDBPyRelation):
        return catalog.open_relation(engine, source)
    if "pandas" in libraries and hasattr(source, "to_csv"):
        return frames.open_pandas(engine, source, options.item)
    if "polars" in libraries:
        source = source.to_frame() if hasattr(source, "to_frame") else source.lazy().collect()
    if hasattr(source, "__arrow_c_stream__") or hasattr(source, "to_table"):
        return frames.open_arrow(engine, source, "a frame")
    if getattr(source, "ndim", 1) == 2:
        raise InputError("A matrix has no item names. Pass pandas.DataFrame(matrix, columns=...).")
    if isinstance(source, Iterable) and not hasattr(source, "read"):
        return frames.open_baskets(engine, source)
    raise InputError(
        f"Cannot read a {type(source).__name__}. The source is the name of a table or a file, "
        "a DuckDB relation, a frame, or a list of baskets."
    )
