"""Some whole transactions, and the work tables that belong to them."""

from dataclasses import dataclass, field
from typing import Any

from concise_sql.counting.shares import Share
from concise_sql.engine.base import NEVER, Engine, Flag
from concise_sql.sources import Source


@dataclass
class Baskets:
    """One share of the source, or baskets that exist already. Templates see `index` as `part`."""

    engine: Engine
    source: Source
    max_basket_size: int | None = None
    index: int | str = 0
    share: Share = field(default_factory=Share)
    is_packed: Flag = NEVER

    def gather(self) -> None:
        """Write the own table `packed` or `baskets`, unless it exists."""
        values = {
            "source": self.source,
            "share": self.share,
            "max_basket_size": self.max_basket_size,
        }
        ways = [
            (self.is_packed, "packed", "packed/baskets"),
            (~self.is_packed, "baskets", "baskets"),
        ]
        for flag, name, template in ways:
            # These read the source, whose size the engine does not know.
            with self.engine.when(flag), self.engine.hinted(optimize_from=0):
                if not self.engine.has(self.own(name)):
                    self.write(self.own(name), template, **values)

    def own(self, name: str, *number: int) -> str:
        """The name of a work table that only these baskets have."""
        return "_".join(map(str, (name, self.index, *number)))

    def write(self, name: str, template: str, **values: Any) -> None:
        """Write a work table from a template in sql/counting."""
        self.engine.table(name, f"counting/{template}", part=self.index, **values)

    def write_one_of(self, name: str, *ways: tuple[Flag, str], **values: Any) -> None:
        """The same, from the one template whose flag holds."""
        templates = [(flag, f"counting/{template}") for flag, template in ways]
        self.engine.one_of(name, templates, part=self.index, **values)

    def write_packed_or_not(self, name: str, template: str, **values: Any) -> None:
        """The same, from a template that has a twin for packed baskets."""
        ways = (self.is_packed, f"packed/{template}"), (~self.is_packed, template)
        self.write_one_of(name, *ways, **values)

    def forget(self, *names: str) -> None:
        """Free some of the own tables."""
        self.engine.drop(*map(self.own, names))
