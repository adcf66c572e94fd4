"""The engine that executes steps on a DuckDB connection."""

import itertools
import logging
import math
import re
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Literal

import duckdb

from concise_sql.engine.base import Engine, Flag
from concise_sql.engine.failures import explained
from concise_sql.engine.lanes import Lanes, Step
from concise_sql.engine.session import Session
from concise_sql.engine.templates import literal
from concise_sql.errors import ConciseError, Interrupted, LimitError

log = logging.getLogger("concise_sql")

#: The hints for a statement that takes longer to optimize than to run.
AS_WRITTEN = {"enable_optimizer": False}
_AS_WRITTEN_MARK = "\n-- Runs as written:"

_LANES = 2
# From this many rows on, DuckDB shares out a step's input among its threads.
_LARGE_INPUT = 250_000
# Smaller tables go with the workspace, which is quicker than dropping each.
_WORTH_DROPPING = 20_000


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
        self._session = Session(connection)
        self._sizes: dict[str, int] = {}
        self._workspace: str | None = None
        self._lanes: Lanes | None = None
        #: Turned off by a caller that reads or writes work tables without this engine.
        self.may_overlap = True
        self._alarm = threading.Lock()
        #: The caller has a transaction open: we join it, and must not end or abort it.
        self.is_guest = False
        probe = "SELECT txid_current()"
        self.is_guest = self.execute(probe) == self.execute(probe)

    def __enter__(self) -> "LiveEngine":
        return self

    def __exit__(self, *_: object) -> None:
        self._lift_timeout()
        _insistently(self._tidy_up)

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

    def attach_workspace(self) -> None:
        """Keep work tables in a database in memory: other connections cannot see temporary ones.

        They stay temporary in the caller's transaction, which may write to one database only.
        """
        if not self.is_guest:
            self._workspace = self.prefix.rstrip("_")
            self.execute(f"ATTACH ':memory:' AS {self._workspace} (READ_WRITE)", "attach")

    def execute(
        self, sql: str, step: str = "a look-up", hints: Mapping[str, object] | None = None
    ) -> list[tuple[Any, ...]]:
        """Run SQL on the run's own connection, and return its rows."""
        self._wait_for(self._tables_in(sql))
        return self._execute_on(self._session, sql, step, hints or {})

    def _execute_on(
        self, session: Session, sql: str, step: str, hints: Mapping[str, object]
    ) -> list[tuple[Any, ...]]:
        """Every statement of a run passes through here."""
        self._check_time()
        began = time.perf_counter()
        with session.turn:
            try:
                session.use(hints)
                rows = session.connection.execute(sql).fetchall()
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
        with self._session.turn:
            rows = self.execute(select, step)
            names = [column[0] for column in self.connection.description]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def register(self, frame: Any) -> str:
        """Make a frame readable until the run ends, and return its SQL name."""
        name = f"frame_{len(self._registered)}"
        self.connection.register(self.prefix + name, frame)
        self._registered.append(self.prefix + name)
        return f"temp.main.{self.prefix}{name}"

    @contextmanager
    def atomic(self) -> Iterator[None]:
        """All of the statements inside take effect, or none."""
        self._check_time()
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

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        if self.is_guest:
            yield
            return
        try:
            self.execute("BEGIN", "begin reading")
            yield
            self.execute("COMMIT", "end reading")
        except BaseException:
            with suppress(duckdb.Error):
                self.connection.execute("ROLLBACK").fetchall()
            raise

    @contextmanager
    def overlapping(self) -> Iterator[None]:
        if not (self._workspace and self.may_overlap) or self._lanes or self._is_single_threaded():
            yield
            return
        with ExitStack() as cursors:
            sessions = [
                Session(cursors.enter_context(self.connection.cursor())) for _ in range(_LANES)
            ]
            for session in sessions:
                # A cursor starts in the first database, which the caller may have detached.
                self._execute_on(session, f"USE {self._workspace}", "open a lane", {})
            self._lanes = lanes = Lanes(sessions)
            try:
                yield
                self._wait_for(None)
            finally:
                self._lanes = None
                _insistently(lanes.close)

    @property
    def is_overlapping(self) -> bool:
        return self._lanes is not None

    def size(self, name: str) -> int | None:
        self._wait_for([name])
        return self._sizes.get(name)

    def create(self, name: str, select: str) -> None:
        kind = "TABLE" if self._workspace else "TEMP TABLE"
        statement = f"CREATE OR REPLACE {kind} {self._table_name(name)} AS\n{select}"
        inputs, hints = self._tables_in(select), self._hints

        def run(session: Session) -> None:
            is_tiny = self._rows_in(inputs) < hints.get("optimize_from", 0)
            chosen = hints | AS_WRITTEN if is_tiny or _AS_WRITTEN_MARK in select else hints
            [(self._sizes[name],)] = self._execute_on(session, statement, name, chosen)

        self.written[name] = None
        self._take(Step(run, inputs, [name], lambda: self._rows_in(inputs) >= _LARGE_INPUT))

    def estimate(self, template: str, /, **values: Any) -> dict[str, Any]:
        return {} if self._is_skipping() else self.fetch(template, **values)[0]

    def drop(self, *names: str) -> None:
        existing = [name for name in names if name in self.written]

        def run(session: Session) -> None:
            least = _WORTH_DROPPING if self._workspace else 0
            dropped = [name for name in existing if self._sizes.get(name, math.inf) >= least]
            if drops := [f"DROP TABLE IF EXISTS {self._table_name(name)}" for name in dropped]:
                self._execute_on(session, ";\n".join(drops), "drop work tables", session.hints)

        if existing:
            self._take(Step(run, (), existing))
            for name in existing:
                del self.written[name]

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

    def _table_name(self, name: str) -> str:
        return f"{self._workspace or 'temp'}.main.{self.prefix}{name}"

    def _tables_in(self, sql: str) -> set[str]:
        return set(re.findall(rf"{self.prefix}(\w+)", sql))

    def _rows_in(self, tables: Collection[str]) -> float:
        return sum(self._sizes.get(table, math.inf) for table in tables)

    def _take(self, step: Step) -> None:
        if self._lanes:
            self._lanes.add(step)
        else:
            step.run(self._session)

    def _wait_for(self, names: Collection[str] | None) -> None:
        if self._lanes:
            self._lanes.wait(names, self._check_time)

    def _check_time(self) -> None:
        if self.is_overdue:
            raise self.timed_out()

    def _is_single_threaded(self) -> bool:
        return self.execute("SELECT current_setting('threads')") == [(1,)]

    def _tidy_up(self) -> None:
        try:
            self._session.use({})
            if self._workspace:
                self.execute(f"DETACH DATABASE IF EXISTS {self._workspace}", "drop work tables")
            else:
                self.drop(*self.written)
            while self._registered:
                self.connection.unregister(self._registered.pop())
        except Interrupted:
            raise
        except (ConciseError, duckdb.Error):
            # The transaction is aborted, and its rollback removes the tables too.
            return


def _insistently(clean_up: Callable[[], None]) -> None:
    """A clean-up that Ctrl-C cuts short is done once more."""
    try:
        clean_up()
    except KeyboardInterrupt:
        clean_up()
        raise
