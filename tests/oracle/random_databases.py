"""Seeded databases that are small enough for the oracle and awkward for a miner.

Items are strings and a basket is a list, which may be empty or repeat an item.
"""

import random
import string


def random_case(seed):
    """Baskets, and options that suit both `mine` and `oracle.Database`.

    Shapes take turns, so any `len(SHAPES)` consecutive seeds cover all of them.
    """
    rng = random.Random(seed)
    shape = SHAPES[seed % len(SHAPES)]
    baskets, min_count, alphas = shape(rng)
    _add_quirks(rng, baskets)
    options = {
        "min_count": min_count,
        "alpha": rng.choice(alphas),
        "correction": rng.choice(["bonferroni", "bonferroni", "none"]),
        # Simple fractions, so that some rules sit exactly on the threshold.
        "min_confidence": rng.choice([0, 0, 0, 0, 0.5, 2 / 3, 0.8, 1]),
        "min_mgk": rng.choice([0, 0, 0, 0, 0, 0.25, 1 / 3, 0.5]),
    }
    return baskets, options


# A shape returns baskets, a minimum count, and the values of alpha that leave it some rules.


def tiny(rng):
    """So few transactions that there may be none, or fewer than the minimum count."""
    baskets = _independent(rng, rng.randint(0, 6), rng.randint(1, 5), rng.uniform(0.3, 0.8))
    return baskets, rng.randint(1, 3), [1, 1, 0.6, 0.05]


def dense(rng):
    """Long generators, and many of them for one closure."""
    baskets = _independent(rng, rng.randint(6, 24), rng.randint(4, 7), rng.uniform(0.5, 0.85))
    return baskets, rng.randint(1, 4), [1, 1, 0.6, 0.3, 0.05]


def implied_items(rng):
    """Items that follow from one or two others, so that closures add something."""
    baskets = _independent(rng, rng.randint(10, 60), 5, rng.uniform(0.3, 0.6))
    for conclusion in "xy":
        premise = set(rng.sample("abcde", rng.randint(1, 2)))
        noise = rng.choice([0, 0.2])
        for basket in baskets:
            if premise <= set(basket) or rng.random() < noise:
                basket.append(conclusion)
    return baskets, rng.randint(1, 6), [1, 0.3, 0.05]


def attribute_values(rng):
    """Rows of a table: at most one `column=value` item a column, the columns correlated."""
    sizes = [rng.randint(2, 3) for _ in range(rng.randint(2, 4))]
    baskets = []
    for _ in range(rng.randint(10, 150)):
        kind = rng.randrange(3)
        values = [kind % size if rng.random() < 0.6 else rng.randrange(size) for size in sizes]
        cells = [f"c{column}={value}" for column, value in enumerate(values)]
        baskets.append([cell for cell in cells if rng.random() < 0.97])
    return baskets, rng.randint(2, 3 + len(baskets) // 12), [1, 0.2, 0.05]


def planted(rng):
    """Dependence of every kind, strong enough to fill all four bases at the default level."""
    n = rng.randint(200, 400)
    min_count = rng.randint(24, 32)
    baskets = []
    for _ in range(n):
        is_left = rng.random() < 0.5
        chances = {"a": 1, "b": 0.8, "c": 0.05} if is_left else {"b": 0.08, "c": 0.85, "d": 0.6}
        basket = [item for item, chance in chances.items() if rng.random() < chance]
        if "b" in basket and "a" in basket and rng.random() < 0.5:
            basket.append("e")
        if rng.random() < 0.3:
            basket.append("noise")
        baskets.append(basket)
    # Just short of frequent: any rarer, and its absence beside `a` would not be significant.
    without_a = [basket for basket in baskets if "a" not in basket]
    for basket in rng.sample(without_a, min_count - 1):
        basket.append("rare")
    return baskets, min_count, [0.05, 0.05, 0.05, 0.01]


def over_64_items(rng):
    return _sparse(rng, rng.randint(65, 72))


def over_128_items(rng):
    return _sparse(rng, rng.randint(129, 134))


SHAPES = [
    tiny,
    dense,
    planted,
    implied_items,
    attribute_values,
    over_64_items,
    tiny,
    dense,
    planted,
    implied_items,
    attribute_values,
    dense,
    over_128_items,
]


def _independent(rng, n, n_items, density):
    items = string.ascii_lowercase[:n_items]
    return [[item for item in items if rng.random() < density] for _ in range(n)]


def _sparse(rng, n_items):
    """More frequent items than a machine word has bits, with closures that span the words."""
    items = [f"i{number:03}" for number in range(n_items)]
    rng.shuffle(items)
    baskets, unused = [], list(items)
    while unused:
        bundle = [unused.pop() for _ in range(min(len(unused), rng.randint(1, 3)))]
        baskets += [list(bundle) for _ in range(rng.randint(2, 4))]
    # Uneven counts part a bundle's items in any order by frequency.
    for basket in rng.sample(baskets, len(baskets) // 3):
        basket.append(rng.choice(items))
    baskets += [[rng.choice(items)] for _ in range(n_items // 2)]
    rng.choice(baskets).append("rare")
    return baskets, 2, [0.05, 0.05, 0.4, 1]


def _add_quirks(rng, baskets):
    """What real data does to any shape, in place."""
    if not baskets:
        return
    items = sorted({item for basket in baskets for item in basket})
    if items and rng.random() < 0.2:
        original = rng.choice(items)
        for basket in baskets:
            if original in basket:
                basket.append("twin")
    if rng.random() < 0.3:
        baskets += [list(rng.choice(baskets)) for _ in range(rng.randint(1, 4))]
    if rng.random() < 0.3:
        baskets += [[] for _ in range(rng.randint(1, 3))]
    if rng.random() < 0.2:
        for basket in baskets:
            basket.append("everywhere")
    if rng.random() < 0.3:
        for basket in baskets:
            if basket and rng.random() < 0.3:
                basket.append(rng.choice(basket))
    rng.shuffle(baskets)
    for basket in baskets:
        rng.shuffle(basket)
