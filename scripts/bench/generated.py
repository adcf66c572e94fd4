"""Seeded stand-ins for the public data sets."""

import random
from collections.abc import Callable, Iterator
from itertools import accumulate


def sparse_baskets() -> Iterator[set[int]]:
    """Shopping baskets: damaged copies of a few patterns, and items of very uneven popularity."""
    rng = random.Random(1)
    items = range(5000)
    popularity = list(accumulate(1 / (rank + 20) for rank in items))
    patterns = [
        rng.choices(items, cum_weights=popularity, k=rng.randint(2, 6)) for _ in range(1000)
    ]
    pattern_popularity = list(accumulate(rng.expovariate(1) for _ in patterns))
    for _ in range(100_000):
        basket = set(rng.choices(items, cum_weights=popularity, k=rng.randint(1, 6)))
        for pattern in rng.choices(patterns, cum_weights=pattern_popularity, k=rng.randint(1, 3)):
            basket.update(item for item in pattern if rng.random() < 0.8)
        yield basket


def dense_baskets() -> Iterator[set[int]]:
    """Rows of a table: each is one of a few species, which fix some columns and sway the rest."""
    rng = random.Random(2)
    n_columns, n_values = 20, 6
    species = [
        [min(int(rng.expovariate(0.9)), n_values - 1) for _ in range(n_columns)] for _ in range(12)
    ]
    noise = [rng.choice([0, 0, 0.1, 0.4]) for _ in range(n_columns)]
    for _ in range(10_000):
        yield {
            column * n_values + (rng.randrange(n_values) if rng.random() < noise[column] else value)
            for column, value in enumerate(rng.choice(species))
        }


GENERATORS: dict[str, Callable[[], Iterator[set[int]]]] = {
    "generated_sparse": sparse_baskets,
    "generated_dense": dense_baskets,
}
