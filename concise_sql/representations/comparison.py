"""The size and cost of every representation of one source."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import LimitError
from concise_sql.itemsets.items import count_items
from concise_sql.job import Job
from concise_sql.options.condensing import CompareOptions
from concise_sql.representations.expansion import Expansion
from concise_sql.representations.kinds import Kind
from concise_sql.representations.pruning import find_sets
from concise_sql.results.remarks import dropped_in_words
from concise_sql.results.tables import common_objects

log = logging.getLogger("concise_sql")


@dataclass
class Cost:
    """One row of the comparison, summed over the segments. Empty sets are not counted."""

    kind: str
    delta: int | None
    k: int | None
    is_lossless: bool
    #: The threshold, which may have been picked from the data; with segments, the lowest.
    min_count: int
    sets: int | None = None
    border_sets: int | None = None
    bytes: int | None = None
    frequent_itemsets: int | None = None
    #: Sets and border together, over the frequent itemsets.
    ratio: float | None = None
    mine_seconds: float | None = None
    expand_seconds: float | None = None
    #: The limit that left some of the numbers out.
    note: str | None = None


def compare_kinds(job: Job, options: CompareOptions) -> list[Cost]:
    """Mine and expand each kind in work tables. The source is read and its items counted once."""
    engine = job.engine
    count_items(job.counter, options)
    engine.table("names", "results/names")
    for stored in common_objects(
        engine, options, kind="", run_columns={}, about_run_columns={}, timings={}
    ):
        if stored.name in ("run", "items"):
            engine.create(f"stored_{stored.name}", stored.sql)
    facts = engine.rows(f"FROM {engine.work('stored_run')}")
    if dropped := dropped_in_words(facts):
        log.warning("Left out of the input: %s.", dropped)
    min_count = min(row["min_count"] for row in facts)
    costs, n_frequent = [], None
    for kind in options.representations:
        log.info("%s", kind)
        delta = kind.delta if kind.name == "free" else None
        cost = Cost(kind.name, delta, kind.k, kind.is_lossless, min_count)
        costs.append(cost)
        with _noting_limit(engine, cost):
            _mine(job, kind, cost, options.max_itemsets)
            n_listed = _expand(engine, kind, cost, options.max_itemsets)
            # With delta, an expansion also lists itemsets that only may be frequent.
            n_frequent = n_frequent if kind.delta else n_listed
    for cost in costs:
        cost.frequent_itemsets = n_frequent
        if n_frequent and cost.sets is not None and cost.border_sets is not None:
            cost.ratio = (cost.sets + cost.border_sets) / n_frequent
    return costs


def _mine(job: Job, kind: Kind, cost: Cost, max_itemsets: int) -> None:
    engine = job.engine
    # A search that met a limit leaves its covers behind.
    job.counter.forget_search()
    began = time.perf_counter()
    find_sets(job.counter, kind, max_itemsets)
    engine.table("stored_itemsets", "representations/itemsets")
    cost.mine_seconds = time.perf_counter() - began
    [size] = engine.fetch("representations/sizes", itemsets=engine.work("stored_itemsets"))
    cost.sets, cost.border_sets, cost.bytes = size["sets"], size["border_sets"], size["bytes"]


def _expand(miner: LiveEngine, kind: Kind, cost: Cost, max_itemsets: int) -> int | None:
    """Expand on an engine of its own, which can see nothing but what would be stored."""
    with LiveEngine(miner.connection, miner.timeout) as engine:
        engine.started = miner.started
        engine.shared["source"] = miner.shared["source"]
        engine.shared["stored"] = lambda name: miner.work("stored", name)
        began = time.perf_counter()
        engine.create("frequent", Expansion(engine, kind, max_itemsets).frequent_itemsets())
        cost.expand_seconds = time.perf_counter() - began
        return engine.size("frequent")


@contextmanager
def _noting_limit(engine: LiveEngine, cost: Cost) -> Iterator[None]:
    """A kind that is too large is a finding. A timeout or a failed statement ends the run."""
    try:
        yield
    except LimitError as error:
        if error.__cause__ or (engine.timeout is not None and engine.elapsed > engine.timeout):
            raise
        cost.note = str(error).partition(". ")[0] + "."
