"""DuckDB's failures, retold with the step that failed and what to do about it."""

import re
from typing import TYPE_CHECKING

import duckdb

from concise_sql.errors import ConciseError, InputError, Interrupted, LimitError

if TYPE_CHECKING:
    from concise_sql.engine.live import LiveEngine

# Only values that come from the user's data or SQL can raise these.
_BAD_DATA = (duckdb.ConversionException, duckdb.InvalidInputException)
_FULL_DISK = re.compile(
    "No space left|File too large|quota exceeded|not enough space|max_temp_directory_size"
)


def explained(failure: BaseException, step: str, engine: "LiveEngine") -> ConciseError:
    """The error to raise for a statement that failed."""
    cause = str(failure).partition("\n")[0].rstrip(".")
    if isinstance(failure, duckdb.ConnectionException) and "closed" in cause:
        return InputError("The connection is closed. Connect again, or reopen the result.")
    if "Current transaction is aborted" in cause:
        return InputError("The connection's transaction is aborted. Roll it back first.")
    if is_interrupt(failure):
        # DuckDB 1.x hands control back while its workers still run the query.
        engine.connection.interrupt()
        if engine.is_overdue:
            return engine.timed_out()
        return Interrupted(f"Interrupted. {_outcome(engine)}")
    if _FULL_DISK.search(str(failure)):
        return LimitError(
            f"The disk is full, in step {step} ({cause}). Free some space, or put `db` or "
            f"`temp_directory` on another disk. {_outcome(engine)}"
        )
    if isinstance(failure, duckdb.OutOfMemoryException):
        return LimitError(
            f"Out of memory in step {step} ({cause}). Raise `memory_limit`, lower `threads`, "
            f"or raise `min_support`. {_outcome(engine)}"
        )
    if "can only write to a single attached database" in cause:
        return InputError(
            "Your transaction has written to another database than that of `schema`, and DuckDB "
            f"allows only one. Mine in a transaction of its own. {_outcome(engine)}"
        )
    if isinstance(failure, duckdb.TransactionException) and "onflict" in cause:
        return ConciseError(
            f"Another connection is changing the same schema ({cause}). "
            f"Give each run its own `schema`. {_outcome(engine)}"
        )
    error = InputError if isinstance(failure, _BAD_DATA) else ConciseError
    return error(f"Step {step} failed: {cause}. {_outcome(engine)}")


def is_interrupt(failure: BaseException) -> bool:
    """Whether this is one of the forms in which an interrupt arrives."""
    return isinstance(failure, KeyboardInterrupt | duckdb.InterruptException) or (
        isinstance(failure, RuntimeError) and "interrupted" in str(failure)
    )


def _outcome(engine: "LiveEngine") -> str:
    if engine.is_guest and (engine.stage == "publishing" or _is_aborted(engine.connection)):
        return "Nothing was published. Your open transaction is aborted: roll it back."
    return {
        # An interrupt, or the checkpoint that follows a commit, can fail after the commit point.
        "committing": "The schema holds one whole result: created_at in its table run says which.",
        "published": "The new result was published before that.",
    }.get(engine.stage, "Nothing was published.")


def _is_aborted(connection: duckdb.DuckDBPyConnection) -> bool:
    try:
        connection.execute("SELECT 1").fetchall()
    except duckdb.Error:
        return True
    return False
