"""Options of `profile`."""

from dataclasses import dataclass

from concise_sql.options.base import option
from concise_sql.options.mining import MineOptions


@dataclass(kw_only=True)
class ProfileOptions(MineOptions):
    """All that `mine` takes, so that one set of options serves both."""

    top: int = option(10, "How many of the commonest items to list.", int, minimum=1, maximum=10**5)
