"""Non-redundant positive and negative association rules, mined inside DuckDB."""

import logging

from concise_sql.api import mine, open
from concise_sql.condensing import compare, condense
from concise_sql.errors import ConciseError, InputError, Interrupted, LimitError, LockedError
from concise_sql.profiling import Profile, profile
from concise_sql.results.run import Run
from concise_sql.scripting import script
from concise_sql.version import __version__

logging.getLogger("concise_sql").addHandler(logging.NullHandler())

__all__ = [
    "ConciseError",
    "InputError",
    "Interrupted",
    "LimitError",
    "LockedError",
    "Profile",
    "Run",
    "__version__",
    "compare",
    "condense",
    "mine",
    "open",
    "profile",
    "script",
]
