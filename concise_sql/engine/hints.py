"""Settings that speed up a step without changing its rows. They hold on our connection alone."""

from collections.abc import Mapping

import duckdb

from concise_sql.engine.templates import literal

_DEFAULTS: dict[str, object] = {"perfect_ht_threshold": 12, "preserve_insertion_order": True}
# Older releases have no setting for the optimizer.
if not duckdb.__version__.startswith("1."):
    _DEFAULTS["enable_optimizer"] = True


class Hints:
    """The hints in force on a connection. A setting that the caller has changed is left alone.

    Not for use in the caller's transaction: once that is aborted, nothing could be set back.
    """

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self._free: set[str] | None = None
        self.current: dict[str, object] = {}

    def use(self, hints: Mapping[str, object]) -> None:
        """Put just these in force. An interrupted call can be repeated."""
        for name in self.current.keys() - hints.keys():
            self._connection.execute(f"RESET SESSION {name}").fetchall()
            del self.current[name]
        for name, value in hints.items():
            if self.current.get(name) != value and name in self._free_settings():
                self.current[name] = value
                self._connection.execute(f"SET SESSION {name} = {literal(value)}").fetchall()

    def _free_settings(self) -> set[str]:
        if self._free is None:
            tests = ", ".join(
                f"current_setting({literal(name)}) = {literal(default)}"
                " AND NOT current_setting('lock_configuration')"
                for name, default in _DEFAULTS.items()
            )
            [is_free] = self._connection.execute(f"SELECT {tests}").fetchall()
            self._free = {name for name, free in zip(_DEFAULTS, is_free, strict=True) if free}
        return self._free
