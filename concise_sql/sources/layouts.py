"""Each layout's way from the filtered rows to (transaction, item)."""

import logging
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from concise_sql.engine.base import Engine
from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.reading import DEFAULT_BINS, ReadOptions
from concise_sql.sources.expressions import Filtered
from concise_sql.sources.plan import Plan
from concise_sql.sources.records import Column, Records
from concise_sql.sources.signs import column_cells

log = logging.getLogger("concise_sql")

#: A column of a table with no more distinct numbers than this keeps them as items.
MOST_KEPT_NUMBERS = 10


@dataclass
class Laid:
    """Rows in long form, and SQL for the number of source rows that they came from."""

    rows: str
    row_count: str
    bins: str | None = None
    dropped: dict[str, str] = field(default_factory=dict)


def lay_long(
    engine: Engine, rows: Filtered, plan: Plan, missing: Sequence[str], has_value: bool = False
) -> Laid:
    """A row for each item. A stable source is read in place."""
    values = {"rows": rows.sql, "plan": plan, "missing": missing, "has_value": has_value}
    if rows.is_stable:
        long = f"({engine.render('sources/long', **values)})"
    else:
        engine.table("source_rows", "sources/long", **values)
        long = engine.work("source_rows")
    return _without_missing(engine, Laid(long, f"(SELECT count(*) FROM {long})"), missing)


def lay_baskets(
    engine: LiveEngine, rows: Filtered, plan: Plan, records: Records, options: ReadOptions
) -> Laid:
    """A row for each transaction, with its items in a list, in one text, or one to a cell."""
    cells = plan.cells
    is_joined = len(cells) == 1 and cells[0].type == "VARCHAR"
    # In a file the separator is that of the cells, and no longer inside one.
    separator = options.separator if is_joined and cells[0].decimal_mark is None else None
    if is_joined and separator is None:
        texts = column_cells(records.first_rows(engine), records.columns.index(cells[0]))
        # Lists saved as text: by pandas, or in braces by PostgreSQL and from Python's sets.
        if {text[0] + text[-1] for text in texts} in ({"[]"}, {"{}"}):
            as_list = f"regexp_replace({cells[0].sql}, '(?s)^\\{{(.*)\\}}$', '[\\1]')::VARCHAR[]"
            plan = replace(plan, cells=[replace(cells[0], sql=as_list, type="VARCHAR[]")])
        else:
            separator = max(",;|", key="".join(texts).count)
            plan.notes.append(f"split at {separator!r}")
    is_mixed = len({column.element("").type for column in cells}) > 1
    engine.table(
        "source_baskets",
        "sources/baskets",
        rows=rows.sql,
        plan=plan,
        missing=options.missing,
        separator=separator,
        as_text=is_mixed and not all(column.is_number for column in cells),
        as_whole=is_mixed and all(column.is_number for column in cells),
    )
    count = str(engine.size("source_baskets"))
    engine.table("source_rows", "sources/basket_items")
    engine.drop("source_baskets")
    return _without_missing(engine, Laid(engine.work("source_rows"), count), options.missing)


def lay_wide(
    engine: LiveEngine, rows: Filtered, plan: Plan, records: Records, options: ReadOptions
) -> Laid:
    """A row for each transaction and a column for each item (onehot) or attribute (table).

    Both find an item for each distinct value of each column, and join those to the cells.
    """
    engine.table("source_cells", "sources/cells", rows=rows.sql, plan=plan, missing=options.missing)
    engine.table(
        "source_values", "sources/cell_values", columns=plan.cells, missing=options.missing
    )
    if plan.layout == "onehot":
        engine.table("source_value_items", "sources/onehot_items")
        engine.refuse_if("sources/onehot_faults", InputError)
    else:
        _cut_numbers(engine, plan.cells, records, options)
        engine.table("source_value_items", "sources/table_items")
    engine.table("source_rows", "sources/cell_items", has_source_columns=plan.layout == "table")
    (counts,) = engine.fetch("sources/cell_counts", is_onehot=plan.layout == "onehot")
    engine.drop("source_cells", "source_values", "source_value_items", "source_cuts")
    return Laid(
        engine.work("source_rows"),
        str(counts.pop("row_count")),
        bins=engine.work("source_bins") if plan.layout == "table" else None,
        dropped={reason: str(count) for reason, count in counts.items() if count},
    )


def _cut_numbers(
    engine: LiveEngine, columns: list[Column], records: Records, options: ReadOptions
) -> None:
    wanted = dict(options.bins_by_column)
    default = wanted.pop(None, DEFAULT_BINS)
    asked = {
        records.column(name, "bins"): bins for name, bins in wanted.items() if name is not None
    }
    if unused := [column.name for column in asked if column not in columns]:
        raise InputError(f"`bins` names {unused[0]!r}, which holds no items.")
    most_kept = MOST_KEPT_NUMBERS if options.cuts_unnamed_columns else sys.maxsize
    engine.table(
        "source_cuts",
        "sources/cuts",
        columns=columns,
        asked=asked,
        default=default,
        most_kept=most_kept,
    )
    for stray in engine.fetch("sources/stray_words", most_kept=most_kept):
        cause = (
            f"The column {stray['name']!r} cannot be cut into bins, since it holds "
            f'{stray["word"]!r}. If that means no value, pass `missing="{stray["word"]}"`.'
        )
        if stray["is_asked"]:
            raise InputError(cause)
        log.warning("%s", cause)
    engine.table("source_bins", "sources/bins")


def _without_missing(engine: Engine, laid: Laid, missing: Sequence[str]) -> Laid:
    if not missing:
        return laid
    values = {"rows": laid.rows, "missing": missing}
    return replace(
        laid,
        rows=f"({engine.render('sources/without_missing', **values)})",
        dropped={"missing_values": f"({engine.render('sources/missing_count', **values)})"},
    )
