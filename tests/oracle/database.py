"""Itemsets and rules of a small database, found by trying everything."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from oracle import formulas

EMPTY = frozenset()


class Rule(NamedTuple):
    antecedent: frozenset
    consequent: frozenset
    antecedent_negated: bool
    consequent_negated: bool
    p: int  # transactions that match the antecedent
    q: int  # ... the consequent
    r: int  # ... both


class Database:
    """Baskets and mining options. `column_of` maps each item to its source column, if any."""

    def __init__(
        self,
        baskets,
        min_count,
        alpha=0.05,
        correction="bonferroni",
        min_confidence=0,
        min_mgk=0,
        max_generator_length=None,
        column_of=None,
    ):
        self.baskets = [frozenset(basket) for basket in baskets]
        self.n = len(self.baskets)
        self.items = EMPTY.union(*self.baskets)
        self.min_count = min_count
        self.alpha = alpha
        self.is_corrected = {"bonferroni": True, "none": False}[correction]
        self.min_confidence = Fraction(min_confidence).limit_denominator(10**9)
        self.min_mgk = Fraction(min_mgk).limit_denominator(10**9)
        self.max_generator_length = max_generator_length
        self.column_of = column_of or {}

        self._holders = {item: set() for item in self.items}
        for position, basket in enumerate(self.baskets):
            for item in basket:
                self._holders[item].add(position)
        self._counts = {EMPTY: self.n}
        self.frequent_items = {item for item in self.items if self.count([item]) >= min_count}
        self.infrequent_items = self.items - self.frequent_items

    # Itemsets

    def count(self, itemset):
        """n(X): the transactions that hold all of the itemset."""
        itemset = frozenset(itemset)
        if itemset not in self._counts:
            self._counts[itemset] = len(self._cover(itemset))
        return self._counts[itemset]

    def closure(self, itemset):
        """The items common to all transactions that hold the itemset."""
        return self.items.intersection(*(self.baskets[at] for at in self._cover(itemset)))

    def _cover(self, itemset):
        if not itemset:
            return range(self.n)
        return set.intersection(*(self._holders.get(item, set()) for item in itemset))

    @cached_property
    def frequent(self):
        """Every frequent itemset with its count, whatever `max_generator_length` is."""
        found = {}

        def extend(itemset, later_items):
            if self.count(itemset) >= self.min_count:
                found[itemset] = self.count(itemset)
                for position, item in enumerate(later_items):
                    extend(itemset | {item}, later_items[position + 1 :])

        extend(EMPTY, list(self.frequent_items))
        return found

    def is_generator(self, itemset):
        # Counts only grow as items go, so the largest proper subsets decide for all of them.
        return all(self.count(itemset - {item}) > self.count(itemset) for item in itemset)

    @cached_property
    def generators(self):
        """The stored generators, each with its closure."""
        limit = self.max_generator_length
        return {
            itemset: self.closure(itemset)
            for itemset in self.frequent
            if self.is_generator(itemset) and (limit is None or len(itemset) <= limit)
        }

    @cached_property
    def is_complete(self):
        """Whether `max_generator_length` left no frequent generator out."""
        return all(x in self.generators for x in self.frequent if self.is_generator(x))

    @cached_property
    def closed(self):
        """The closures of the stored generators, with their counts."""
        return {closure: self.count(closure) for closure in self.generators.values()}

    @cached_property
    def maximal(self):
        """The stored closed itemsets that have no frequent proper superset in the data."""
        return {c for c in self.closed if not any(c < other for other in self.frequent)}

    # Single rules

    def rule(self, x, y, x_negated=False, y_negated=False):
        """The rule between two itemsets, with its own counts, valid or not."""
        x, y = frozenset(x), frozenset(y)
        n, a, b, c = self.n, self.count(x), self.count(y), self.count(x | y)
        counts = {
            (False, False): (a, b, c),
            (False, True): (a, n - b, a - c),
            (True, False): (n - a, b, b - c),
            (True, True): (n - a, n - b, n - a - b + c),
        }
        return Rule(x, y, x_negated, y_negated, *counts[x_negated, y_negated])

    def is_valid(self, rule):
        if not self._meets_thresholds(rule):
            return False
        if self.alpha == 1:
            return True
        z = formulas.z_score(self.n, rule.p, rule.q, rule.r)
        if rule.antecedent_negated == rule.consequent_negated:
            return rule.r == rule.p or z >= formulas.critical_z(self.alpha)
        return z >= formulas.critical_z(self.alpha / self.negative_tests)

    def _meets_thresholds(self, rule):
        """What the bases, derivation and the shortlist all ask of a rule before their test."""
        x, y, _, _, p, q, r = rule
        if not x or not y or x & y or r < self.min_count or formulas.excess(self.n, p, q, r) <= 0:
            return False
        columns = [self.column_of[item] for item in x | y if item in self.column_of]
        return (
            len(columns) == len(set(columns))
            and Fraction(r, p) >= self.min_confidence
            and formulas.mgk(self.n, p, q, r) >= self.min_mgk
        )

    @cached_property
    def _antecedents(self):
        return [generator for generator in self.generators if generator]

    @cached_property
    def negative_tests(self):
        """m: the number of tests that share alpha among the negative rules."""
        g, u = len(self._antecedents), len(self.infrequent_items)
        return max(1, g * (g - 1) // 2 + g * u) if self.is_corrected else 1

    @cached_property
    def shortlist_tests(self):
        """t: the number of tests that share alpha in the shortlist."""
        g = len(self._antecedents)
        return max(1, g * len(self.frequent_items)) if self.is_corrected else 1

    # Sets of rules

    def bases(self):
        """Every rule of the four bases, with the name of its basis."""
        return {rule: basis for rule, basis in self._basis_candidates() if self.is_valid(rule)}

    def _basis_candidates(self):
        rare_items = [frozenset([item]) for item in self.infrequent_items]
        for g in self._antecedents:
            closure = self.generators[g]
            if closure != g:
                yield self.rule(g, closure - g), "CBE+"
            for closed in self.closed:
                if closure < closed:
                    yield self.rule(g, closed - g), "CBA+"
            for h in self._antecedents + rare_items:
                if g & h:
                    continue
                both = g | h
                if self.count(both) > 0:
                    if h in self.generators:
                        yield self.rule(g, h, y_negated=True), "CBA-"
                elif all(self.count(both - {item}) > 0 for item in both):
                    yield self.rule(g, h, y_negated=True), "CBE-"

    def derived(self):
        """The principal rules and their valid companions."""
        if not self.is_complete:
            raise ValueError("a search that was cut does not fix the derived rules")
        sides = [itemset for itemset in self.frequent if itemset]
        rules = set()
        for x in sides:
            for y in sides:
                if x & y:
                    continue
                for y_negated in (False, True):
                    principal = self.rule(x, y, False, y_negated)
                    if self.is_valid(principal):
                        rules.add(principal)
                        rules.add(self.rule(x, y, True, not y_negated))
                        rules.add(self.rule(y, x, True, not y_negated))
            for item in self.infrequent_items:
                if self.count(x | {item}) == 0:
                    rules.add(self.rule(x, [item], y_negated=True))
        return {rule for rule in rules if self.is_valid(rule)}

    def shortlist(self):
        """Rules to one item, in which the antecedent and each of its items earn their place."""
        candidates = (
            self.rule(x, [item], y_negated=negated)
            for x in self._antecedents
            for item in self.frequent_items - x
            for negated in (False, True)
        )
        return {
            rule
            for rule in candidates
            if self._meets_thresholds(rule)
            and self._stands_out(rule, among=EMPTY)
            and all(self._stands_out(rule, rule.antecedent - {x}) for x in rule.antecedent)
        }

    def _stands_out(self, rule, among):
        """The shortlist's test, on only the transactions that hold `among`."""
        n = self.count(among)
        with_consequent = self.count(among | rule.consequent)
        q = n - with_consequent if rule.consequent_negated else with_consequent
        if formulas.excess(n, rule.p, q, rule.r) <= 0:
            return False
        risk = self.alpha / self.shortlist_tests
        if self.alpha == 1 or risk >= 0.5:
            return True
        return formulas.llr(n, rule.p, q, rule.r) >= formulas.critical_z(risk) ** 2
