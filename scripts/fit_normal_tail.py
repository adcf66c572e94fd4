"""Print the polynomial behind `mills_ratio` in sql/lib/normal.sql, and its worst error."""

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial
from scipy.special import erfcx

DEGREE = 20


def scaled_mills_ratio(u: np.ndarray) -> np.ndarray:
    """(x + 4) * Q(x) / phi(x), which is smooth in u = (x - 4) / (x + 4) on all of [-1, 1]."""
    x = 4 * (1 + u) / (1 - u)
    return (x + 4) * np.sqrt(np.pi / 2) * erfcx(x / np.sqrt(2))


if __name__ == "__main__":
    fitted = Chebyshev.interpolate(scaled_mills_ratio, DEGREE).convert(kind=Polynomial)
    grid = np.linspace(-1, 1, 100_000, endpoint=False)
    print(", ".join(f"{coefficient:.16e}" for coefficient in fitted.coef[::-1]))
    print("worst relative error:", np.abs(fitted(grid) / scaled_mills_ratio(grid) - 1).max())
