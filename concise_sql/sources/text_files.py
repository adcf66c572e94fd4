"""CSV and its relatives, as text cells. Nothing is left to DuckDB's guesses, which lose data.

The data lines of all files pass through one scratch file, a piece at a time. That gives
DuckDB one encoding and one kind of line end, and no titles, headers or blank lines.
"""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import IO

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import signs
from concise_sql.sources.files import Scratch, format_of, opened_text
from concise_sql.sources.records import Column, Records, Sample, cell_name, folded, listed
from concise_sql.sources.text_head import SEPARATORS, Head, Shape, find_shape, read_head

_CHUNK = 1 << 16
_BLANKS = " \t\N{IDEOGRAPHIC SPACE}"
#: Stands between the cells of a basket once its quotes are parsed.
_BETWEEN_CELLS = "\x1f"
_DECIMAL_COMMA = re.compile(r"-?\d+,(\d{1,2}|\d{4,})")
_SPARE_SPACES = re.compile(r'("[^"\n]*")|^ +| +$| +(?= )', re.MULTILINE)
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)


def chunks(text: IO[str], start: str = "") -> Iterator[str]:
    """Whole lines in large pieces, with one spelling of each accent and of the space."""
    while chunk := start + text.read(_CHUNK) + text.readline():
        start = ""
        if not chunk.isascii():
            chunk = unicodedata.normalize("NFC", chunk).replace("\xa0", " ").replace("\ufeff", "")
        yield chunk if chunk.endswith("\n") else chunk + "\n"


@contextmanager
def open_text_files(
    engine: LiveEngine, paths: Sequence[Path], name: str, options: ReadOptions
) -> Iterator[Records]:
    """The files' rows, which can be read until the block ends."""
    with ExitStack() as stack:
        files: _Files | None = None
        for path in paths:
            with opened_text(path, options) as text:
                head = read_head(
                    path, text, options, files.separator if files else options.separator
                )
                if head.rows:
                    files = files or _Files(head, options, stack)
                    files.add(head, text)
        if files is None:
            raise InputError(f"{name} is empty.")
        records = files.records(engine, name)
        if len(paths) > 1:
            records.notes.insert(0, f"{len(paths):,} files")
        try:
            yield records
        except InputError as failure:
            if fault := _csv_fault(failure.__cause__):
                aborted = " Your open transaction is aborted: roll it back." * engine.is_guest
                raise InputError(f"In {name}, {fault}{aborted}") from failure
            raise


class _Files:
    """Files that are read as the first of them is."""

    def __init__(self, first: Head, options: ReadOptions, stack: ExitStack) -> None:
        self.first = first
        self.separator = first.separator
        self.options = options
        self.stack = stack
        self.shape = find_shape(first, options)
        self.header = _header(first, self.shape)
        self.names = self._names()
        #: A copy for each order of the columns: where each of `names` is, and how many there are.
        self.copies: dict[tuple[tuple[int, ...], int], Scratch] = {}
        self.blanks: set[str] = set()
        self.dropped = {"title_rows": 0, "total_rows": 0}

    def _names(self) -> list[str]:
        given, body = list(self.options.column_names), self.first.rows[self.shape.start :]
        if self.shape.is_ragged:
            is_needed = bool(self.options.named_columns or self.options.where)
            width = len(given or self.header) or (max(map(len, body)) if is_needed else 0)
        elif self.header:
            width = len(self.header)
        else:
            usual = signs.usual_width(body)
            used = max(signs.filled(row) for row in body if len(row) == usual)
            width = len(given) if used <= len(given) <= usual else usual
        if given and len(given) != width:
            raise InputError(
                f"`column_names` has {len(given)} names, but {self.first.name} has {width} columns."
            )
        names = given or self.header or [""] * width
        return [name or f"column{position}" for position, name in enumerate(names, 1)]

    def add(self, head: Head, text: IO[str]) -> None:
        """Copy a file's data lines."""
        shape = self.shape if head is self.first else self._shape_like_first(head)
        places, width = tuple(range(len(self.names))), len(self.names)
        own = list(map(folded, _header(head, shape)))
        if not shape.is_ragged and own != list(map(folded, self.header)):
            own += [""] * ("" not in own and "" in self.header)
            places, width = tuple(own.index(folded(name)) for name in self.header), len(own)
        if (places, width) not in self.copies:
            self.copies[places, width] = self.stack.enter_context(closing(Scratch()))
        self.dropped["title_rows"] += shape.header or 0

        pieces = self._data_lines(head, shape, text)
        if shape.is_ragged:
            above = 0 if shape.header is None else head.spans[shape.header][1]
            pieces = self._split_baskets(pieces, above)
        else:
            _check_widths(head, shape.start, width)
            pieces = self._without_total(pieces, head.rows[shape.start : -1])
        self.copies[places, width].write_all(pieces)

    def _shape_like_first(self, head: Head) -> Shape:
        if self.shape.header is None:
            return self.shape
        wanted = list(map(folded, self.header))
        # A column more is harmless only where the items are in one column.
        is_long = self.options.item is not None or (
            self.options.layout in (None, "long") and any(map(signs.names_item, wanted))
        )
        for at, row in enumerate(head.rows):
            own = list(map(folded, row[: signs.filled(row)]))
            if self.shape.is_ragged:  # each file is padded to its own longest basket
                fits = own[: len(wanted)] == wanted[: len(own)]
            else:
                fits = set(wanted) - {""} <= set(own) and (is_long or set(own) <= set(wanted))
            if fits:
                return Shape(at, self.shape.is_ragged)
        raise InputError(
            f"{head.name} does not have the columns of {self.first.name}, {listed(self.header)}: "
            f"see {head.quoted(0)}. Leave it out with a glob, or make the files alike."
        )

    def _data_lines(self, head: Head, shape: Shape, text: IO[str]) -> Iterator[str]:
        blank = f'[{_BLANKS}{re.escape(self.separator)}]++|""(?:{re.escape(self.separator)}"")*+'
        # Files that were joined with `cat` repeat their header. One like `0,1` may come as data.
        headers = [] if shape.header is None else [head.text_of(shape.header)]
        if all(signs.is_number(cell) for row in head.rows for cell in row if cell):
            headers = []
        no_data = re.compile(f"\n(?:{'|'.join([blank, *map(re.escape, headers)])})(?=\n)")
        is_bulk = False
        for chunk in chunks(text, head.text_from(shape.start)):
            if self.separator == " ":
                chunk = chunk.replace("\t", " ")
                if not shape.is_ragged:  # columns may be aligned with runs of spaces
                    chunk = _SPARE_SPACES.sub(r"\1", chunk)
            # Tidy rows need neither the search nor trimming, which cost half as much as reading.
            # SQL drops those that are empty.
            blanks = {blank for blank in _BLANKS if blank in chunk} - {self.separator}
            is_last = len(chunk) < _CHUNK
            is_bulk = is_bulk or not (is_last or shape.is_ragged)
            if is_bulk and " " in blanks and not _has_outer_spaces(chunk, self.separator):
                blanks.remove(" ")
            self.blanks |= blanks
            if is_last or not is_bulk or blanks or any(_has(chunk, m) for m in ['"', *headers]):
                chunk = no_data.sub("", "\n" + chunk)[1:]
            if " " in blanks and '  "' in chunk:  # after two spaces DuckDB takes a quote for text
                chunk = re.sub(f'("[^"\n]*"|{re.escape(self.separator)})(?: +(?="))?', r"\1", chunk)
            yield chunk

    def _split_baskets(self, pieces: Iterator[str], line: int) -> Iterator[str]:
        """One CSV cell for each basket. `read_csv` cannot parse quotes in rows of any length."""
        for piece in pieces:
            if '"' not in piece:
                line += piece.count("\n")
                yield piece.replace(self.separator, _BETWEEN_CELLS)
                continue
            rest = itertools.chain([piece], pieces)
            lines = itertools.chain.from_iterable(map(io.StringIO, rest))
            rows = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
            baskets = zip(map(_BETWEEN_CELLS.join, filter(any, rows)))
            while True:
                text = io.StringIO()
                try:
                    csv.writer(text, lineterminator="\n").writerows(
                        itertools.islice(baskets, 10000)
                    )
                except csv.Error as failure:
                    where = f"at or before line {line + rows.line_num:,}"
                    raise csv.Error(
                        f"a quote is out of place ({failure}) {where}. {_QUOTES}"
                    ) from None
                if not text.tell():
                    return
                yield text.getvalue()

    def _without_total(self, pieces: Iterator[str], above: Sample) -> Iterator[str]:
        """A spreadsheet's last row of sums would count as one more transaction."""
        last = ""
        for piece in filter(str.strip, pieces):
            yield last
            last = piece
        rest, newline, line = last.rstrip("\n").rpartition("\n")
        first, *others = (cell.strip(' "') for cell in line.split(self.separator))
        is_total = _TOTAL.fullmatch(first) and all(map(signs.is_number, filter(None, others)))
        # Where items come first, `Total,17` may be a yogurt in order 17.
        has_items_first = signs.names_item(self.names[0]) or self.options.item == self.names[0]
        if is_total and not has_items_first and not any(row[0] == first for row in above):
            self.dropped["total_rows"] += 1
            last = rest + newline
        yield last

    def records(self, engine: LiveEngine, name: str) -> Records:
        sample = self.first.rows[self.shape.start :]
        is_ragged = self.shape.is_ragged
        sql = engine.render(
            "sources/text_lines" if is_ragged else "sources/text_cells",
            copies=self.copies,
            cells=[cell_name(position) for position in range(len(self.names))],
            separator=_BETWEEN_CELLS if is_ragged else self.separator,
            blanks="".join(sorted(self.blanks)),
            is_spaced=self.separator == " ",
        )
        has_commas = any(_DECIMAL_COMMA.fullmatch(cell) for row in sample for cell in row)
        columns = [
            Column(known_as, cell_name(at), decimal_mark=_decimal_mark(sample, at, has_commas))
            for at, known_as in enumerate(self.names)
        ]
        notes = ["no header"] if self.shape.header is None and not is_ragged else []
        if format_of(self.first.path) == "text":
            notes.insert(0, f"separated by {SEPARATORS.get(self.separator, repr(self.separator))}")
        return Records(
            f"({sql})",
            name,
            columns,
            is_stored=True,
            is_renamed=True,
            sample=sample,
            other_cells=Column("cells", "_other_cells", "VARCHAR[]") if is_ragged else None,
            notes=notes,
            dropped={reason: str(count) for reason, count in self.dropped.items() if count},
        )


_QUOTES = 'Put the whole cell in quotes, and double each quote inside: "12"" pizza".'
_WIDTHS = (
    "Put quotes around a cell that holds the separator, or remove a line that is no data. "
    'For lines of any length, pass `layout="baskets"`.'
)


def _has(chunk: str, text: str) -> bool:
    """`text in chunk`. Finding that one of its characters is absent is many times quicker."""
    return all(character in chunk for character in set(text)) and text in chunk


def _has_outer_spaces(lines: str, separator: str) -> bool:
    """Whether a space may start or end a cell. A regular expression is far slower."""
    import numpy

    data = numpy.frombuffer(f"\n{lines}".encode(), numpy.uint8)
    spaces, edges = data == ord(" "), numpy.zeros(len(data), bool)
    for mark in f'\n"{separator}'.encode():
        edges |= data == mark
    return bool((spaces[1:] & edges[:-1]).any() or (spaces[:-1] & edges[1:]).any())


def _header(head: Head, shape: Shape) -> list[str]:
    """The header's names, without the empty columns that a spreadsheet leaves at the right."""
    if shape.header is None:
        return []
    row = head.rows[shape.header]
    return row[: max(map(signs.filled, head.rows[shape.header :]))]


def _check_widths(head: Head, start: int, width: int) -> None:
    """DuckDB finds these too, but knows no line number and aborts an open transaction."""
    for at, row in enumerate(head.rows[start:], start):
        if len(row) < width or signs.filled(row) > width:
            title = " `skip_rows` skips a title." if at == 0 else ""
            raise InputError(
                f"The rows have {width} cells, but {head.quoted(at)} has {len(row)}. "
                f"{_WIDTHS}{title}"
            )


def _decimal_mark(sample: Sample, position: int, file_has_commas: bool) -> str:
    if not file_has_commas:
        return "."
    numbers = "".join(filter(signs.is_number, signs.column_cells(sample, position)))
    return "." if "." in numbers and "," not in numbers else ","


def _csv_fault(failure: BaseException | None) -> str | None:
    """DuckDB's complaint about a line, without its line number, which is that of our copy."""
    found = re.search(r"Original Line: \n?(.*)", str(failure))
    if not isinstance(failure, duckdb.Error) or not found:
        return None
    line = repr(found[1][:60])
    if expected := re.search(r"Expected Number of Columns: (\d+)", str(failure)):
        return f"the line {line} does not have {expected[1]} cells like the others. {_WIDTHS}"
    if "quote found" in str(failure):
        return f"a quote is out of place in the line {line}. {_QUOTES}"
    return f"the line {line} is longer than 2 MB, or opens a quote that never closes."
