"""Frequent itemsets."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import duckdb

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.base import method_takes
from concise_sql.options.condensing import ExpandOptions, LookupOptions
from concise_sql.options.mining import Resources
from concise_sql.representations.expansion import Expansion
from concise_sql.representations.kinds import Kind
from concise_sql.representations.lookup import Lookup, look_up
from concise_sql.representations.tables import FREQUENT_ITEMSETS, check_segment_names
from concise_sql.results import columns
from concise_sql.results.result import Result, Table
from concise_sql.results.stored import Stored
from concise_sql.results.target import check_writable, publish
from concise_sql.sources import Source


class Expanding(Result):
    """Frequent itemsets."""

    itemsets = Table("The sets of a condensed representation, and its border.")
    deduction_rules = Table("The delta-strong or disjunctive rules behind the border sets.")
    frequent_itemsets = Table("Every non-empty frequent itemset, once `expand` has run.")

    @method_takes(ExpandOptions)
    def expand(self, options: ExpandOptions) -> duckdb.DuckDBPyRelation:
        """Write and return `frequent_itemsets`, from the stored result alone.

        Counts are exact for a lossless representation. For the others, the bounds hold the true
        count, and an itemset whose `lower_bound` is under the minimum count may be infrequent.
        """
        return self.expand_with(options)

    def expand_with(self, options: ExpandOptions) -> duckdb.DuckDBPyRelation:
        """`expand`, for a caller that has the options as an object."""
        name = "closed_itemsets" if options.closed else "frequent_itemsets"
        with self._reading_itemsets(options) as (engine, kind):
            if options.closed and kind.name == "concise":
                return self.table(name)
            if options.closed and not kind.is_lossless:
                raise InputError(
                    f"The {kind} sets do not fix every count, so `closed` cannot work from them. "
                    'Condense again with a lossless kind, such as `kind="closed"`.'
                )
            segment_columns = engine.shared["segment_columns"]
            check_segment_names(segment_columns, FREQUENT_ITEMSETS)
            check_writable(engine, self.target, [name])
            expansion = Expansion(engine, kind, options.max_itemsets)
            if options.closed:
                about, described = "The frequent closed itemsets.", columns.CLOSED
                select = expansion.closed_itemsets()
            else:
                about, described = "The non-empty frequent itemsets.", FREQUENT_ITEMSETS
                select = expansion.frequent_itemsets()
            stored = Stored(name, "TABLE", about, select, described)
            publish(engine, self.target, [stored], segment_columns, is_new_result=False)
        return self.table(name)

    def look_up(self, itemset: Any, *, depth: int | None = None, segment: Any = None) -> Lookup:
        """Whether one itemset is frequent, its count, and the bounds that its subsets put on it.

        Only its own subsets are expanded, and nothing is written. `depth` limits the rules for the
        bounds. A result with segments needs `segment`: a value, or a dict of column and value.
        """
        names = self.facts()[0]["segment_columns"]
        wanted = segment if isinstance(segment, Mapping) else dict.fromkeys(names[:1], segment)
        if set(wanted) != set(names) or (segment is None) == bool(names):
            raise InputError(
                f"Give `segment` as a dict with the keys {names}; None in it is the NULL segment."
                if names
                else "This result has no segments. Leave out `segment`."
            )
        for found in self.look_up_with(LookupOptions(itemset, depth)):
            if found.segment == wanted:
                return found
        raise InputError(f"This result has no segment {segment!r}. The table run lists them.")

    def look_up_with(
        self, options: LookupOptions, resources: Resources | None = None
    ) -> list[Lookup]:
        """`look_up` in every segment, for a caller that has the options as an object."""
        with self._reading_itemsets(resources) as (engine, kind):
            return look_up(engine, kind, options)

    @contextmanager
    def _reading_itemsets(self, resources: Resources | None) -> Iterator[tuple[LiveEngine, Kind]]:
        facts = self.facts()
        if not all(row["is_complete"] for row in facts):
            raise InputError(
                "The search was cut by `max_generator_length`, so this result does not fix every "
                "frequent itemset. Mine again without that limit."
            )
        with self.working(resources) as engine:
            # The templates that are shared with mining ask a source for its segment columns.
            segment_columns = tuple(facts[0]["segment_columns"])
            engine.shared["source"] = Source("", "", "", segment_columns=segment_columns)
            yield engine, Kind.of(facts[0])
