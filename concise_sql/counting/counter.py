"""Counts over all transactions: the sum of the partitions' counts."""

import math
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from concise_sql.counting.baskets import Baskets
from concise_sql.counting.partition import Partition
from concise_sql.counting.shares import Share, divide
from concise_sql.engine.base import NEVER, Engine, Flag
from concise_sql.engine.live import LiveEngine
from concise_sql.sources import Source

P = ParamSpec("P")

# Gathering baskets cannot spill, so a partition's rows must fit in memory, with room to spare.
_MOST_ROWS = 8_000_000
_BYTES_PER_ROW = 200
# Packed baskets can spill, and take far less for each row.
_PACKING_GAIN = 4
#: The most tables of counts that are held before they are added up.
FAN_IN = 16


class Counter:
    """The one door to the transactions."""

    def __init__(self, engine: Engine, source: Source, max_basket_size: int | None) -> None:
        self.engine = engine
        self.source = source
        self.max_basket_size = max_basket_size
        self.partitions: list[Partition] = []
        #: Whether baskets are kept as bits, in the place of lists.
        self.is_packed = NEVER

    def encode(self) -> None:
        """Write `codes`, the dictionary of items and segments, and split up the transactions."""
        if self.partitions:
            return
        self.engine.table("spellings", "items/spellings")
        self.engine.table("codes", "items/codes")
        self.engine.drop("spellings")
        self._choose_packing(f"({self.engine.render('counting/transaction_estimate')})")
        common = self.engine, self.source, self.max_basket_size
        self.partitions = [
            Partition(Baskets(*common, index, share, self.is_packed))
            for index, share in enumerate(self._shares())
        ]

    def count(
        self,
        name: str,
        method: Callable[Concatenate[Partition, str, P], None],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Write the work table `name` with one of `Partition`'s `count_*` methods."""
        if len(self.partitions) == 1:
            method(self.partitions[0], name, *args, **kwargs)
            return
        parts: list[str] = []
        for index, partition in enumerate(self.partitions):
            if len(parts) == FAN_IN:
                parts = [self._add_up(f"{name}_before_{index}", parts)]
            parts.append(f"{name}_part_{index}")
            method(partition, parts[-1], *args, **kwargs)
        self._add_up(name, parts)

    def count_pairs(self, is_dense: Flag, *, only_frequent: bool) -> None:
        """Write `pair_counts`. It may hold infrequent pairs even if they are not asked for."""
        if len(self.partitions) == 1:
            [whole] = self.partitions
        elif self.partitions and not is_dense.value:
            # Listing pairs holds no baskets in memory, and adding up millions of counts is slow.
            self.engine.define("baskets_all", "counting/all_baskets", parts=len(self.partitions))
            whole = Partition(Baskets(self.engine, self.source, index="all"))
        else:
            # Also on Spark, whose partitions are not here.
            self.count("pair_counts", Partition.count_pairs, is_dense)
            return
        whole.count_pairs("pair_counts", is_dense, only_frequent=only_frequent)

    def prepare_level(self, is_dense: Flag, level: int) -> None:
        """Use the time in which a level's candidates are listed, if steps run side by side."""
        if len(self.partitions) == 1 and self.engine.is_overlapping:
            self.partitions[0].covers.prepare(is_dense, level)

    def refuse_largest(self, template: str, /, **values: Any) -> None:
        """End the run with the `message` of a template about the largest transaction."""
        self.engine.refuse_if(template, **values)

    def forget_search(self) -> None:
        """Free what the partitions kept from level to level."""
        for partition in self.partitions:
            partition.covers.forget()

    def _choose_packing(self, estimate: str) -> None:
        engine = self.engine
        with engine.when(engine.decide("has_few_items", "counting/has_few_items")):
            self.is_packed = engine.decide("is_packed", "counting/is_packed", estimate=estimate)

    def _add_up(self, name: str, parts: list[str]) -> str:
        self.engine.table(name, "counting/sum", parts=parts)
        self.engine.drop(*parts)
        return name

    def _shares(self) -> list[Share]:
        if not isinstance(self.engine, LiveEngine):
            return [Share()]
        [size] = self.engine.fetch("counting/size")
        n_rows = size["n_rows"] // (_PACKING_GAIN if self.is_packed.value else 1)
        partitions = partitions_for(n_rows, size["memory_limit"])
        return divide(
            self.engine,
            self.source,
            size["n_rows"],
            partitions,
            has_null_items=size["has_null_items"],
        )


def partitions_for(n_rows: int, memory_limit: float) -> int:
    """How many partitions keep each within a memory limit, in bytes."""
    return max(1, math.ceil(n_rows / min(_MOST_ROWS, memory_limit / _BYTES_PER_ROW)))
