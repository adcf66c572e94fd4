"""A user's SQL over the source's rows: `where`, and `value`."""

import itertools
import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import literal
from concise_sql.errors import InputError, did_you_mean
from concise_sql.options.reading import ReadOptions
from concise_sql.sources.plan import Plan
from concise_sql.sources.records import Column, Records, bound, folded, one_line

log = logging.getLogger("concise_sql")

_MOST_TYPINGS = 256


@dataclass(frozen=True)
class Filtered:
    """The rows that pass `where`, with `value` as the column `_value`."""

    sql: str
    is_stable: bool


def filtered(
    engine: LiveEngine, records: Records, plan: Plan, options: ReadOptions, value: str | None
) -> Filtered:
    """Check the expressions without running them, and apply them."""
    given = {name: sql for name, sql in [("where", options.where), ("value", value)] if sql}
    if not given:
        return Filtered(records.sql, records.is_stable)
    nodes = [node for name, sql in given.items() for node in _parsed(engine, name, sql)]
    names = {folded(node["column_names"][0]) for node in nodes if "column_names" in node}
    used = [
        records.column(column.name, next(iter(given)))  # refuses a name that two columns have
        for column in records.columns
        if folded(column.name) in names
    ]
    facts = _facts(engine, records, [column for column in used if column.decimal_mark], options)
    choices = {
        column: _types(facts.get(column), is_code=column in [*plan.keys, *plan.cells[:1]])
        for column in (used if records.is_renamed else [])
    }
    if any(fact["has_local_dates"] for fact in facts.values()) and "strptime" not in str(given):
        log.warning("Dates like 31/01/2024 compare as text, not in time order. Use strptime().")

    failures = []
    for typing in itertools.islice(_typings(choices), _MOST_TYPINGS):
        values = {"rows": records.sql, "typing": typing, "missing": options.missing}
        sql = engine.render("sources/filtered", where=options.where, value=value, **values)
        try:
            bound(engine, sql)
        except duckdb.Error as failure:
            failures.append(failure)
        else:
            return Filtered(f"({sql})", records.is_stable and _is_stable(engine, nodes, records))
    raise _unbound(given, failures[0], records, facts)


@contextmanager
def explaining_casts(options: ReadOptions) -> Iterator[None]:
    """DuckDB accepts `item = 7` on text, and fails only at the first value that is no number."""
    try:
        yield
    except InputError as failure:
        if options.where and isinstance(failure.__cause__, duckdb.ConversionException):
            hint = "In `where`, compare text with text, as in item = '7', or use TRY_CAST."
            raise InputError(f"{failure} {hint}") from failure
        raise


def _parsed(engine: LiveEngine, option: str, expression: str) -> list[dict[str, Any]]:
    """The nodes of an expression's syntax tree."""
    select = f"SELECT ({expression}\n)"
    ((tree,),) = engine.execute(f"SELECT json_serialize_sql({literal(select)})", f"parse {option}")
    nodes: list[dict[str, Any]] = []
    json.loads(tree, object_hook=nodes.append)
    if nodes[-1]["error"] or len(nodes[-1]["statements"]) != 1:
        cause = nodes[-1].get("error_message", "it has several statements")
        raise InputError(f"`{option}` must be one SQL expression, such as quantity > 0: {cause}.")
    return nodes


def _is_stable(engine: LiveEngine, nodes: list[dict[str, Any]], records: Records) -> bool:
    """Whether two scans must agree. `current_date` parses as a column that the table lacks."""
    columns = {folded(column.name) for column in records.columns}
    for node in nodes:
        is_outside = "column_names" in node and columns.isdisjoint(
            map(folded, node["column_names"])
        )
        if is_outside or node.get("class") == "SUBQUERY":
            return False
    called = {
        n["function_name"] for n in nodes if "function_name" in n and not n.get("is_operator")
    }
    return not called or not engine.fetch("sources/volatile_functions", names=sorted(called))


def _facts(
    engine: LiveEngine, records: Records, columns: list[Column], options: ReadOptions
) -> dict[Column, dict[str, Any]]:
    """What all the values of some text columns have in common. A sample could mislead."""
    if not columns:
        return {}
    values = {"rows": records.sql, "columns": columns, "missing": options.missing}
    (found,) = engine.fetch("sources/text_types", **values)
    return dict(zip(columns, found.values(), strict=True))


def _types(facts: dict[str, Any] | None, is_code: bool) -> list[str | None]:
    """The types that a column can take in an expression, the likeliest first. None is its own."""
    if facts is None:
        return [None]
    if facts["word"] is not None:
        if not facts["are_times"]:
            return [None]
        return [None, "TIMESTAMP"] if facts["are_plain_times"] else ["TIMESTAMP", None]
    number = "BIGINT" if facts["are_whole"] else "DOUBLE"
    return [None, number] if is_code or facts["has_leading_zeros"] else [number, None]


def _typings(choices: dict[Column, list[str | None]]) -> Iterator[dict[Column, str | None]]:
    """Each way to type the columns, those first that keep most of the likeliest types."""
    open_ = [column for column, types in choices.items() if len(types) > 1]
    for count in range(len(open_) + 1):
        for changed in itertools.combinations(open_, count):
            yield {column: types[column in changed] for column, types in choices.items()}


def _unbound(
    given: dict[str, str],
    failure: duckdb.Error,
    records: Records,
    facts: dict[Column, dict[str, Any]],
) -> InputError:
    options = " or ".join(f"`{name}`" for name in given)
    if unknown := re.search(r'Referenced column "(.*)" (was )?not found', str(failure)):
        hint = did_you_mean(unknown[1], (column.name for column in records.columns))
        return InputError(
            f"{options} names {unknown[1]!r}, which is not a column of {records.name}.{hint} "
            "In SQL, text goes in 'single quotes' and a name with spaces in \"double quotes\"."
        )
    hints = [
        f" The column {column.name!r} is text, since it holds {fact['word']!r}; if that means no "
        f'value, pass `missing="{fact["word"]}"`.'
        for column, fact in facts.items()
        if fact["word"] is not None and fact["has_numbers"]
    ]
    return InputError(f"Cannot use {options}: {one_line(failure)}{''.join(hints)}")
