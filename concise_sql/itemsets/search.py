"""The level-wise search."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from concise_sql.counting.counter import Counter
from concise_sql.counting.partition import Partition
from concise_sql.engine.base import Engine, Flag

log = logging.getLogger("concise_sql")

#: Writes `kept_<level>` from `counted_<level>`, with the `keep` macro of sql/lib/itemsets.sql.
#: It must never keep an itemset that is infrequent. Only kept itemsets are extended.
PruningRule = Callable[[Engine, int], None]

# Two baskets of this many frequent items already make 50 million pairs.
_MOST_ITEMS_IN_A_BASKET = 10_000
_CANDIDATES_PER_ITEMSET = 10
_LEAST_CANDIDATE_LIMIT = 20_000_000
_WORTH_SAMPLING = 500_000
_SAMPLE_SIZE = 10_000
# With this many hits, the margin is over eight standard errors.
_SURE_SAMPLE = 500
#: A sample ends a run only when it projects this multiple of what the limit allows.
SAMPLE_MARGIN = 1.5

#: A level's templates put their joins in a good order, and none depends on the order of rows.
LEVEL_HINTS = {"optimize_from": 60_000, "preserve_insertion_order": False}


@dataclass(frozen=True)
class Search:
    """A finished search. `kept_k` exists for each of `levels`, and for one more.

    That last table is empty, unless `max_length` cut the search.
    """

    levels: range
    is_dense: Flag


def keep_generators(engine: Engine, level: int) -> None:
    """CMG's pruning rule."""
    engine.table(f"kept_{level}", "itemsets/generators", level=level)


def search(
    counter: Counter,
    keep: PruningRule,
    max_itemsets: int,
    max_length: int | None = None,
    *,
    with_infrequent_pairs: bool = False,
    when_settled: Callable[[Engine, int], None] | None = None,
) -> Search:
    """Count and prune level by level, from the work tables `items` and `segments`.

    Leaves `pair_counts`, which holds every pair that occurs if `with_infrequent_pairs` is set.
    `when_settled` is given each level after the one above is counted; its steps run beside ours.
    """
    engine = counter.engine
    with engine.overlapping(), engine.hinted(**LEVEL_HINTS):
        engine.table("counted_1", "itemsets/counted_items")
        keep(engine, 1)
        is_dense = engine.decide("is_dense", "itemsets/is_dense", is_packed=counter.is_packed)
        _check_size(engine, 1, max_itemsets)
        _refuse_huge_basket(counter)
        counter.count_pairs(is_dense, only_frequent=not with_infrequent_pairs)
        engine.table("counted_2", "itemsets/counted_pairs")
        last = 2
        for level in engine.levels(2, None if max_length is None else max_length + 1):
            is_beyond = max_length is not None and level > max_length
            if level > 2:
                _list_candidates(counter, level, is_dense, max_itemsets)
                if keep is keep_generators and not is_beyond:
                    _refuse_on_a_sample(counter, level, max_itemsets)
                counter.count(f"counts_{level}", Partition.count_candidates, is_dense, level)
                engine.define(f"counted_{level}", "itemsets/counted", level=level)
            keep(engine, level)
            # Last in the queue, so that the search never waits behind it.
            if when_settled and level > 2:
                when_settled(engine, level - 2)
            _check_size(engine, level, None if is_beyond else max_itemsets)
            last = level
            if engine.is_empty(f"kept_{level}"):
                break
        if when_settled:
            when_settled(engine, last - 1)
        counter.forget_search()
        engine.drop(
            *(
                f"{name}_{level}"
                for name in ("candidates", "counts")
                for level in range(3, last + 1)
            )
        )
    return Search(range(1, last), is_dense)


def _list_candidates(counter: Counter, level: int, is_dense: Flag, max_itemsets: int) -> None:
    engine = counter.engine
    limit = max(_LEAST_CANDIDATE_LIMIT, _CANDIDATES_PER_ITEMSET * max_itemsets)
    candidates = f"candidates_{level}"
    engine.table(candidates, "itemsets/candidates", level=level, is_dense=is_dense, limit=limit)
    counter.prepare_level(is_dense, level)
    message = f"Level {level} has over {limit:,} candidates."
    _refuse_past(engine, limit, [candidates], level - 1, message)


def _refuse_on_a_sample(counter: Counter, level: int, max_itemsets: int) -> None:
    """Spare the user the counting of a huge level that is sure to pass the limit."""
    engine = counter.engine
    n_candidates = engine.size(f"candidates_{level}") or 0
    room = max_itemsets - sum(engine.size(f"kept_{below}") or 0 for below in range(1, level))
    if n_candidates < max(_WORTH_SAMPLING, SAMPLE_MARGIN * room):
        return
    stride = n_candidates // _SAMPLE_SIZE
    engine.table("sample", "itemsets/sample", level=level, stride=stride)
    counter.count("sample_counts", Partition.count_itemsets, "sample")
    engine.table("sampled_generators", "itemsets/sampled_generators")
    limit = max(_SURE_SAMPLE, int(SAMPLE_MARGIN * room / stride))
    message = f"Level {level} would take the search past {max_itemsets:,} itemsets."
    _refuse_past(engine, limit, ["sampled_generators"], level - 1, message)


def _check_size(engine: Engine, level: int, max_itemsets: int | None) -> None:
    if size := engine.size(f"kept_{level}"):
        log.info("level %d: %s itemsets", level, f"{size:,}")
    if max_itemsets is not None:
        kept = [f"kept_{below}" for below in range(1, level + 1)]
        message = f"The search passed {max_itemsets:,} itemsets at level {level}."
        _refuse_past(engine, max_itemsets, kept, level, message)


def _refuse_past(engine: Engine, limit: int, counted: list[str], level: int, message: str) -> None:
    if engine.may_exceed(limit, *counted):
        levels = range(1, level + 1)
        engine.refuse_if(
            "itemsets/too_many", limit=limit, counted=counted, levels=levels, message=message
        )


def _refuse_huge_basket(counter: Counter) -> None:
    engine = counter.engine
    limit = _MOST_ITEMS_IN_A_BASKET
    if engine.may_exceed(limit, "kept_1"):
        with engine.when(engine.decide("has_huge_basket", "itemsets/huge_basket", limit=limit)):
            counter.refuse_largest("itemsets/name_huge_basket", limit=limit)
