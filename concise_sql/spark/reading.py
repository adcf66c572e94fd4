"""Settles how a DataFrame is read from its schema alone, so that every task reads it alike."""

from dataclasses import dataclass, replace

from pyspark.sql import DataFrame, functions
from pyspark.sql.pandas.types import to_arrow_schema

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import Source, read_source
from concise_sql.sources.containers import refuse_file_options
from concise_sql.sources.expressions import filtered
from concise_sql.sources.frames import open_arrow
from concise_sql.sources.plan import Plan, make_plan
from concise_sql.sources.records import Records, cell_name, folded, listed
from concise_sql.spark.jobs import SPARK_FAILURES, cause_of

# Each of these needs to see all rows, or the driver's database, before it can read one row.
_INSTEAD = {
    "query": "Pass the DataFrame of spark.sql(...)",
    "bins": "Cut the numbers in the DataFrame",
    "exclude_items": "Set those items to NULL in the DataFrame, or list them in `missing`",
    "hierarchy": "Join the categories to the DataFrame",
    "separator": "Split the text into a list in the DataFrame",
}
_ROW_KEY = "_concise_row"


@dataclass(frozen=True)
class Reading:
    """The columns that the tasks need, and options that leave them nothing to infer."""

    #: Its columns are named by position, since Spark's rules for names are not ours.
    frame: DataFrame
    names: list[str]
    options: ReadOptions
    source: Source
    #: SQL on the driver with the columns of the source's long form, and no rows.
    no_lines: str


def refuse_unsupported(options: ReadOptions) -> None:
    """Refuse what cannot work on Spark, before a cluster is started."""
    for name, instead in _INSTEAD.items():
        if options.is_given(name):
            raise InputError(f"`{name}` does not work on Spark. {instead}.")
    refuse_file_options(options, "a source on Spark")
    if options.layout in ("onehot", "table"):
        raise InputError(
            f"The {options.layout} layout does not work on Spark. Make a row for each item, "
            "or a column of lists, and pass `item`."
        )


def planned(engine: LiveEngine, frame: DataFrame, name: str, options: ReadOptions) -> Reading:
    """Check the options against the columns. No row is read."""
    if frame.isStreaming:
        raise InputError("A streaming DataFrame has no end. Mine a table or files.")
    try:
        empty = to_arrow_schema(frame.schema).empty_table()
    except SPARK_FAILURES as failure:
        raise InputError(f"Cannot read {name}: {cause_of(failure)}. Drop the column.") from failure
    records = replace(open_arrow(engine, empty, name), is_stable=True)
    plan = _plan(engine, records, options)
    if not filtered(engine, records, plan, options, None).is_stable:
        raise InputError(
            "On Spark, `where` must depend on the row alone, since a task may run twice: "
            "no subquery, clock or random number. Filter the DataFrame, and save it."
        )
    explicit = ReadOptions(
        layout=plan.layout,
        transaction=[column.name for column in plan.keys],
        item=plan.cells[0].name,
        label=options.label,
        by=options.by,
        where=options.where,
        missing=options.missing,
    )
    source = read_source(engine, replace(explicit, source=empty))
    no_lines = source.rows
    # No such table exists: a step that read the rows on the driver must fail, not find none.
    source = replace(source, name=name, rows=engine.work("rows_stay_on_spark"), is_stored=False)

    used = _used_positions(records, plan, options.where or "")
    names = [records.columns[position].name for position in used]
    frame = frame.toDF(*map(cell_name, range(len(records.columns)))).select(*map(cell_name, used))
    if not plan.keys:
        # Sorted, a task that runs again numbers its rows as before, in whatever order they come.
        frame = frame.sortWithinPartitions(functions.xxhash64(*frame.columns))
        frame = frame.withColumn(_ROW_KEY, functions.monotonically_increasing_id())
        names, explicit = [*names, _ROW_KEY], replace(explicit, transaction=_ROW_KEY)
    return Reading(frame, names, explicit, source, no_lines)


def _plan(engine: LiveEngine, records: Records, options: ReadOptions) -> Plan:
    has_lists = any(column.is_list for column in records.columns)
    layout = options.layout or (None if has_lists else "long")
    plan = make_plan(engine, records, replace(options, layout=layout))
    if plan.layout != "long" and not (len(plan.cells) == 1 and plan.cells[0].is_list):
        raise InputError(
            "On Spark, a row is one item or has a list of items. Pass `transaction` and `item`, "
            f"or a column of lists as `item`. The columns are "
            f"{listed([column.name for column in records.columns])}."
        )
    return plan


def _used_positions(records: Records, plan: Plan, where: str) -> list[int]:
    """The columns to scan. `where` can name a column only by spelling it, or by a pattern."""
    named = [*plan.keys, *plan.cells, *plan.segments, plan.label]
    text = folded(where).replace('""', '"')
    has_pattern = "columns" in text or "#" in text
    return [
        position
        for position, column in enumerate(records.columns)
        if column in named or has_pattern or (text and folded(column.name) in text)
    ]
