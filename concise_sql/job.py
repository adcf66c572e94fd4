"""What every command that reads transactions does first."""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from concise_sql.counting.counter import Counter
from concise_sql.engine.database import opened, working
from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier
from concise_sql.options.mining import JobOptions
from concise_sql.results.run import Run
from concise_sql.results.target import check_source_stays, check_writable, find_target
from concise_sql.sources import read_source, sample_baskets
from concise_sql.spark import is_on_spark, spark_counter


class Stopwatch:
    """The seconds that each stage of a run took."""

    def __init__(self) -> None:
        self.timings: dict[str, float] = {}

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Time the block."""
        began = time.perf_counter()
        yield
        self.timings[name] = round(time.perf_counter() - began, 4)


@dataclass(frozen=True)
class Job:
    """An open source, and the place for its result."""

    engine: LiveEngine
    counter: Counter
    run: Run
    stopwatch: Stopwatch


@contextmanager
def started(
    options: JobOptions, names: Iterable[str], *, with_samples: bool = False
) -> Iterator[Job]:
    """Open the database, check that objects of these names can be published, and read the source.

    The engine's templates then see `source`, and `schema`, the result's quoted schema name.
    On Spark the rows stay on the cluster, so that only the counter can read them.
    """
    stopwatch = Stopwatch()
    with (
        opened(options.db) as database,
        working(database.connection, options) as engine,
        ExitStack() as cluster,
    ):
        run = Run(database, find_target(engine, options.schema))
        replaced = check_writable(engine, run.target, names) if names else []
        counter: Counter
        with stopwatch.stage("reading"):
            if is_on_spark(options):
                counter = cluster.enter_context(spark_counter(engine, options))
            else:
                counter = Counter(engine, read_source(engine, options), options.max_basket_size)
        source = counter.source
        has_copy = any(row["name"] == "transactions" for row in replaced)
        if has_copy and source.origin and not (source.is_stored or is_on_spark(options)):
            check_source_stays(engine, run.target, source.origin)
        if with_samples and not is_on_spark(options):
            run.samples = sample_baskets(engine, counter.source)
        engine.shared |= {"source": counter.source, "schema": identifier(run.target.name)}
        yield Job(engine, counter, run, stopwatch)
