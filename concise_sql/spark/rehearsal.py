"""Finds the work tables that a step reads, so that no list of them is kept."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from concise_sql.engine.base import Engine, Flag
from concise_sql.errors import ConciseError, LimitError


class Rehearsal(Engine):
    """Executes nothing. Where a step depends on the data, it takes both ways, as a script does."""

    def __init__(self, tables: Iterable[str]) -> None:
        super().__init__(prefix="_rehearsed_")
        self.written = dict.fromkeys(tables)
        #: The work tables that were read before any step wrote them.
        self.inputs: set[str] = set()
        self._written: set[str] = set()

    def create(self, name: str, select: str) -> None:
        self._note(select)
        self._written.add(name)
        self.written[name] = None

    def drop(self, *names: str) -> None:
        for name in names:
            self.written.pop(name, None)

    def decide(self, name: str, template: str, /, **values: Any) -> Flag:
        self._note(self.render(template, **values))
        return Flag(name, None)

    def estimate(self, template: str, /, **values: Any) -> dict[str, Any]:
        if not self._is_skipping():
            self._note(self.render(template, **values))
        return {}

    def refuse_if(
        self, template: str, error: type[ConciseError] = LimitError, /, **values: Any
    ) -> None:
        self._note(self.render(template, **values))

    def levels(self, first: int, last: int | None = None) -> Iterator[int]:
        if last is None:
            raise ConciseError("A loop over levels that ends with the data cannot be rehearsed.")
        return iter(range(first, last + 1))

    def _note(self, select: str) -> None:
        self.inputs |= set(re.findall(rf"{self.prefix}(\w+)", select)) - self._written
