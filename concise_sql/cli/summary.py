"""The first and last lines of each command that reads transactions and stores a result."""

import shlex
from typing import Any

from concise_sql.cli.output import say, say_json
from concise_sql.engine.templates import identifier
from concise_sql.options.mining import Destination
from concise_sql.results.result import Result

_SAMPLE_ITEMS = 8


def say_result_json(result: Result) -> None:
    """The `run` row, or with segments its rows, and the size of each table."""
    facts = result.facts()
    say_json({"run": facts if facts[0]["segment_columns"] else facts[0], "tables": result.sizes()})


def say_reading(result: Result, facts: list[dict[str, Any]]) -> None:
    """How the source was read, and the threshold."""
    first = facts[0]
    n = sum(row["n_transactions"] for row in facts)
    [(n_items,)] = result.items.aggregate("count(DISTINCT item)").fetchall()
    segments = f" in {len(facts):,} segments" if first["segment_columns"] else ""
    say(f"{first['source']}: {n:,} transactions{segments}, {n_items:,} items", bold=True)
    if first["reading"]:
        say(f"  read as    {first['reading']}")
    for basket in result.samples:
        more = len(basket) - _SAMPLE_ITEMS
        shown = [*basket[:_SAMPLE_ITEMS], *([f"and {more:,} more"] if more > 0 else [])]
        say(f"  a basket   {', '.join(shown)}")
    low, high = min(row["min_count"] for row in facts), max(row["min_count"] for row in facts)
    share = f" ({100 * low / n:.3g}%)" if n and len(facts) == 1 else ""
    say(f"  frequent   in at least {low:,}{f' to {high:,}' * (high > low)} transactions{share}")


def say_next(destination: Destination, select: str) -> None:
    """A query to try, in which {schema} stands for the result's schema."""
    say()
    if destination.db in (None, ":memory:"):
        say("Nothing was kept. Add --db FILE to store the tables and query them.")
        return
    name = destination.schema.rpartition(".")[2]
    query = select.replace("{schema}", name if name == "concise" else identifier(name))
    say("Try next:", bold=True)
    say(f"  duckdb {shlex.quote(str(destination.db))} {shlex.quote(query)}")
