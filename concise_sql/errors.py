"""The errors that users see. Each message names the cause and the fix."""

import difflib
from collections.abc import Iterable


class ConciseError(Exception):
    """Base class of every error that concise_sql raises."""

    exit_code = 1


class InputError(ConciseError):
    """A bad option, or a source that cannot be read as asked."""

    exit_code = 2


class LimitError(ConciseError):
    """The run passed a limit on its size, time or memory, and published nothing."""

    exit_code = 3


class LockedError(ConciseError):
    """Another process holds the database file."""

    exit_code = 4


class Interrupted(ConciseError, KeyboardInterrupt):
    """The run was stopped from outside, and published nothing."""

    exit_code = 130


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence with the near matches of a name, led by a space; empty when there are none."""
    by_folded_case = {candidate.casefold(): candidate for candidate in known}
    matches = difflib.get_close_matches(name.casefold(), by_folded_case, n=3)
    if not matches:
        return ""
    return f" Did you mean {' or '.join(repr(by_folded_case[match]) for match in matches)}?"
