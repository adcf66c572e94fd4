"""One connection, with the hints in force on it: settings that speed up a step, on it alone."""

import threading
import weakref
from collections.abc import Mapping
from typing import Any

import duckdb

from concise_sql.engine.templates import literal

_DEFAULTS: dict[str, object] = {"perfect_ht_threshold": 12, "preserve_insertion_order": True}
# Older releases have no setting for the optimizer.
if not duckdb.__version__.startswith("1."):
    _DEFAULTS["enable_optimizer"] = True

_turns: "weakref.WeakKeyDictionary[Any, threading.RLock]" = weakref.WeakKeyDictionary()


def turn_on(connection: duckdb.DuckDBPyConnection) -> threading.RLock:
    """Threads that share one connection share its transaction and its rows, so they take turns."""
    return _turns.setdefault(connection, threading.RLock())


class Session:
    """A connection in our use. A setting that the caller has changed is left alone.

    Hints are not for the caller's transaction: once that is aborted, nothing could be set back.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection = connection
        self.turn = turn_on(connection)
        self._free: set[str] | None = None
        self.hints: dict[str, object] = {}

    def use(self, hints: Mapping[str, object]) -> None:
        """Put just these hints in force. An interrupted call can be repeated."""
        for name in self.hints.keys() - hints.keys():
            self.connection.execute(f"RESET SESSION {name}").fetchall()
            del self.hints[name]
        for name, value in hints.items():
            if self.hints.get(name) != value and name in self._free_settings():
                self.hints[name] = value
                self.connection.execute(f"SET SESSION {name} = {literal(value)}").fetchall()

    def _free_settings(self) -> set[str]:
        if self._free is None:
            tests = ", ".join(
                f"current_setting({literal(name)}) = {literal(default)}"
                " AND NOT current_setting('lock_configuration')"
                for name, default in _DEFAULTS.items()
            )
            [is_free] = self.connection.execute(f"SELECT {tests}").fetchall()
            self._free = {name for name, free in zip(_DEFAULTS, is_free, strict=True) if free}
        return self._free
