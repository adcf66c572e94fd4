"""The functions that users call for the condensed representations."""

import logging
from dataclasses import asdict
from typing import TYPE_CHECKING

from concise_sql.itemsets.items import count_items
from concise_sql.job import Job, started
from concise_sql.options.base import takes
from concise_sql.options.condensing import CompareOptions, CondenseOptions
from concise_sql.options.mining import RuleOptions
from concise_sql.representations.comparison import Cost, compare_kinds
from concise_sql.representations.pruning import find_sets
from concise_sql.representations.tables import (
    ALL_COLUMNS,
    CONDENSED_NAMES,
    check_segment_names,
    condensed_objects,
)
from concise_sql.results.remarks import remarks
from concise_sql.results.run import Run
from concise_sql.results.tables import check_segment_columns
from concise_sql.results.target import publish

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["compare", "condense"]

log = logging.getLogger("concise_sql")


@takes(CondenseOptions)
def condense(options: CondenseOptions) -> Run:
    """Mine one condensed representation of the frequent itemsets, with its border.

    `source` is anything that `mine` takes. The result has `itemsets` and `deduction_rules`, and
    its `expand` and `look_up` give back the frequent itemsets.
    """
    return condense_with(options)


def condense_with(options: CondenseOptions, *, with_samples: bool = False) -> Run:
    """`condense`, for a caller that has the options as an object."""
    with started(options, CONDENSED_NAMES, with_samples=with_samples) as job:
        _check_segments(job)
        with job.stopwatch.stage("items"):
            count_items(job.counter, options)
        with job.stopwatch.stage("itemsets"):
            find_sets(job.counter, options.representation, options.max_itemsets)
        objects = condensed_objects(job.engine, options, job.stopwatch.timings)
        segment_columns = job.counter.source.segment_columns
        publish(job.engine, job.run.target, objects, segment_columns, is_new_result=True)
        no_rules = RuleOptions(
            min_support=options.min_support, min_count=options.min_count, bases="none"
        )
        for remark in remarks(job.engine, job.run, no_rules):
            log.warning("%s", remark)
    return job.run


@takes(CompareOptions)
def compare(options: CompareOptions) -> "pd.DataFrame":
    """One row for each representation of a source: its size, and the time to mine and expand it.

    Nothing is stored. A kind that passes `max_itemsets` has a `note` in the place of its numbers.
    """
    import pandas as pd

    counts = dict.fromkeys(
        ("delta", "k", "sets", "border_sets", "bytes", "frequent_itemsets"), "Int64"
    )
    measures = dict.fromkeys(("ratio", "mine_seconds", "expand_seconds"), "float64")
    return pd.DataFrame(map(asdict, compare_with(options))).astype(counts | measures)


def compare_with(options: CompareOptions) -> list[Cost]:
    """`compare`, for a caller that has the options as an object."""
    with started(options, ()) as job:
        _check_segments(job)
        costs = compare_kinds(job, options)
    job.run.close()
    return costs


def _check_segments(job: Job) -> None:
    check_segment_columns(job.counter.source)
    check_segment_names(job.counter.source.segment_columns, ALL_COLUMNS)
