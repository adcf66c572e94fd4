"""A table of a result as a Parquet, CSV or JSON file."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from concise_sql.errors import InputError
from concise_sql.options.base import method_takes
from concise_sql.options.deriving import ExportOptions
from concise_sql.results.result import Result

# Each extension's family of formats, and its settings for COPY.
_FORMATS = {
    ".parquet": ("parquet", "FORMAT parquet"),
    ".csv": ("csv", "FORMAT csv, HEADER"),
    ".tsv": ("csv", "FORMAT csv, HEADER, DELIMITER '\t'"),
    ".json": ("json", "FORMAT json, ARRAY TRUE"),
    ".jsonl": ("json", "FORMAT json"),
    ".ndjson": ("json", "FORMAT json"),
}
# Text that a spreadsheet would run, unless it is just a negative number. The pattern also takes
# text that looks escaped already, so that taking off one apostrophe always gives the original.
_FORMULA, _NUMBER = r"^'*(\s*[-=+@]|[\t\r])", r"-[0-9]+(\.[0-9]+)?"


class Exporting(Result):
    """Export."""

    @method_takes(ExportOptions)
    def export(self, options: ExportOptions) -> int:
        """Write a table to a .parquet, .csv, .tsv, .json or .jsonl file. Returns its row count.

        Rules come best first. An existing file is replaced only once the new one is whole.
        """
        return self.export_with(options)[1]

    def export_with(self, options: ExportOptions) -> tuple[str, int]:
        """`export`, for a caller that has the options as an object. Also names the table."""
        if not isinstance(options.path, str | os.PathLike):
            raise InputError(f"Give the path of a file, not {type(options.path).__name__}.")
        path = Path(options.path).expanduser()
        family, settings = _format_of(path)
        facts = self.facts()[0]
        _check_not_source(path, facts["source"])
        default = "shortlist" if facts["kind"] == "concise" else "itemsets"
        table = (options.table or default).lower()
        relation = self.table(table)
        columns = [
            {
                "name": name,
                "heading": _heading(name, family),
                "treatment": _treatment(name, str(kind), family),
            }
            for name, kind in zip(relation.columns, relation.types, strict=True)
        ]
        with self.working() as engine, _replacing(path) as draft:
            copy = engine.render(
                "export/copy",
                table=table,
                columns=columns,
                is_ranked={"llr", "rule_id"} <= set(relation.columns),
                path=draft,
                settings=settings,
                formula=_FORMULA,
                number=_NUMBER,
            )
            [(size,)] = engine.execute(copy, "export")
        return table, size


def _format_of(path: Path) -> tuple[str, str]:
    name = path.name.lower()
    extension = Path(name.removesuffix(".gz")).suffix
    if extension not in _FORMATS or name.endswith(".parquet.gz"):
        raise InputError(
            f"Cannot tell a format from {path.name!r}. End it in {', '.join(_FORMATS)}."
        )
    family, settings = _FORMATS[extension]
    return family, settings + ", COMPRESSION gzip" * name.endswith(".gz")


def _check_not_source(path: Path, source: str) -> None:
    with suppress(OSError, ValueError):
        if path.samefile(source):
            raise InputError(f"{path} is the file that was mined. Export to another name.")


def _heading(name: str, family: str) -> str:
    return "'" + name if family == "csv" and re.match(_FORMULA, name) else name


def _treatment(name: str, kind: str, family: str) -> str:
    """How export/copy must change a column, so that the format holds it faithfully."""
    if family == "csv":
        if kind.endswith("]") or kind.startswith(("MAP", "STRUCT")):
            return "json"
        if kind.startswith(("VARCHAR", "ENUM", "BLOB")):
            return "inert"
    if family == "json":
        # JavaScript would round an id, and JSON has no infinity.
        if kind == "UBIGINT" and name.endswith("_id"):
            return "text"
        if kind.removesuffix("[]") in ("DOUBLE", "FLOAT"):
            return "finite_list" if kind.endswith("[]") else "finite"
    # Parquet has no such type, and DuckDB would write a rounded double.
    return "text" if family == "parquet" and kind in ("HUGEINT", "UHUGEINT") else "plain"


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A draft that then takes the file's place. Failing in SQL would abort a transaction."""
    draft = path.absolute().with_name(f".concise_sql_{secrets.token_hex(4)}.tmp")
    try:
        draft.touch()
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as failure:
        raise InputError(f"Cannot write {path}: {failure.strerror}. Check the path.") from failure
