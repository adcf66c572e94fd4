"""`concise-sql compare`."""

from dataclasses import asdict

from concise_sql.cli.cells import as_number
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_json, say_table, with_flags
from concise_sql.condensing import compare_with
from concise_sql.options.condensing import CompareOptions

_HEADINGS = ("kind", "counts", "sets", "border", "bytes", "of frequent", "mine s", "expand s")


@command(CompareOptions)
def compare(options: CompareOptions, display: Display) -> None:
    """Show the size of each representation, and the time to mine and to expand it.

    SOURCE is read as for mine. Nothing is stored.
    """
    with display.progress():
        costs = compare_with(options)
    if display.as_json:
        say_json([asdict(cost) for cost in costs])
        return
    first = costs[0]
    n_frequent = "Too many" if first.frequent_itemsets is None else f"{first.frequent_itemsets:,}"
    say(f"{n_frequent} frequent itemsets, in at least {first.min_count:,} transactions", bold=True)
    kinds = list(zip(options.representations, costs, strict=True))
    rows = [
        [
            kind,
            "exact" if cost.is_lossless else "bounds",
            *(as_number(count, ",") for count in (cost.sets, cost.border_sets, cost.bytes)),
            as_number(cost.ratio, ".2%"),
            *(as_number(seconds, ".2f") for seconds in (cost.mine_seconds, cost.expand_seconds)),
        ]
        for kind, cost in kinds
    ]
    say_table(_HEADINGS, rows, left=2)
    if notes := [f"{kind}: {cost.note}" for kind, cost in kinds if cost.note]:
        say()
        for note in (*notes, "Raise the threshold or `max_itemsets` to fill the gaps."):
            say(with_flags(note))
