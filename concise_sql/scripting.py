"""`mine` as plain SQL: the same steps, written down and not executed."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from concise_sql.counting.counter import Counter
from concise_sql.engine.database import is_database
from concise_sql.engine.script import ScriptEngine
from concise_sql.engine.templates import identifier
from concise_sql.errors import InputError
from concise_sql.job import Stopwatch
from concise_sql.mining import concise
from concise_sql.options.base import takes
from concise_sql.options.scripting import ScriptOptions
from concise_sql.results.script_target import ScriptTarget
from concise_sql.sources import unopened_table
from concise_sql.sources.catalog import name_parts
from concise_sql.sources.files import is_data_file
from concise_sql.version import __version__

__all__ = ["script"]


@takes(ScriptOptions)
def script(options: ScriptOptions) -> str:
    """Write `mine` as plain SQL, for the duckdb shell or any other client.

    `source` is the name of a table or view with a row for each item. No database is opened.
    """
    return script_with(options)


def script_with(options: ScriptOptions) -> str:
    """`script`, for a caller that has the options as an object."""
    # The same options give the same text, so a saved script can be compared with a new one.
    described = ascii(replace(options, output=None))
    engine = ScriptEngine(options.depth, hashlib.sha256(described.encode()).hexdigest()[:16])
    target = ScriptTarget(engine, options.schema)
    engine.heading("the place for the result")
    target.check()
    engine.heading("the source")
    if isinstance(options.source, str):
        table, columns = "".join(name_parts(options.source)[-1:]), options.named_columns
        engine.refuse_if("script/unknown_names", InputError, table=table, columns=columns)
    source = unopened_table(engine, options)
    engine.shared |= {"source": source, "schema": identifier(target.name)}
    objects = concise(Counter(engine, source, options.max_basket_size), options, _Headings(engine))
    engine.heading("publishing")
    target.publish(objects, source.segment_columns)
    text = engine.render(
        "script/whole",
        version=__version__,
        # As JSON, no name can end the comment that it stands in.
        source_name=json.dumps(source.name),
        schema_name=json.dumps(options.schema),
        engine=engine,
    )
    if options.output is not None:
        _save(text + "\n", Path(options.output).expanduser())
    return text + "\n"


class _Headings(Stopwatch):
    """Stages become headings. How long they will take is unknown, so `timings` stays empty."""

    def __init__(self, engine: ScriptEngine) -> None:
        super().__init__()
        self.engine = engine

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self.engine.heading(name)
        yield


def _save(text: str, path: Path) -> None:
    try:
        if path.is_file() and (is_database(path) or is_data_file(str(path))):
            raise InputError(f"{path} holds data. Give `output` another name, such as mine.sql.")
        path.write_bytes(text.encode())
    except OSError as failure:
        raise InputError(f"Cannot write {path}: {failure.strerror}. Check `output`.") from failure
