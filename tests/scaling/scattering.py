"""Baskets as Parquet files whose rows are in no order, and one segment of a result."""

from types import SimpleNamespace

import pyarrow
import pyarrow.parquet

SCHEMA = pyarrow.schema([("shop", "int32"), ("tid", "int64"), ("item", "string")])


def scatter(baskets_by_shop, folder, rng, files=3):
    """Each row goes to a random file, so most transactions span several. One more file is empty."""
    rows = [[] for _ in range(files + 1)]
    for shop, baskets in baskets_by_shop.items():
        for tid, basket in enumerate(baskets):
            for item in basket or [None]:
                rows[rng.randrange(files)].append({"shop": shop, "tid": tid, "item": item})
    for number, some in enumerate(rows):
        rng.shuffle(some)
        table = pyarrow.Table.from_pylist(some, SCHEMA)
        pyarrow.parquet.write_table(table, folder / f"part-{number}.parquet")
    return folder


def segment_of(run, shop):
    """What `checks.assert_matches` reads of a run, for one shop."""
    names = ["generators", "closed_itemsets", "maximal_itemsets", "rules", "shortlist"]
    return SimpleNamespace(
        facts=lambda: [row for row in run.facts() if row["shop"] == shop],
        **{name: getattr(run, name).filter(f"shop = {shop}") for name in names},
    )
