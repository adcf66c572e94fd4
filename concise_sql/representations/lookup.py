"""One itemset's count and bounds, from an expansion that is confined to its own subsets."""

import itertools
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError, LimitError, did_you_mean
from concise_sql.options.condensing import LookupOptions
from concise_sql.representations.expansion import Expansion
from concise_sql.representations.kinds import Kind

log = logging.getLogger("concise_sql")

# The bounds take the count of every subset: a million of them at this size.
_MOST_ITEMS_WITH_BOUNDS = 20
_MOST_SUBSETS = 20_000_000
# A deeper rule has over 15 terms.
_DEEPEST_RULE_IN_FULL = 4


@dataclass(frozen=True)
class Lookup:
    """What a stored result knows of one itemset."""

    itemset: list[Any]
    #: The value of each segment column; empty without `by`.
    segment: dict[str, Any]
    #: None where an approximate representation leaves it open.
    is_frequent: bool | None
    #: None unless `at_least` and `at_most` meet.
    support_count: int | None
    #: The range of the count, from the stored sets and the bounds below together.
    at_least: int
    at_most: int
    #: The survey's bounds: the best of the deduction rules whose terms, which are counts of
    #: proper subsets, are all known exactly. There may be no such rule for an upper bound.
    lower_bound: int
    upper_bound: int | None
    #: The shallowest rule that gives each bound, as a formula.
    lower_rule: str
    upper_rule: str | None


def look_up(engine: LiveEngine, kind: Kind, options: LookupOptions) -> list[Lookup]:
    """The answer for each segment. The engine is set up as for an `Expansion`."""
    if any(item is None for item in options.itemset):
        raise InputError("An item of `itemset` is None. Leave it out.")
    by_text = {_as_text(item): item for item in options.itemset}
    texts = list(by_text)
    expansion = Expansion(engine, kind, _MOST_SUBSETS, within=texts)
    if len(texts) <= _MOST_ITEMS_WITH_BOUNDS:
        depth = len(texts) if options.depth is None else min(options.depth, len(texts))
        levels = expansion.frequent()
        rows = engine.fetch("expand/look_up", itemset=texts, levels=levels, depth=depth)
    else:
        rows = _count_long_itemset(expansion, len(texts))
    _warn_of_unknown_items(engine, texts)
    source = engine.shared["source"]
    answers = []
    for row in rows:
        segment = [row.pop(key) for key in source.segment_keys]
        below, above = row.pop("lower_absent"), row.pop("upper_absent")
        answers.append(
            Lookup(
                itemset=list(by_text.values()),
                segment=dict(zip(source.segment_columns, segment, strict=True)),
                support_count=row["at_least"] if row["at_least"] == row["at_most"] else None,
                lower_rule=_formula(texts, below),
                upper_rule=None if above is None else _formula(texts, above),
                **row,
            )
        )
    return answers


def _count_long_itemset(expansion: Expansion, size: int) -> list[dict[str, Any]]:
    kind = expansion.kind
    if kind.delta:
        raise LimitError(
            f"A look-up among the {kind} sets takes at most {_MOST_ITEMS_WITH_BOUNDS} items, not "
            f"{size:,}. Look up a part of the itemset, or condense again without delta."
        )
    log.warning(
        "The deduction rules are not evaluated for an itemset of over %d items.",
        _MOST_ITEMS_WITH_BOUNDS,
    )
    expansion.encode()
    levels = expansion.generators() if kind.is_lossless and not kind.holds_supersets else ()
    return expansion.engine.fetch("expand/look_up_long", kind=kind, size=size, levels=levels)


def _as_text(item: Any) -> str:
    """As DuckDB casts it."""
    return str(item).lower() if isinstance(item, bool) else str(item)


def _warn_of_unknown_items(engine: LiveEngine, texts: Sequence[str]) -> None:
    for row in engine.fetch("expand/unknown_items", itemset=texts):
        hint = did_you_mean(row["text"], row["nearest"] or ())
        log.warning("%s", f"The item {row['text']!r} does not occur, so the count is 0.{hint}")


def _formula(items: Sequence[str], absent: int) -> str:
    """The rule that leaves out the items of a mask, such as n(a, b) + n(a, c) - n(a)."""
    left_out = [item for bit, item in enumerate(items) if absent >> bit & 1]

    def without(dropped: Sequence[str]) -> str:
        return ", ".join(item for item in items if item not in dropped)

    if len(left_out) > _DEEPEST_RULE_IN_FULL:
        return f"inclusion-exclusion over the proper subsets that hold {{{without(left_out)}}}"
    terms = [
        f"{'+' if size % 2 else '-'} n({without(dropped)})"
        for size in range(1, len(left_out) + 1)
        for dropped in itertools.combinations(reversed(left_out), size)
    ]
    return " ".join(terms).removeprefix("+ ") or "0"
