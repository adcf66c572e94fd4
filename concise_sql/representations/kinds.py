"""What tells one representation from another."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

KINDS = (
    "closed",
    "maximal",
    "free",
    "disjunction-free",
    "k-free",
    "generalized-disjunction-free",
    "non-derivable",
    "minimal-infrequent",
)


@dataclass(frozen=True)
class Kind:
    """A representation. The name `concise` stands for the closed itemsets that `mine` stores."""

    name: str
    delta: int = 0
    k: int | None = None

    @classmethod
    def of(cls, facts: Mapping[str, Any]) -> "Kind":
        """The kind of a stored result, from a row of its `run`."""
        if facts["kind"] == "concise":
            return cls("concise")
        return cls(facts["kind"], facts["delta"] or 0, facts["k"])

    def __str__(self) -> str:
        if self.delta:
            return f"free (delta {self.delta})"
        return f"{self.k}-free" if self.k else self.name

    @property
    def depth(self) -> int | None:
        """The most items that one of its deduction rules may leave out; None for any number."""
        return {"free": 1, "disjunction-free": 2}.get(self.name, self.k)

    @property
    def has_border(self) -> bool:
        """Whether it stores the frequent sets just outside it, each with its rules."""
        return self.name.endswith("free")

    @property
    def is_lossless(self) -> bool:
        """Whether it fixes the count of every frequent itemset."""
        return not self.delta and self.name not in ("maximal", "minimal-infrequent")

    @property
    def holds_supersets(self) -> bool:
        """Whether every frequent itemset is a subset of a stored one."""
        return self.name in ("concise", "closed", "maximal")
