"""Write the synthetic grocery shop that the README mines: shop.csv and shop_products.csv.

Every pattern in the data is planted by a table below, so the right rules are known.
"""

import argparse
import csv
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

SEED = 7
N_ORDERS = 2000
FIRST_ORDER_ID = 10001

PRICES_BY_CATEGORY = {
    "bakery": {"bread": 1.60, "burger buns": 1.40, "croissant": 1.10, "tortillas": 1.70},
    "dairy": {
        "butter": 2.40,
        "cheddar": 3.20,
        "eggs": 2.60,
        "margarine": 1.70,
        "oat milk": 1.90,
        "parmesan": 3.80,
        "whole milk": 1.30,
        "yogurt": 1.20,
    },
    "drinks": {"beer": 2.10, "coffee": 4.90, "cola": 1.50, "red wine": 8.50, "tea": 2.70},
    "fees": {"bottle deposit": 0.25},
    "household": {"charcoal": 6.50, "dish soap": 1.80, "nappies": 7.90, "wet wipes": 1.90},
    "meat": {"burgers": 4.50, "chicken": 5.40},
    "pantry": {
        "cereal": 2.90,
        "jam": 2.20,
        "ketchup": 2.00,
        "pasta": 1.10,
        "rice": 1.80,
        "salsa": 2.10,
        "tomato sauce": 1.60,
    },
    "produce": {"apples": 2.20, "avocado": 1.20, "bananas": 1.10, "basil": 1.30, "onions": 0.90},
    "snacks": {"chocolate": 1.80, "crisps": 1.40, "sandwich": 3.50},
}
PRICES = {item: price for prices in PRICES_BY_CATEGORY.values() for item, price in prices.items()}

# Bundles: the chance of each item on a trip made for that purpose.
TRIPS = {
    "breakfast": {"cereal": 0.55, "whole milk": 0.75, "coffee": 0.45, "bananas": 0.3},
    "toast": {"bread": 0.9, "butter": 0.8, "jam": 0.4, "eggs": 0.3},
    "pasta night": {
        "pasta": 0.9,
        "tomato sauce": 0.8,
        "parmesan": 0.45,
        "basil": 0.25,
        "red wine": 0.2,
    },
    "barbecue": {
        "burgers": 0.9,
        "burger buns": 0.85,
        "charcoal": 0.35,
        "ketchup": 0.3,
        "beer": 0.4,
    },
    "fajitas": {"tortillas": 0.9, "chicken": 0.7, "salsa": 0.65, "avocado": 0.4},
    "baby": {"nappies": 0.9, "wet wipes": 0.75},
    "lunch": {"sandwich": 0.9, "crisps": 0.55, "cola": 0.45},
    "top-up": {},
}

# How often each store sees each trip, in the order of TRIPS.
TRIP_WEIGHTS = {
    "centre": (18, 22, 18, 4, 9, 5, 10, 14),
    "station": (16, 12, 10, 1, 4, 2, 40, 15),
    "suburb": (20, 22, 14, 16, 9, 11, 1, 7),
}
STORE_WEIGHTS = {"centre": 40, "station": 25, "suburb": 35}

# The chance of an item on any trip. Deposits and oat milk come only from the rules below.
BACKGROUND = dict.fromkeys(PRICES.keys() - {"bottle deposit", "oat milk"}, 0.006) | {
    "whole milk": 0.27,
    "coffee": 0.24,
    "butter": 0.12,
    "bread": 0.08,
    "bananas": 0.1,
    "apples": 0.07,
    "chocolate": 0.06,
    "eggs": 0.05,
    "onions": 0.04,
    "yogurt": 0.04,
    "cheddar": 0.04,
    "croissant": 0.04,
    "rice": 0.03,
    "dish soap": 0.02,
    "beer": 0.02,
    "cola": 0.02,
}

# Substitutes: (usual item, alternative, chance of switching, chance of buying both).
SUBSTITUTES = [
    ("whole milk", "oat milk", 0.33, 0.0),
    ("coffee", "tea", 0.45, 0.01),
    ("butter", "margarine", 0.4, 0.01),
]

# Exact implications: the till adds a deposit for every bottle.
BOTTLED = ("beer", "cola")
QUANTITY_WEIGHTS = {1: 74, 2: 19, 3: 5, 4: 2}


def pick_items(rng: random.Random, store: str) -> set[str]:
    """The products of one order, before the till adds deposits."""
    (trip,) = rng.choices(list(TRIPS.values()), TRIP_WEIGHTS[store])
    items: set[str] = set()
    while not items:
        items = _draw(rng, trip) | _draw(rng, BACKGROUND)
    for usual, alternative, switch, both in SUBSTITUTES:
        if usual in items:
            luck = rng.random()
            if luck < switch + both:
                items.add(alternative)
            if luck < switch:
                items.remove(usual)
    # A morning offer in one store only, for comparing segments.
    if store == "station" and "coffee" in items and rng.random() < 0.6:
        items.add("croissant")
    return items


def _draw(rng: random.Random, chances: Mapping[str, float]) -> set[str]:
    # Sorted, so that the draws do not depend on the hash seed.
    return {item for item in sorted(chances) if rng.random() < chances[item]}


def order_lines(rng: random.Random) -> Iterator[tuple[int, str, str, int, str]]:
    for order_id in range(FIRST_ORDER_ID, FIRST_ORDER_ID + N_ORDERS):
        (store,) = rng.choices(list(STORE_WEIGHTS), list(STORE_WEIGHTS.values()))
        quantities = {
            item: rng.choices(list(QUANTITY_WEIGHTS), list(QUANTITY_WEIGHTS.values()))[0]
            for item in sorted(pick_items(rng, store))
        }
        if bottles := sum(quantities.get(item, 0) for item in BOTTLED):
            quantities["bottle deposit"] = bottles
        for item, quantity in quantities.items():
            yield order_id, item, store, quantity, f"{PRICES[item]:.2f}"


def products() -> Iterator[tuple[str, str, str]]:
    for category, prices in PRICES_BY_CATEGORY.items():
        for item, price in prices.items():
            yield item, category, f"{price:.2f}"


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(__file__).resolve().parents[1] / "fixtures",
        help="where to write the files (default: fixtures/)",
    )
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    write_csv(
        folder / "shop.csv",
        ["order_id", "item", "store", "quantity", "unit_price"],
        order_lines(random.Random(SEED)),
    )
    write_csv(folder / "shop_products.csv", ["item", "category", "unit_price"], products())


if __name__ == "__main__":
    main()
