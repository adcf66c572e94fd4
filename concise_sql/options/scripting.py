"""Options for `script`."""

import os
from dataclasses import dataclass
from typing import Any

from concise_sql.errors import InputError
from concise_sql.options.base import option
from concise_sql.options.mining import Destination, RuleOptions
from concise_sql.options.reading import ReadOptions

_DEFAULT_LEVELS = 12
# A level's SQL grows with its number, and a generator of k items has 2^k - 1 frequent subsets.
_MOST_LEVELS = 30


@dataclass(kw_only=True)
class ScriptOptions(RuleOptions, ReadOptions):
    """Everything that `script` takes."""

    schema: str = option(
        Destination.schema, "The result's schema; catalog.schema for an attached database.", str
    )
    levels: int | None = option(
        None,
        "The most items in a generator that the script can reach; it fails if the data has more. "
        f"Default: {_DEFAULT_LEVELS}, or max_generator_length.",
        int,
        minimum=1,
        maximum=_MOST_LEVELS,
    )
    output: Any = option(None, "Write the script to this file.", metavar="FILE")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.source is None and self.query is None:
            raise InputError("Name the table or view that the script is to read.")
        if not isinstance(self.output, str | os.PathLike | None):
            raise InputError("`output` must be the path of a file.")

    @property
    def depth(self) -> int:
        """The levels to unroll."""
        return self.levels or min(self.max_generator_length or _DEFAULT_LEVELS, _MOST_LEVELS)
