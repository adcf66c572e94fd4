"""Inputs that look like something else: a header, a number, or one item."""

import duckdb
import pandas
import pytest
from read_back import read, refusal

import concise_sql


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "data.csv"
        path.write_bytes(text.encode())
        return str(path)

    return save


@pytest.mark.parametrize("layout", [None, "baskets"])
@pytest.mark.parametrize(
    "lines",
    [
        "home,product,cart home,search home,product,cart search,product,cart home",
        "home,search home,product,cart home,product,cart search,product,cart home",
        "milk,bread milk,jam,tea eggs,tea cart,product milk,tea bread,jam",
    ],
)
def test_a_basket_with_the_names_of_a_key_and_an_item_is_no_header(saved, lines, layout):
    baskets = sorted(sorted(line.split(",")) for line in lines.split())
    assert read(saved(lines.replace(" ", "\n")), layout=layout).baskets == baskets


def test_a_row_that_equals_a_header_of_numbers_is_data(saved):
    found = read(saved("0,1\n0,1\n1,1\n0,1\n"), layout="onehot", header=True)
    assert found.baskets == [["0", "1"], ["1"], ["1"]]


def test_full_width_commas_and_spaces(saved):
    text = "茶\N{FULLWIDTH COMMA}米\N{IDEOGRAPHIC SPACE}\n米\n"
    assert read(saved(text)).baskets == [["米"], ["米", "茶"]]


@pytest.mark.parametrize("row", [" 1,a b", "1 ,a b", "1, a b", "1,a b ", '1," a b"', "  ", " , "])
def test_one_stray_space_deep_in_a_tidy_file(saved, row):
    tidy = "1,a b\n" * 25_000
    assert read(saved(f"order,item\n{tidy}{row}\n{tidy}")).baskets == [["a b"]]


@pytest.mark.parametrize("day", ["2024/02/01 ", "2024-02-01T", "2024-2-1 ", "2024-02-01 "])
def test_where_compares_dates_in_time_order(saved, day):
    path = saved(f"order,item,sold\n1,a,{day}09:00:00\n2,b,{day}13:00:00\n")
    assert read(path, where="sold >= '2024-02-01 12:00'").baskets == [["b"]]
    assert read(path, where=f"sold LIKE '{day}09%'").baskets == [["a"]]


def test_where_names_the_fix(saved):
    assert "2 columns of that name" in refusal(saved("order,item,q,q\n1,a,1,0\n"), where="q > 0")
    assert "item = '7'" in refusal(saved("order,item\n1,7\n1,a\n"), where="item = 7")


def test_a_placeholder_among_integers_that_pandas_made_floats(saved):
    frame = pandas.DataFrame({"order": [1, 1, 2], "item": [-1, 2, None]})
    assert read(frame, missing="-1").baskets == [[], ["2.0"]]
    assert read(frame[["item"]], layout="table", missing="-1").items == {"item=2"}
    assert read(saved("order,item\n1,7\n1,7.0\n"), missing="7").items == {"7.0"}


def test_an_item_is_named_as_its_file_spells_it(saved):
    apart = "e\N{COMBINING ACUTE ACCENT}"
    assert read(saved(f"order,item\n1,{apart}\n1,b\n"), exclude_items=apart).items == {"b"}


def test_quoted_cells_aligned_with_spaces(saved):
    path = saved('order,   item\n1,   "a,b"\n10,  "a,b"\n10,  "c,  ""d"""\n')
    assert read(path).baskets == [["a,b"], ["a,b", 'c,  "d"']]


def test_lists_in_braces(saved):
    path = saved('order,items\n1,"{a,""b,c""}"\n2,{}\n3,"{\'a\', \'d\'}"\n')
    assert read(path, layout="baskets", item="items").baskets == [[], ["a", "b,c"], ["a", "d"]]


def test_baskets_that_are_iterators():
    lines = ["a, b", "b"]
    assert read(map(str.strip, line.split(",")) for line in lines).baskets == [["a", "b"], ["b"]]


def test_a_result_is_not_mined_over_its_own_source():
    con = duckdb.connect()
    options = {"db": con, "min_count": 1, "bases": "none"}
    run = concise_sql.mine([["a", "b"], ["a"]], **options)
    for source in {"source": "concise.transactions"}, {"query": 'FROM "concise".Transactions'}:
        with pytest.raises(concise_sql.InputError, match="concise_2"):
            concise_sql.mine(**source, **options)
    again = concise_sql.mine("concise.transactions", schema="concise_2", **options)
    assert again.facts()[0]["n_transactions"] == 2
    assert len(run.transactions.fetchall()) == 3
