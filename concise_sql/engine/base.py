"""What a run asks of SQL. One engine executes the steps; the other writes them as a script."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from concise_sql.engine.templates import render
from concise_sql.errors import ConciseError, LimitError


@dataclass(frozen=True)
class Flag:
    """A yes or no that depends on the data. In a script, only its SQL is known."""

    sql: str
    value: bool | None

    def __invert__(self) -> "Flag":
        return Flag(f"(NOT {self.sql})", None if self.value is None else not self.value)

    def __and__(self, other: "Flag") -> "Flag":
        values = {self.value, other.value}
        value = False if False in values else None if None in values else True
        return Flag(f"({self.sql} AND {other.sql})", value)

    def __str__(self) -> str:
        return self.sql


NEVER = Flag("FALSE", False)

# DuckDB gives each thread whole row groups, so it would leave a smaller table to one.
_ROW_GROUP = 122_880
_SLICES = 4


class Engine(ABC):
    """Runs named steps, each of which writes one work table from one template.

    Templates name a work table as `work("kept", 3)`, and see everything in `shared`.
    """

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        #: Tells this run's result from others. Every result of one script has the same.
        self.token = prefix
        self.shared: dict[str, Any] = {}
        #: The names of the work tables that exist, in the order of creation.
        self.written: dict[str, None] = {}
        self._definitions: dict[str, str] = {}
        self._guards: list[Flag] = []
        self._hints: dict[str, Any] = {}

    def work(self, *name_parts: str | int) -> str:
        """SQL that can stand after FROM: a work table's name, or what `define` gave for it."""
        name = "_".join(map(str, name_parts))
        return self._definitions.get(name) or self._table_name(name)

    def sliced(self, *name_parts: str | int, columns: str = "*", least: int = 10_000) -> str:
        """A work table in slices that threads can take side by side, if it has `least` rows."""
        name = "_".join(map(str, name_parts))
        slices = _SLICES if least < (self.size(name) or 0) < 2 * _ROW_GROUP else 1
        values = {"table": self.work(name), "columns": columns, "slices": slices}
        return f"({self.render('engine/sliced', **values)})"

    def define(self, name: str, template: str, /, **values: Any) -> None:
        """Let a template's SELECT stand for a work table that is not worth writing."""
        self._definitions[name] = f"(\n{self.render(template, **values)}\n)"

    def render(self, template: str, /, **values: Any) -> str:
        """A template's SQL."""
        return render(template, work=self.work, sliced=self.sliced, **self.shared | values)

    def table(self, name: str, template: str, /, **values: Any) -> None:
        """Write the work table `name` from a template's SELECT."""
        if not self._is_skipping():
            select = self.render(template, **values)
            self._definitions.pop(name, None)
            self.create(name, select)

    def one_of(self, name: str, ways: Sequence[tuple[Flag, str]], /, **values: Any) -> None:
        """Write a work table from the one template whose flag holds. All give the same columns."""
        possible = [(flag, template) for flag, template in ways if flag.value is not False]
        if len(possible) == 1:
            self.table(name, possible[0][1], **values)
        else:
            selects = [(flag, self.render(template, **values)) for flag, template in possible]
            self.table(name, "engine/one_of", ways=selects)

    @contextmanager
    def when(self, flag: Flag) -> Iterator[None]:
        """Unless the flag holds, the steps inside are skipped; in a script they give no rows."""
        self._guards.append(flag)
        try:
            yield
        finally:
            self._guards.pop()

    @contextmanager
    def hinted(self, **hints: Any) -> Iterator[None]:
        """Advice for the steps inside, which an engine may ignore.

        A hint is a DuckDB setting, or `optimize_from`: a step that reads fewer rows of work tables
        runs as written, since optimizing it would take longer than running it. So does one whose
        template has the comment "Runs as written:".
        """
        outer, self._hints = self._hints, self._hints | hints
        try:
            yield
        finally:
            self._hints = outer

    def estimate(self, template: str, /, **values: Any) -> dict[str, Any]:
        """One row about the data that only tunes a step; empty where the engine cannot know it."""
        return {}

    def size(self, name: str) -> int | None:
        """The rows of a work table; None where the engine cannot know them."""
        return None

    def has(self, name: str) -> bool:
        """Whether a work table was written or defined."""
        return name in self.written or name in self._definitions

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Where the engine can see to it, the steps inside read one state of the user's tables."""
        yield

    @contextmanager
    def overlapping(self) -> Iterator[None]:
        """The steps inside read only work tables, so independent ones may run side by side."""
        yield

    @property
    def is_overlapping(self) -> bool:
        """Whether steps do run side by side at present."""
        return False

    def is_empty(self, name: str) -> bool:
        """Whether a work table is known to have no rows, so that a loop can stop."""
        return self.size(name) == 0

    def may_exceed(self, limit: int, *names: str) -> bool:
        """Whether some work tables could hold more than `limit` rows, so that a check is needed."""
        sizes = [self.size(name) for name in names]
        return None in sizes or sum(size or 0 for size in sizes) > limit

    def _table_name(self, name: str) -> str:
        return f"temp.main.{self.prefix}{name}"

    def _is_skipping(self) -> bool:
        return any(guard.value is False for guard in self._guards)

    @abstractmethod
    def create(self, name: str, select: str) -> None:
        """Write a work table from SQL, in the place of any of that name."""

    @abstractmethod
    def drop(self, *names: str) -> None:
        """Free work tables that later steps have read. Names that do not exist are ignored."""

    @abstractmethod
    def decide(self, name: str, template: str, /, **values: Any) -> Flag:
        """Evaluate a template that gives one boolean."""

    @abstractmethod
    def refuse_if(
        self, template: str, error: type[ConciseError] = LimitError, /, **values: Any
    ) -> None:
        """End the run if the template gives a row. Its `message` column is the error's text."""

    @abstractmethod
    def levels(self, first: int, last: int | None = None) -> Iterator[int]:
        """Itemset sizes for a level-wise loop. A script ends them at the levels it unrolls."""
