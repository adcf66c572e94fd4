"""The condensed representations of a small database, each from its definition.

Freeness is decided by looking for rules in the baskets, and only the k-free and non-derivable sets
use the inclusion-exclusion bounds, so the two views check each other.
"""

from functools import cache
from itertools import combinations

from oracle.database import EMPTY, Database


def subsets(itemset, most=None):
    """Every subset of at most `most` items, smallest first."""
    sizes = range(1 + (len(itemset) if most is None else min(most, len(itemset))))
    return [frozenset(chosen) for size in sizes for chosen in combinations(sorted(itemset), size)]


class Representations(Database):
    def __init__(self, baskets, min_count):
        super().__init__(baskets, min_count)
        self.exceptions = cache(self.exceptions)
        self.rule_value = cache(self.rule_value)

    # Rules and bounds

    def exceptions(self, antecedent, consequent):
        """The baskets that hold all of the antecedent and none of the consequent."""
        return sum(antecedent <= basket and not consequent & basket for basket in self.baskets)

    def rules_within(self, itemset, depth=None, delta=0):
        """{(X, D): exceptions} of the rules X => any of D that use exactly these items."""
        rules = [(itemset - d, d) for d in subsets(itemset, depth) if d]
        return {rule: self.exceptions(*rule) for rule in rules if self.exceptions(*rule) <= delta}

    def rule_value(self, itemset, base):
        """The right-hand side of the survey's rule R_base(itemset)."""
        between = [base | more for more in subsets(itemset - base) if base | more != itemset]
        return sum((-1) ** (len(itemset - j) + 1) * self.count(j) for j in between)

    def bounds(self, itemset, depth=None):
        """LB and UB, from the rules up to a depth. UB is None if there is no rule for it."""
        values = [
            (len(d) % 2, self.rule_value(itemset, itemset - d)) for d in subsets(itemset, depth)
        ]
        return (
            max(value for is_odd, value in values if not is_odd),
            min((value for is_odd, value in values if is_odd), default=None),
        )

    # Representations

    def members(self, kind, delta=0, k=None):
        """The sets of a representation, without its border."""
        frequent = self.frequent
        if kind == "closed":
            return {x for x in frequent if self.closure(x) == x}
        if kind == "maximal":
            return {x for x in frequent if not any(x < y for y in frequent)}
        if kind == "minimal-infrequent":
            larger = {x | {item} for x in frequent for item in self.items} - frequent.keys()
            return {EMPTY} | {x for x in larger if all(x - {item} in frequent for item in x)}
        if kind == "non-derivable":
            return {EMPTY} | {x for x in frequent if len(set(self.bounds(x))) == 2}
        if kind == "k-free":
            return {EMPTY} | {x for x in frequent if self.count(x) not in self.bounds(x, k)}
        depth = _depth(kind, k)
        return {EMPTY} | {
            x for x in frequent if not any(self.rules_within(y, depth, delta) for y in subsets(x))
        }

    def border(self, kind, delta=0, k=None):
        if not kind.endswith("free"):
            return set()
        inside = self.members(kind, delta, k)
        outside = self.frequent.keys() - inside
        return {x for x in outside if all(y in inside for y in subsets(x) if y != x)}

    def stored(self, kind, delta=0, k=None):
        """{itemset: (count, in_border)}."""
        return {x: (self.count(x), False) for x in self.members(kind, delta, k)} | {
            x: (self.count(x), True) for x in self.border(kind, delta, k)
        }

    def deduction_rules(self, kind, delta=0, k=None):
        """{(antecedent, consequent): (antecedent count, exceptions)}."""
        return {
            (antecedent, consequent): (self.count(antecedent), exceptions)
            for x in self.border(kind, delta, k)
            for (antecedent, consequent), exceptions in self.rules_within(
                x, _depth(kind, k), delta
            ).items()
        }

    def possibly_frequent(self, delta):
        """The non-empty sets that hold no minimal infrequent delta-free set."""
        inside = self.members("free", delta)
        known = inside | self.border("free", delta)

        def is_excluded(x):
            return x not in known and all(x - {item} in inside for item in x)

        found, level = set(), {EMPTY}
        while level:
            larger = {x | {item} for x in level for item in self.items - x}
            level = {x for x in larger if all(x - {i} in level for i in x) and not is_excluded(x)}
            found |= level
        return found


def _depth(kind, k):
    return {"free": 1, "disjunction-free": 2, "k-free": k, "generalized-disjunction-free": None}[
        kind
    ]
