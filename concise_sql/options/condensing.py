"""Options for the condensed representations, and for what is rebuilt from them."""

from dataclasses import dataclass
from typing import Any

from concise_sql.errors import InputError
from concise_sql.options.base import Options, option
from concise_sql.options.mining import JobOptions, Resources, SearchOptions
from concise_sql.representations.kinds import KINDS, Kind

_MOST_DELTA = 2**62
_MOST_K = 1_000


@dataclass(kw_only=True)
class CondenseOptions(SearchOptions, JobOptions):
    """Everything that `condense` takes."""

    schema: str = option(
        "condensed", "The result's schema; catalog.schema for an attached database.", str
    )
    kind: str = option(None, "Which representation to mine.", str, choices=KINDS, metavar="KIND")
    delta: int | None = option(
        None,
        "For the kind free: how many transactions may break a rule (default: 0).",
        int,
        minimum=0,
        maximum=_MOST_DELTA,
    )
    k: int | None = option(
        None, "For the kind k-free: the depth of its rules.", int, minimum=1, maximum=_MOST_K
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.kind is None:
            raise InputError(f"Give `kind`: one of {', '.join(KINDS)}.")
        for name, owner in (("delta", "free"), ("k", "k-free")):
            if getattr(self, name) is not None and self.kind != owner:
                raise InputError(
                    f"`{name}` does not apply to the kind {self.kind}. "
                    f'Leave it out, or use `kind="{owner}"`.'
                )
        if self.kind == "k-free" and self.k is None:
            raise InputError("The kind k-free needs the depth of its rules, such as `k=3`.")

    @property
    def representation(self) -> Kind:
        """The kind with its parameter."""
        return Kind(self.kind, self.delta or 0, self.k)


@dataclass(kw_only=True)
class CompareOptions(SearchOptions, JobOptions):
    """Everything that `compare` takes."""

    delta: int = option(
        0, "Also compare the free sets with this delta.", int, minimum=0, maximum=_MOST_DELTA
    )
    k: int = option(3, "The depth of the k-free sets' rules.", int, minimum=1, maximum=_MOST_K)

    @property
    def representations(self) -> list[Kind]:
        """Each kind to compare."""
        kinds = [Kind(name, k=self.k if name == "k-free" else None) for name in KINDS]
        if self.delta:
            kinds.insert(KINDS.index("free") + 1, Kind("free", self.delta))
        return kinds


@dataclass(kw_only=True)
class ExpandOptions(Resources):
    """Everything that `expand` takes."""

    closed: bool = option(False, "Write closed_itemsets in the place of frequent_itemsets.", bool)
    max_itemsets: int = option(2_000_000, "Fail past this many itemsets.", int, minimum=1)


@dataclass
class LookupOptions(Options):
    """One itemset to look up."""

    itemset: Any = option(
        (), "One item of an itemset to look up, with no expansion.", many=True, metavar="ITEM"
    )
    depth: int | None = option(
        None, "Bound the itemset by rules up to this depth (default: all).", int, minimum=0
    )
