"""The functions that users call."""

import logging

from concise_sql.engine.database import opened
from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.job import started
from concise_sql.mining import concise
from concise_sql.options.base import takes
from concise_sql.options.mining import Database, MineOptions
from concise_sql.results.remarks import remarks
from concise_sql.results.run import Run
from concise_sql.results.tables import MINED_NAMES
from concise_sql.results.target import check_format, find_target, publish
from concise_sql.sources import report_lookalikes

log = logging.getLogger("concise_sql")


@takes(MineOptions)
def mine(options: MineOptions) -> Run:
    """Mine generators, closed and maximal itemsets, the four rule bases and the shortlist.

    `source` is a table or view in `db`, a file, folder or glob, a relation, a frame or a list of
    baskets. The result replaces any earlier one in `schema`, all at once or not at all.
    """
    return mine_with(options)


def mine_with(options: MineOptions, *, with_samples: bool = False) -> Run:
    """`mine`, for a caller that has the options as an object."""
    with started(options, MINED_NAMES, with_samples=with_samples) as job:
        objects = concise(job.counter, options, job.stopwatch)
        segment_columns = job.counter.source.segment_columns
        publish(job.engine, job.run.target, objects, segment_columns, is_new_result=True)
        if job.counter.source.is_stored:
            report_lookalikes(job.engine, job.engine.work("items"))
        for remark in remarks(job.engine, job.run, options):
            log.warning("%s", remark)
    return job.run


def open(db: Database, schema: str = "concise", *, read_only: bool = False) -> Run:
    """Open the result that `mine` or `condense` stored in a database file, or on a connection."""
    with opened(db, may_create=False, read_only=read_only) as database:
        engine = LiveEngine(database.connection)
        run = Run(database, find_target(engine, schema))
        if "run" not in run.table_names():
            raise InputError(
                f"There is no result in schema {schema!r}. Check `db` and `schema`, or mine first."
            )
        check_format(engine, run.target)
    return run
