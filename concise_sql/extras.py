"""Libraries that are installed on demand."""

import importlib
from typing import Any

from concise_sql.errors import InputError


def optional(module: str, extra: str, purpose: str) -> Any:
    """A module from one of the package's extras."""
    try:
        return importlib.import_module(module)
    except ImportError as failure:
        raise InputError(
            f"{purpose} needs {module}. In a clone of concise_sql, run: pip install '.[{extra}]'"
        ) from failure
