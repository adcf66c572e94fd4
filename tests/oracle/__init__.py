"""Brute-force answers to compare the product with, written straight from the definitions.

Nothing here imports `concise_sql`, and nothing is clever: when the two disagree, this is the
side that can be checked by reading.
"""

from oracle.database import Database, Rule
from oracle.formulas import measures

__all__ = ["Database", "Rule", "measures"]
