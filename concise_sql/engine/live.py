"""The engine that executes steps on a DuckDB connection."""

import functools
import itertools
import logging
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

import duckdb

from concise_sql.engine.base import Engine, Flag
from concise_sql.engine.failures import explained
from concise_sql.engine.hints import Hints
from concise_sql.engine.templates import literal
from concise_sql.errors import ConciseError, LimitError

log = logging.getLogger("concise_sql")


class LiveEngine(Engine):
    """Executes each step at once. As a context manager, it drops its work tables at the end."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, timeout: float | None = None) -> None:
        super().__init__(prefix=f"_concise_{secrets.token_hex(4)}_")
        self.connection = connection
        self.timeout = timeout
        self.started = time.perf_counter()
        self._registered: list[str] = []
        #: The caller has a transaction open: we join it, and must not end or abort it.
        self.is_guest = False
        probe = "SELECT txid_current()"
        self.is_guest = self.execute(probe) == self.execute(probe)

    def __enter__(self) -> "LiveEngine":
        return self

    def __exit__(self, *_: object) -> None:
        self.timeout = None
        # This fails only in an aborted transaction, whose rollback removes the tables too.
        with suppress(ConciseError, duckdb.Error):
            self.drop(*self.sizes)
            for name in self._registered:
                self.connection.unregister(name)

    @property
    def elapsed(self) -> float:
        """Seconds since the run began."""
        return time.perf_counter() - self.started

    def execute(self, sql: str, step: str = "a look-up") -> list[tuple[Any, ...]]:
        """Run SQL and return its rows. Every statement of a run passes through here."""
        if self.timeout is not None and self.elapsed > self.timeout:
            raise self.timed_out()
        began = time.perf_counter()
        try:
            rows = self.connection.execute(sql).fetchall()
        except (duckdb.Error, RuntimeError, KeyboardInterrupt) as failure:
            raise explained(failure, step, self) from failure
        log.debug("%8.1f ms  %s", 1000 * (time.perf_counter() - began), step, extra={"sql": sql})
        return rows

    def timed_out(self) -> LimitError:
        """The error for a run that passed its timeout."""
        return LimitError(
            f"The run passed timeout={self.timeout:g} s and published nothing. "
            "Raise timeout, or mine at a higher min_support."
        )

    def fetch(self, template: str, /, **values: Any) -> list[dict[str, Any]]:
        """The few rows of a template's SELECT, by column name."""
        return self.rows(self.render(template, **values), template)

    def rows(self, select: str, step: str = "a look-up") -> list[dict[str, Any]]:
        """The few rows of a SELECT, by column name."""
        rows = self.execute(select, step)
        names = [column[0] for column in self.connection.description]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def register(self, frame: Any) -> str:
        """Make a frame readable until the run ends, and return its SQL name."""
        name = f"frame_{len(self._registered)}"
        self.connection.register(self.prefix + name, frame)
        self._registered.append(self.prefix + name)
        return self.work(name)

    @contextmanager
    def atomic(self) -> Iterator[None]:
        """All of the statements inside take effect, or none."""
        if self.timeout is not None and self.elapsed > self.timeout:
            raise self.timed_out()
        # From here a timeout would leave half of a result in the caller's transaction.
        self.timeout = None
        if self.is_guest:
            try:
                yield
            except BaseException:
                # Some failures leave the transaction alive, and it must not commit half a result.
                with suppress(duckdb.Error):
                    self.connection.execute("SELECT error('publishing failed')").fetchall()
                raise
            return
        try:
            self.execute("BEGIN", "begin")
            yield
            self.execute("COMMIT", "commit")
        except BaseException:
            with suppress(duckdb.Error):
                self.connection.execute("ROLLBACK").fetchall()
            raise

    def create(self, name: str, select: str) -> None:
        self.sizes.setdefault(name, None)
        statement = f"CREATE OR REPLACE TEMP TABLE {self.work(name)} AS\n{select}"
        with self._hints_for(select):
            self.sizes[name] = self.execute(statement, name)[0][0]

    def estimate(self, template: str, /, **values: Any) -> int | None:
        if self._is_skipping():
            return None
        number: int | None = self.execute(self.render(template, **values), template)[0][0]
        return number

    @functools.cached_property
    def _settings(self) -> Hints:
        return Hints(self.connection)

    def _hints_for(self, select: str) -> AbstractContextManager[None]:
        if self.is_guest or not self._hints:
            return nullcontext()
        hints = dict(self._hints)
        sizes = [self.sizes.get(name) for name in set(re.findall(rf"{self.prefix}(\w+)", select))]
        if None not in sizes and sum(filter(None, sizes)) < hints.get("optimize_from", 0):
            hints["enable_optimizer"] = False
        return self._settings.applied(hints)

    def drop(self, *names: str) -> None:
        if existing := [name for name in names if name in self.sizes]:
            drops = (f"DROP TABLE IF EXISTS {self.work(name)}" for name in existing)
            self.execute(";\n".join(drops), "drop work tables")
            for name in existing:
                del self.sizes[name]

    def decide(self, name: str, template: str, /, **values: Any) -> Flag:
        value = (
            not self._is_skipping() and self.execute(self.render(template, **values), name)[0][0]
        )
        return Flag(literal(bool(value)), bool(value))

    def refuse_if(
        self, template: str, error: type[ConciseError] = LimitError, /, **values: Any
    ) -> None:
        if not self._is_skipping() and (rows := self.fetch(template, **values)):
            raise error(rows[0]["message"])

    def levels(self, first: int, last: int | None = None) -> Iterator[int]:
        return itertools.count(first) if last is None else iter(range(first, last + 1))
