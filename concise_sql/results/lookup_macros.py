"""The macros that look things up in a result. They are stored beside its tables."""

from concise_sql.engine.base import Engine
from concise_sql.options.deriving import FORMS
from concise_sql.options.mining import RuleOptions
from concise_sql.results.stored import Stored

_FACTS = {
    "support_count_of": ("support_count", "The count of any frequent itemset, else NULL."),
    "closure_of": ("closure", "The items that always come with a frequent itemset, else NULL."),
}


def lookup_macros(engine: Engine, options: RuleOptions) -> list[Stored]:
    """The macros to publish: of those that read rules, only the ones that could give a row."""

    def table_macro(name: str, parameters: str, about: str, **values: object) -> Stored:
        sql = engine.render(f"macros/{name}", **values)
        return Stored(name, "MACRO TABLE", about, sql, parameters=parameters)

    parameters = "itemset, segment" if engine.shared["source"].segment_columns else "itemset"
    macros = [
        Stored(
            name,
            "MACRO",
            about,
            engine.render("macros/itemset_fact", column=column),
            parameters=parameters,
        )
        for name, (column, about) in _FACTS.items()
    ]
    if options.signs:
        is_constrained = bool(options.antecedent or options.consequent)
        sign_missing = {"positive": "_is_negative", "negative": "NOT _is_negative"}
        macros += [
            table_macro("rules_about", "item", "The rules in rules and shortlist with an item."),
            table_macro(
                "explain_rule",
                "x, y",
                "The four forms of rule between two itemsets: whether each is valid, and why.",
                form_flags=FORMS,
                thresholds=options.thresholds,
                is_constrained=is_constrained,
                is_sign_missing=sign_missing.get(options.bases, "FALSE"),
                are_negative_bases_whole="negative" in options.signs and not is_constrained,
            ),
        ]
    if "negative" in options.signs:
        about = "Candidate substitutes: the items seen with an item less often than expected."
        macros.append(table_macro("rarely_with", "item", about))
    return macros
