"""The committed fixtures are what their script writes, and hold what their README says."""

import csv
import subprocess
import sys
from pathlib import Path

import oracle
import pytest

ROOT = Path(__file__).resolve().parents[1]
FIXTURES = ROOT / "fixtures"


def read_rows(name):
    with (FIXTURES / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def read_baskets(name, key):
    baskets = {}
    for row in read_rows(name):
        baskets.setdefault(row[key], []).append(row["item"])
    return list(baskets.values())


def test_the_script_reproduces_the_shop(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "make_shop.py", tmp_path], check=True)
    for name in ["shop.csv", "shop_products.csv"]:
        assert (tmp_path / name).read_text().splitlines() == (
            (FIXTURES / name).read_text().splitlines()
        )


def test_every_item_sold_is_a_product_at_its_price():
    sold = {(row["item"], row["unit_price"]) for row in read_rows("shop.csv")}
    assert sold == {(row["item"], row["unit_price"]) for row in read_rows("shop_products.csv")}


@pytest.mark.parametrize("min_count", [10, 20, 40])
def test_the_shop_has_a_planted_rule_in_each_basis(min_count):
    shop = oracle.Database(read_baskets("shop.csv", "order_id"), min_count)
    planted = {
        shop.rule(["cola"], ["bottle deposit"]): "CBE+",
        shop.rule(["pasta"], ["tomato sauce"]): "CBA+",
        shop.rule(["oat milk"], ["whole milk"], y_negated=True): "CBE-",
        shop.rule(["tea"], ["coffee"], y_negated=True): "CBA-",
    }
    assert shop.n == 2000
    assert planted.items() <= shop.bases().items()
    assert planted.keys() <= shop.shortlist()


def test_table_1_is_the_papers():
    baskets = ["".join(basket) for basket in read_baskets("table1.csv", "transaction")]
    assert baskets == ["ACD", "BCE", "ABCE", "BE", "ABCE", "BCE"]
