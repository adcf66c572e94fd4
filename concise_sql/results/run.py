"""The result of `mine` or `condense`."""

from concise_sql.results.applying import Applying
from concise_sql.results.deriving import Deriving
from concise_sql.results.expanding import Expanding
from concise_sql.results.exporting import Exporting
from concise_sql.results.reporting import Reporting
from concise_sql.results.result import Table


class Run(Deriving, Expanding, Applying, Reporting, Exporting):
    """Itemsets and rules in a database. Each table is a DuckDB relation of the same name."""

    generators = Table("The frequent generators, with their closures.")
    closed_itemsets = Table("The frequent closed itemsets.")
    maximal_itemsets = Table("The maximal frequent itemsets.")
    rules = Table("The four bases.")
    shortlist = Table("The rules to read: one item as the consequent, and no idle item.")
    cbe_positive = Table("The exact positive basis.")
    cba_positive = Table("The approximate positive basis.")
    cbe_negative = Table("The exact negative basis.")
    cba_negative = Table("The approximate negative basis.")
    rule_items = Table("One row for each item of each rule in `rules` and `shortlist`.")
