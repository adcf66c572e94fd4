"""The inside of a fresh process: the clock and the connection that a job is handed."""

import gc
import json
import pkgutil
import resource
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from bench.process import MAXRSS_UNIT, OUT_OF_MEMORY_EXIT_CODE


@dataclass
class Trial:
    """One run of a job. The working folder is empty, and is deleted afterwards."""

    time_cap: float | None
    memory_cap: int | None
    should_check: bool  # True on one repeat only, as checking a result can take long
    parts: dict[str, float] = field(default_factory=dict)

    def connect(self, table: str | None = None) -> duckdb.DuckDBPyConnection:
        """An in-memory database, with the prepared table, if given, loaded as `lines`."""
        con = duckdb.connect()
        if self.memory_cap:
            # DuckDB's default share of the machine, applied to the cap.
            con.execute(f"SET memory_limit = '{int(0.8 * self.memory_cap)}B'")
        if table:
            quoted = table.replace("'", "''")
            con.execute(f"CREATE TABLE lines AS FROM read_parquet('{quoted}')")
        return con

    @contextmanager
    def timed(self) -> Iterator[None]:
        """The section that is measured and capped. Import and load before it; check after it."""
        packages = _imported_packages()
        # Collections would dominate for the peers, which build millions of small tuples.
        gc.disable()
        # With no handler the alarm ends the process, even inside a long call into C.
        signal.setitimer(signal.ITIMER_REAL, self.time_cap or 0)
        started = time.perf_counter()
        yield
        seconds = time.perf_counter() - started
        signal.setitimer(signal.ITIMER_REAL, 0)
        whose = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
        timing = {
            "seconds": seconds,
            "peak_bytes": sum(resource.getrusage(who).ru_maxrss for who in whose) * MAXRSS_UNIT,
            "parts": self.parts,
            "late_imports": sorted(_imported_packages() - packages),
        }
        Path("timing.json").write_text(json.dumps(timing))

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        """A stretch of the timed section that is also reported on its own."""
        started = time.perf_counter()
        yield
        self.parts[name] = time.perf_counter() - started


def _imported_packages() -> set[str]:
    packages = {name.partition(".")[0] for name in list(sys.modules) if not name.startswith("_")}
    return packages - sys.stdlib_module_names


def main() -> None:
    request = json.loads(sys.argv[1])
    job = pkgutil.resolve_name(request["job"])
    trial = Trial(request["time_cap"], request["memory_cap"], request["should_check"])
    try:
        facts = job(trial, **request["arguments"])
    except (MemoryError, duckdb.OutOfMemoryException):
        sys.exit(OUT_OF_MEMORY_EXIT_CODE)
    Path("facts.json").write_text(json.dumps(facts or {}))


if __name__ == "__main__":
    main()
