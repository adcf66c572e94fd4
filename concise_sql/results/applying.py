"""Recommendations and evaluation."""

import duckdb

from concise_sql.options.applying import EvaluateOptions, RecommendOptions
from concise_sql.options.base import method_takes
from concise_sql.results.result import Result, Table


class Applying(Result):
    """Recommendations and evaluation."""

    recommendations = Table("The best items to add to each basket, from the last `recommend`.")
    evaluation = Table("The rules' numbers on other data, from the last `evaluate`.")

    @method_takes(RecommendOptions)
    def recommend(self, options: RecommendOptions) -> duckdb.DuckDBPyRelation:
        """Write and return `recommendations`: the `top` items that each basket lacks.

        `source` is anything that `mine` reads, or one basket as a list of items. Each item comes
        with the shortlist rule that justifies it, and any negative one that speaks against it.
        """
        from concise_sql.decisions.recommending import recommend

        recommend(self, options)
        return self.recommendations

    @method_takes(EvaluateOptions)
    def evaluate(self, options: EvaluateOptions) -> duckdb.DuckDBPyRelation:
        """Write and return `evaluation`: each rule's numbers on `source`, and whether it holds up.

        The test is Fisher's exact one, one-sided, with Holm's correction. It is honest only on
        transactions that the rules were not mined from.
        """
        from concise_sql.decisions.evaluating import evaluate

        evaluate(self, options)
        return self.evaluation
