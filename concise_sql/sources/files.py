"""Which files a source names, and their text."""

import bz2
import csv
import glob
import gzip
import io
import itertools
import logging
import lzma
import os
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from concise_sql.errors import InputError, LimitError, did_you_mean
from concise_sql.extras import optional
from concise_sql.options.reading import ReadOptions
from concise_sql.sources.records import folded, listed, one_line

log = logging.getLogger("concise_sql")

STANDARD_INPUT = Path("-")

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_FORMATS = {
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt", ".dat", ".data", ".basket"], "text"),
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], "workbook"),
    **dict.fromkeys([".json", ".jsonl", ".ndjson"], "json"),
    **dict.fromkeys([".parquet", ".pq"], "parquet"),
}
_UNREAD = {
    **dict.fromkeys([".zip", ".zst", ".7z", ".tar"], "is an archive: unpack it first"),
    **dict.fromkeys(
        [".duckdb", ".db"], "is a database: pass it as `db`, and name one of its tables"
    ),
}


def suffix_of(path: Path) -> str:
    """The extension that tells the format: `.csv` for `A.CSV.gz`."""
    return (Path(path.stem) if path.suffix.lower() in _OPENERS else path).suffix.lower()


def format_of(path: Path) -> str:
    """text, workbook, json or parquet."""
    if reason := _UNREAD.get(suffix_of(path)):
        raise InputError(f"{path} {reason}.")
    return _FORMATS.get(suffix_of(path), "text")


def is_data_file(name: str) -> bool:
    """Whether a name is plainly that of a file, and not `schema.table`."""
    return name == "-" or suffix_of(Path(name)) in _FORMATS.keys() - {".data", ".basket", ".tab"}


def shown(path: Path) -> str:
    """A file's name in a message."""
    return "standard input" if path == STANDARD_INPUT else str(path)


def find_files(source: str) -> list[Path]:
    """The file, the data files below a folder, or the matches of a glob, in order."""
    if source == "-":
        return [STANDARD_INPUT]
    # Unlike those of Path, these functions take any text, however long or odd.
    name = os.path.expanduser(source)  # noqa: PTH111
    if os.path.isdir(name):  # noqa: PTH112
        paths = _data_files(Path(name))
    elif os.path.exists(name):  # noqa: PTH110
        paths = [Path(name)]
    else:
        matches = glob.glob(name, recursive=True)  # noqa: PTH207
        paths = sorted(filter(Path.is_file, map(Path, matches)))
    if len(kinds := {format_of(path): str(path) for path in paths}) > 1:
        raise InputError(
            f"{source} has files of several formats ({listed(list(kinds.values()))}). "
            "Pick one with a glob, such as '*.csv'."
        )
    return paths


def _data_files(folder: Path) -> list[Path]:
    # Hidden files, Spark's markers and Excel's lock files hold no data.
    visible = sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(part.startswith((".", "_", "~$")) for part in path.relative_to(folder).parts)
    )
    paths = [path for path in visible if suffix_of(path) in _FORMATS]
    if not paths:
        raise InputError(f"The folder {folder} has no data files. Name the files with a glob.")
    if others := [path.name for path in visible if suffix_of(path) not in _FORMATS]:
        log.warning(
            "Not read from %s, as they are not named like data: %s.", folder, listed(others)
        )
    return paths


@contextmanager
def opened_text(path: Path, options: ReadOptions) -> Iterator[IO[str]]:
    """A file's text, with one kind of line end. A workbook's sheet comes as CSV."""
    encoding = options.encoding or "utf-8-sig"
    try:
        if format_of(path) == "workbook":
            yield _sheet_as_csv(path, options.sheet)
        else:
            is_piped = path == STANDARD_INPUT
            opener = _OPENERS.get(path.suffix.lower(), open)
            own = {"closefd": False} if is_piped else {}
            with opener(
                sys.stdin.fileno() if is_piped else path, "rt", encoding=encoding, **own
            ) as text:
                yield text
    except UnicodeError as failure:
        raise not_text(path, options) from failure
    except (OSError, EOFError, zlib.error, lzma.LZMAError, csv.Error) as failure:
        raise InputError(f"Cannot read {shown(path)}: {one_line(failure)}") from failure


def not_text(path: Path, options: ReadOptions) -> InputError:
    """The error for bytes that the encoding does not explain."""
    return InputError(
        f"{shown(path)} is not {options.encoding or 'UTF-8'} text. Name its encoding: from "
        'Windows or Excel it is usually `encoding="cp1252"` or `encoding="utf-16"`.'
    )


class Scratch:
    """A UTF-8 file for DuckDB to read. It has no name on disk, so that a kill leaves nothing."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        name = self._file.name
        self.path = f"/dev/fd/{name}" if isinstance(name, int) else name

    def write(self, text: str) -> None:
        data = memoryview(text.encode())
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as failure:
            raise LimitError(
                f"Cannot write to {tempfile.gettempdir()} ({failure.strerror}), which must hold "
                "the text of the source. Free some space, or set TMPDIR."
            ) from failure

    def write_all(self, pieces: Iterator[str]) -> None:
        """Write each batch of pieces while the next is being made."""
        with ThreadPoolExecutor(1) as writer:
            written = writer.submit(self.write, "")
            while batch := list(itertools.islice(pieces, 8)):
                written.result()
                written = writer.submit(self.write, "".join(batch))
            written.result()

    def close(self) -> None:
        self._file.close()


def _sheet_as_csv(path: Path, sheet: str | None) -> IO[str]:
    calamine = optional("python_calamine", "excel", "Reading a workbook")
    try:
        with path.open("rb") as file:
            workbook = calamine.CalamineWorkbook.from_filelike(file)
        name = _sheet_name(path, workbook, sheet)
        rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python()
    except calamine.CalamineError as failure:
        raise InputError(f"Cannot read {path} as a workbook: {one_line(failure)}") from failure
    text = io.StringIO(newline=None)
    # A workbook stores 12 as 12.0.
    csv.writer(text).writerows(
        [f"{cell:.16g}" if isinstance(cell, float) else cell for cell in row] for row in rows
    )
    text.seek(0)
    return text


def _sheet_name(path: Path, workbook: Any, wanted: str | None) -> str:
    names: list[str] = workbook.sheet_names
    if wanted is not None:
        for name in names:
            if folded(name) == folded(wanted):
                return name
        raise InputError(
            f"{path} has no sheet {wanted!r}.{did_you_mean(wanted, names)} It has {listed(names)}."
        )
    sheets = {name: workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names}
    tallest = max(names, key=lambda name: sheets[name].height)
    # A sheet of one column beside a longer one holds notes.
    if any(sheet.width > 1 for name, sheet in sheets.items() if name != tallest):
        raise InputError(f'{path} has the sheets {listed(names)}. Pick one: `sheet="{tallest}"`.')
    if any(sheet.height for name, sheet in sheets.items() if name != tallest):
        log.warning("Only the sheet %r of %s is read. `sheet` picks another.", tallest, path)
    return tallest
