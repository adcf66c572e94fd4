"""What the first lines of a text file show: its separator, its header, and where data starts."""

import csv
import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import signs
from concise_sql.sources.files import format_of, not_text, shown, suffix_of
from concise_sql.sources.records import SAMPLE_SIZE, folded, listed

#: In order of preference: a comma is the likeliest to be part of an item.
SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    "|": "bars",
    ",": "commas",
    "\N{FULLWIDTH COMMA}": "full-width commas",
    " ": "spaces",
}

_MOST_TITLE_ROWS = 20


@dataclass
class Head:
    """The first rows of a file that are not blank."""

    path: Path
    separator: str
    lines: list[str]
    rows: list[list[str]]
    #: For each row, how many lines lie before it and how many up to its end.
    spans: list[tuple[int, int]]

    @property
    def name(self) -> str:
        return shown(self.path)

    def text_from(self, row: int) -> str:
        """The head's text from a row on."""
        return "".join(self.lines[self.spans[row][0] :]) if row < len(self.rows) else ""

    def text_of(self, row: int) -> str:
        return "".join(self.lines[slice(*self.spans[row])]).strip("\n")

    def quoted(self, row: int) -> str:
        """A row for a message."""
        return f"line {self.spans[row][0] + 1} of {self.name} ({self.text_of(row)[:60]!r})"


@dataclass(frozen=True)
class Shape:
    """Which row names the columns, if any, and whether the rows below are baskets of any length."""

    header: int | None
    is_ragged: bool

    @property
    def start(self) -> int:
        return 0 if self.header is None else self.header + 1


def read_head(path: Path, text: IO[str], options: ReadOptions, separator: str | None) -> Head:
    """Read the head, and leave the rest of the text unread."""
    lines = list(itertools.islice(text, options.skip_rows + SAMPLE_SIZE))
    is_whole = len(lines) < options.skip_rows + SAMPLE_SIZE
    # Skipped lines stay as blank ones, so that messages count lines as an editor does.
    lines[: options.skip_rows] = [""] * min(options.skip_rows, len(lines))
    lines = [line.lstrip("\ufeff") for line in lines]
    if sum(line.count("\0") for line in lines) * 4 > sum(map(len, lines)):
        raise not_text(path, options)
    if lines and (told := re.fullmatch(r'"?sep=(.)"?\n', lines[0])):
        separator, lines[0] = separator or told[1], ""
    if format_of(path) == "workbook":
        separator = ","
    head = Head(path, separator or _separator(path, lines, options), lines, [], [])

    spaced = (line.replace("\t", " ") for line in lines) if head.separator == " " else lines
    reader = csv.reader(spaced, delimiter=head.separator, skipinitialspace=True)
    before = 0
    for cells in reader:
        if any(cells := [cell.strip() for cell in cells]):
            head.rows.append(cells[: signs.filled(cells)] if head.separator == " " else cells)
            head.spans.append((before, reader.line_num))
        before = reader.line_num
    if not is_whole and len(head.rows) > 1:  # the last row may be cut inside quotes
        del head.rows[-1], head.spans[-1]
    return head


def _separator(path: Path, lines: Sequence[str], options: ReadOptions) -> str:
    unquoted = re.sub(r'"[^"]*"', "x", "".join(lines)).splitlines()
    unquoted = [line.strip() for line in unquoted if line.strip()]
    counts = {mark: sum(mark in line for line in unquoted) for mark in SEPARATORS if mark != " "}
    best, second = sorted(counts, key=lambda mark: -counts[mark])[:2]
    is_dat = suffix_of(path) == ".dat"
    if is_dat and not (options.layout not in (None, "baskets") or options.item):
        is_spaced = any(" " in line for line in unquoted) and counts[best] * 2 <= len(unquoted)
        if is_spaced or counts[best] == 0:
            return " "
    if counts[best] == 0:
        if not any(" " in line for line in unquoted):
            return ","
        words = " ".join(unquoted).split()
        if is_dat or options.layout or options.item or all(map(signs.is_number, words)):
            return " "
        raise InputError(
            f"{shown(path)} has no commas, semicolons or tabs. If spaces separate its items, "
            'pass `separator="space"`; else name the character in `separator`.'
        )
    # A header or a table has its separator in every row. In baskets either could be it.
    if counts[best] < len(unquoted) * 0.9 and counts[second] * 2 > counts[best]:
        raise InputError(
            f"{shown(path)} has both {SEPARATORS[best]} and {SEPARATORS[second]}. Pick the one "
            f"between its cells: `separator={_spelled(best)}` or `separator={_spelled(second)}`."
        )
    return best


def _spelled(separator: str) -> str:
    return '"tab"' if separator == "\t" else f'"{separator}"'


def find_shape(head: Head, options: ReadOptions) -> Shape:
    """Tell the header and the kind of rows, or say what is in doubt."""
    rows = head.rows
    if rows[0][0].startswith("```"):
        raise InputError(f"Remove the code fence around the data: see {head.quoted(0)}.")
    if re.match(r'\s*(\{\s*"|\[\s*[\[{"])', "".join(head.lines[:3])):
        raise InputError(f"{head.name} looks like JSON. Save it as a .json or .jsonl file.")
    header = None if options.header is False else _recognized_header(head, options)
    body = rows[0 if header is None else header + 1 :]
    if options.item or options.layout is not None:
        is_ragged = options.layout == "baskets" and not options.item
    elif options.bins:
        is_ragged = False
    elif header is not None:
        is_ragged = _heads_baskets(rows[header], body)
    else:
        is_ragged = suffix_of(head.path) == ".dat" and head.separator in " \t"
        if not is_ragged and (is_ragged := signs.are_baskets(body)):
            _refuse_leading_id(head, options)

    if header is None and options.header is not False:
        if not is_ragged:
            header = _table_header(head, options)
        elif options.header:
            header = 0
        else:
            _refuse_title(head)
    if header is not None and not is_ragged and options.header is None:
        _refuse_units(head, header + 1, options)
    return Shape(header, is_ragged)


def _recognized_header(head: Head, options: ReadOptions) -> int | None:
    """The first row that has the names that the options give, or names that leave no doubt."""
    wanted = set() if options.column_names else set(map(folded, options.named_columns))
    top = list(enumerate(head.rows[:_MOST_TITLE_ROWS]))
    for at, row in top:
        if wanted and wanted <= set(map(folded, row)):
            return at
    for at, row in top:
        names, body = row[: signs.filled(row)], head.rows[at + 1 :]
        fits = at == 0 or signs.usual_width(body) in (len(row), len(names))
        if fits and signs.heads_long_rows(row, head.rows[:at], body):
            return at
        # `items` heads baskets, unless it is one of the items.
        is_title = at == 0 and len(names) == 1 and signs.names_baskets(row[0])
        if is_title and all(row[0] not in cells for cells in body):
            return at
        if signs.heads_places(names, body) or (at == 0 and _heads_frame(names, body)):
            return at
    return None


def _heads_frame(names: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """0, 1, 2, ... is a header only above words; above numbers it is a basket."""
    in_words = bool(body) and not any(signs.is_number(row[0]) for row in body)
    return in_words and signs.names_positions(names)


def _heads_baskets(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    names = row[: signs.filled(row)]
    if signs.names_places(names):
        return not all(signs.are_flags(cells[2:] or cells[1:]) for cells in body)
    is_outgrown = sum(signs.filled(cells) > len(row) for cells in body) * 3 > len(body)
    return len(names) == 1 or is_outgrown or (_heads_frame(names, body) and signs.are_baskets(body))


def _table_header(head: Head, options: ReadOptions) -> int | None:
    """The header of rows of one width: the first that is wide and full enough to be no title."""
    rows = head.rows
    width = signs.usual_width(rows)
    used = max(signs.filled(row) for row in rows if len(row) == width)
    at = next(
        (
            at
            for at, row in enumerate(rows[:_MOST_TITLE_ROWS])
            if len(row) >= used and sum(map(bool, row)) * 2 > used - (not row[0])
        ),
        0,
    )
    is_named = any(not re.fullmatch(r"column\d+", name) for name in options.named_columns)
    if options.header or (is_named and not options.column_names):
        return at
    if options.layout in (None, "onehot") and not options.column_names:
        if all(signs.are_flags(row[1:]) for row in rows[at + 1 :]):
            return None if signs.are_flags(rows[at][1:]) and len(rows[at]) > 1 else at
        if options.layout == "onehot":
            return at
    is_data = signs.is_data_row(rows[at], rows[at + 1 :])
    if options.column_names:
        if list(map(folded, options.column_names)) == list(map(folded, rows[at][:used])):
            return at
        # Words above numbers are a header. Words above other words prove nothing.
        above_numbers = any(map(signs.is_number, rows[-1])) and is_data is False
        is_data = None if above_numbers else True
    if is_data is None and (options.layout or options.item or options.bins):
        raise InputError(
            f"Is {head.quoted(at)} a header? Pass `header=True` if it names the columns, "
            "or `header=False` if it is data."
        )
    return None if is_data else at


def _refuse_title(head: Head) -> None:
    """Among baskets a title looks like one more, but for a comment mark or a lone gap below it."""
    if head.rows[0][0].startswith("# "):
        count = next((at for at, line in enumerate(head.lines) if line[:1] not in "#\n"), 1)
        raise _title_in_doubt(head, count)
    gaps = [at for at in range(1, len(head.rows)) if head.spans[at][0] > head.spans[at - 1][1]]
    if len(gaps) != 1 or gaps[0] > 6 or len(head.rows) < gaps[0] + 5:
        return
    above = [[cell for cell in row if cell] for row in head.rows[: gaps[0]]]
    below = {cell for row in head.rows[gaps[0] :] for cell in row}
    is_wordy = head.separator == " " and not any(signs.is_number(row[0]) for row in above)
    if all((len(row) <= 2 or is_wordy) and below.isdisjoint(row) for row in above):
        raise _title_in_doubt(head, head.spans[gaps[0]][0])


def _title_in_doubt(head: Head, line_count: int) -> InputError:
    return InputError(
        f"Is {head.quoted(0)} a title or a basket? Pass `skip_rows={line_count}` for a title, "
        "or `header=False` for a basket."
    )


def _refuse_units(head: Head, at: int, options: ReadOptions) -> None:
    row = head.rows[at] if at < len(head.rows) else []
    if signs.are_units(
        ["" if cell in options.missing else cell for cell in row], head.rows[at + 1 :]
    ):
        raise InputError(
            f"Is {head.quoted(at)} a second row of the header, such as units? If so, remove it; "
            "if it is data, pass `header=True`."
        )


def _refuse_leading_id(head: Head, options: ReadOptions) -> None:
    if options.named_columns:
        return
    if signs.leads_with_number(head.rows) or signs.leads_with_id(head.rows):
        first = listed([row[0] for row in head.rows[:3]])
        raise InputError(
            f"The lines of {head.name} look like baskets, but start with {first}. If that is an "
            'id, pass `transaction="column1"`; to ignore it, `skip_columns="column1"`; if it is '
            'an item, `layout="baskets"`.'
        )
