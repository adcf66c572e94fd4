"""Gives each column its part: from the options, or from the data where it leaves no doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import signs
from concise_sql.sources.records import Column, Records, Sample, listed


@dataclass
class Plan:
    """How rows become transactions. Without `keys`, each row is one."""

    layout: str
    keys: list[Column]
    #: The columns that hold items: one in the long layout.
    cells: list[Column]
    segments: list[Column] = field(default_factory=list)
    label: Column | None = None
    notes: list[str] = field(default_factory=list)


def make_plan(engine: LiveEngine, records: Records, options: ReadOptions) -> Plan:
    """The plan for a source. Rows are looked at only where the names do not settle it."""
    keys = [records.column(name, "transaction") for name in options.transaction]
    segments = [records.column(name, "by") for name in options.by]
    label = None if options.label is None else records.column(options.label, "label")
    item = None if options.item is None else records.column(options.item, "item")
    skipped = [records.column(name, "skip_columns") for name in options.skip_columns]
    taken = {*keys, *segments, *skipped, label, item}
    free = [column for column in records.columns if column not in taken]
    plan = Plan(options.layout or "", keys, [item] if item else [], segments, label)
    if item in keys:
        raise InputError(f"`transaction` and `item` both name {options.item!r}.")

    if records.other_cells:
        plan.layout = "baskets"
    elif not plan.layout:
        plan.layout = "table" if options.bins else _layout(engine, records, plan, free)

    if plan.layout == "long" and not (item and item.is_list):
        _find_long_columns(engine, records, plan, free)
    elif not plan.cells:
        _find_cells(engine, records, plan, [c for c in free if c not in records.index])
    if plan.cells and plan.cells[0].is_list and not records.other_cells and plan.layout != "table":
        plan.layout = "baskets"
        named = [column for column in free if signs.names_key(column.name) and not column.is_list]
        plan.keys = plan.keys or named[: len(named) == 1]
    _check(plan, records, options)
    return plan


def _layout(engine: LiveEngine, records: Records, plan: Plan, free: list[Column]) -> str:
    if plan.cells:
        return "long"
    keys, items = _long_candidates(plan, free)
    is_long = len(keys) == len(items) == 1
    lists = [column for column in free if column.is_list]
    if is_long and (len(free) <= 2 or lists):
        return "long"
    if len(lists) == 1:
        return "baskets"
    rest = [column for column in free if column not in records.index]
    rows = _cells_of(records, records.first_rows(engine), rest)
    names = [column.name for column in rest]
    others = _not_flags(rest, rows)
    has_flags = len(rest) - len(others) > 1 and any(map(any, rows))
    if has_flags and others in ([], [_row_id(rest, rows)]):
        return "onehot"
    if is_long:
        return "long"
    if signs.names_places(names) or (signs.names_positions(names) and signs.are_baskets(rows)):
        return "baskets"
    raise _layout_in_doubt(records, plan, free, rows)


def _long_candidates(plan: Plan, free: list[Column]) -> tuple[list[Column], list[Column]]:
    """The columns that could be the key, and those that could be the item."""
    keys = plan.keys[:1] or [column for column in free if signs.names_key(column.name)]
    items = plan.cells or [column for column in free if signs.names_item(column.name)]
    others = [column for column in free if column not in keys + items]
    if len(others) == 1 and len(keys) + len(items) == 1:
        return keys or others, items or others
    if len(others) == len(free) == 2 and not keys + items and plan.layout == "long":
        return others[:1], others[1:]
    return keys, items


def _find_long_columns(
    engine: LiveEngine, records: Records, plan: Plan, free: list[Column]
) -> None:
    keys, items = _long_candidates(plan, free)
    for option, found in ("transaction", keys), ("item", items):
        if len(found) != 1:
            example = found[0].name if found else "COLUMN"
            raise InputError(
                f'Which column of {records.name} is the {option}? Pass `{option}="{example}"`. '
                f"The columns are {listed([column.name for column in records.columns])}."
            )
    is_guessed = not plan.cells
    plan.keys, plan.cells = plan.keys or keys, items
    if is_guessed and items[0].type == "VARCHAR":
        rows = _cells_of(records, records.first_rows(engine), [*plan.keys, items[0]])
        joined = [row[-1] for row in rows if any(mark in row[-1] for mark in ",;|")]
        if len(joined) * 3 > len(rows) == len({tuple(row[:-1]) for row in rows}) > 1:
            raise InputError(
                f"The column {items[0].name!r} seems to hold whole baskets, like "
                f'{joined[0][:60]!r}. Pass `item="{items[0].name}"`: with `layout="baskets"` to '
                "split them, or alone if each is one item."
            )


def _find_cells(engine: LiveEngine, records: Records, plan: Plan, free: list[Column]) -> None:
    """The columns of items where a row is a transaction: all that have no other part."""
    lists = [column for column in free if column.is_list]
    if plan.layout == "baskets" and len(lists) == 1:
        plan.cells = lists
        return
    if len(free) > 1:
        rows = _cells_of(records, records.first_rows(engine), free)
        find_id = _row_id if plan.layout == "onehot" else _leading_id
        if (found := find_id(free, rows)) and not (plan.layout == "table" and _repeats(rows)):
            plan.notes.append(f"no items in the column {found.name!r}")
            free = [column for column in free if column is not found]
    plan.cells = [*free, records.other_cells] if records.other_cells else free


def _repeats(rows: Sample) -> bool:
    return len({row[0] for row in rows}) < len(rows)


def _leading_id(columns: list[Column], rows: Sample) -> Column | None:
    """The first column, if it is named as an id or counts the cells after it."""
    if [column.name for column in columns[:2]] == ["column1", "column2"]:
        return None  # without a header the names are ours, and say nothing
    is_id = signs.names_row(columns[0].name) or signs.leads_with_count(rows)
    return columns[0] if is_id else None


def _not_flags(columns: list[Column], rows: Sample) -> list[Column]:
    by_column = zip(columns, zip(*rows, strict=True), strict=False)
    return [column for column, cells in by_column if not signs.are_flags(cells)]


def _row_id(columns: list[Column], rows: Sample) -> Column | None:
    """The column of a one-hot table that names the rows, and so is no item."""
    others = _not_flags(columns, rows)
    column = others[0] if len(others) == 1 else columns[0]
    at = columns.index(column)
    cells = [row[at] for row in rows]
    is_distinct = len(set(cells)) == len(cells)
    if column not in others:  # an index of two rows looks like flags
        is_index = cells in (["0"], ["0", "1"]) and signs.names_row(column.name)
        return column if is_index else None
    # Quantities differ from row to row too, but not for long.
    is_worded = not any(signs.is_number(cell) or len(cell) < 2 for cell in cells)
    is_serial = len(others) == 1 and all(len(cell) > 2 for cell in cells)
    is_numbered = cells in ([str(n + start) for n in range(len(cells))] for start in (0, 1))
    enough = 3 if is_worded or is_serial or is_numbered else 20
    is_id = signs.names_row(column.name) or (is_distinct and len(cells) >= enough)
    return column if is_id else None


def _cells_of(records: Records, rows: Sample, columns: Sequence[Column]) -> Sample:
    position = {column: at for at, column in enumerate(records.columns)}
    places = [position[column] for column in columns]
    return [[row[at] if at < len(row) else "" for at in places] for row in rows]


def _layout_in_doubt(records: Records, plan: Plan, free: list[Column], rows: Sample) -> InputError:
    names = [column.name for column in free] or ["COLUMN"]
    keys, items = _long_candidates(plan, free)
    key = keys[0].name if keys else "COLUMN"
    item = items[0].name if items else "COLUMN"
    cell = rows[0][-1] if rows and rows[0] else "value"
    return InputError(
        f"The layout of {records.name} is in doubt; its columns are "
        f"{listed([column.name for column in records.columns])}. If a row is one item of a "
        f'transaction, pass `transaction="{key}"` (one or several) and `item="{item}"`. '
        f'If a row is a record, `layout="table"` makes items like {f"{names[-1]}={cell[:30]}"!r}. '
        'If each cell is an item, pass `layout="baskets"`; if each column is one, '
        '`layout="onehot"`.'
    )


def _check(plan: Plan, records: Records, options: ReadOptions) -> None:
    if not plan.cells:
        raise InputError(f"No column of {records.name} is left to hold items.")
    if plan.label and plan.layout != "long":
        raise InputError(f"`label` needs a row for each item, but the layout is {plan.layout}.")
    if options.bins and plan.layout != "table":
        raise InputError(f'`bins` needs `layout="table"`, but the layout is {plan.layout}.')
    for column in plan.cells:
        is_basket = plan.layout == "baskets" and column.is_list
        if (column.element("") if is_basket else column).is_nested:
            raise InputError(
                f"The column {column.name!r} holds nested values, which cannot be items. Pick a "
                "field with `query`, or leave the column out with `skip_columns`."
            )
    names = [column.name for column in plan.cells]
    if plan.layout == "table" and len(set(names)) < len(names):
        twice = next(name for name in names if names.count(name) > 1)
        raise InputError(f"{records.name} has several columns named {twice!r}. Rename them.")
