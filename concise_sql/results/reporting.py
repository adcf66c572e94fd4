"""Showing a result to a person: the best rules, the report, and the summary in a notebook."""

from pathlib import Path
from typing import Any

import duckdb

from concise_sql.errors import ConciseError, InputError
from concise_sql.options.base import method_takes
from concise_sql.options.reporting import ReportOptions
from concise_sql.report.content import overview, page_data
from concise_sql.report.page import check_path, plotting_library, render, write
from concise_sql.results.result import Result

_SUMMARY_POSITIVE, _SUMMARY_NEGATIVE = 10, 5


class Reporting(Result):
    """The best rules, the report, and the summary in a notebook."""

    def best_rules(self, top: int = 10, *, negative: bool = False) -> list[dict[str, Any]]:
        """The rules of one sign with the highest `llr`, one for each itemset, by column name.

        They come from the shortlist, or from the bases where it has none of that sign.
        """
        self.require("shortlist")
        with self.working() as engine:
            [found] = engine.fetch("results/best_table", is_negative=negative)
            values = {"top": max(0, int(top)), "is_negative": negative, **found}
            return engine.fetch("results/best_rules", **values) if found["table"] else []

    @method_takes(ReportOptions)
    def report(self, options: ReportOptions) -> Path:
        """Write one HTML page that works offline, and return its path."""
        path = check_path(options.file)
        if (kind := self.facts()[0]["kind"]) != "concise":
            raise InputError(
                f"A report shows rules, and this result holds {kind} itemsets. "
                "Report on a result of mine."
            )
        library = plotting_library()
        summary = self._summary()
        data = page_data(self, summary["overview"], options.top)
        write(path, render("page", title=options.title, data=data, library=library, **summary))
        return path

    def _repr_html_(self) -> str | None:
        """The summary that a notebook shows. With None, as once closed, it shows the repr."""
        try:
            return render("summary", **self._summary())
        except (ConciseError, duckdb.Error):
            return None

    def _summary(self) -> dict[str, Any]:
        found = overview(self)
        has_rules = bool(found.rule_counts)
        return {
            "overview": found,
            "positive": self.best_rules(_SUMMARY_POSITIVE) if has_rules else [],
            "negative": self.best_rules(_SUMMARY_NEGATIVE, negative=True) if has_rules else [],
        }
