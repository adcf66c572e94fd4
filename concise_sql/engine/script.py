"""The engine that writes steps as plain SQL, for a shell that may go on after an error.

No failure can pass unnoticed, for two reasons. Each table is created once, under a name of its
own, so a failed step leaves a hole that fails all that reads it. And the checks form a chain in
one variable: each moves it on only from the state that the check before it left, and a step gives
rows only in the state that it expects.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from concise_sql.engine.base import Engine, Flag
from concise_sql.engine.templates import literal
from concise_sql.errors import ConciseError, LimitError

_PREFIX = "_concise_script_"


class ScriptEngine(Engine):
    """Collects statements. A level-wise loop is unrolled for itemsets of up to `depth` items."""

    def __init__(self, depth: int, token: str) -> None:
        # All scripts use one prefix, so each clears what a stopped one left in the session.
        super().__init__(_PREFIX)
        self.token = token
        self.depth = depth
        self.statements: list[str] = []
        #: Every table and variable that the statements create.
        self.tables: list[str] = []
        self.variables: list[str] = []
        self._versions: Counter[str] = Counter()
        self._checks = 0
        self.shared |= {"variable": self.variable}

    @property
    def passed(self) -> str:
        """What the variable `state` holds if all checks so far have passed, as SQL."""
        return literal(f"passed check {self._checks}")

    def _table_name(self, name: str) -> str:
        version = self._versions[name]
        return super()._table_name(name) + (f"_version_{version}" if version > 1 else "")

    def variable(self, name: str) -> str:
        """The SQL that reads a variable."""
        return f"getvariable({literal(self.prefix + name)})"

    def assign(self, name: str, value: str, about: str) -> None:
        """Set a variable to a SQL expression."""
        if self.prefix + name not in self.variables:
            self.variables.append(self.prefix + name)
        self.write(f"SET VARIABLE {self.prefix}{name} = {value}", about)

    def write(self, statement: str, about: str = "") -> None:
        """Add a statement. `about` becomes a comment, so it must hold no text of the user's."""
        self.statements.append((f"\n-- {about}\n" if about else "") + f"{statement};")

    def heading(self, title: str) -> None:
        """Begin a part of the script."""
        self.statements.append(f"\n\n-- {f' {title} '.center(97, '=')}")

    def create(self, name: str, select: str) -> None:
        replaced = self.work(name) if name in self.written else None
        self._versions[name] += 1
        self.written[name] = None
        self.tables.append(self.work(name))
        self.write(
            f"CREATE TEMP TABLE {self.work(name)} AS {self._guarded(select)}",
            f"Step {len(self.tables)}: {name}",
        )
        if replaced:
            self.write(f"DROP TABLE IF EXISTS {replaced}")

    def drop(self, *names: str) -> None:
        for name in names:
            if name in self.written:
                del self.written[name]
                self.write(f"DROP TABLE IF EXISTS {self.work(name)}")

    def decide(self, name: str, template: str, /, **values: Any) -> Flag:
        self._versions[name] += 1
        name += f"_{self._versions[name]}"
        select = self._guarded(self.render(template, **values))
        self.assign(name, f"coalesce(({select}), FALSE)", f"Decide: {name}")
        flag = Flag(self.variable(name), None)
        # With no value, both of two alternative steps would give no rows, and counts would be 0.
        self._check(f"CASE WHEN {flag} IS NULL THEN {self.passed} END", f"{name} was decided")
        return flag

    def refuse_if(
        self, template: str, error: type[ConciseError] = LimitError, /, **values: Any
    ) -> None:
        select = self._guarded(self.render(template, **values), "message")
        self._check(f"({select} LIMIT 1)", template)

    def levels(self, first: int, last: int | None = None) -> Iterator[int]:
        # Only an empty level shows that the search has ended.
        beyond = self.depth + 1
        yield from range(first, min(last or beyond, beyond) + 1)
        if last is None or last > beyond:
            self.refuse_if("script/too_deep", depth=self.depth)

    def _guarded(self, select: str, columns: str = "*") -> str:
        """DuckDB reads variables while it plans, so a step that is ruled out costs no work."""
        guards = [f"{self.variable('state')} = {self.passed}", *map(str, self._guards)]
        return f"SELECT {columns} FROM (\n{select}\n) WHERE {' AND '.join(guards)}"

    def _check(self, problem: str, about: str) -> None:
        state, before = self.variable("state"), self.passed
        self._checks += 1
        self.assign(
            "state",
            f"coalesce(\nnullif({state}, {before}),\n{problem},\n{self.passed})",
            f"Check {self._checks}: {about}",
        )
