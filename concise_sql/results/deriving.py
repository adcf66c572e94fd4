"""Derived rules."""

import duckdb

from concise_sql.options.base import method_takes
from concise_sql.options.deriving import DeriveOptions
from concise_sql.options.mining import Resources
from concise_sql.results import columns
from concise_sql.results.result import Result, Table
from concise_sql.results.stored import Stored
from concise_sql.results.tables import given_options
from concise_sql.results.target import check_writable, publish
from concise_sql.rules.derivation import derive_rules

_NAMES = ("_derived_sides", "_derived_counts", "derived_rules")
_NO_FILTERS = {"max_rules", *Resources.__dataclass_fields__}


class Deriving(Result):
    """Derived rules."""

    derived_rules = Table("The rules that follow from the bases, once `derive` has written them.")

    @method_takes(DeriveOptions)
    def derive(self, options: DeriveOptions) -> duckdb.DuckDBPyRelation:
        """Write and return `derived_rules`: each valid rule that follows from the bases.

        It needs only the stored result. The filters apply while the rules are expanded, and give
        the same rows as filtering afterwards. Any earlier `derived_rules` is replaced.
        """
        return self.derive_with(options)

    def derive_with(self, options: DeriveOptions) -> duckdb.DuckDBPyRelation:
        """`derive`, for a caller that has the options as an object."""
        with self.working(options) as engine:
            check_writable(engine, self.target, _NAMES)
            derive_rules(engine, self.facts(), options)
            objects = [
                Stored(
                    "_derived_sides",
                    "TABLE",
                    "Internal: the sides of the derived rules.",
                    engine.render("derive/sides"),
                    columns.SIDES,
                ),
                Stored(
                    "_derived_counts",
                    "TABLE",
                    "Internal: the counts behind derived_rules.",
                    engine.render("derive/rules"),
                    columns.DERIVED_COUNTS,
                    has_segments=False,
                ),
                Stored(
                    "derived_rules",
                    "VIEW",
                    f"The rules that follow from the bases{_filters_in_words(options)}.",
                    engine.render("derive/derived_rules"),
                    columns.RULES,
                ),
            ]
            segment_columns = engine.shared["segment_columns"]
            publish(engine, self.target, objects, segment_columns, is_new_result=False)
        return self.derived_rules


def _filters_in_words(options: DeriveOptions) -> str:
    given = given_options(options)
    filters = [f"{name}: {value}" for name, value in given.items() if name not in _NO_FILTERS]
    return f" ({'; '.join(filters)})" if filters else ""
