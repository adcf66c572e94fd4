"""Reads other transactions so that their items mean what the mined ones did."""

import copy
import logging
from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources.records import folded, listed

log = logging.getLogger("concise_sql")

#: How `run.options` joins the values of an option that takes many.
_JOINER = ", "


class AsMined(ReadOptions):
    """The user's reading options, with what they leave open taken from a result."""

    def __init__(self, engine: LiveEngine, facts: Mapping[str, Any], given: ReadOptions) -> None:
        super().__init__(**{one.name: getattr(given, one.name) for one in fields(ReadOptions)})
        self.mined: Mapping[str, str] = facts["options"]
        self.by = self.by or tuple(facts["segment_columns"])
        #: For a result in the table layout: each column's edges, or None if it was not cut.
        self.edges: dict[str, list[float] | None] = {}
        if facts["layout"] == "table":
            rows = engine.fetch("decisions/mined_columns")
            self.edges = {folded(row["source_column"]): row["edges"] for row in rows}
        if self.bins and _JOINER.join(map(str, self.bins)) != self.mined.get("bins"):
            raise InputError("Leave out `bins`: numbers are cut where they were for mining.")

    @property
    def cuts_unnamed_columns(self) -> bool:
        return False

    def adapted_to(self, columns: Sequence[str]) -> ReadOptions:
        adapted = copy.copy(self)
        present = set(map(folded, columns))

        def mined_columns(option: str) -> tuple[str, ...]:
            if (text := self.mined.get(option)) is None:
                return ()
            names = [text] if folded(text) in present else text.split(_JOINER)
            return tuple(names) if present.issuperset(map(folded, names)) else ()

        if self.layout is None and self.item is None and not present.isdisjoint(self.edges):
            adapted.layout = "table"
        if adapted.layout not in ("table", "onehot") and self.item is None:
            adapted.item = next(iter(mined_columns("item")), None)
            if adapted.item and self.layout is None and self.mined.get("layout") == "baskets":
                adapted.layout = "baskets"
        adapted.transaction = self.transaction or mined_columns("transaction")
        adapted.skip_columns = self.skip_columns or mined_columns("skip_columns")
        taken = set(map(folded, [*adapted.transaction, *adapted.skip_columns, *self.by]))
        adapted.bins_by_column = {
            name: tuple(edges)
            for name in columns
            if folded(name) not in taken and (edges := self.edges.get(folded(name)))
        }
        return adapted


def check_items(engine: LiveEngine, options: AsMined) -> None:
    """Say where the source's items may not mean what the mined ones did."""
    excluded = options.mined.get("exclude_items", "")
    [found] = engine.fetch("decisions/unknown_items", excluded=excluded.split(_JOINER))
    hierarchy = options.mined.get("hierarchy")
    if found["n_unknown"] and hierarchy and options.hierarchy is None:
        raise InputError(
            f"The rules are about the categories of {hierarchy}, but the source has items such "
            f"as {listed(found['unknown'])}. Pass the same `hierarchy`."
        )
    if found["n_unknown"] == found["n_items"] > 0:
        log.warning(
            "No item of the source was in the mined data: it has %s, and that had %s. "
            "Check `item` and `layout`.",
            listed(found["unknown"]),
            listed(found["mined"] or []) or "none",
        )
    elif found["n_unknown"]:
        log.warning(
            "%s of the source's %s items were not in the mined data, such as %s.",
            f"{found['n_unknown']:,}",
            f"{found['n_items']:,}",
            listed(found["unknown"]),
        )
    if options.hierarchy is not None and _as_stored(options.hierarchy) != hierarchy:
        log.warning("The rules were mined with %s `hierarchy`.", "another" if hierarchy else "no")
    # No rule has an excluded item, so one matters only as part of a category or a basket's size.
    now = _as_stored(options.exclude_items)
    matters = now or options.hierarchy is not None or options.max_basket_size
    if matters and set(now.split(_JOINER)) != set(excluded.split(_JOINER)):
        log.warning("`exclude_items` differs: mining left out %s.", excluded or "nothing")


def check_filters(options: AsMined) -> None:
    """Say when the source keeps transactions of a kind that mining dropped."""
    for name in ("where", "max_basket_size"):
        if name in options.mined and not options.is_given(name):
            log.warning(
                "The rules were mined with `%s` (%s), and this source is read without it.",
                name,
                options.mined[name],
            )


def _as_stored(value: Any) -> str:
    """An option's value as `run.options` has it."""
    if isinstance(value, tuple):
        return _JOINER.join(map(str, value))
    return value if isinstance(value, str) else type(value).__name__
