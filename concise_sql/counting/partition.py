"""Counting within one set of whole transactions."""

import math
from typing import Any

from concise_sql.counting.baskets import Baskets
from concise_sql.counting.covers import Covers
from concise_sql.engine.base import Flag

_ARRAY_HINTS = {"perfect_ht_threshold": 24, "optimize_from": 0}
# About a gigabyte, with the hash tables that build and join them.
_COVER_ROWS_PER_BATCH = 4_000_000
# Each thread has its own copy of this many cells of the array of union counts.
_WINDOW = 8_000_000
_SAMPLED_BASKETS = 10_000


class Partition:
    """Counts in some baskets.

    Each `count_*` method writes the work table `into`, with a `support_count` column. It first
    builds whichever of the partition's own tables it needs and lacks, so a partition that
    remembers nothing from one level to the next gives the same counts.
    """

    def __init__(self, baskets: Baskets) -> None:
        self.baskets = baskets
        self.covers = Covers(baskets)
        self._engine = baskets.engine

    def count_basket_sizes(self, into: str) -> None:
        """How many transactions have each size."""
        self.baskets.gather()
        self.baskets.write_packed_or_not(into, "basket_sizes")

    def count_items(self, into: str) -> None:
        """Level 1."""
        self.baskets.gather()
        self.baskets.write_packed_or_not(into, "item_counts")

    def count_pairs(self, into: str, is_dense: Flag, *, only_frequent: bool = False) -> None:
        """Level 2: every pair of searched items that occurs.

        Only a partition that has all transactions can tell which pairs to leave out as infrequent.
        """
        engine, baskets = self._engine, self.baskets
        baskets.gather()
        with engine.when(is_dense):
            self.covers.need_items()
        with engine.when(~is_dense):
            array = engine.estimate("counting/pair_array", part=baskets.index)
        cells, buckets = array.get("cells"), only_frequent and array.get("buckets")
        with engine.hinted(**_ARRAY_HINTS if cells or buckets else {}):
            if buckets:
                baskets.write("frequent_buckets", "frequent_buckets", buckets=buckets)
            baskets.write_one_of(
                into,
                (is_dense, "pairs_by_covers"),
                (~is_dense, "pairs_by_baskets"),
                width=self.covers.width,
                cells=cells,
                buckets=buckets,
                only_frequent=only_frequent,
            )
        engine.drop("frequent_buckets")

    def count_candidates(self, into: str, is_dense: Flag, level: int) -> None:
        """Level 3 and up: the rows of the level's `candidates`."""
        covers, n_rows = self.covers.for_candidates(is_dense, level)
        # Left to itself, the optimizer may stream the fewer candidates, and so use one thread.
        is_as_written = n_rows > (self._engine.size(f"candidates_{level}") or 0)
        with self._engine.hinted(**{"optimize_from": math.inf} if is_as_written else {}):
            self.baskets.write(into, "candidates", level=level, **covers)

    def count_itemsets(self, into: str, itemsets: str) -> None:
        """The rows of any work table of (id, items), whose items are searched ones."""
        engine, baskets = self._engine, self.baskets
        baskets.gather()
        with engine.when(baskets.is_packed):
            self.covers.need_items()
        with engine.when(~baskets.is_packed):
            self.covers.build_members(f"(SELECT *, items[1] AS root FROM {engine.work(itemsets)})")
        with engine.hinted(optimize_from=0):
            values = {"itemsets": itemsets, "width": self.covers.width}
            baskets.write_packed_or_not(into, "itemsets", **values)
        baskets.forget("rooted_members", "member_covers")

    def count_meetings(self, into: str) -> None:
        """From a sample, about how many pairs of sides a listing by baskets would go through."""
        baskets = self.baskets
        baskets.gather()
        stride = 1 + (self._engine.size(baskets.own("baskets")) or 0) // _SAMPLED_BASKETS
        baskets.write(baskets.own("side_occurrences"), "side_occurrences", stride=stride)
        baskets.write(into, "meetings", stride=stride)
        baskets.forget("side_occurrences")

    def count_unions(self, into: str, is_dense: Flag, is_listed: Flag) -> None:
        """The rows of `unions`, each of which pairs two sides of a negative rule."""
        engine, baskets = self._engine, self.baskets
        baskets.gather()
        is_rooted = ~is_dense & ~is_listed
        with engine.when(is_dense):
            width = self.covers.build_sides()
        with engine.when(is_rooted):
            batches = self._prepare_root_batches()
        values: dict[str, Any] = {"batches": batches, "window": _WINDOW, "cells": None}
        with engine.when(is_listed):
            baskets.write(baskets.own("side_occurrences"), "side_occurrences", stride=1)
            values |= engine.estimate("counting/union_array", window=_WINDOW)
        later = {batch: baskets.own("batch_counts", batch) for batch in range(1, values["batches"])}
        with engine.hinted(**_ARRAY_HINTS if values["cells"] else {}):
            with engine.when(is_listed):
                for batch, counts in later.items():
                    baskets.write(counts, "unions_by_baskets", batch=batch, **values)
            baskets.write_one_of(
                into,
                (is_dense, "unions_by_covers"),
                (is_rooted, "unions_within_roots"),
                (is_listed, "unions_by_baskets"),
                width=width,
                batch=0,
                **values,
            )
        baskets.forget("side_covers", "rooted_covers", "side_occurrences")
        engine.drop(*later.values())

    def _prepare_root_batches(self) -> int:
        """Count all batches of roots but batch 0, and build its covers. Returns their number."""
        engine, baskets = self._engine, self.baskets
        size = engine.estimate("counting/rooted_size", part=baskets.index)
        batches: int = 1 + size.get("n_rows", 0) // _COVER_ROWS_PER_BATCH
        for batch in reversed(range(batches)):
            sides = f"(FROM {engine.work('rooted_sides')} WHERE root % {batches} = {batch})"
            self.covers.build_members(sides)
            baskets.write(baskets.own("rooted_covers"), "rooted_covers")
            baskets.forget("rooted_members", "member_covers")
            if batch:
                counts = baskets.own("batch_counts", batch)
                baskets.write(counts, "unions_within_roots", batches=batches, batch=batch)
        return batches
