"""Counting the unions of two sides, for negative rules, in the cheapest of three ways."""

from concise_sql.counting.counter import Counter
from concise_sql.counting.partition import Partition
from concise_sql.engine.base import Flag

# What the partitions need on sparse data: for covers within roots, and to list sides by basket.
_ROOTED = ("rooted_unions", "rooted_sides")
_LISTED = ("oriented_unions", "owners", "union_tree")


def count_unions(counter: Counter, is_dense: Flag) -> None:
    """Write `union_counts` from `unions`. A union that never occurs may get no row."""
    engine = counter.engine
    with engine.when(~is_dense):
        for name in _ROOTED:
            engine.table(name, f"counting/{name}")
        has_long_covers = engine.decide("has_long_covers", "counting/has_long_covers")
        with engine.when(has_long_covers):
            for name in _LISTED:
                engine.table(name, f"counting/{name}")
            # A job on Spark would start even where steps are skipped.
            if has_long_covers.value is not False:
                counter.count("meetings", Partition.count_meetings)
            is_listed = engine.decide("is_listed", "counting/is_listed")
    counter.count("union_counts", Partition.count_unions, is_dense, is_listed)
    engine.drop(*_ROOTED, *_LISTED, "meetings")
