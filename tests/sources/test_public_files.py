"""Public data as it was found. The files are not part of the project, and may be absent."""

from pathlib import Path

import pytest

from concise_sql.engine.live import LiveEngine
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import read_source

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "as-found"
TABLE = {"layout": "table", "missing": "?"}


@pytest.mark.skipif(not FOLDER.is_dir(), reason="the public data is absent")
@pytest.mark.parametrize(
    ("name", "options", "counts"),
    [
        ("groceries.csv", {}, (9835, 169)),
        ("groceries_padded.csv", {}, (9835, 169)),
        ("Market_Basket_Optimisation.csv", {}, (7501, 119)),
        ("Groceries_dataset.csv", {"transaction": ["Member_number", "Date"]}, (14963, 167)),
        ("BreadBasket_DMS.csv", {}, (9531, 95)),
        ("online_retail", {}, (25900, 4070)),
        ("online_retail_semicolon_excerpt.csv", {}, (3, 19)),
        ("basket_analysis_truefalse.csv", {}, (999, 16)),
        ("Cosmetics.csv.gz", {}, (1000, 14)),
        ("agaricus-lepiota.data", TABLE, (8124, 118)),
        ("adult.data.gz", TABLE, (32561,)),
        ("bank.csv", TABLE, (4521,)),
        ("titanic.csv", TABLE, (891,)),
    ],
)
def test_transactions_and_items(con, name, options, counts):
    with LiveEngine(con) as engine:
        rows = read_source(engine, ReadOptions(FOLDER / name, **options)).rows
        found = engine.execute(
            f"SELECT count(DISTINCT transaction_id), count(DISTINCT item) FROM {rows}"
        )
    assert found[0][: len(counts)] == counts
