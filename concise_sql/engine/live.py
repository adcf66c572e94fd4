"""The engine that executes steps on a DuckDB connection."""

import itertools
import logging
import re
import secrets
import threading
import time
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Literal

import duckdb

from concise_sql.engine.base import Engine, Flag
from concise_sql.engine.failures import explained
from concise_sql.engine.hints import Hints
from concise_sql.engine.templates import literal
from concise_sql.errors import ConciseError, Interrupted, LimitError

log = logging.getLogger("concise_sql")

_turns: "weakref.WeakKeyDictionary[Any, threading.RLock]" = weakref.WeakKeyDictionary()


def turn_on(connection: duckdb.DuckDBPyConnection) -> threading.RLock:
    """Threads that share one connection share its transaction and its rows, so they take turns."""
    return _turns.setdefault(connection, threading.RLock())


class LiveEngine(Engine):
    """Executes each step at once. As a context manager, it drops its work tables at the end."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, timeout: float | None = None) -> None:
        super().__init__(prefix=f"_concise_{secrets.token_hex(4)}_")
        self.connection = connection
        self.timeout = timeout
        self.started = time.perf_counter()
        #: How far publishing has come, so that an error can say what the schema holds.
        self.stage: Literal["working", "publishing", "committing", "published"] = "working"
        self._registered: list[str] = []
        self._turn = turn_on(connection)
        self._in_force = Hints(connection)
        self._alarm = threading.Lock()
        #: The caller has a transaction open: we join it, and must not end or abort it.
        self.is_guest = False
        probe = "SELECT txid_current()"
        self.is_guest = self.execute(probe) == self.execute(probe)

    def __enter__(self) -> "LiveEngine":
        return self

    def __exit__(self, *_: object) -> None:
        self._lift_timeout()
        try:
            self._tidy_up()
        except KeyboardInterrupt:
            self._tidy_up()
            raise

    @property
    def elapsed(self) -> float:
        """Seconds since the run began."""
        return time.perf_counter() - self.started

    @property
    def is_overdue(self) -> bool:
        """Whether the run has passed its timeout."""
        return self.timeout is not None and self.elapsed >= self.timeout

    def interrupt_if_overdue(self) -> None:
        """Stop the running step. Another thread calls this."""
        with self._alarm:
            if self.is_overdue:
                self.connection.interrupt()

    def execute(
        self, sql: str, step: str = "a look-up", hints: Mapping[str, object] | None = None
    ) -> list[tuple[Any, ...]]:
        """Run SQL and return its rows. Every statement of a run passes through here."""
        if self.is_overdue:
            raise self.timed_out()
        began = time.perf_counter()
        with self._turn:
            try:
                self._in_force.use(hints or {})
                rows = self.connection.execute(sql).fetchall()
            except (duckdb.Error, RuntimeError, KeyboardInterrupt) as failure:
                raise explained(failure, step, self) from failure
        log.debug("%8.1f ms  %s", 1000 * (time.perf_counter() - began), step, extra={"sql": sql})
        return rows

    def timed_out(self) -> LimitError:
        """The error for a run that passed its timeout."""
        return LimitError(
            "The run passed its `timeout` and published nothing. Raise that, or `min_support`."
        )

    def fetch(self, template: str, /, **values: Any) -> list[dict[str, Any]]:
        """The few rows of a template's SELECT, by column name."""
        return self.rows(self.render(template, **values), template)

    def rows(self, select: str, step: str = "a look-up") -> list[dict[str, Any]]:
        """The few rows of a SELECT, by column name."""
        with self._turn:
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
        if self.is_overdue:
            raise self.timed_out()
        if self.is_guest:
            # From here a timeout would leave half of a result in the caller's transaction.
            self._lift_timeout()
        self.stage = "publishing"
        try:
            if not self.is_guest:
                self.execute("BEGIN", "begin")
            yield
            if not self.is_guest:
                self._lift_timeout()
                self.stage = "committing"
                self.execute("COMMIT", "commit")
            self.stage = "published"
        except BaseException:
            self._lift_timeout()
            # Some failures leave a transaction alive, and the caller must not commit half a result.
            undo = "SELECT error('publishing failed')" if self.is_guest else "ROLLBACK"
            with suppress(duckdb.Error):
                self.connection.execute(undo).fetchall()
            raise

    def create(self, name: str, select: str) -> None:
        self.sizes.setdefault(name, None)
        statement = f"CREATE OR REPLACE TEMP TABLE {self.work(name)} AS\n{select}"
        self.sizes[name] = self.execute(statement, name, self._hints_for(select))[0][0]

    def estimate(self, template: str, /, **values: Any) -> int | None:
        if self._is_skipping():
            return None
        number: int | None = self.execute(self.render(template, **values), template)[0][0]
        return number

    def _hints_for(self, select: str) -> Mapping[str, object]:
        if self.is_guest or not self._hints:
            return {}
        sizes = [self.sizes.get(name) for name in set(re.findall(rf"{self.prefix}(\w+)", select))]
        if None not in sizes and sum(filter(None, sizes)) < self._hints.get("optimize_from", 0):
            return {"enable_optimizer": False}
        return self._hints

    def drop(self, *names: str) -> None:
        if existing := [name for name in names if name in self.sizes]:
            drops = (f"DROP TABLE IF EXISTS {self.work(name)}" for name in existing)
            self.execute(";\n".join(drops), "drop work tables", self._in_force.current)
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

    def _lift_timeout(self) -> None:
        with self._alarm:
            self.timeout = None

    def _tidy_up(self) -> None:
        try:
            self._in_force.use({})
            self.drop(*self.sizes)
            while self._registered:
                self.connection.unregister(self._registered.pop())
        except Interrupted:
            raise
        except (ConciseError, duckdb.Error):
            # The transaction is aborted, and its rollback removes the tables too.
            return
