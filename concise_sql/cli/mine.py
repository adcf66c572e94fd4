"""`concise-sql mine`."""

from typing import Any

from concise_sql.api import mine_with
from concise_sql.cli.command import Display, command
from concise_sql.cli.output import say, say_table
from concise_sql.cli.summary import say_next, say_reading, say_result_json
from concise_sql.options.mining import MineOptions
from concise_sql.results.tables import BASES

_TOP_POSITIVE, _TOP_NEGATIVE = 10, 5


@command(MineOptions)
def mine(options: MineOptions, display: Display) -> None:
    """Mine itemsets, the four rule bases and the shortlist.

    SOURCE is a table or view in --db, a file, a folder, a glob, or - for standard input.
    """
    with display.progress():
        run = mine_with(options, with_samples=not display.as_json)
    with run:
        if display.as_json:
            say_result_json(run)
            return
        facts = run.facts()
        say_reading(run, facts)
        with run.working() as engine:
            [sizes] = engine.fetch("results/sizes", bases=BASES)
        _say_sizes(sizes, has_rules=bool(options.signs))
        if "positive" in options.signs:
            _say_positive(run.best_rules(_TOP_POSITIVE), facts[0]["segment_columns"])
        if "negative" in options.signs:
            _say_negative(run.best_rules(_TOP_NEGATIVE, negative=True), facts[0]["segment_columns"])
    if options.signs:
        table = "shortlist" if sizes["shortlist"] else "rules"
        select = f"SELECT rule, confidence, lift FROM {{schema}}.{table} ORDER BY llr DESC LIMIT 20"
    else:
        select = "FROM {schema}.maximal_itemsets ORDER BY support_count DESC LIMIT 20"
    say_next(options, select)


def _say_sizes(sizes: dict[str, int], *, has_rules: bool) -> None:
    say(
        f"  itemsets   {sizes['generators']:,} generators, {sizes['closed']:,} closed, "
        f"{sizes['maximal']:,} maximal"
    )
    if has_rules:
        bases = ", ".join(f"{sizes[name]:,} {basis}" for name, (basis, _) in BASES.items())
        say(f"  rules      {sizes['shortlist']:,} on the shortlist; in the bases {bases}")


def _say_positive(rules: list[dict[str, Any]], segments: list[str]) -> None:
    numbers = [
        (f"{rule['support_count']:,}", f"{rule['confidence']:.0%}", f"{rule['lift']:,.1f}")
        for rule in rules
    ]
    _say_block("Occur together", rules, segments, ["count", "confidence", "lift"], numbers)


def _say_negative(rules: list[dict[str, Any]], segments: list[str]) -> None:
    numbers = []
    for rule in rules:
        p, r = rule["antecedent_count"], rule["support_count"]
        numbers.append((f"{p - r:,}", f"{p - r / rule['lift']:,.1f}"))
    _say_block("Avoid each other", rules, segments, ["together", "expected"], numbers)


def _say_block(
    title: str, rules: list[dict[str, Any]], segments: list[str], headings: list[str], numbers: Any
) -> None:
    if not rules:
        return
    say()
    say(title, bold=True)
    rows = [
        [*(rule[name] for name in segments), rule["rule"], *own, f"{rule['llr']:,.0f}"]
        for rule, own in zip(rules, numbers, strict=True)
    ]
    say_table([*segments, "rule", *headings, "llr"], rows, left=len(segments) + 1)
