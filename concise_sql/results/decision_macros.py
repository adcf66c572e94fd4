"""The stored macros that lead to a decision: `recommend`, and more measures of a rule."""

from concise_sql.engine.base import Engine
from concise_sql.options.applying import DEFAULT_TOP
from concise_sql.options.mining import RuleOptions
from concise_sql.results.stored import Stored

MEASURES = {
    "jaccard": "The share that meets both sides, of the transactions that meet either.",
    "cosine": "The geometric mean of the confidences in both directions.",
    "kulczynski": "The mean of the confidences in both directions.",
    "imbalance_ratio": "0 when the sides are equally common; near 1 when one is far commoner.",
    "odds_ratio": "The odds of the consequent with the antecedent, over its odds without.",
    "phi": "The correlation of the two sides.",
    "chi_squared": "Pearson's statistic of the 2x2 table, without Yates's correction.",
    "zhangs_metric": "-1 if the sides exclude each other, 0 at independence, and at most 1.",
    "certainty_factor": "The share of the doubt about the consequent that the antecedent removes.",
}
_COUNTS = "Takes n_transactions, antecedent_count, consequent_count and support_count."


def decision_macros(engine: Engine, options: RuleOptions) -> list[Stored]:
    """The macros to publish."""
    if not options.signs:
        return []
    recommend = Stored(
        "recommend",
        "MACRO TABLE",
        "The best items to add to a basket, each with the shortlist rule that justifies it.",
        engine.render("decisions/recommend"),
        parameters=f"basket, top := {DEFAULT_TOP}",
    )
    measures = [
        Stored(
            name,
            "MACRO",
            f"{about} {_COUNTS}",
            engine.render("decisions/measure", name=name),
            parameters="n, p, q, r",
        )
        for name, about in MEASURES.items()
    ]
    return [recommend, *measures]
