"""The objects that `condense` and `expand` store, and what their columns mean."""

from collections.abc import Container, Iterable, Mapping

from concise_sql.engine.base import Engine
from concise_sql.engine.templates import literal
from concise_sql.errors import InputError
from concise_sql.options.condensing import CondenseOptions
from concise_sql.results import columns
from concise_sql.results.stored import Stored
from concise_sql.results.tables import common_objects

#: Checked against the user's own objects before any mining.
CONDENSED_NAMES = ("run", "items", "itemsets", "deduction_rules")

RUN_KIND = {
    "delta": "How many transactions may break a rule; NULL unless the kind is free.",
    "k": "The depth of the rules; NULL unless the kind is k-free.",
    "is_lossless": "Whether the result fixes the count of every frequent itemset.",
}
ITEMSETS = {
    "itemset": columns.ITEMSET["itemset"],
    "support_count": columns.SUPPORT["support_count"],
    "in_border": "Whether it is frequent and outside the representation, with all subsets inside.",
}
DEDUCTION_RULES = {
    "itemset": "The border set: the items of both sides, sorted.",
    "rule": "The rule in words, with labels.",
    "antecedent": "A transaction that holds all of these items...",
    "consequent": "...holds at least one of these.",
    "antecedent_count": "The transactions that hold the antecedent.",
    "exceptions": "Those of them that hold no item of the consequent: at most delta.",
    "confidence": "The share of antecedent_count that is no exception.",
}
FREQUENT_ITEMSETS = {
    "itemset": columns.ITEMSET["itemset"],
    "support_count": "The transactions that hold it; NULL unless the bounds meet.",
    "lower_bound": "The least that its count can be. Under min_count, it may be infrequent.",
    "upper_bound": "The most that its count can be.",
}
ALL_COLUMNS = RUN_KIND | ITEMSETS | DEDUCTION_RULES | FREQUENT_ITEMSETS


def check_segment_names(segment_columns: Iterable[str], taken: Container[str]) -> None:
    """Refuse a segment column that would clash with a column of a table to be written."""
    for name in segment_columns:
        if name.lower() in taken:
            raise InputError(
                f"`by` names the column {name!r}, and itemsets have a column of that name. "
                "Rename it in a view or in `query`, and mine again."
            )


def condensed_objects(
    engine: Engine, options: CondenseOptions, timings: Mapping[str, float]
) -> list[Stored]:
    """Everything that `condense` stores."""
    kind = options.representation
    engine.table("names", "results/names")
    own = {
        "delta": f"{literal(kind.delta if kind.name == 'free' else None)}::BIGINT",
        "k": f"{literal(kind.k)}::INTEGER",
        "is_lossless": literal(kind.is_lossless),
    }
    objects = common_objects(
        engine,
        options,
        kind=kind.name,
        run_columns=own,
        about_run_columns=RUN_KIND,
        timings=timings,
    )
    itemsets = engine.render("representations/itemsets")
    rules = engine.render("representations/deduction_rules", kind=kind)
    objects += [
        Stored("itemsets", "TABLE", f"The {kind} itemsets.", itemsets, ITEMSETS),
        Stored("deduction_rules", "TABLE", "The rules of the border.", rules, DEDUCTION_RULES),
    ]
    if kind.name == "closed":
        # Finding them again among the closed itemsets would take a quadratic join.
        maximal = engine.render("representations/maximal_itemsets")
        about = "The maximal itemsets."
        objects.append(Stored("maximal_itemsets", "TABLE", about, maximal, columns.ITEMSET))
    return objects
