"""What the report and the notebook summary say about a result."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from concise_sql.results.remarks import dropped_in_words
from concise_sql.results.result import Result
from concise_sql.results.tables import BASES


@dataclass(frozen=True)
class Overview:
    """What was mined, over all segments."""

    #: The first row of `run`, for the columns that all segments share.
    run: dict[str, Any]
    name: str
    #: What a reader calls a transaction.
    noun: str
    n_transactions: int
    n_items: int
    #: The rules on the shortlist and in the bases; empty where no rules were asked for.
    rule_counts: dict[str, int]
    #: A heading and its text.
    details: dict[str, str]
    why_no_rules: str


def overview(result: Result) -> Overview:
    """Read the facts and sizes of a result of either kind."""
    facts = result.facts()
    run = facts[0]
    noun = "record" if run["layout"] == "table" else "basket"
    rule_counts = {}
    with result.working() as engine:
        [items] = engine.fetch("report/item_totals")
        if run["kind"] == "concise":
            [sizes] = engine.fetch("results/sizes", bases=BASES)
            found = {"Itemsets": _itemsets_in_words(sizes, facts)}
            if run["bases"] != "none":
                in_bases = sum(sizes[name] for name in BASES)
                rule_counts = {"shortlist": sizes["shortlist"], "bases": in_bases}
                found |= {"Rules": _rules_in_words(sizes), "Test": _test_in_words(run)}
        else:
            found = {"Itemsets": f"{result.sizes()['itemsets']:,}, of the kind {run['kind']}"}
    details = {
        "Source": run["source"],
        "Read as": run["reading"],
        "Segments": f"{len(facts):,}, by {', '.join(by)}" if (by := run["segment_columns"]) else "",
        "Left out": dropped_in_words(facts),
        "Frequent": _threshold_in_words(facts, noun),
        **found,
        "Options": "; ".join(f"{name} = {value}" for name, value in run["options"].items()),
    }
    return Overview(
        run,
        name=_short_name(run["source"]),
        noun=noun,
        n_transactions=sum(row["n_transactions"] for row in facts),
        n_items=items["n_items"],
        rule_counts=rule_counts,
        details={heading: text for heading, text in details.items() if text},
        why_no_rules="" if any(rule_counts.values()) else _why_no_rules(run, items, noun),
    )


def page_data(result: Result, found: Overview, top: int) -> dict[str, Any]:
    """What the page's script reads: the strongest rules, with the items and segments they name."""
    has_bins = "bins" in result.table_names()
    with result.working() as engine:
        engine.table("report_rules", "report/rules", top=top)
        return {
            "noun": found.noun,
            "segmentColumns": found.run["segment_columns"],
            "segments": engine.fetch("report/segments"),
            "items": engine.fetch("report/items", has_bins=has_bins),
            "rules": engine.fetch("report/page_rules"),
        }


def _short_name(source: str) -> str:
    """A file without its folders. A query or a glob stays as it is."""
    is_plain = not any(mark in source for mark in "*?'\n")
    return (PurePath(source).name if is_plain else "") or source


def _threshold_in_words(facts: list[dict[str, Any]], noun: str) -> str:
    low, high = min(row["min_count"] for row in facts), max(row["min_count"] for row in facts)
    words = f"in at least {low:,}{f' to {high:,}' * (high > low)} {noun}s"
    if len(facts) > 1:
        words += " of a segment"
    elif n := facts[0]["n_transactions"]:
        words += f" ({100 * low / n:.3g}%)"
    return words + ", picked from the data" * bool(facts[0]["threshold_is_automatic"])


def _itemsets_in_words(sizes: dict[str, int], facts: list[dict[str, Any]]) -> str:
    words = ", ".join(f"{sizes[kind]:,} {kind}" for kind in ("generators", "closed", "maximal"))
    is_cut = not all(row["is_complete"] for row in facts)
    return words + "; max_generator_length cut the search, so longer ones are missing" * is_cut


def _rules_in_words(sizes: dict[str, int]) -> str:
    bases = ", ".join(f"{sizes[name]:,} {basis}" for name, (basis, _) in BASES.items())
    return f"{sizes['shortlist']:,} on the shortlist; in the bases {bases}"


def _test_in_words(run: dict[str, Any]) -> str:
    if run["alpha"] == 1:
        return "none (alpha = 1), so a rule may be due to chance"
    if run["correction"] == "none":
        return f"a risk of {100 * run['alpha']:g}% for each rule, so some may be due to chance"
    return (
        f"a risk of {100 * run['alpha']:g}%; for the shortlist and negative rules, "
        "divided by the number of rules tried"
    )


def _why_no_rules(run: dict[str, Any], items: dict[str, Any], noun: str) -> str:
    if run["kind"] != "concise":
        return ""
    if run["bases"] == "none":
        return "This run asked for itemsets only. Mine again without bases = none to get rules."
    if not items["n_items"]:
        return "The source has no items."
    if not items["has_frequent_item"]:
        return (
            f"No item reaches the threshold: the commonest is in {items['top_count']:,} {noun}s. "
            "Mine again with a lower min_support."
        )
    return (
        "No combination of items is both frequent enough and clearly different from chance. "
        "A lower min_support, or more data, may find some."
    )
