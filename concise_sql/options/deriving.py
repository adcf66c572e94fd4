"""Options for what is made from a stored result: derived rules, and files."""

import os
from dataclasses import dataclass
from typing import Any

from concise_sql.errors import InputError
from concise_sql.options.base import Options, option
from concise_sql.options.mining import Destination, Resources, RuleOptions, SideOptions

#: Each form of rule, with whether it negates the antecedent and the consequent.
FORMS = {
    "x_y": (False, False),
    "x_not_y": (False, True),
    "not_x_y": (True, False),
    "not_x_not_y": (True, True),
}


@dataclass(kw_only=True)
class DeriveOptions(SideOptions, Resources):
    """Which derived rules to write."""

    forms: Any = option(
        (), "Keep these forms (default: all whose bases were mined).", choices=(*FORMS,), many=True
    )
    max_antecedent_length: int | None = option(
        None, "The most items in an antecedent.", int, minimum=1, maximum=1_000_000
    )
    max_consequent_length: int | None = option(
        None, "The most items in a consequent.", int, minimum=1, maximum=1_000_000
    )
    min_confidence: float | None = option(
        None, "The least confidence (default: as mined).", float, minimum=0, maximum=1
    )
    min_mgk: float | None = option(
        None, "The least M_GK (default: as mined).", float, minimum=0, maximum=1
    )
    min_lift: float | None = option(None, "The least lift.", float, minimum=0, maximum=10**9)
    max_rules: int = option(RuleOptions.max_rules, "Fail past this many rules.", int, minimum=1)


@dataclass
class ExportOptions(Options):
    """Which table to write, and where."""

    path: str | os.PathLike[str]
    table: str | None = option(
        None, "The table to write (default: shortlist; for condense, itemsets).", str
    )


@dataclass(kw_only=True)
class StoredResult(Destination):
    """Where a command finds the result that it works on."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.db is None:
            raise InputError("Give `db`, the database file that holds the result.")


@dataclass(kw_only=True)
class DeriveCommand(DeriveOptions, StoredResult):
    """Everything that the command `derive` takes."""


@dataclass(kw_only=True)
class ExportCommand(StoredResult, ExportOptions):
    """Everything that the command `export` takes."""
