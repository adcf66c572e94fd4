"""Options for the search, the rules, and where and within what means a run works."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import duckdb

from concise_sql.errors import InputError
from concise_sql.options.base import Options, option
from concise_sql.options.reading import ReadOptions

Database = str | os.PathLike[str] | duckdb.DuckDBPyConnection | None


def exact(threshold: float) -> Fraction:
    """The fraction that the user meant: 0.07 is 7/100, and the float 5/6 is 5/6."""
    # Rounding must not take a tiny positive threshold for none at all.
    return Fraction(threshold).limit_denominator(10**9) or Fraction(int(threshold > 0), 10**9)


@dataclass(kw_only=True)
class Resources(Options):
    """What a run may use."""

    timeout: float | None = option(
        None, "Fail after this many seconds (default: no limit).", float, minimum=0
    )
    threads: int | None = option(None, "DuckDB's threads, for the run.", int, minimum=1)
    memory_limit: str | None = option(
        None, "DuckDB's memory limit, for the run, such as 4GB.", str, metavar="SIZE"
    )
    temp_directory: Any = option(
        None, "Where DuckDB spills what does not fit in memory.", metavar="FOLDER"
    )


@dataclass(kw_only=True)
class Destination(Options):
    """Where a result is."""

    db: Database = option(
        None, "The DuckDB file; in Python also a connection. Default: in memory.", metavar="FILE"
    )
    schema: str = option(
        "concise", "The result's schema; catalog.schema for an attached database.", str
    )


@dataclass(kw_only=True)
class SearchOptions(Options):
    """What is frequent."""

    min_support: float | None = option(
        None,
        "The least share of transactions, in (0, 1]. With neither this nor min_count, "
        "a threshold is picked from the data.",
        float,
    )
    min_count: int | None = option(
        None, "The least number of transactions.", int, minimum=1, maximum=10**15
    )
    max_itemsets: int = option(2_000_000, "Fail past this many itemsets.", int, minimum=1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_support is None:
            return
        if self.min_count is not None:
            raise InputError("Give `min_support` or `min_count`, not both.")
        if not 0 < self.min_support <= 1:
            count = f"{self.min_support:.0f}" if 1 < self.min_support < 1e15 else "10"
            raise InputError(
                f"`min_support` is a share in (0, 1], such as 0.01 for 1%, not "
                f"{self.min_support:g}. For a number of transactions, use `min_count={count}`."
            )

    @property
    def is_automatic(self) -> bool:
        """Whether the run picks its own threshold."""
        return self.min_support is None and self.min_count is None


@dataclass(frozen=True)
class Thresholds:
    """The least confidence and M_GK of a rule, as exact fractions."""

    min_confidence: Fraction
    min_mgk: Fraction


@dataclass(kw_only=True)
class SideOptions(Options):
    """Which items a rule's sides may have."""

    antecedent: Any = option(
        (), "Keep rules whose antecedent has only these items.", many=True, metavar="ITEM"
    )
    consequent: Any = option(
        (),
        "Keep rules whose consequent has one of these items; column=* names a whole column.",
        many=True,
        metavar="ITEM",
    )


@dataclass(kw_only=True)
class RuleOptions(SideOptions, SearchOptions):
    """Which rules to list."""

    bases: str = option(
        "all", "Which rules to mine.", str, choices=("all", "positive", "negative", "none")
    )
    alpha: float = option(0.05, "The risk of each test; 1 turns the tests off.", float, maximum=1)
    correction: str = option(
        "bonferroni",
        "How negative rules and the shortlist allow for the number of tests.",
        str,
        choices=("bonferroni", "none"),
    )
    min_confidence: float = option(0.0, "The least confidence.", float, minimum=0, maximum=1)
    min_mgk: float = option(0.0, "The least M_GK.", float, minimum=0, maximum=1)
    max_generator_length: int | None = option(
        None, "Stop the search at generators of this many items.", int, minimum=1
    )
    max_rules: int = option(50_000_000, "Fail past this many rules.", int, minimum=1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.alpha < 1e-250:
            raise InputError(f"`alpha` must be above 0, such as 0.05, not {self.alpha:g}.")

    @property
    def signs(self) -> Sequence[str]:
        """The kinds of rule that `bases` asks for."""
        return {"all": ("positive", "negative"), "none": ()}.get(self.bases, (self.bases,))

    @property
    def thresholds(self) -> Thresholds:
        """What the validity test compares with."""
        return Thresholds(exact(self.min_confidence), exact(self.min_mgk))


@dataclass(kw_only=True)
class JobOptions(Resources, Destination, ReadOptions):
    """What every command that mines a source takes."""

    spark: str | None = option(
        None, "Count on the Spark cluster with this master URL.", str, metavar="MASTER"
    )


@dataclass(kw_only=True)
class MineOptions(RuleOptions, JobOptions):
    """Everything that `mine` takes."""
