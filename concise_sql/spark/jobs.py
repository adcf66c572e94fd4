"""Running jobs on a session: their cache, their timeout and their errors."""

import functools
import logging
import math
import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from py4j.protocol import Py4JError  # type: ignore[import-untyped]
from pyspark import StorageLevel
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame, SparkSession, functions

from concise_sql import errors
from concise_sql.counting.counter import FAN_IN
from concise_sql.engine.live import LiveEngine
from concise_sql.options.mining import Resources
from concise_sql.spark.parcels import SCHEMA, Parcel
from concise_sql.spark.tasks import Batches, Worker, as_batches, merge_into, versions

log = logging.getLogger("concise_sql")

SPARK_FAILURES = (PySparkException, Py4JError)

# DuckDB's own default is most of the machine, which an executor's tasks would each claim.
_TASK_MEMORY = "2GB"


class Jobs:
    """One run's use of a session. As a context manager, it frees what it cached."""

    def __init__(self, session: SparkSession, engine: LiveEngine, resources: Resources) -> None:
        self.session = session
        self.engine = engine
        [(time_zone,)] = engine.execute("SELECT current_setting('TimeZone')")
        per_task = Resources(
            threads=int(session.conf.get("spark.task.cpus", "1") or 1),
            memory_limit=resources.memory_limit or _TASK_MEMORY,
        )
        self.worker = Worker(per_task, versions(), time_zone)
        self._cached: list[DataFrame] = []

    def __enter__(self) -> "Jobs":
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(*SPARK_FAILURES):  # a session that has died holds nothing
            for frame in reversed(self._cached):
                frame.unpersist()

    @property
    def slots(self) -> int:
        """How many tasks the cluster runs at once."""
        cores = self.session.sparkContext.defaultParallelism
        return max(1, cores // (self.worker.resources.threads or 1))

    def mapped(
        self, frame: DataFrame, task: Callable[..., Iterable[Parcel]], *args: Any
    ) -> DataFrame:
        """The parcels of `task(*args, batches)` on each of a DataFrame's partitions."""
        bound = functools.partial(task, *args)

        def run(batches: Batches) -> Batches:
            return as_batches(bound(batches))

        return frame.mapInArrow(run, SCHEMA)

    def cached(self, frame: DataFrame) -> DataFrame:
        """A DataFrame that is computed once. It is kept on disk, to leave DuckDB the memory."""
        self._cached.append(frame.persist(StorageLevel.DISK_ONLY))
        return frame

    def add_up(self, parcels: DataFrame, count: int, templates: Mapping[str, str]) -> list[str]:
        """Sum about `count` parcels of each name into the driver's work table of that name."""
        while count > FAN_IN:
            count = math.ceil(count / FAN_IN)
            # A task that runs again must send its parcels to the same place, or they count twice.
            addressed = parcels.withColumn("part", functions.spark_partition_id() % count)
            gathered = addressed.repartitionById(count, "part")
            parcels = self.mapped(gathered, self.worker.merge, templates)
        return merge_into(self.engine, templates, self.collect(parcels, ", ".join(templates)))

    def collect(self, parcels: DataFrame, step: str) -> list[Parcel]:
        """Run a job."""
        with self.running(step):
            return [Parcel(*row) for row in parcels.collect()]

    @contextmanager
    def running(self, step: str) -> Iterator[None]:
        """Every job runs inside this, which cancels it at the timeout and explains its failure."""
        began = time.perf_counter()
        engine, context = self.engine, self.session.sparkContext
        tag = f"concise_sql{engine.prefix}"
        left = threading.TIMEOUT_MAX if engine.timeout is None else engine.timeout - engine.elapsed
        if left <= 0:
            raise engine.timed_out()
        timer = threading.Timer(min(left, threading.TIMEOUT_MAX), context.cancelJobsWithTag, [tag])
        context.addJobTag(tag)
        timer.start()
        try:
            yield
        except KeyboardInterrupt as failure:
            context.cancelJobsWithTag(tag)
            raise errors.Interrupted("Interrupted. Nothing was published.") from failure
        except SPARK_FAILURES as failure:
            if engine.timeout is not None and engine.elapsed >= engine.timeout:
                raise engine.timed_out() from failure
            raise _explained(failure, step) from failure
        finally:
            timer.cancel()
            with suppress(*SPARK_FAILURES):
                context.removeJobTag(tag)
        log.debug("%8.1f ms  %s", 1000 * (time.perf_counter() - began), f"{step}, on Spark")


def cause_of(failure: BaseException) -> str:
    """The line of a Spark failure that says what happened."""
    text = str(getattr(failure, "java_exception", failure)).strip()
    of_python = re.findall(r"^[\w.]+(?:Error|Exception): .*", text, re.MULTILINE)
    line = of_python[-1] if "Traceback" in text and of_python else text.partition("\n")[0]
    return str(line).rstrip(".")


def _explained(failure: BaseException, step: str) -> errors.ConciseError:
    """A task's own error as it raised it, or else Spark's in one line."""
    cause = cause_of(failure)
    if ours := re.fullmatch(r"concise_sql\.errors\.(\w+): (.*)", cause):
        error: errors.ConciseError = getattr(errors, ours[1])(f"{ours[2]}.")
        return error
    hint = (
        " Install concise_sql and pyarrow on the executors." if "No module named" in cause else ""
    )
    return errors.ConciseError(
        f"Step {step} failed on Spark: {cause}.{hint} Nothing was published."
    )
