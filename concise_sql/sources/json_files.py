"""JSON and JSON Lines: an object for each row, or an array for each basket."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import ConciseError, InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources.files import Scratch, opened_text, suffix_of
from concise_sql.sources.records import Column, Records, one_line
from concise_sql.sources.text_files import chunks


def open_json(
    engine: LiveEngine, paths: Sequence[Path], name: str, options: ReadOptions
) -> Records:
    """Values are read as text: `read_json` would guess dates and numbers from a sample."""
    table = f"documents_{len(engine.written)}"
    is_lines = all(suffix_of(path) != ".json" for path in paths)
    with ExitStack() as stack:
        copies: list[Scratch] = []
        for path in paths:
            if not (is_lines and copies):
                copies.append(stack.enter_context(closing(Scratch())))
            with opened_text(path, options) as text:
                ends = ""
                for chunk in chunks(text):
                    copies[-1].write(chunk)
                    ends = (ends + chunk).strip()
                    ends = ends[:1] + ends[-1:]
            if ends.startswith("[") and ends != "[]":  # DuckDB would take the rows so far
                raise InputError(f"{path} is not valid JSON: it ends before its array does.")
        try:
            engine.table(table, "sources/json_documents", copies=copies, is_lines=is_lines)
        except InputError as failure:
            raise _malformed(engine, name, failure) from failure

    columns = []
    for found in engine.fetch("sources/json_fields", documents=engine.work(table)):
        if found["name"] is None and not found["is_list"]:
            raise InputError(
                f"{name} must hold an object for each row, or an array for each basket."
            )
        kind = ("STRUCT" if found["is_nested"] else "VARCHAR") + "[]" * found["is_list"]
        sql = engine.render("sources/json_field", **found)
        known_as = "items" if found["name"] is None else found["name"]
        columns.append(Column(known_as, sql, kind, "." if kind == "VARCHAR" else None))
    if not columns:
        raise InputError(f"{name} is empty.")
    return Records(engine.work(table), name, columns, is_stored=True, is_renamed=True)


def _malformed(engine: LiveEngine, name: str, failure: ConciseError) -> InputError:
    # DuckDB's message starts with the path of our copy.
    cause = one_line(failure.__cause__ or failure).rpartition('", ')[2]
    aborted = " Your open transaction is aborted: roll it back." if engine.is_guest else ""
    return InputError(f"{name} is not valid JSON: {cause}{aborted}")
