"""Non-redundant positive and negative association rules, mined inside DuckDB."""

import logging

from concise_sql.api import mine, open
from concise_sql.condensing import *  # noqa: F403
from concise_sql.errors import ConciseError, InputError, Interrupted, LimitError, LockedError
from concise_sql.profiling import *  # noqa: F403
from concise_sql.results.run import Run
from concise_sql.scripting import *  # noqa: F403
from concise_sql.version import __version__

logging.getLogger("concise_sql").addHandler(logging.NullHandler())

__all__ = [
    "ConciseError",
    "InputError",
    "Interrupted",
    "LimitError",
    "LockedError",
    "Run",
    "__version__",
    "mine",
    "open",
]
