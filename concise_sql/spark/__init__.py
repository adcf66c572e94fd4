"""Partitioned counting with Spark as the executor. Importing this module imports no Spark.

The driver searches and writes the result as on one machine. Only the steps that read transactions
become Spark jobs, whose tasks run the same templates in a DuckDB of their own.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from concise_sql.counting.counter import Counter
from concise_sql.engine.live import LiveEngine
from concise_sql.extras import optional
from concise_sql.options.mining import JobOptions


def is_spark_frame(source: object) -> bool:
    """Whether a source is a Spark DataFrame."""
    return any(
        kind.__module__.startswith("pyspark.sql.") and kind.__name__ == "DataFrame"
        for kind in type(source).__mro__
    )


def is_on_spark(options: JobOptions) -> bool:
    """Whether a run counts on Spark."""
    return options.spark is not None or is_spark_frame(options.source)


@contextmanager
def spark_counter(engine: LiveEngine, options: JobOptions) -> Iterator[Counter]:
    """A counter that has read the source on the cluster. What it cached goes with the block."""
    for module in ("pyspark", "pyarrow"):
        optional(module, "spark", "Counting on Spark")
    from concise_sql.spark.counter import SparkCounter
    from concise_sql.spark.jobs import Jobs
    from concise_sql.spark.reading import planned, refuse_unsupported
    from concise_sql.spark.session import opened_frame

    refuse_unsupported(options)
    with opened_frame(options) as (frame, name), Jobs(frame.sparkSession, engine, options) as jobs:
        yield SparkCounter(jobs, planned(engine, frame, name, options), options.max_basket_size)
