"""DuckDB settings that hold for one run, and are then put back."""

import logging
import math
import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from concise_sql.engine.leftovers import scratch_path
from concise_sql.engine.session import restore
from concise_sql.engine.templates import literal
from concise_sql.errors import InputError
from concise_sql.options.mining import Resources

log = logging.getLogger("concise_sql")

_UNITS = ("KiB", "MiB", "GiB", "TiB")

# Runs that change a setting of the whole database take turns, or one would restore the other's.
_shared_settings = threading.RLock()


@contextmanager
def borrowed_settings(
    connection: duckdb.DuckDBPyConnection, resources: Resources
) -> Iterator[None]:
    """Apply the run's settings, and restore each one however the run ends."""
    with ExitStack() as undo:
        if shared := _shared(resources):
            undo.enter_context(_shared_settings)
            # On a connection of their own, a bad value cannot abort the caller's transaction,
            # and an aborted transaction cannot keep them from being restored.
            cursor = undo.enter_context(connection.cursor())
            for name, value in shared.items():
                before = _current(cursor, name)
                _apply(cursor, name, value)
                undo.callback(_restore, cursor, name, before)
        if _current(connection, "enable_progress_bar") and not _current(
            connection, "lock_configuration"
        ):
            undo.callback(restore, connection, "SET SESSION enable_progress_bar = TRUE")
            _set(connection, "SESSION enable_progress_bar", False)
        yield


def _shared(resources: Resources) -> dict[str, Any]:
    settings: dict[str, Any] = {
        "threads": resources.threads,
        "memory_limit": resources.memory_limit,
    }
    if resources.temp_directory is not None:
        # Databases that spill into one folder would overwrite each other's files.
        settings["temp_directory"] = str(scratch_path(_folder(resources.temp_directory)))
    return {name: value for name, value in settings.items() if value is not None}


def _folder(given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise InputError("`temp_directory` must be the path of a folder.")
    folder = Path(given).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as failure:
        raise InputError(
            f"Cannot use {folder} as `temp_directory`: {failure.strerror}. Name another folder."
        ) from failure
    if not os.access(folder, os.W_OK | os.X_OK):
        raise InputError(f"Cannot write to {folder}. Name another folder as `temp_directory`.")
    return folder


def _apply(cursor: duckdb.DuckDBPyConnection, name: str, value: Any) -> None:
    try:
        _set(cursor, f"GLOBAL {name}", value)
    except duckdb.Error as failure:
        cause = str(failure).partition("\n")[0]
        if name == "memory_limit" and isinstance(failure, duckdb.ParserException):
            raise InputError(
                f"`memory_limit` must be a size such as 4GB, not {value!r}."
            ) from failure
        # A database that has spilled stays with its folder: fine, if that is the one asked for.
        if name == "temp_directory" and Path(_current(cursor, name)).parent == Path(value).parent:
            return
        raise InputError(f"DuckDB refuses `{name}` ({cause}). Leave it out.") from failure


def _restore(cursor: duckdb.DuckDBPyConnection, name: str, before: Any) -> None:
    value = _in_bytes(before) if name == "memory_limit" else before
    try:
        # Only RESET brings back a default exactly, but in 1.4 it does not lift a memory limit.
        _set(cursor, f"GLOBAL {name}", value)
        if name != "temp_directory":
            cursor.execute(f"RESET GLOBAL {name}").fetchall()
            if _current(cursor, name) != before:
                _set(cursor, f"GLOBAL {name}", value)
    except duckdb.Error as failure:
        # DuckDB never leaves a folder into which it has spilled. It empties it when it closes.
        level = logging.DEBUG if name == "temp_directory" else logging.WARNING
        log.log(level, "Could not set %s back to %s: %s", name, before, failure)


def _in_bytes(shown: str) -> str:
    """The likeliest size behind one that DuckDB shows rounded down: 2GB for "1.8 GiB"."""
    number, _, unit = shown.partition(" ")
    if unit not in _UNITS:
        return "-1" if unit == "PiB" else shown
    power = _UNITS.index(unit) + 1
    # DuckDB works out the tenths from a whole number of the next smaller unit.
    low = math.ceil(1024 * float(number)) * 1024 ** (power - 1)
    decimal = math.ceil(low / 1000**power) * 1000**power
    is_decimal = number[-1] not in "05" and decimal < (float(number) + 0.1) * 1024**power
    return f"{decimal if is_decimal else low} bytes"


def _set(connection: duckdb.DuckDBPyConnection, name: str, value: Any) -> None:
    connection.execute(f"SET {name} = {literal(value)}").fetchall()


def _current(connection: duckdb.DuckDBPyConnection, name: str) -> Any:
    return connection.execute(f"SELECT current_setting({literal(name)})").fetchall()[0][0]
