"""Items that a user names: to match them, leave them out, or replace them by categories."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from concise_sql.engine.base import Engine
from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier, literal
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import signs
from concise_sql.sources.containers import open_records
from concise_sql.sources.files import find_files, format_of
from concise_sql.sources.frames import open_pairs
from concise_sql.sources.records import Column, Records, folded, listed
from concise_sql.sources.source import Source

log = logging.getLogger("concise_sql")


def matching_items(
    engine: Engine, name: str, patterns: Iterable[Any], known: str, option: str
) -> None:
    """Write the work table `name`, with the `item` of each row of `known` that a pattern names.

    `known` can stand after FROM and has a column `item`. Items are compared as text, and
    `churn=*` names each that starts with `churn=`. A pattern that names none is an InputError
    with near matches, which speaks of `option`. It works in a script too.
    """
    texts = [str(one).lower() if isinstance(one, bool) else str(one) for one in patterns]
    engine.refuse_if(
        "sources/unknown_items", InputError, patterns=texts, known=known, option=option
    )
    engine.table(name, "sources/matching_items", patterns=texts, known=known)


def with_items_replaced(engine: Engine, source: Source, options: ReadOptions) -> Source:
    """Apply `exclude_items`, and the hierarchy in the work table `source_hierarchy`."""
    has_hierarchy = options.hierarchy is not None
    if not (options.exclude_items or has_hierarchy):
        return source
    values = {"source": source, "has_hierarchy": has_hierarchy}
    engine.table("source_items", "sources/distinct_items", **values)
    dropped = dict(source.dropped)
    if options.exclude_items:
        known = f"({engine.render('sources/nameable_items', **values)})"
        matching_items(engine, "source_excluded", options.exclude_items, known, "exclude_items")
        dropped["excluded_item_rows"] = f"({engine.render('sources/excluded_count')})"
    engine.table(
        "source_new_items", "sources/new_items", excludes=bool(options.exclude_items), **values
    )
    if has_hierarchy:
        engine.refuse_if("sources/hierarchy_misfit", InputError)
    rows = f"({engine.render('sources/replaced_items', **values)})"
    return replace(source, rows=rows, dropped=dropped)


def read_hierarchy(engine: LiveEngine, options: ReadOptions) -> None:
    """Write the work table `source_hierarchy`: item and category, as text."""
    given = options.hierarchy
    if isinstance(given, Mapping):
        _store_hierarchy(engine, open_pairs(engine, given), options)
        return
    paths = find_files(str(given)) if isinstance(given, str) or hasattr(given, "__fspath__") else []
    kind = format_of(paths[0]) if paths else None
    as_table = ReadOptions(
        given,
        layout="table",
        header=True if kind in ("text", "workbook") else None,
        encoding=options.encoding if kind == "text" else None,
    )
    try:
        with open_records(engine, as_table) as records:
            _store_hierarchy(engine, records, options)
    except InputError as failure:
        raise InputError(f"In `hierarchy`: {failure}") from failure


def report_uncategorized(engine: LiveEngine) -> None:
    """Warn of the items that the hierarchy lacks."""
    (found,) = engine.fetch("sources/uncategorized")
    if found["count"]:
        log.warning(
            "`hierarchy` has no category for %s of the items, such as %s. They stay as they are.",
            f"{found['count']:,}",
            listed(found["examples"]),
        )


def report_lookalikes(engine: LiveEngine, known: str) -> None:
    """Warn of items that a person would take for one. `known` has a row for each `item`."""
    if groups := engine.fetch("sources/lookalikes", known=known):
        log.warning(
            "Items that differ only in letter case, width, spaces or a final period are kept "
            "apart, such as %s (%s in all).",
            listed(groups[0]["spellings"]),
            f"{groups[0]['group_count']:,} such group{'s' * (groups[0]['group_count'] > 1)}",
        )


def _store_hierarchy(engine: LiveEngine, records: Records, options: ReadOptions) -> None:
    columns = records.columns
    items = [c for c in columns if folded(c.name) == folded(options.item or "item")]
    items = items or [column for column in columns if signs.names_item(column.name)]
    categories = [column for column in columns if folded(column.name) == "category"]
    rows = records.sql
    if len(columns) == 2:
        # A file may have no header. If it has one, that is a harmless pair more.
        if not (items or categories) and records.sample is not None:
            names = ", ".join(literal(column.name) for column in columns)
            rows = f"(FROM {rows} UNION ALL SELECT {names})"
        is_reversed = categories == columns[:1] or items == columns[1:]
        items, categories = [columns[is_reversed]], [columns[not is_reversed]]
    if len(items) != 1 or len(categories) != 1:
        raise InputError(
            f"{records.name} must have two columns, or columns named item and category, "
            f"but has {listed([column.name for column in columns])}."
        )
    store_hierarchy(engine, rows, items[0], categories[0])


def store_hierarchy(
    engine: Engine, rows: str, item: Column | None = None, category: Column | None = None
) -> None:
    """Write `source_hierarchy` from two columns, by default those named item and category."""
    item = item or Column("item", identifier("item"), None)
    category = category or Column("category", identifier("category"), None)
    engine.table("source_hierarchy", "sources/hierarchy", rows=rows, item=item, category=category)
