"""From the reading options to a `Source`."""

import os

from concise_sql.engine.base import Engine
from concise_sql.engine.live import LiveEngine
from concise_sql.engine.templates import identifier
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import catalog, items, layouts
from concise_sql.sources.containers import open_records, refuse_file_options
from concise_sql.sources.expressions import Filtered, explaining_casts, filtered
from concise_sql.sources.files import is_data_file
from concise_sql.sources.plan import Plan, make_plan
from concise_sql.sources.records import Column, Records
from concise_sql.sources.source import Source


def read_source(engine: LiveEngine, options: ReadOptions, value: str | None = None) -> Source:
    """Read any source as (transaction, item).

    `value` is SQL over the source's rows, which becomes the DOUBLE column `value`. Reading
    writes work tables named `source_...`, so an engine holds one source at a time.
    """
    if (options.source is None) == (options.query is None):
        raise InputError("Give either a source (a table, a file, a frame) or `query`.")
    catalog.refuse_default_collation(engine)
    if options.hierarchy is not None:
        items.read_hierarchy(engine, options)
    with open_records(engine, options) as records, explaining_casts(options):
        options = options.adapted_to([column.name for column in records.columns])
        plan = make_plan(engine, records, options)
        if value and plan.layout != "long":
            raise InputError(f"`value` needs a row for each item, but the layout is {plan.layout}.")
        rows = filtered(engine, records, plan, options, value)
        if plan.layout == "long":
            laid = layouts.lay_long(engine, rows, plan, options.missing, bool(value))
        elif plan.layout == "baskets":
            laid = layouts.lay_baskets(engine, rows, plan, records, options)
        else:
            laid = layouts.lay_wide(engine, rows, plan, records, options)
        if options.where:
            lost = _filtered_count(engine, records.sql, laid)
            laid.dropped["filtered_rows"] = str(engine.execute(lost, "count filtered rows")[0][0])
    source = items.with_items_replaced(engine, _source(records, plan, laid), options)
    if options.hierarchy is not None:
        items.report_uncategorized(engine)
    return source


def unopened_table(engine: Engine, options: ReadOptions) -> Source:
    """A long table or view by its name alone, with no look at the catalog."""
    name = _table_name(options.source, "A script's source")
    if options.query is not None or options.layout not in (None, "long") or options.bins:
        raise InputError("A script reads a table or view with a row for each item. Make a view.")
    if not options.transaction or options.item is None:
        raise InputError("A script cannot look at the table: pass `transaction` and `item`.")
    refuse_file_options(options, "a script")

    def column(known_as: str) -> Column:
        return Column(known_as, identifier(known_as), type=None)

    plan = Plan(
        "long",
        keys=[column(key) for key in options.transaction],
        cells=[column(options.item)],
        segments=[column(segment) for segment in options.by],
        label=None if options.label is None else column(options.label),
    )
    rows = Filtered(name, is_stable=True)
    if options.where:
        sql = engine.render(
            "sources/filtered", rows=name, where=options.where, value=None, typing={}
        )
        rows = Filtered(f"({sql})", is_stable=False)
    laid = layouts.lay_long(engine, rows, plan, options.missing)
    engine.refuse_if("sources/unseen_item_faults", InputError, rows=laid.rows)
    if options.where:
        laid.dropped["filtered_rows"] = f"({_filtered_count(engine, name, laid)})"
    if options.hierarchy is not None:
        items.store_hierarchy(engine, _table_name(options.hierarchy, "A script's `hierarchy`"))
    records = Records(name, options.source, [])
    return items.with_items_replaced(engine, _source(records, plan, laid), options)


def sample_baskets(engine: LiveEngine, source: Source) -> list[list[str]]:
    """The two baskets with the lowest keys that have items, under their labels if any."""
    return [row["basket"] for row in engine.fetch("sources/sample_baskets", source=source)]


def _table_name(given: object, what: str) -> str:
    if not isinstance(given, str) or os.sep in given or is_data_file(given):
        raise InputError(f"{what} must be the name of a table or view. Make a view of a file.")
    return ".".join(map(identifier, catalog.name_parts(given)))


def _filtered_count(engine: Engine, rows: str, laid: layouts.Laid) -> str:
    return engine.render("sources/filtered_count", rows=rows, kept=laid.row_count)


def _source(records: Records, plan: Plan, laid: layouts.Laid) -> Source:
    return Source(
        laid.rows,
        records.name,
        plan.layout,
        reading=", ".join([_in_words(plan), *records.notes, *plan.notes]),
        segment_columns=tuple(column.name for column in plan.segments),
        has_labels=plan.label is not None,
        has_source_columns=plan.layout == "table",
        is_stored=records.is_stored,
        origin=records.sql,
        bins=laid.bins,
        dropped=records.dropped | laid.dropped,
    )


def _in_words(plan: Plan) -> str:
    keys = " + ".join(column.name for column in plan.keys)
    if plan.layout == "long":
        return f"one row per item (transaction: {keys}, item: {plan.cells[0].name})"
    shape = {
        "baskets": "one basket per row",
        "onehot": f"one-hot, {len(plan.cells):,} item columns",
        "table": f"a table of {len(plan.cells):,} attributes",
    }[plan.layout]
    return f"{shape} (transaction: {keys})" if keys else shape
