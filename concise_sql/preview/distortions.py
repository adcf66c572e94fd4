"""What in the data would fill a result with rules that mean nothing."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from concise_sql.engine.live import LiveEngine
from concise_sql.sources import Source
from concise_sql.sources.records import listed

_PLACEHOLDERS = (
    *("", "-", "--", "?", "n/a", "#n/a", "na", "<na>", "nan", "nil", "null", "(null)"),
    *("none", "(none)", "missing", "unknown", "undefined", "blank", "(blank)"),
)
_MOST_EXAMPLES = 4
# A huge basket is this many times the median, and no smaller than a full trolley.
_TIMES_MEDIAN, _LEAST_HUGE_SIZE = 10, 50
# In fewer transactions than this, two items or columns agree by chance.
_LEAST_EVIDENCE = 20


@dataclass(frozen=True)
class Distortion:
    """One finding, with what to do about it."""

    kind: str
    finding: str
    fix: str


def find_distortions(
    engine: LiveEngine, source: Source, sizes: dict[str, Any]
) -> Iterator[Distortion]:
    """Look at the counts of the items, and of the pairs that a search left in `counted_2`."""
    if rows := engine.fetch("profile/placeholders", placeholders=_PLACEHOLDERS):
        yield Distortion(
            "placeholders",
            f"Items that seem to stand for no value: {_with_shares(rows)}.",
            f"If so, use {_setting('missing', list(dict.fromkeys(row['value'] for row in rows)))}.",
        )
    if rows := engine.fetch("profile/ubiquitous", least_evidence=_LEAST_EVIDENCE):
        yield Distortion(
            "ubiquitous_items",
            f"Items in nearly every transaction, which lengthen rules: {_with_shares(rows)}.",
            f"Leave them out, as with {_setting('exclude_items', [rows[0]['item']])}.",
        )
    limit = max(_LEAST_HUGE_SIZE, _TIMES_MEDIAN * (sizes["median"] or 0))
    for row in engine.fetch("profile/huge_baskets", limit=limit):
        yield Distortion(
            "huge_baskets",
            f"Transactions of over {limit:,} items ({row['count']:,} of them) hold "
            f"{row['pair_share']:.0%} of all pairs of items, and so drive the rules.",
            f"If they are bulk orders or a faulty key, use `max_basket_size={limit}`.",
        )
    if sizes["p90"] is not None and sizes["p90"] <= 1 <= sizes["max"]:
        yield Distortion(
            "single_items",
            "Nine in ten transactions have at most one item, and so no pair.",
            "Check `transaction` and `separator`.",
        )
    yield from _duplicates(engine, source)
    known = f"(FROM {engine.work('items')} WHERE support_count > 0)"
    for row in engine.fetch("sources/lookalikes", known=known):
        yield Distortion(
            "lookalikes",
            "Items that differ only in case, width, spaces or a final period are counted apart, "
            f"such as {listed(row['spellings'])} (groups of them: {row['group_count']:,}).",
            "If they are the same, unify them in `query`, as with lower(trim(item)).",
        )


def _duplicates(engine: LiveEngine, source: Source) -> Iterator[Distortion]:
    engine.table("profile_implied", "profile/implied")
    if source.has_source_columns:
        if rows := engine.fetch("profile/duplicate_columns", least_evidence=_LEAST_EVIDENCE):
            pairs = [f"{row['follower']!r} follows from {row['leader']!r}" for row in rows]
            yield Distortion(
                "duplicate_columns",
                f"Columns that repeat another, and give rules that you know: {_some(pairs)}.",
                f"Skip one of each, as with {_setting('skip_columns', [rows[0]['follower']])}.",
            )
    elif rows := engine.fetch("profile/twins", least_evidence=_LEAST_EVIDENCE):
        pairs = [f"{row['item']!r} and {row['twin']!r}" for row in rows]
        yield Distortion(
            "duplicate_items",
            f"Items in exactly the same transactions, which double their rules: {_some(pairs)}.",
            f"Keep one of each pair, as with {_setting('exclude_items', [rows[0]['twin']])}.",
        )


def _with_shares(rows: Sequence[dict[str, Any]]) -> str:
    return _some([f"{row['item']!r} ({100 * row['support']:.3g}%)" for row in rows])


def _some(examples: Sequence[str]) -> str:
    rest = len(examples) - _MOST_EXAMPLES
    return ", ".join(examples[:_MOST_EXAMPLES]) + f" and {rest:,} more" * (rest > 0)


def _setting(option: str, values: Sequence[str]) -> str:
    """An option with its values, as messages name one."""
    text = json.dumps(values[0] if len(values) == 1 else values, ensure_ascii=False)
    # A backtick would end the option early, and leave the rest of the item unquoted.
    return f"`{option}=" + text.replace("`", "\\u0060") + "`"
