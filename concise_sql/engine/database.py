"""Opening the database, and borrowing a connection for one run."""

import logging
import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.engine.settings import borrowed_settings
from concise_sql.engine.templates import literal
from concise_sql.errors import InputError, LockedError
from concise_sql.options.mining import Database, Resources

log = logging.getLogger("concise_sql")

# The oldest shell that must open our files.
_STORAGE_VERSION = "v1.4.0"


@dataclass(frozen=True)
class Opened:
    """A connection, and whether we opened it and so may close it."""

    connection: duckdb.DuckDBPyConnection
    is_ours: bool

    def close(self) -> None:
        """Release the file, unless the connection is the caller's."""
        if self.is_ours:
            self.connection.close()


@contextmanager
def opened(db: Database, *, may_create: bool = True, read_only: bool = False) -> Iterator[Opened]:
    """The database, which stays open afterwards. After a failure, what we opened is undone."""
    if isinstance(db, duckdb.DuckDBPyConnection):
        yield Opened(db, is_ours=False)
        return
    if not isinstance(db, str | os.PathLike | None):
        raise InputError(f"`db` must be a path or a DuckDB connection, not {type(db).__name__}.")
    with ExitStack() as undo:
        if db is None or db == ":memory:":
            # DuckDB would spill into the working folder. It makes this one only if it needs it.
            spill = Path(tempfile.gettempdir()) / f"concise_sql_{os.urandom(6).hex()}"
            connection = duckdb.connect(config={"temp_directory": str(spill)})
        else:
            path = Path(db).expanduser()
            if not path.exists():
                if not may_create:
                    raise InputError(f"There is no database {path}. Check `db`, or mine first.")
                _create(path)
                undo.callback(path.unlink, missing_ok=True)
            connection = _connect(path, read_only)
        undo.callback(connection.close)
        yield Opened(connection, is_ours=True)
        undo.pop_all()


@contextmanager
def working(connection: duckdb.DuckDBPyConnection, resources: Resources) -> Iterator[LiveEngine]:
    """An engine for one run, which leaves the connection as it found it."""
    engine = LiveEngine(connection, resources.timeout)
    with borrowed_settings(engine, resources), engine, _interrupting_at_timeout(engine):
        yield engine


def _create(path: Path) -> None:
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent} for the database. Create it first.")
    try:
        with duckdb.connect() as scratch:
            scratch.execute(
                f"ATTACH {literal(path.absolute())} AS created "
                f"(TYPE duckdb, STORAGE_VERSION {literal(_STORAGE_VERSION)})"
            ).fetchall()
    except duckdb.Error as failure:
        raise _cannot_open(path, failure) from failure


def _connect(path: Path, read_only: bool) -> duckdb.DuckDBPyConnection:
    # DuckDB would open a data file as a view in memory, and the result would be lost.
    with suppress(OSError), path.open("rb") as file:
        if file.read(12)[8:] != b"DUCK":
            raise InputError(f"{path} is not a DuckDB database. Give `db` another file name.")
    try:
        return duckdb.connect(path.absolute(), read_only=read_only)
    except duckdb.Error as failure:
        raise _cannot_open(path, failure) from failure


def _cannot_open(path: Path, failure: duckdb.Error) -> InputError | LockedError:
    cause = str(failure).partition("\n")[0]
    if "set lock" in cause or "another process" in cause:
        return LockedError(
            f"{path} is open in another process, such as a duckdb shell. Close that, or mine from "
            "inside the shell with the SQL that 'concise-sql script' writes."
        )
    if "different configuration" in cause:
        return LockedError(f"{path} is already open in this program. Pass that connection as `db`.")
    return InputError(f"Cannot open the database {path}: {cause}")


@contextmanager
def _interrupting_at_timeout(engine: LiveEngine) -> Iterator[None]:
    """Stop a long step too, unless that would abort the caller's transaction."""
    if engine.timeout is None or engine.is_guest:
        yield
        return

    def interrupt() -> None:
        if engine.timeout is not None:
            engine.connection.interrupt()

    timer = threading.Timer(min(engine.timeout, threading.TIMEOUT_MAX), interrupt)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
