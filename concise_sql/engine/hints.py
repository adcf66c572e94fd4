"""Settings that speed up one step without changing its rows. They hold on our connection alone."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress

import duckdb

from concise_sql.engine.templates import literal

# Older releases have no setting for the optimizer, and plan a step in a fraction of the time.
_DEFAULTS: dict[str, object] = {"perfect_ht_threshold": 12, "preserve_insertion_order": True}
if not duckdb.__version__.startswith("1."):
    _DEFAULTS["enable_optimizer"] = True


class Hints:
    """Applies hints around a statement. A setting that the caller has changed is left alone."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        settings = ", ".join(
            f"current_setting({literal(name)}) = {literal(default)}"
            f" AND NOT current_setting('lock_configuration')"
            for name, default in _DEFAULTS.items()
        )
        [is_default] = connection.execute(f"SELECT {settings}").fetchall()
        self._free = {name for name, free in zip(_DEFAULTS, is_default, strict=True) if free}

    @contextmanager
    def applied(self, hints: Mapping[str, object]) -> Iterator[None]:
        """Hold the settings for the block. Not for use in a transaction, which a failure aborts."""
        with ExitStack() as restore:
            for name in hints.keys() & self._free:
                restore.callback(self._run, f"RESET SESSION {name}")
                self._run(f"SET SESSION {name} = {literal(hints[name])}")
            yield

    def _run(self, statement: str) -> None:
        try:
            self._connection.execute(statement).fetchall()
        except (RuntimeError, KeyboardInterrupt, duckdb.InterruptException):
            # An interrupt that was meant for the step must not leave its setting behind.
            with suppress(duckdb.Error):
                self._connection.execute(statement).fetchall()
            raise KeyboardInterrupt from None
