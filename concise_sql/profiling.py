"""`profile`: what the data looks like, and what each threshold would yield."""

import copy

from concise_sql.engine.database import opened
from concise_sql.job import started
from concise_sql.options.base import takes
from concise_sql.options.profiling import ProfileOptions
from concise_sql.preview.distortions import find_distortions
from concise_sql.preview.ladder import Ladder
from concise_sql.preview.profile import Profile
from concise_sql.results.remarks import dropped_in_words
from concise_sql.results.tables import check_segment_columns

__all__ = ["Profile", "profile"]


@takes(ProfileOptions)
def profile(options: ProfileOptions) -> Profile:
    """Describe a source, and what `mine` would find in it at a ladder of thresholds.

    It takes the options of `mine`, and writes nothing. A threshold that is given joins the ladder.
    """
    return profile_with(options)


def profile_with(options: ProfileOptions) -> Profile:
    """`profile`, for a caller that has the options as an object."""
    with opened(options.db, may_create=False, read_only=True) as database:
        connected = copy.copy(options)
        connected.db = database.connection
        with started(connected, ()) as job:
            engine, source = job.engine, job.counter.source
            check_segment_columns(source)
            ladder = Ladder(job.counter, options)
            ladder.count_generators()
            [totals] = engine.fetch("profile/totals")
            [sizes] = engine.fetch("profile/basket_sizes")
            found = Profile(
                source=source.name,
                reading=source.reading,
                dropped=dropped_in_words([totals]),
                n_transactions=totals["n_transactions"],
                n_items=totals["n_items"],
                n_segments=totals["n_segments"],
                basket_sizes=sizes,
                top_items=engine.fetch("profile/top_items", top=options.top),
                distortions=list(find_distortions(engine, source, sizes)),
                ladder=ladder.climb(),
            )
    database.close()
    return found
