"""Reading: a large CSV beside a bare read_csv, and each layout at ten times the size."""

from typing import TYPE_CHECKING, Any

from bench import report
from bench.harness import Bench
from bench.report import Table

if TYPE_CHECKING:
    from bench.trial import Trial

FACTOR = 10
CSV_ROWS = 30_000_000

# Each has {n} rows. A long CSV's items are numbers, which a bare read_csv loads fastest.
_BASKET = "list_transform(range(i % 20 + 1), lambda j: 'item ' || hash(i, j) % 5000)"
_SELECTS = {
    "long CSV": "SELECT i // 10 AS order_id, hash(i) % 5000 AS item",
    "long CSV of names": "SELECT i // 10 AS order_id, 'whole milk ' || hash(i) % 5000 AS item",
    "baskets CSV": f"SELECT array_to_string({_BASKET}, ',')",
    "one-hot CSV": "SELECT " + ", ".join(f"hash(i, {j}) % 10 // 9 AS p{j}x" for j in range(50)),
    "table CSV": "SELECT " + ", ".join(f"hash(i, {j}) % {3**j} AS c{j}" for j in range(1, 11)),
    "list column": f"SELECT {_BASKET} AS items",
    "Python list": f"SELECT {_BASKET} AS items",
}
_SMALL_SIZES = {
    "long CSV": 1_000_000,
    "baskets CSV": 100_000,
    "one-hot CSV": 50_000,
    "table CSV": 50_000,
    "list column": 100_000,
    "Python list": 20_000,
    "one-hot frame, 5,000 columns": 5_000,
}


def run(bench: Bench) -> list[Table]:
    if bench.chosen_workloads:  # it makes its own inputs
        return []

    def measure(job: str, kind: str, n: int) -> Any:
        name = f"{kind}, {n:,} rows"
        return bench.measure_job(name, f"{__name__}:{job}", variant=job, kind=kind, n=n)

    loading = Table(f"Loading a CSV of {CSV_ROWS:,} rows", "Into a table; no mining.")
    for kind in "long CSV", "long CSV of names":
        ours, bare = measure("read", kind, CSV_ROWS), measure("read_bare", kind, CSV_ROWS)
        loading.rows.append(
            {
                "input": kind,
                "seconds": report.time_cell(ours),
                "bare read_csv": report.time_cell(bare),
                "ratio": report.ratio_cell(ours, bare),
                "peak MB": report.memory_cell(ours),
            }
        )

    growth = Table(f"Reading {FACTOR} times the rows", f"Linear growth is {FACTOR}x at most.")
    for kind, n in _SMALL_SIZES.items():
        small, large = measure("read", kind, n), measure("read", kind, FACTOR * n)
        growth.rows.append(
            {
                "input": kind,
                "rows": f"{n:,}",
                "seconds": report.time_cell(small),
                f"seconds at {FACTOR}x": report.time_cell(large),
                "growth": report.ratio_cell(large, small),
            }
        )
    return [loading, growth]


def read(trial: "Trial", kind: str, n: int) -> None:
    from concise_sql.engine.live import LiveEngine
    from concise_sql.options.reading import ReadOptions
    from concise_sql.sources import read_source

    con = trial.connect()
    options = ReadOptions(_source(con, kind, n), layout="table" if kind == "table CSV" else None)
    with LiveEngine(con) as engine, trial.timed():
        read_source(engine, options)


def read_bare(trial: "Trial", kind: str, n: int) -> None:
    con = trial.connect()
    path = _source(con, kind, n)
    with trial.timed():
        con.execute(f"CREATE TABLE lines AS FROM read_csv('{path}')")


def _source(con: Any, kind: str, n: int) -> Any:
    """Make the input, in the job's working folder or its memory."""
    import numpy  # here, and so outside the timed section
    import pandas

    if kind not in _SELECTS:
        flags = numpy.random.default_rng(0).integers(0, 250, (n, 5000), dtype=numpy.uint8) == 0
        return pandas.DataFrame(flags).add_prefix("p")
    rows = f"{_SELECTS[kind]} FROM range({n}) AS numbers(i)"
    if kind == "Python list":
        return [basket for (basket,) in con.execute(rows).fetchall()]
    if kind == "list column":
        con.execute(f"CREATE TABLE baskets AS {rows}")
        return "baskets"
    how = "HEADER false, QUOTE ''" if kind == "baskets CSV" else "HEADER true"
    con.execute(f"COPY ({rows}) TO 'input.csv' ({how})")
    return "input.csv"
