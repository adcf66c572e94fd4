"""Options that say where the transactions are and how to read them."""

import math
import numbers
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from concise_sql.errors import InputError
from concise_sql.options.base import Options, option

LAYOUTS = ("long", "baskets", "onehot", "table")
DEFAULT_BINS = 4

_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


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
    skip_rows: int = option(
        0, "Lines to skip at the top of each file.", int, minimum=0, maximum=1_000_000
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
    bins: Any = option(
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

    def __post_init__(self) -> None:
        if isinstance(self.bins, Mapping):  # a list of its keys would lose the edges
            self.bins = [self.bins]
        super().__post_init__()
        self.transaction = tuple(dict.fromkeys(self.transaction))
        self.by = tuple(dict.fromkeys(self.by))
        #: A number of bins or their edges, by column; under None, the number for all others.
        self.bins_by_column = dict(pair for entry in self.bins for pair in _bins(entry))
        if sum(not isinstance(entry, Mapping) and "=" not in str(entry) for entry in self.bins) > 1:
            raise InputError('Edges in `bins` need their column, as in `bins="age=20,28,40"`.')
        if self.separator is not None:
            self.separator = _SEPARATOR_NAMES.get(self.separator.lower(), self.separator)
            if len(self.separator) != 1 or self.separator in '"\r\n':
                raise InputError(
                    f"`separator` must be one character, tab or space, not {self.separator!r}."
                )
        try:
            "a".encode(self.encoding or "utf-8")
        except LookupError:
            raise InputError(
                f"There is no `encoding` {self.encoding!r}. Common ones are cp1252 and utf-16."
            ) from None
        if self.item is not None and self.layout in ("onehot", "table"):
            raise InputError(
                f"`item` does not apply to the {self.layout} layout, where every column holds "
                "items. Leave columns out with `skip_columns`."
            )

    @property
    def named_columns(self) -> list[str]:
        """The columns that the options name."""
        single = [self.item, self.label, *self.bins_by_column]
        return [*self.transaction, *self.by, *self.skip_columns, *filter(None, single)]

    @property
    def cuts_unnamed_columns(self) -> bool:
        """Whether the table layout also cuts columns of numbers that `bins` does not name."""
        return True

    def adapted_to(self, columns: Sequence[str]) -> "ReadOptions":
        """The options for a source that turns out to have these columns."""
        return self

    def is_given(self, name: str) -> bool:
        """Whether an option differs from its default."""
        return bool(getattr(self, name) != self.__dataclass_fields__[name].default)


def _bins(entry: Any) -> list[tuple[str | None, int | tuple[float, ...]]]:
    """One value of `bins`: 4, "4", "age=20,28,40", {"age": [20, 28, 40]} or {"age": 3}."""
    try:
        if isinstance(entry, Mapping):
            return [(str(column), _count_or_edges(bins)) for column, bins in entry.items()]
        if isinstance(entry, str) and "=" in entry:
            column, _, edges = entry.rpartition("=")
            return [(column, _count_or_edges(edges.split(",")))]
        return [(None, _count_or_edges(int(str(entry))))]
    except (TypeError, ValueError):
        raise InputError(
            "`bins` must be a number from 2 up, or a column's rising edges, as in "
            f'`bins="age=20,28,40"`, not {entry!r}.'
        ) from None


def _count_or_edges(bins: Any) -> int | tuple[float, ...]:
    if isinstance(bins, numbers.Integral) and 2 <= int(bins) <= 10**6:
        return int(bins)
    # The outer bins are open anyway, so edges written for pandas.cut work too.
    edges = [edge for edge in map(float, bins) if not math.isinf(edge)]
    if isinstance(bins, str) or not edges or edges != sorted(set(edges)) or math.isnan(sum(edges)):
        raise ValueError(bins)
    return tuple(edges)
