"""Options that say where the transactions are and how to read them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from concise_sql.options.base import Options, option


@dataclass
class ReadOptions(Options):
    """The source, and how its rows become (transaction, item)."""

    source: Any = None
    _: KW_ONLY
    transaction: str | Sequence[str] = option(
        (), "The column that identifies a transaction; several for a compound key.", str, many=True
    )
    item: str | None = option(None, "The item column.", str)
    max_basket_size: int | None = option(
        None, "Drop transactions with more distinct items than this.", int, minimum=1
    )
    by: str | Sequence[str] = option((), "Mine each value of this column apart.", str, many=True)
