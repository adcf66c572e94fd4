"""One-hot rows, and tables of attributes with their bins."""

import math
import random

import numpy as np
import pandas as pd
import pytest
from read_back import read, refusal


def binned(values, **options):
    return read(pd.DataFrame({"x": values}), layout="table", **options)


def test_an_all_zero_row_is_a_transaction_and_a_blank_line_is_not(write):
    assert read(write("a,b\n1,1\n0,0\n\n,\n0,1\n")).baskets == [[], ["a", "b"], ["b"]]


@pytest.mark.parametrize(
    "text",
    [
        "id,a,b\n1,1,0\n1,1,1\n2,0,0\n",
        "a,b,customer\n1,0,101\n1,1,205\n0,0,309\n",
        "who,a,b\nAnn,TRUE,\nBob,true,True\nCy,,false\n",
        "Sales,,\n\n,a,b\n0,1.0,0.0\n1,1.0,1.0\n2,0.0,0.0\n",
    ],
)
def test_an_id_column_is_no_item(text, write):
    found = read(write(text))
    assert found.baskets == [[], ["a"], ["a", "b"]]
    assert "no items in the column" in found.source.reading


def test_quantities_need_the_layout_and_returns_are_counted(write):
    path = write("a,b,c\n2,0,yes\n-1,0.5,no\n5,?,x\n")
    assert '`layout="onehot"`' in refusal(path)
    assert '`missing="?"`' in refusal(path, layout="onehot")
    found = read(path, layout="onehot", missing="?")
    assert found.baskets == [["a", "c"], ["a", "c"], ["b"]]
    assert found.dropped == {"negative_quantities": 1, "missing_values": 1}


def test_one_hot_with_a_key_a_segment_and_a_filter():
    frame = pd.DataFrame({"k": [1, 1, 2], "shop": list("xxy"), "a": [1, 0, 1], "b": [None, 0.2, 1]})
    found = read(frame, layout="onehot", transaction="k", by="shop", where="shop = 'x'")
    assert (found.baskets, found.dropped) == ([["a", "b"]], {"filtered_rows": 1})
    assert {row["segment_1"] for row in found.rows} == {"x"}


def test_a_wide_one_hot_frame():
    frame = pd.DataFrame(np.eye(3, 1000, 997, dtype=bool)).add_prefix("p")
    assert read(frame).baskets == [["p997"], ["p998"], ["p999"]]


def test_cells_become_items_of_their_columns(write):
    found = read(write("id,sex,zip,ok\n1,F,007,yes\n2,,7,?\n3,,,\n"), layout="table", missing="?")
    assert found.baskets == [[], ["ok=yes", "sex=F", "zip=007"], ["zip=7"]]
    assert {(row["source_column"], row["item"]) for row in found.rows} >= {("sex", "sex=F")}
    assert found.dropped == {"missing_values": 1}


def test_few_numbers_are_kept():
    assert binned([0, 1, None, 1]).items == {"x=0", "x=1"}
    assert len(binned(range(10)).items) == 10


def test_a_common_zero_gets_its_own_bin():
    found = binned([0] * 90 + list(range(1, 21)) + [None])
    assert found.bins == [("x", "x=(-inf, 0]", -math.inf, 0), ("x", "x=(0, inf)", 0, math.inf)]
    assert [found.baskets.count(basket) for basket in ([], ["x=(0, inf)"])] == [1, 20]


def test_a_common_maximum_still_gives_two_bins():
    assert binned([*range(20), *[100] * 90]).items == {"x=(-inf, 19]", "x=(19, inf)"}


@pytest.mark.parametrize("count", [2, 4, 7])
def test_edges_are_the_quantiles_and_each_number_is_in_its_bin(count):
    values = [round(random.Random(n).expovariate(0.1), 1) for n in range(203)]
    found = binned(values, bins=count)
    edges = np.quantile(values, np.arange(1, count) / count, method="inverted_cdf")
    assert [high for *_, high in found.bins[:-1]] == list(edges)
    limits = {item: (low, high) for _, item, low, high in found.bins}
    for row in found.rows:
        low, high = limits[row["item"]]
        assert low < values[row["transaction_id"] - 1] <= high


@pytest.mark.parametrize("bins", ["X=20,28.5", ["3", "x=20, 28.5"], {"x": [20, 28.5, math.inf]}])
def test_given_edges(bins):
    assert binned([20, 21, 40], bins=bins).items == {
        "x=(-inf, 20]",
        "x=(20, 28.5]",
        "x=(28.5, inf)",
    }


@pytest.mark.parametrize("bins", [1, "many", "x=3,2", "x=", [20, 28], {"x": "12"}, {"y": 2}, 2.5])
def test_bad_bins(bins):
    assert "`bins`" in refusal(pd.DataFrame({"x": [1]}), bins=bins)


def test_a_file_and_a_frame_are_cut_alike(write):
    frame = pd.DataFrame({"x": [n / 4 for n in range(40)], "y": [1, 2, None, 1] * 10})
    path = write(frame.to_csv(index=False, sep=";", decimal=","))
    assert read(path, layout="table").baskets == read(frame, layout="table").baskets


def test_a_word_among_numbers_is_warned_of(write, caplog):
    path = write("x,y\n" + "".join(f"{n},a\n" for n in [*range(20), "n/a"]))
    assert read(path, layout="table").bins == []
    assert '`missing="n/a"`' in caplog.text
    assert "'n/a'" in refusal(path, bins="x=5")
    assert len(read(path, layout="table", missing="n/a").bins) == 4


def test_a_first_row_that_may_be_data_is_in_doubt(write):
    assert read(write("a,b\na,b\nc,d\n"), layout="table").source.reading.endswith("no header")
    assert "`header=True`" in refusal(write("x,y\na,y\nb,n\n"), layout="table")
