"""Sources in Python's memory: pandas, Polars and Arrow frames, and lists of baskets."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import replace
from typing import Any

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.extras import optional
from concise_sql.sources.records import Records, cell_name, columns_of, folded

# pandas' word for what a column of objects holds, and the type that loses none of it.
_OBJECT_TYPES = {
    "boolean": "boolean",
    "floating": "float64",
    "integer": "Int64",
    "integer-na": "Int64",
    "mixed-integer-float": "float64",
}
_UNKNOWN_TO_DUCKDB = ("Sparse", "complex", "interval", "period")
_READ_BY_DUCKDB = ("bytes", "date", "datetime", "string", "time")


def open_arrow(engine: LiveEngine, frame: Any, name: str) -> Records:
    """Anything that speaks Arrow. A stream is read once, since it has no second scan."""
    pyarrow = optional("pyarrow", "arrow", f"Reading {name}")
    is_dataset = not hasattr(frame, "__arrow_c_stream__")
    table = frame.to_table() if is_dataset else pyarrow.table(frame)
    names = table.column_names
    return _registered(engine, table.rename_columns(_cell_names(names)), names, name)


def open_pandas(engine: LiveEngine, frame: Any, item: str | None, name: str = "a frame") -> Records:
    """A DataFrame or a Series. The levels of a named index count as columns."""
    import pandas

    if isinstance(frame, pandas.Series):
        frame = frame.to_frame("item" if frame.name is None else frame.name)
    levels = [level for level in frame.index.names if level is not None]
    levels = [level for level in levels if level not in list(frame.columns)]
    names = [*map(str, levels), *_column_names(frame.columns)]
    if levels:
        index = frame.index.to_frame(index=False)[levels]
        frame = pandas.concat([index, frame.reset_index(drop=True)], axis="columns")
    frame = frame.set_axis(_cell_names(names), axis="columns").reset_index(drop=True)

    # DuckDB types a column of objects from a sample, and rounds or refuses what comes later.
    loose = [
        column
        for column, dtype in frame.dtypes.items()
        if pandas.api.types.is_object_dtype(dtype)
        or str(dtype).startswith(_UNKNOWN_TO_DUCKDB)
        or _is_cut(dtype)
    ]
    lists = [
        column
        for column, known_as in zip(frame.columns, names, strict=True)
        if (item is None or folded(item) == folded(known_as))
        and column in loose
        and _holds_lists(frame[column])
    ]
    if len(lists) == 1:
        frame = frame.assign(_basket=frame.index + 1).explode(lists[0], ignore_index=True)
    if loose:
        typed = {column: _typed(frame[column]) for column in loose}
        frame = pandas.DataFrame({**dict(frame.items()), **typed}, copy=False)

    records = _registered(engine, frame, names, name)
    records.index = records.columns[: len(levels)]
    if len(lists) == 1:
        at = frame.columns.get_loc(lists[0])
        items = records.columns[at]
        sql = engine.render("sources/frame_lists", records=records, items=items)
        records.sql = f"({sql})"
        records.columns[at] = replace(items, type=f"{items.type}[]")
    return records


def open_baskets(engine: LiveEngine, baskets: Iterable[Any]) -> Records:
    """A list of baskets, or a dict of them."""
    import pandas

    listed = list(baskets.values() if isinstance(baskets, Mapping) else baskets)
    kinds = set(map(type, listed))
    for kind in kinds:
        if not issubclass(kind, Iterable) or issubclass(kind, str | bytes | Mapping):
            raise InputError(
                f"Each basket must be a list, tuple or set of items, not a {kind.__name__}. "
                "For records, pass a DataFrame; for several files, a folder or a glob."
            )
    if not all(issubclass(kind, Sized) for kind in kinds):  # such as map(str.strip, cells)
        listed = list(map(list, listed))
    # An empty list would leave no sign that the column holds baskets.
    frame = pandas.DataFrame({"item": pandas.Series(listed or [[]], dtype=object)})
    if isinstance(baskets, Mapping) and baskets:
        frame["transaction_id"] = pandas.Series(list(baskets), dtype=object)
    records = open_pandas(engine, frame, "item", "a list of baskets")
    if not listed:
        records.sql = f"(FROM {records.sql} LIMIT 0)"
    return records


def open_pairs(engine: LiveEngine, categories: Mapping[Any, Any]) -> Records:
    """A dict from an item to its category, or to several."""
    import pandas

    pairs = {"item": list(categories), "category": list(categories.values())}
    frame = pandas.DataFrame(pairs, dtype=object).explode("category")
    return open_pandas(engine, frame, None, "a dict")


def _cell_names(names: Sequence[str]) -> list[str]:
    return [cell_name(position) for position in range(len(names))]


def _column_names(columns: Any) -> list[str]:
    """`unstack` leaves the same outer level above every item."""
    while columns.nlevels > 1 and columns.get_level_values(0).nunique() == 1:
        columns = columns.droplevel(0)
    return [str(name) for name in columns]


def _is_cut(dtype: Any) -> bool:
    """Whether a type is that of `pandas.cut`, or another categorical that DuckDB cannot read."""
    return str(dtype) == "category" and str(dtype.categories.dtype).startswith(_UNKNOWN_TO_DUCKDB)


def _holds_lists(column: Any) -> bool:
    from pandas.api.types import is_list_like

    present = column.dropna()
    return len(present) > 0 and is_list_like(present.iloc[0]) and type(present.iloc[0]) is not dict


def _typed(column: Any) -> Any:
    """A column of one plain type. A mixture becomes text, so that 1 and '1' are one item."""
    import pandas

    if isinstance(column.dtype, pandas.SparseDtype):
        return column.sparse.to_dense()
    kind = pandas.api.types.infer_dtype(column, skipna=True)
    if kind == "decimal":
        # DuckDB would round them all to the digits of those that it samples.
        is_even = column.dropna().map(lambda number: number.as_tuple().exponent).nunique() == 1
        return column if is_even else column.astype("string")
    if kind in _READ_BY_DUCKDB and column.notna().any():
        return column
    if kind == "mixed" and _holds_lists(column):
        return column
    try:
        return column.astype(_OBJECT_TYPES.get(kind, "string"))
    except (OverflowError, TypeError):  # integers beyond 64 bits
        return column.astype("string")


def _registered(engine: LiveEngine, frame: Any, names: Sequence[str], name: str) -> Records:
    if not names:
        raise InputError(f"The source is {name} with no columns.")
    sql = engine.register(frame)
    columns = [
        replace(column, name=known_as)
        for column, known_as in zip(columns_of(engine, sql, name), names, strict=False)
    ]
    return Records(sql, name, columns, is_stored=True, is_renamed=True)
