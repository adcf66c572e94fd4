"""The counter whose partitions are Spark's."""

import functools
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Concatenate

from pyspark.sql import DataFrame, functions

from concise_sql.counting.baskets import Baskets
from concise_sql.counting.counter import Counter, P, partitions_for
from concise_sql.counting.partition import Partition
from concise_sql.engine.live import LiveEngine
from concise_sql.sources import Source
from concise_sql.spark.jobs import Jobs
from concise_sql.spark.parcels import pack
from concise_sql.spark.reading import Reading
from concise_sql.spark.rehearsal import Rehearsal
from concise_sql.spark.tasks import LINES, SUMS, Counting, merge_into


class SparkCounter(Counter):
    """Reads the source once, shuffles it once, and then counts in one job for each level.

    Spark caches each partition's encoded baskets. Covers are rebuilt in every job, from those
    and from the tables that the driver ships with it.
    """

    engine: LiveEngine

    def __init__(self, jobs: Jobs, reading: Reading, max_basket_size: int | None) -> None:
        super().__init__(jobs.engine, reading.source, max_basket_size)
        self._jobs = jobs
        self.engine.may_overlap = False
        self._read(reading)
        self.engine.table("codes", "items/codes", source=self.source)
        if "transaction_estimate" in self.engine.written:
            self._choose_packing(self.engine.work("transaction_estimate"))
        self.engine.drop(*SUMS)
        self._partition_count = self._partitions_needed()
        self._baskets: DataFrame | None = None
        self._basket_tables: set[str] = set()

    def encode(self) -> None:
        """Split up the transactions. Reading has written `codes`."""
        if self._baskets is not None:
            return
        first = self._counting(Partition.count_basket_sizes, "sizes")
        rehearsal = self._rehearsed(first)
        self._basket_tables = rehearsal.written.keys() - self.engine.written.keys() - {first.into}
        jobs, shipped = self._jobs, self._shipped(rehearsal)
        built = jobs.mapped(self._whole_transactions(), jobs.worker.run, first.own_tables, shipped)
        self._baskets = jobs.cached(built)

    def count(
        self,
        name: str,
        method: Callable[Concatenate[Partition, str, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        assert self._baskets is not None, "encode comes first"
        jobs, counting = self._jobs, self._counting(method, name, *args, **kwargs)
        shipped = self._shipped(self._rehearsed(counting))
        counts = jobs.mapped(self._baskets, jobs.worker.run, counting.counts, shipped)
        if not jobs.add_up(counts, self._partition_count, {name: "counting/sum"}):
            self._count_nothing(counting)

    def refuse_largest(self, template: str, /, **values: Any) -> None:
        jobs = self._jobs
        step = functools.partial(_largest, self.source, template, values)
        found = jobs.mapped(self._whole_transactions(), jobs.worker.run, step, {})
        if merge_into(self.engine, {"largest": "spark/largest"}, jobs.collect(found, "largest")):
            self.engine.refuse_if("spark/largest", parts=["largest"])

    def _read(self, reading: Reading) -> None:
        """Cache the source as `lines`, and bring its items and what was left out to the driver."""
        jobs = self._jobs
        read = jobs.cached(
            jobs.mapped(reading.frame, jobs.worker.read, reading.names, reading.options)
        )
        is_line = functions.col("name") == LINES
        self._lines = read.filter(is_line)
        self._no_lines = reading.no_lines
        with jobs.running("reading"):
            chunks = self._lines.count()
        if jobs.add_up(read.filter(~is_line), chunks, SUMS):
            rows = self.engine.execute(f"FROM {self.engine.work('dropped')} ORDER BY reason")
        else:
            rows = []
            self.engine.table("spellings", "items/spellings", source=self._empty_source())
        self.source = replace(self.source, dropped={reason: str(n) for reason, n in rows})

    def _whole_transactions(self) -> DataFrame:
        pieces = self._jobs.mapped(self._lines, self._jobs.worker.split, self._partition_count)
        return pieces.repartitionById(self._partition_count, "part")

    def _count_nothing(self, counting: Counting) -> None:
        """With no transactions no task has any input, but the search still needs the columns."""
        partition = Partition(Baskets(self.engine, self._empty_source(), self.max_basket_size))
        counting.method(partition, counting.into, *counting.args, **counting.kwargs)

    def _empty_source(self) -> Source:
        return replace(self.source, rows=self._no_lines)

    def _partitions_needed(self) -> int:
        """Enough for each to fit in a task, and a multiple of the tasks that run at once."""
        [size] = self.engine.fetch("counting/size")
        with self._jobs.worker.engine() as task:
            task.create("codes", "SELECT 0 AS code, 0 AS n_rows")
            [limit] = task.fetch("counting/size")
        needed, slots = partitions_for(size["n_rows"], limit["memory_limit"]), self._jobs.slots
        return math.ceil(needed / slots) * slots

    def _counting(
        self, method: Callable[..., None], into: str, /, *args: Any, **kwargs: Any
    ) -> Counting:
        shared = self.engine.shared | {"source": self.source}
        return Counting(shared, self.max_basket_size, self.is_packed, method, into, args, kwargs)

    def _rehearsed(self, counting: Counting) -> Rehearsal:
        rehearsal = Rehearsal([*self.engine.written, *self._basket_tables])
        counting.take(rehearsal)
        return rehearsal

    def _shipped(self, rehearsal: Rehearsal) -> dict[str, bytes]:
        needed = rehearsal.inputs & self.engine.written.keys()
        return {name: pack(self.engine, name) for name in sorted(needed)}


def _largest(
    source: Source, template: str, values: dict[str, Any], engine: LiveEngine
) -> list[str]:
    engine.table("largest", template, source=replace(source, rows=engine.work(LINES)), **values)
    return ["largest"]
