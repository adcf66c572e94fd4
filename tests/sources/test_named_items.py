"""`missing`, `exclude_items`, `hierarchy`, and the matching of items that a user names."""

import pandas as pd
import pytest
from read_back import read, refusal

from concise_sql.engine.live import LiveEngine
from concise_sql.sources import matching_items, report_lookalikes

BASKETS = [["apple", "pear", "bun"], ["bag"], ["pear"]]
KINDS = {"apple": "fruit", "pear": "fruit", "bun": "bakery"}
BY_KIND = [["bag"], ["bakery", "fruit"], ["fruit"]]


def test_a_placeholder_is_no_item():
    found = read(BASKETS, missing="bag")
    assert ([] in found.baskets, found.dropped) == (True, {"missing_values": 1})


def test_excluding_keeps_the_transactions():
    found = read(BASKETS, exclude_items=["bag", "pear"])
    assert (found.baskets, found.dropped) == ([[], [], ["apple", "bun"]], {"excluded_item_rows": 3})


def test_items_are_named_as_text_and_keep_their_type():
    found = read([[1, 2], [2, 3]], exclude_items=["1", 3])
    assert (found.items, found.item_type) == ({"2"}, "BIGINT")


def test_a_whole_column_is_excluded():
    frame = pd.DataFrame({"y": ["no", "yes"], "day": ["mon", "tue"]})
    assert read(frame, layout="table", exclude_items="y=*").items == {"day=mon", "day=tue"}
    assert "Did you mean 'day=*'" in refusal(frame, layout="table", exclude_items="Day=*")


def test_an_unknown_item_gets_near_matches():
    assert "Did you mean 'apple'?" in refusal(BASKETS, exclude_items=["bag", "Aple"])


def test_matching_items_takes_no_other_wildcard(con):
    known = "(SELECT unnest(['a%', 'ab', 'it''s', 'x=*', 'x=1', 'xy=1']) AS item)"
    with LiveEngine(con) as engine:
        matching_items(engine, "found", ["a%", "it's", "x=*"], known, "consequent")
        found = {item for (item,) in engine.execute(f"FROM {engine.work('found')}")}
    assert found == {"a%", "it's", "x=*", "x=1"}


def test_lookalikes_are_warned_of(con, caplog):
    known = "(SELECT unnest(['Bun', 'bun.', '\uff42un', 'a', 'A', 'jam']) AS item)"
    with LiveEngine(con) as engine:
        report_lookalikes(engine, known)
    assert "'Bun', 'bun.', '\uff42un' (1 such group in all)" in caplog.text


def test_a_hierarchy_in_each_container(con, write, caplog):
    frame = pd.DataFrame({"price": 1, "Category": KINDS.values(), "sku": KINDS.keys()})
    con.register("kinds", frame)
    lines = "".join(f"{item},{kind}\n" for item, kind in KINDS.items())
    files = [write(lines, "bare.csv"), write("what,kind\n" + lines, "named.csv")]
    for hierarchy in KINDS, frame, frame[["Category", "sku"]], "kinds", *files:
        caplog.clear()
        assert read(BASKETS, con, hierarchy=hierarchy).baskets == BY_KIND
        assert "no category for 1 of the items, such as 'bag'" in caplog.text


def test_an_item_may_have_several_categories():
    assert read([[1], [2]], hierarchy={1: ["x", "y"], "2": "y"}).baskets == [["x", "y"], ["y"]]


def test_items_and_categories_are_excluded():
    found = read(BASKETS, hierarchy=KINDS, exclude_items=["pear", "bakery"])
    assert found.baskets == [[], ["bag"], ["fruit"]]


def test_a_category_across_columns_belongs_to_neither():
    frame = pd.DataFrame({"a": ["p", "q"], "b": ["p", "q"]})
    found = read(frame, layout="table", hierarchy={"a=p": "P", "b=p": "P", "a=q": "Q"})
    assert {row["item"]: row["source_column"] for row in found.rows} == {
        "P": None,
        "Q": "a",
        "b=q": "b",
    }


@pytest.mark.parametrize(
    ("hierarchy", "says"),
    [({"APPLE": "fruit"}, "none of the items"), (pd.DataFrame([[1, 2, 3]]), "two columns")],
)
def test_a_wrong_hierarchy_is_refused(hierarchy, says):
    assert says in refusal(BASKETS, hierarchy=hierarchy)
