"""Opening the database, and borrowing a connection for one run."""

import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import duckdb

from concise_sql.engine.failures import explained, is_interrupt
from concise_sql.engine.leftovers import remove_stale_spill, scratch_path
from concise_sql.engine.live import LiveEngine
from concise_sql.engine.session import turn_on
from concise_sql.engine.settings import borrowed_settings
from concise_sql.engine.templates import literal
from concise_sql.errors import InputError, Interrupted, LockedError
from concise_sql.options.mining import Database, Resources

# The oldest shell that must open our files.
_STORAGE_VERSION = "v1.4.0"
_SECONDS_BETWEEN_INTERRUPTS = 0.05

_opening = threading.Lock()
# Files that a run created and no other has opened since: if it fails, it may delete its own.
_unshared: set[Path] = set()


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
            spill = scratch_path(Path(tempfile.gettempdir()))
            connection = duckdb.connect(config={"temp_directory": str(spill)})
            undo.callback(connection.close)
        else:
            path = Path(db).expanduser().absolute()
            with _opening:
                _unshared.discard(path)
                is_new = not os.path.exists(path)  # noqa: PTH110 (it never raises)
                if is_new and not may_create:
                    raise InputError(f"There is no database {path}. Check `db`, or mine first.")
                is_new = is_new and _create(path)
                connection = _connect(path, read_only)
                if is_new:
                    _unshared.add(path)
            undo.callback(partial(_abandon, connection, path) if is_new else connection.close)
            if not read_only:
                remove_stale_spill(connection, path)
        yield Opened(connection, is_ours=True)
        undo.pop_all()


@contextmanager
def working(connection: duckdb.DuckDBPyConnection, resources: Resources) -> Iterator[LiveEngine]:
    """An engine for one run, which leaves the connection as it found it."""
    with turn_on(connection):
        engine = LiveEngine(connection, resources.timeout)
        with borrowed_settings(connection, resources), engine:
            try:
                engine.attach_workspace()
                with _interrupting_when_due(engine):
                    yield engine
            except (KeyboardInterrupt, RuntimeError, duckdb.InterruptException) as failure:
                # Ctrl-C or the timeout, in Python or in a call to DuckDB that was not a step.
                if is_interrupt(failure) and not isinstance(failure, Interrupted):
                    raise explained(failure, "between steps", engine) from failure
                raise


def is_database(path: Path) -> bool:
    """Whether a file begins as a DuckDB database does."""
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


def _create(path: Path) -> bool:
    """Make an empty database, whole or not at all. False if another process was quicker."""
    if not os.path.isdir(path.parent):  # noqa: PTH112 (it never raises)
        raise InputError(f"There is no folder {path.parent} for the database. Create it first.")
    draft = scratch_path(path.parent)
    try:
        with duckdb.connect() as scratch:
            scratch.execute(
                f"ATTACH {literal(draft)} AS created "
                f"(TYPE duckdb, STORAGE_VERSION {literal(_STORAGE_VERSION)})"
            ).fetchall()
        return _put_in_place(draft, path)
    except (duckdb.Error, OSError) as failure:
        cause = str(failure).partition("\n")[0].replace(str(draft), str(path))
        raise InputError(f"Cannot create the database {path}: {cause}") from failure
    finally:
        with suppress(OSError):
            draft.unlink()


def _put_in_place(draft: Path, path: Path) -> bool:
    try:
        os.link(draft, path.resolve())
    except OSError:
        # Unless the file is there by now, this file system has no hard links.
        if path.exists():
            return False
        draft.rename(path)
    return True


def _abandon(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    """Close a database that a failed run created, and delete it unless it holds something."""
    with _opening:
        is_empty = False
        with suppress(duckdb.Error):
            is_empty = not connection.execute("SHOW ALL TABLES").fetchall()
        connection.close()
        if is_empty and path in _unshared:
            path.unlink(missing_ok=True)


def _connect(path: Path, read_only: bool) -> duckdb.DuckDBPyConnection:
    # DuckDB would open a data file as a view in memory, and the result would be lost.
    with suppress(OSError):
        if not is_database(path):
            raise InputError(f"{path} is not a DuckDB database. Give `db` another file name.")
    try:
        return duckdb.connect(path, read_only=read_only)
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
def _interrupting_when_due(engine: LiveEngine) -> Iterator[None]:
    """Stop a long step too, unless that would abort the caller's transaction."""
    if engine.timeout is None or engine.is_guest:
        yield
        return
    is_over = threading.Event()

    def watch(wait: float) -> None:
        # DuckDB forgets an interrupt that falls between two statements, so it is repeated.
        while not is_over.wait(wait):
            engine.interrupt_if_overdue()
            wait = _SECONDS_BETWEEN_INTERRUPTS

    left = min(engine.timeout - engine.elapsed, threading.TIMEOUT_MAX)
    watcher = threading.Thread(target=watch, args=[left], daemon=True)
    watcher.start()
    try:
        yield
    finally:
        is_over.set()
        watcher.join()
