"""Many random databases as the segments of one table."""

import random

import pandas
from oracle.random_databases import random_case

KEYS = {"transaction": "basket", "item": "item"}


def random_shops(n_shops):
    """Two halves of each database, as {shop: baskets}: one to mine, and one to apply rules to."""
    past, future = {}, {}
    for seed in range(n_shops):
        baskets, _ = random_case(seed)
        if len(baskets) > 1:
            rng = random.Random(seed)
            past[seed] = baskets
            future[seed] = [*rng.choices(baskets, k=min(60, len(baskets))), ["novelty"], []]
    return past, future


def lines(shops):
    """The long table. An item's price follows from its row, and repeats of an item add up."""
    rows = [
        (shop, number, item, price(number, item))
        for shop, baskets in shops.items()
        for number, basket in enumerate(baskets)
        for item in basket or [None]
    ]
    return pandas.DataFrame(rows, columns=["shop", "basket", "item", "price"])


def price(number, item):
    return (number % 7 + len(item or "") - 2) / 4


def records(relation):
    return [dict(zip(relation.columns, row, strict=True)) for row in relation.fetchall()]
