"""One connection, with the hints in force on it: settings that speed up a step, on it alone."""

import threading
import weakref
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import duckdb

from concise_sql.engine.templates import literal

_DEFAULTS: dict[str, object] = {"perfect_ht_threshold": 12, "preserve_insertion_order": True}
# DuckDB 1.x has no setting for the optimizer. Pragmas switch it on every version.
_OPTIMIZER = "enable_optimizer"

_turns: "weakref.WeakKeyDictionary[Any, threading.RLock]" = weakref.WeakKeyDictionary()


def turn_on(connection: duckdb.DuckDBPyConnection) -> threading.RLock:
    """Threads that share one connection share its transaction and its rows, so they take turns."""
    return _turns.setdefault(connection, threading.RLock())


def restore(connection: duckdb.DuckDBPyConnection, statement: str) -> None:
    """Set back a setting, even in the caller's aborted transaction, which takes no statement.

    That transaction is lost already. Another takes its place, aborted too, for the caller to end.
    """
    try:
        connection.execute(statement).fetchall()
    except duckdb.Error as failure:
        if "Current transaction is aborted" not in str(failure):
            raise
        # DuckDB 1.4 expands a pragma before it runs the statements ahead of it.
        connection.execute("ROLLBACK").fetchall()
        with suppress(duckdb.InvalidInputException):
            connection.execute(f"{statement}; BEGIN; SELECT error('aborted')").fetchall()


class Session:
    """A connection in our use. A setting that the caller has changed is left alone."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection
        self.turn = turn_on(connection)
        self._free: set[str] | None = None
        self.hints: dict[str, object] = {}

    def use(self, hints: Mapping[str, object]) -> None:
        """Put just these hints in force. An interrupted call can be repeated."""
        for name in self.hints.keys() - hints.keys():
            reset = "PRAGMA enable_optimizer" if name == _OPTIMIZER else f"RESET SESSION {name}"
            restore(self.connection, reset)
            del self.hints[name]
        for name, value in hints.items():
            if self.hints.get(name) != value and name in self._free_settings():
                self.hints[name] = value
                setting = f"SET SESSION {name} = {literal(value)}"
                self._rows("PRAGMA disable_optimizer" if name == _OPTIMIZER else setting)

    def _free_settings(self) -> set[str]:
        if self._free is None:
            tests = ", ".join(
                f"current_setting({literal(name)}) = {literal(default)}"
                for name, default in _DEFAULTS.items()
            )
            [(is_locked, *is_free)] = self._rows(
                f"SELECT current_setting('lock_configuration'), {tests}"
            )
            _, plan = self._rows("EXPLAIN (FORMAT json) SELECT 1 WHERE FALSE")[-1]
            free = dict(zip(_DEFAULTS, is_free, strict=True)) | {_OPTIMIZER: "EMPTY_RESULT" in plan}
            self._free = {name for name in free if free[name] and not is_locked}
        return self._free

    def _rows(self, sql: str) -> list[tuple[Any, ...]]:
        return self.connection.execute(sql).fetchall()
