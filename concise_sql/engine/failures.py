"""DuckDB's failures, retold with the step that failed and what to do about it."""

from typing import TYPE_CHECKING

import duckdb

from concise_sql.errors import ConciseError, InputError, Interrupted, LimitError

if TYPE_CHECKING:
    from concise_sql.engine.live import LiveEngine

# Only values that come from the user's data or SQL can raise these.
_BAD_DATA = (duckdb.ConversionException, duckdb.InvalidInputException)


def explained(failure: BaseException, step: str, engine: "LiveEngine") -> ConciseError:
    """The error to raise for a statement that failed."""
    cause = str(failure).partition("\n")[0].rstrip(".")
    outcome = "Nothing was published."
    if engine.is_guest:
        outcome += " Your open transaction is aborted: roll it back."
    if isinstance(failure, KeyboardInterrupt | duckdb.InterruptException) or (
        isinstance(failure, RuntimeError) and "interrupted" in cause
    ):
        # DuckDB 1.x hands control back while its workers still run the query.
        engine.connection.interrupt()
        if engine.timeout is not None and engine.elapsed >= engine.timeout:
            return engine.timed_out()
        return Interrupted(f"Interrupted. {outcome}")
    if isinstance(failure, duckdb.OutOfMemoryException):
        return LimitError(
            f"Out of memory in step {step} ({cause}). Raise memory_limit, lower threads, "
            f"or mine at a higher min_support. {outcome}"
        )
    error = InputError if isinstance(failure, _BAD_DATA) else ConciseError
    return error(f"Step {step} failed: {cause}. {outcome}")
