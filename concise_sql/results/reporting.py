"""The report."""

from typing import Any

from concise_sql.results.result import Result


class Reporting(Result):
    """The report."""

    def best_rules(self, top: int = 10, *, negative: bool = False) -> list[dict[str, Any]]:
        """The rules of one sign with the highest `llr`, one for each itemset, by column name.

        They come from the shortlist, or from the bases where it has none of that sign.
        """
        with self.working() as engine:
            values = {"top": int(top), "is_negative": negative}
            return engine.fetch("results/best_rules", table="shortlist", **values) or engine.fetch(
                "results/best_rules", table="rules", **values
            )
