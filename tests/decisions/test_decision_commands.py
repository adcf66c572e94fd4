import json

import pandas
import pytest
from click.testing import CliRunner
from shops import KEYS, lines

from concise_sql import InputError, condense, mine
from concise_sql.cli import program

ODD_ITEMS = ["a,b", "it's", "x=1", "{{7*7}}", "[red]", "'); DROP TABLE t; --"]


def said(*arguments):
    return CliRunner().invoke(program, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def db(fixtures, tmp_path_factory):
    path = tmp_path_factory.mktemp("decisions") / "shop.duckdb"
    mine(fixtures / "shop.csv", db=path, min_support=0.02).close()
    return path


def test_recommend_says_how_many_baskets_it_served(db, tmp_path):
    carts = tmp_path / "carts.dat"
    carts.write_text("pasta cereal\nnovelty\n")
    printed = said("recommend", carts, "--db", db, "--top", 2)
    assert printed.startswith("2 recommendations, for 1 of 2 baskets")
    assert "{pasta} -> {tomato sauce}  {cereal} -> not {tomato sauce}" in printed
    sizes = json.loads(said("recommend", carts, "--db", db, "--top", 1, "--json"))["tables"]
    assert sizes["recommendations"] == 1


def test_evaluate_shows_rules_whose_antecedent_never_occurs(db, tmp_path):
    carts = tmp_path / "carts.dat"
    carts.write_text("novelty jam\n")
    printed = said("evaluate", carts, "--db", db)
    assert printed.startswith("0 of ")
    assert "Not confirmed" in printed
    sizes = json.loads(said("evaluate", carts, "--db", db, "--json"))["tables"]
    assert sizes["evaluation"] == sizes["shortlist"]


@pytest.mark.parametrize("command", ["recommend", "evaluate"])
def test_they_need_stored_rules(command, fixtures):
    with pytest.raises(InputError, match="Pass `db`"):
        said(command, fixtures / "shop.csv")
    with pytest.raises(InputError, match="from condense"):
        getattr(condense([["a"]], kind="closed", min_count=1), command)([["a"]])


@pytest.mark.parametrize("name", ['my "x"', "basket", "scope", "segment", "top"])
def test_odd_items_and_segment_names_stay_text(name):
    frame = lines({"it's": [ODD_ITEMS, ["other"]] * 20})
    frame = frame.rename(columns={"basket": "key", "shop": name})
    run = mine(frame, transaction="key", item="item", by=name, min_count=2)
    wanted = [("it's", item) for item in sorted(ODD_ITEMS[1:])]
    found = run.connection.execute("FROM concise.recommend(?)", [ODD_ITEMS[:1]]).fetchall()
    assert [(row[0], row[2]) for row in found] == wanted
    found = run.recommend(frame[frame["item"] == ODD_ITEMS[0]].head(1)).fetchall()
    assert [(row[0], row[3]) for row in found] == wanted
    assert len(run.evaluate(frame).filter("holds_up")) == len(run.shortlist)


def test_a_compound_key_is_kept():
    frame = pandas.DataFrame({"till": [1, 2], "basket": [7, 7], "item": ["pasta", "nappies"]})
    with mine([["pasta", "basil"], ["jam"]] * 20, min_count=2) as run:
        found = run.recommend(frame, **KEYS | {"transaction": ["till", "basket"]})
        assert found.project("transaction_id, item").fetchall() == [
            ({"till": 1, "basket": 7}, "basil")
        ]


def test_the_null_segment_is_printed_as_null(tmp_path):
    rows = """
        SELECT NULL::VARCHAR AS store, i AS order_id, unnest([i % 2, 2 + i % 2]) AS item
        FROM range(40) AS numbers(i)
    """
    db = tmp_path / "null.duckdb"
    mine(query=rows, db=db, by="store", min_count=2).close()
    assert "\n  NULL   {" in said("evaluate", "--query", rows, "--db", db)
    firsts = f"FROM ({rows}) WHERE item < 2"
    assert "  NULL   0       {0} -> {2}" in said("recommend", "--query", firsts, "--db", db)
    assert "{0} in store=NULL: frequent" in said("expand", "--db", db, "--itemset", 0)
