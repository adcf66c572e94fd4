"""What is mined: data sets at minimum supports, and how the command line selects them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

_NAME = re.compile(r"(?P<source>.+?)(?:-x(?P<copies>[1-9]\d*))?@(?P<percent>\d+(?:\.\d+)?)%?")


@dataclass(frozen=True)
class Workload:
    """`retail@0.1%` is a data set as it is; `retail-x40@0.1%` is forty thinned copies of it."""

    source: str
    percent: str
    copies: int | None = None

    @classmethod
    def parse(cls, name: str) -> "Workload":
        match = _NAME.fullmatch(name)
        if not match or not 0 < Fraction(match["percent"]) <= 100:
            raise SystemExit(f"{name} is not a workload: write it like retail@0.1%")
        copies = int(match["copies"]) if match["copies"] else None
        return cls(match["source"], match["percent"], copies)

    @property
    def dataset(self) -> str:
        return f"{self.source}-x{self.copies}" if self.copies else self.source

    @property
    def name(self) -> str:
        return f"{self.dataset}@{self.percent}%"

    def min_count(self, n_transactions: int) -> int:
        return math.ceil(Fraction(self.percent) / 100 * n_transactions)


def named(*names: str) -> list[Workload]:
    return [Workload.parse(name) for name in names]


STANDARD = named(
    "mushrooms@20%",
    "mushrooms@10%",
    "C20D10K@20%",
    "connect@90%",
    "T10I4D100K@0.2%",
    "T20I6D100K@0.5%",
    "retail@0.1%",
    "online_retail@0.5%",
)
# Real work outweighs overhead.
HARD_DENSE = named("mushroom@1%", "chess@60%", "connect@70%")
HARD_SPARSE = named("T10I4D100K@0.05%", "retail@0.05%", "BMS2@0.1%")
# Over 30 million rows each. Thinning leaves no item of connect above 90%.
LARGE = named("retail-x40@0.1%", "connect-x12@60%")

_GROUPS = {"standard": STANDARD, "hard": HARD_DENSE + HARD_SPARSE, "large": LARGE}
_GENERATED_GROUPS = {
    "standard": named("generated_dense@20%", "generated_sparse@0.2%"),
    "hard": named("generated_dense@8%", "generated_sparse@0.05%"),
    "large": named("generated_dense-x170@20%", "generated_sparse-x36@0.2%"),
}
GROUPS = list(_GROUPS)
_DENSE_SOURCES = {"mushrooms", "mushroom", "C20D10K", "chess", "connect"}


def group_of(workload: Workload) -> str | None:
    for group in GROUPS:
        if workload in _GROUPS[group] + _GENERATED_GROUPS[group]:
            return group
    return None


def stand_in(workload: Workload) -> Workload:
    """The generated workload that takes a public one's place when there is no data folder."""
    dense, sparse = _GENERATED_GROUPS[group_of(workload) or "standard"]
    return dense if workload.source in _DENSE_SOURCES else sparse


def select(defaults: Sequence[Workload], choices: Sequence[str]) -> list[Workload]:
    """A suite's workloads that the choices name, and any that a choice spells out in full."""
    if not choices:
        return list(dict.fromkeys(defaults))
    matching = [w for w in defaults if w.dataset in choices or group_of(w) in choices]
    spelt_out = named(*(choice for choice in choices if "@" in choice))
    return list(dict.fromkeys(matching + spelt_out))
