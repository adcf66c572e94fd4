"""The Jinja environment, and the two filters through which users' text reaches SQL."""

import contextlib
import functools
import numbers
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket

_PACKAGE = Path(__file__).parent.parent


def identifier(name: str) -> str:
    """A name, quoted."""
    return '"' + name.replace('"', '""') + '"'


def literal(value: Any) -> str:
    """A Python value as a SQL constant.

    Values are not bound as parameters: a script cannot bind, and binding imports pandas.
    """
    if value is None:
        return "NULL"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, numbers.Integral):
        return str(int(value)) if int(value) >= 0 else f"({int(value)})"
    if isinstance(value, float):
        return f"'{float(value)!r}'::DOUBLE"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, Mapping):
        return f"MAP({literal(list(value))}, {literal(list(value.values()))})"
    quoted = "'" + str(value).replace("'", "''") + "'"
    # The parser takes a NUL for the end of the statement.
    return "(" + quoted.replace("\0", "' || chr(0) || '") + ")" if "\0" in quoted else quoted


def render(template: str, **values: Any) -> str:
    """The SQL of `sql/<template>.sql`."""
    return _environment().get_template(f"{template}.sql").render(values).strip()


class _OptionalCache(jinja2.FileSystemBytecodeCache):
    """Compiling the templates takes longer than a small run, but a full disk must not fail one."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            super().dump_bytecode(bucket)


@functools.cache
def _environment() -> jinja2.Environment:
    # A wheel holds the templates inside the package; a checkout holds them beside it.
    folder = _PACKAGE / "sql" if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent / "sql"
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    with contextlib.suppress(OSError, RuntimeError):
        environment.bytecode_cache = _OptionalCache(pattern="concise_sql_%s.cache")
    environment.filters.update(identifier=identifier, literal=literal)
    return environment
