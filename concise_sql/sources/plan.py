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

    if records.unnested and plan.layout in ("", "baskets", "long"):
        plan.layout, plan.cells = "baskets", [records.unnested[1]]
    elif records.other_cells:
        plan.layout = "baskets"
    elif not plan.layout:
        plan.layout = "table" if options.bins else _layout(engine, records, plan, free)

    if plan.layout == "long" and not (item and item.is_list):
        _find_long_columns(engine, records, plan, free)
    elif not plan.cells:
        _find_cells(engine, records, plan, [c for c in free if c not in records.index])
    if plan.layout == "long" and plan.cells[0].is_list:
        plan.layout = "baskets"
    _check(plan, records, options)
    return plan


def _layout(engine: LiveEngine, records: Records, plan: Plan, free: list[Column]) -> str:
    if plan.cells:
        return "long"
    if sum(column.is_list for column in free) == 1:
        return "baskets"
    keys, items = _long_candidates(plan, free)
    is_long = len(keys) == len(items) == 1
    if is_long and len(free) <= 2:
        return "long"
    rest = [column for column in free if column not in records.index]
    rows = _cells_of(records, records.first_rows(engine), rest)
    names = [column.name for column in rest]
    flags = [signs.are_flags([row[at] for row in rows]) for at in range(len(rest))]
    if len(rest) > 1 and any(map(any, rows)) and all(flags[1:]):
        if flags[0] or (len(rest) > 2 and _is_row_id(rest[0], rows, among_flags=True)):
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
            names = [column.name for column in found or free]
            example = f', as in `{option}="{names[0]}"`' if names else ""
            raise InputError(
                f"Which column of {records.name} is the {option}? Name it with `{option}`"
                f"{example}. The columns are {listed([column.name for column in records.columns])}."
            )
    is_guessed = not plan.cells
    plan.keys, plan.cells = plan.keys or keys, items
    if is_guessed and items[0].type == "VARCHAR":
        rows = _cells_of(records, records.first_rows(engine), [*plan.keys, items[0]])
        joined = [row[-1] for row in rows if any(mark in row[-1] for mark in ",;|")]
        if len(joined) * 3 > len(rows) == len({tuple(row[:-1]) for row in rows}) > 1:
            raise InputError(
                f"The column {items[0].name!r} seems to hold whole baskets, like {joined[0][:60]!r}."
                f' Pass `item="{items[0].name}"`: with `layout="baskets"` to split them, or alone '
                "if each is one item."
            )


def _find_cells(engine: LiveEngine, records: Records, plan: Plan, free: list[Column]) -> None:
    """The columns of items where a row is a transaction: all that have no other part."""
    lists = [column for column in free if column.is_list]
    if plan.layout == "baskets" and len(lists) == 1:
        plan.cells = lists
        return
    if plan.layout != "table" and free and (len(free) > 1 or records.other_cells):
        rows = _cells_of(records, records.first_rows(engine), free)
        if plan.layout == "onehot":
            among_flags = all(signs.are_flags(row[1:]) for row in rows)
            is_id = _is_row_id(free[0], rows, among_flags)
        else:
            # Without a header the names are ours, and say nothing.
            is_named = free[0].name != "column1" or signs.names_places([c.name for c in free])
            is_id = is_named and (signs.names_row(free[0].name) or signs.leads_with_count(rows))
        if is_id and len(free) > 1:
            plan.notes.append(f"no items in the column {free[0].name!r}")
            free = free[1:]
    plan.cells = [*free, records.other_cells] if records.other_cells else free


def _is_row_id(column: Column, rows: Sample, among_flags: bool) -> bool:
    """Whether the first column of a one-hot table names the rows, and so is no item."""
    cells = [row[0] for row in rows]
    if signs.names_row(column.name) and not (
        signs.are_flags(cells) and len(set(cells)) < len(cells)
    ):
        return column.type != "BOOLEAN"
    # Quantities differ from row to row too, but not for long.
    is_distinct = len(set(cells)) == len(cells) and not signs.are_flags(cells)
    is_worded = not any(signs.is_number(cell) or len(cell) < 2 for cell in cells)
    return is_distinct and len(cells) >= (3 if among_flags or is_worded else 20)


def _cells_of(records: Records, rows: Sample, columns: Sequence[Column]) -> Sample:
    position = {column: at for at, column in enumerate(records.columns)}
    places = [position[column] for column in columns]
    return [[row[at] if at < len(row) else "" for at in places] for row in rows]


def _layout_in_doubt(records: Records, plan: Plan, free: list[Column], rows: Sample) -> InputError:
    names = [column.name for column in free] or ["COLUMN"]
    keys, items = _long_candidates(plan, free)
    key = keys[0].name if keys else names[0]
    item = items[0].name if items else names[-1]
    cell = rows[0][-1] if rows and rows[0] else "value"
    return InputError(
        f"The layout of {records.name} is in doubt; its columns are "
        f"{listed([column.name for column in records.columns])}. If a row is one item of a "
        f'transaction, name the two columns, as in `transaction="{key}"` `item="{item}"`. '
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
        records.column(next(name for name in names if names.count(name) > 1), "layout")
