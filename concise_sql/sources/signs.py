"""Signs of a layout, in the names of columns and in the first rows."""

import re
from collections import Counter
from collections.abc import Sequence

from concise_sql.sources.records import Sample, folded

_KEY = re.compile(
    r"(transaction|trans|txn|tx|order|invoice|basket|receipt|bill|cart|ticket|session)"
    r"(id|no|nr|num|number|key)?|tid"
)
_ITEM = re.compile(r"(item|product|article)s?(id|no|code|name|description)?|sku|stockcode")
_ROW_ID = re.compile(r"|id|index|row|unnamed0|column1")
_NUMBERED_ITEM = re.compile(r"(item|product|article|sku)s?\d+")
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")
_FLAGS = {"", "0", "1", "0.0", "1.0", "0,0", "1,0", "true", "false"}


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(name))


def names_key(name: str) -> bool:
    """Whether a column is plainly named as the transaction: `order_id`, `InvoiceNo`."""
    return bool(_KEY.fullmatch(_bare(name)))


def names_item(name: str) -> bool:
    """Whether a column is plainly named as the item: `item`, `Product ID`, `sku`."""
    return bool(_ITEM.fullmatch(_bare(name)))


def heads_long_rows(row: Sequence[str], above: Sample, below: Sample) -> bool:
    """Whether a row names a key and an item, and is no basket such as `home,product,cart`."""
    keys, items = set(filter(names_key, row)), set(filter(names_item, row))
    if not (keys and items):
        return False
    # Neither those names nor a title would come back as data.
    titles = {other[0] for other in above if other[0] and not is_number(other[0])}
    data = {cell for other in below if other != row and other not in above for cell in other}
    return data.isdisjoint(keys | items | titles)


def names_baskets(name: str) -> bool:
    """Whether a lone name is a heading for baskets: `Items`, `transactions`."""
    return names_item(name) or _bare(name) in ("basket", "baskets", "transaction", "transactions")


def names_row(name: str) -> bool:
    """Whether a column is named as a row's id, or has no name, like an index that pandas wrote."""
    # `_bare` would take an item made of symbols for no name.
    return names_key(name) or bool(_ROW_ID.fullmatch(_bare(name) or name))


def names_places(names: Sequence[str]) -> bool:
    """Whether the names, after a leading one or two, are `Item 1`, `Item 2`, ..."""
    numbered = [bool(_NUMBERED_ITEM.fullmatch(_bare(name))) for name in names]
    return sum(numbered) > 1 and all(numbered[2:])


def heads_places(names: Sequence[str], below: Sample) -> bool:
    """Whether `Item 1`, `Item 2`, ... is a header, and not a basket of items with such names."""
    if not names_places(names):
        return False
    numbers = [int(number) for name in names for number in re.findall(r"\d+", name)]
    cells = {cell for row in below for cell in row if cell}
    if numbers != list(range(numbers[0], numbers[0] + len(numbers))) or cells & set(names):
        return False
    if not any(_NUMBERED_ITEM.fullmatch(_bare(cell)) for cell in cells):
        return numbers[0] <= 1
    return numbers[0] <= 1 and len(names) >= max(map(filled, below))


def names_positions(names: Sequence[str]) -> bool:
    """Whether the names are 0, 1, 2, ..., as in a frame that was given none."""
    return len(names) > 1 and all(name == str(position) for position, name in enumerate(names))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def are_flags(cells: Sequence[str]) -> bool:
    return all(cell.lower() in _FLAGS for cell in set(cells))


def column_cells(rows: Sample, position: int) -> list[str]:
    """The cells of one column that are not empty."""
    return [row[position] for row in rows if position < len(row) and row[position]]


def filled(row: Sequence[str]) -> int:
    """The length of a row without its padding."""
    return next((len(row) - back for back, cell in enumerate(reversed(row)) if cell), 0)


def usual_width(rows: Sample) -> int:
    """The commonest number of cells; the larger in a tie."""
    widths = Counter(map(len, rows))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def are_baskets(rows: Sample) -> bool:
    """Whether rows differ in length as only baskets do, and not as a table with a few faults."""
    if len({filled(row) for row in rows}) < 2:
        return False
    width = usual_width(rows)
    # A title and a footer are ragged too.
    start = next(at for at, row in enumerate(rows) if len(row) >= width)
    uneven = sum(len(row) != width and filled(row) != width for row in rows[start:-1])
    if width == 1 or uneven * 10 >= len(rows):
        return not _is_headed_table(rows)
    has_gaps = sum(not all(row[: filled(row)]) for row in rows) * 10 > len(rows)
    # The columns of a table have their own values; an item turns up at any place in a basket.
    first = set(column_cells(rows, 0))
    later = {cell for row in rows for cell in row[1:] if cell}
    is_short = sum(filled(row) < width for row in rows) * 4 >= len(rows)
    return is_short and not has_gaps and len(first & later) * 4 > len(first) and len(first) > 1


def _is_headed_table(rows: Sample) -> bool:
    """Whether the rows may be a table that leaves off its empty cells at the right."""
    places = {(cell, at) for row in rows[1:] for at, cell in enumerate(row) if cell}
    cells = {cell for cell, _ in places}
    is_widest = len(rows[0]) == max(map(len, rows)) > 2
    return is_widest and len(cells) == len(places) and cells.isdisjoint(rows[0])


def leads_with_number(rows: Sample) -> bool:
    """Whether each row starts with a number, such as an id or a count, and goes on in words."""
    later = [cell for row in rows for cell in row[1:] if cell]
    in_words = sum(not is_number(cell) for cell in later) * 2 > len(later)
    return in_words and all(is_number(row[0]) for row in rows[1:])


def leads_with_id(rows: Sample) -> bool:
    """Whether each row starts with a serial such as `T17`, which occurs nowhere else."""
    first = [row[0] for row in rows[1:]]
    shapes = {_shape(cell) for cell in first}
    later = {_shape(cell) for row in rows[1:] for cell in row[1:]}
    return len(shapes) == 1 and len(set(first)) == len(first) > 1 and not shapes & later


def leads_with_count(rows: Sample) -> bool:
    """Whether each row starts with the number of cells that follow."""
    counts = [row[0] for row in rows]
    return len(set(counts)) > 1 and counts == [str(sum(map(bool, row[1:]))) for row in rows]


def is_data_row(row: Sequence[str], below: Sample) -> bool | None:
    """Whether a row looks like those below it, and so is no header. None when in doubt."""
    numbered, repeated = 0, 0
    for position, cell in enumerate(row):
        others = set(column_cells(below, position))
        if cell and _shape(cell) != cell and _shape(cell) in set(map(_shape, others)):
            numbered += 1
        elif cell in others:
            repeated += 1
    if numbered + repeated == 0:
        return False
    return True if (numbered + repeated) * 2 + bool(numbered) > len(row) else None


def are_units(row: Sequence[str], below: Sample) -> bool:
    """Whether a row has words above columns of numbers, and nothing that occurs below it."""
    columns = {at: column_cells(below, at) for at, cell in enumerate(row) if cell}
    if len(below) < 5 or any(is_number(row[at]) or row[at] in columns[at] for at in columns):
        return False
    return any(cells and all(map(is_number, cells)) for cells in columns.values())


def _shape(cell: str) -> str:
    return "\0" if is_number(cell) else re.sub(r"\d+", "\0", cell)
