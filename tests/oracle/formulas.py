"""A rule's measures, from its four counts.

Of n transactions, p match the antecedent, q the consequent and r both. A measure whose
denominator is zero is None.
"""

import math
from fractions import Fraction
from statistics import NormalDist


def phi(z):
    """The standard normal distribution function; erfc keeps the small tail accurate."""
    return math.erfc(-z / math.sqrt(2)) / 2


def critical_z(risk):
    """Phi^-1(1 - risk), by symmetry, because 1 - risk rounds a tiny risk away."""
    return -NormalDist().inv_cdf(risk)


def excess(n, p, q, r):
    """D: n times the amount by which r exceeds its expectation under independence."""
    return n * r - p * q


def mgk(n, p, q, r):
    d = excess(n, p, q, r)
    return _ratio(d, p * (n - q) if d > 0 else p * q)


def z_score(n, p, q, r):
    variance = n * p * (n - q)
    return excess(n, p, q, r) / math.sqrt(variance) if variance else None


def llr(n, p, q, r):
    """The G statistic of the 2x2 table."""
    cells = [(r, p, q), (p - r, p, n - q), (q - r, n - p, q), (n - p - q + r, n - p, n - q)]
    terms = [seen * math.log(seen * n / (row * column)) for seen, row, column in cells if seen]
    return max(0.0, 2 * math.fsum(terms))


def conviction(n, p, q, r):
    if r == p and p * (n - q) > 0:
        return math.inf
    return _ratio(p * (n - q), n * (p - r))


def measures(n, p, q, r):
    """Every measure column of a rule, by name, as floats."""
    d = excess(n, p, q, r)
    z = z_score(n, p, q, r)
    values = {
        "support": _ratio(r, n),
        "confidence": _ratio(r, p),
        "lift": _ratio(n * r, p * q),
        "leverage": _ratio(d, n * n),
        "conviction": conviction(n, p, q, r),
        "mgk": mgk(n, p, q, r),
        "z": z,
        "intensity": None if z is None else phi(z),
        "llr": llr(n, p, q, r),
        "p_value": phi(-math.copysign(math.sqrt(llr(n, p, q, r)), d)),
    }
    return {name: None if value is None else float(value) for name, value in values.items()}


def _ratio(numerator, denominator):
    return Fraction(numerator, denominator) if denominator else None
