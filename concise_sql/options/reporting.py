"""Options of the report."""

import os
from dataclasses import KW_ONLY, dataclass

from concise_sql.errors import InputError
from concise_sql.options.base import Options, option
from concise_sql.options.mining import Destination


@dataclass
class ReportOptions(Options):
    """Where the page goes, and how much it holds."""

    file: str | os.PathLike[str]
    _: KW_ONLY
    title: str | None = option(None, "The page's heading. Default: from the source's name.", str)
    top: int = option(
        2_000,
        "How many of the strongest rules of each sign the page holds.",
        int,
        minimum=1,
        maximum=50_000,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.file, str | os.PathLike):
            raise InputError(f"The report's file must be a path, not {type(self.file).__name__}.")


@dataclass(kw_only=True)
class ReportCommandOptions(Destination, ReportOptions):
    """Everything that the `report` command takes."""
