"""DuckDB settings that hold for one run, and are then put back."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import literal
from concise_sql.errors import InputError
from concise_sql.options.mining import Resources

log = logging.getLogger("concise_sql")

# These apply to our connection alone.
_SESSION = {"enable_progress_bar": False}

# Runs that change a setting of the whole database take turns, or one would restore the other's.
_shared_settings = threading.RLock()


@contextmanager
def borrowed_settings(engine: LiveEngine, resources: Resources) -> Iterator[None]:
    """Apply the run's settings, and restore each one however the run ends."""
    shared = _checked(engine, resources)
    with ExitStack() as restore:
        if shared:
            restore.enter_context(_shared_settings)
        for scope, settings in (("SESSION", _SESSION), ("GLOBAL", shared)):
            for name, value in settings.items():
                before = _current(engine.connection, name)
                if before != value:
                    engine.execute(f"SET {scope} {name} = {literal(value)}", f"set {name}")
                    restore.callback(_restore, engine.connection, scope, name, before)
        yield


def _checked(engine: LiveEngine, resources: Resources) -> dict[str, Any]:
    """The settings that were asked for. A bad one would abort the caller's transaction."""
    settings: dict[str, Any] = {}
    if resources.threads is not None:
        settings["threads"] = resources.threads
    if resources.memory_limit is not None:
        try:
            duckdb.connect(config={"memory_limit": resources.memory_limit}).close()
        except duckdb.Error as failure:
            raise InputError(
                f"`memory_limit` must be a size such as 4GB, not {resources.memory_limit!r}."
            ) from failure
        settings["memory_limit"] = resources.memory_limit
    if resources.temp_directory is not None:
        if not isinstance(resources.temp_directory, str | os.PathLike):
            raise InputError("`temp_directory` must be the path of a folder.")
        if engine.is_guest:
            raise InputError(
                "DuckDB may refuse to change `temp_directory`, which would abort your open "
                "transaction. Set it on the connection before the transaction begins."
            )
        settings["temp_directory"] = os.fspath(resources.temp_directory)
    return settings


def _current(connection: duckdb.DuckDBPyConnection, name: str) -> Any:
    return connection.execute(f"SELECT current_setting({literal(name)})").fetchall()[0][0]


def _restore(connection: duckdb.DuckDBPyConnection, scope: str, name: str, before: Any) -> None:
    try:
        # DuckDB shows a size rounded, so only RESET brings back the default exactly.
        connection.execute(f"RESET {scope} {name}").fetchall()
        if _current(connection, name) != before:
            connection.execute(f"SET {scope} {name} = {literal(before)}").fetchall()
    except duckdb.Error as failure:
        log.warning("Could not set %s back to %s: %s", name, before, failure)
