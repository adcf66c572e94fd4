"""Options for applying stored rules to other transactions."""

from collections.abc import Sequence
from dataclasses import dataclass

from concise_sql.errors import InputError
from concise_sql.options.base import option
from concise_sql.options.mining import Database, Destination, Resources, RuleOptions
from concise_sql.options.reading import ReadOptions

DEFAULT_TOP = 5


@dataclass(kw_only=True)
class ApplyOptions(Resources, ReadOptions):
    """The transactions to which rules are applied."""


@dataclass(kw_only=True)
class RecommendOptions(ApplyOptions):
    """Everything that `recommend` takes."""

    by: str | Sequence[str] = option(
        (),
        "The column that holds a basket's segment. Default: those of the result.",
        str,
        many=True,
        metavar="COLUMN",
    )
    top: int = option(
        DEFAULT_TOP, "The most items to recommend for a basket.", int, minimum=1, maximum=10**9
    )


@dataclass(kw_only=True)
class EvaluateOptions(ApplyOptions):
    """Everything that `evaluate` takes."""

    by: str | Sequence[str] = option(
        (),
        "Measure every rule for each value of this column. Without it, a rule that was mined "
        "in a segment is measured in that segment.",
        str,
        many=True,
        metavar="COLUMN",
    )
    table: str = option(
        "shortlist", "The rules to measure: shortlist, rules, one basis, or derived_rules.", str
    )
    value: str | None = option(
        None, "What a source row is worth, such as quantity * unit_price.", str, metavar="SQL"
    )
    alpha: float = option(
        0.05, "The risk that any rule holds up by chance, in each segment.", float, maximum=1
    )
    max_rules: int = option(
        RuleOptions.max_rules, "Fail past this many rules times segments.", int, minimum=1
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.alpha <= 0:
            raise InputError(f"`alpha` must be above 0, such as 0.05, not {self.alpha:g}.")


@dataclass(kw_only=True)
class StoredRules(Destination):
    """Where a command finds the rules."""

    db: Database = option(None, "The DuckDB file that mine wrote.", metavar="FILE")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.db is None:
            raise InputError("Pass `db`, the file in which mine stored the rules.")


@dataclass(kw_only=True)
class RecommendCommandOptions(StoredRules, RecommendOptions):
    """Everything that the recommend command takes."""


@dataclass(kw_only=True)
class EvaluateCommandOptions(StoredRules, EvaluateOptions):
    """Everything that the evaluate command takes."""
