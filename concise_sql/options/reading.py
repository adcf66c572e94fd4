"""Options that say where the transactions are and how to read them."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from concise_sql.options.base import Options, option

LAYOUTS = ("long", "baskets", "onehot", "table")


@dataclass
class ReadOptions(Options):
    """The source, and how its rows become (transaction, item)."""

    source: Any = None
    _: KW_ONLY
    query: str | None = option(None, "A SELECT, in the place of the source.", str, metavar="SQL")
    layout: str | None = option(
        None,
        "A row is one item of a transaction (long), a whole transaction (baskets), a flag for "
        "each item (onehot) or a record of attributes (table). Inferred where there is no doubt.",
        str,
        choices=LAYOUTS,
    )
    transaction: str | Sequence[str] = option(
        (),
        "The column that identifies a transaction; several for a compound key.",
        str,
        many=True,
        metavar="COLUMN",
    )
    item: str | None = option(
        None, "The item column; one of lists holds whole baskets.", str, metavar="COLUMN"
    )
    label: str | None = option(
        None, "A column of readable names for the items.", str, metavar="COLUMN"
    )
    where: str | None = option(None, "Keep only the source rows that pass.", str, metavar="SQL")
    max_basket_size: int | None = option(
        None, "Drop transactions with more distinct items than this.", int, minimum=1
    )
    separator: str | None = option(
        None, "What separates a file's cells: a character, tab or space.", str, metavar="CHAR"
    )
    header: bool | None = option(None, "Whether a file's first row names its columns.", bool)
    column_names: Sequence[str] = option(
        (), "Names for a file's columns, in order.", str, many=True, metavar="NAME"
    )
    skip_columns: str | Sequence[str] = option(
        (), "Columns that hold no items.", str, many=True, metavar="COLUMN"
    )
    missing: str | Sequence[str] = option(
        (), "Text that stands for no value, such as ? or NONE.", str, many=True, metavar="TEXT"
    )
    encoding: str | None = option(
        None, "A text file's encoding, if not UTF-8: cp1252, utf-16, ...", str, metavar="NAME"
    )
    sheet: str | None = option(None, "The sheet of a workbook.", str, metavar="NAME")
    bins: int | Mapping[str, int | Sequence[float]] | str | Sequence[str] = option(
        (),
        "How the table layout cuts numbers: into this many bins (default 4), "
        "or at a column's edges, as in age=20,28,40.",
        many=True,
        metavar="N|COLUMN=EDGES",
    )
    exclude_items: Any = option(
        (),
        "Items to leave out, while their transactions still count; column=* names a whole column.",
        many=True,
        metavar="ITEM",
    )
    hierarchy: Any = option(
        None, "A table or file of item and category: mine the categories.", metavar="SOURCE"
    )
    by: str | Sequence[str] = option(
        (), "Mine each value of this column apart.", str, many=True, metavar="COLUMN"
    )
