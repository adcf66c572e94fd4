"""Long rows in the database and in Python: keys, types, `where`, and a caller's transaction."""

from decimal import Decimal

import duckdb
import pandas as pd
import pytest
from read_back import look_at, read, refusal

from concise_sql.engine.live import LiveEngine
from concise_sql.errors import InputError
from concise_sql.options.reading import ReadOptions
from concise_sql.sources import unopened_table

LINES = """CREATE TABLE lines AS FROM (VALUES
    ('S1', 1, 'a', 'Apple', 2), ('S1', 1, 'b', 'Bun', -1), ('S2', 1, 'b', 'Bun', 10),
    (NULL, 2, 'a', 'Apple', NULL), ('S2', 3, NULL, NULL, 1)
) AS t(store, receipt, sku, name, quantity)"""
CSV = "order,item,Qty,day\n1,007,10,2024-01-31\n1,7,9,2024-01-31\n2,7,1.5,2024-02-01\n"


@pytest.fixture
def shop(con):
    return con.execute(LINES)


def unopened(con, table, **options):
    with LiveEngine(con) as engine:
        return look_at(engine, unopened_table(engine, ReadOptions(table, **options)))


def test_a_null_item_keeps_its_transaction(shop):
    assert read("lines", shop).baskets == [[], ["a"], ["a", "b"]]


def test_a_compound_key_with_a_null_part_is_null(shop):
    found = read("lines", shop, transaction=["store", "receipt"])
    assert found.baskets == [[], ["a", "b"], ["b"]]
    assert [row["transaction_id"] for row in found.rows].count(None) == 1


def test_label_segment_and_value(shop):
    found = read("lines", shop, label="NAME", by="Store", value="quantity * 2")
    assert found.source.segment_columns == ("store",)
    first = {"transaction_id": 1, "segment_1": "S1", "label": "Apple", "value": 4.0, "item": "a"}
    assert found.rows[0] == first
    assert found.samples == [["Apple", "Bun"], ["Bun"]]


@pytest.mark.parametrize(
    ("where", "is_copied"),
    [
        (None, False),
        ("lines.quantity > 0 AND lower(name) LIKE 'a%' -- apples", False),
        ("random() < 0.5", True),
        ("current_date > DATE '2000-01-01'", True),
        ("receipt IN (SELECT 1)", True),
    ],
)
def test_a_table_is_read_in_place_unless_scans_could_differ(shop, where, is_copied):
    found = read("lines", shop, where=where)
    assert bool(found.work_tables) == is_copied
    assert len(found.rows) + found.dropped.get("filtered_rows", 0) == 5


def test_parquet_is_read_in_place_and_a_view_is_not(shop, tmp_path):
    shop.execute(f"COPY lines TO '{tmp_path}/lines' (FORMAT parquet, PARTITION_BY receipt)")
    found = read(tmp_path / "lines", shop)
    assert (found.baskets, found.work_tables) == ([[], ["a"], ["a", "b"]], [])
    assert read("seen", shop.execute("CREATE VIEW seen AS FROM lines")).work_tables


@pytest.mark.parametrize(
    ("type_", "values", "item_type", "items"),
    [
        ("SMALLINT", "7), (8", "SMALLINT", {"7", "8"}),
        ("DOUBLE", "'nan'), (1.5", "DOUBLE", {"1.5"}),
        ("ENUM('b', 'a')", "'a'), ('b'", "VARCHAR", {"a", "b"}),
        ("VARCHAR COLLATE nocase", "'a'), ('A'", "VARCHAR", {"a", "A"}),
        ("VARCHAR[]", "['a', '']), ([]", "VARCHAR", {"a"}),
        ("DOUBLE[]", "[1.5, 'nan'::DOUBLE, NULL]), (NULL", "DOUBLE", {"1.5"}),
        ("ENUM('b', 'a')[]", "['a']), (['b']", "VARCHAR", {"a", "b"}),
    ],
)
def test_item_types(con, type_, values, item_type, items):
    con.execute(f"CREATE TABLE t (tid INT DEFAULT 1, item {type_})")
    found = read("t", con.execute(f"INSERT INTO t (item) VALUES ({values})"))
    assert (found.item_type, found.items) == (item_type, items)
    assert set(found.samples[0]) == items


def test_a_default_collation_is_refused(shop):
    assert "RESET" in refusal("lines", shop.execute("SET default_collation = 'nocase'"))


@pytest.mark.parametrize(
    ("sql", "name"),
    [
        ('"order"', "order"),
        ('"my ""x"""', 'my "x"'),
        ('"a.b"', "a.b"),
        ('"my s".t', "memory.MY S.t"),
        ('"my s"."a.b"', '"my s"."a.b"'),
    ],
)
def test_awkward_names(con, sql, name):
    con.execute(f'CREATE SCHEMA "my s"; CREATE TABLE {sql} AS SELECT 1 AS item, 2 AS "my ""x"""')
    (row,) = read(name, con, transaction="item", item='my "x"').rows
    assert row == {"transaction_id": 1, "item": 2}


def test_lists_of_baskets():
    assert read([["a", "b"], [], ["a", None, float("nan")], ()]).baskets == [
        [],
        [],
        ["a"],
        ["a", "b"],
    ]
    assert read([[1, 2], [], [2**40]]).item_type == "BIGINT"
    assert read([[1, "a"], ["1", "a"]]).baskets == [["1", "a"]] * 2
    assert read([[1]] * 5000 + [[1.5]]).items == {"1.0", "1.5"}
    assert len(read([[Decimal("1.5")]] * 5001 + [[Decimal("1.54")], []]).items) == 2
    assert (read([]).baskets, read([[], []]).baskets) == ([], [[], []])
    assert [row["transaction_id"] for row in read({"x": ["a"], "y": ["b"]}).rows] == ["x", "y"]
    assert read([["a"], ["abc", "b"]], where="len(item) > 1").baskets == [["abc", "b"]]
    assert "not a str" in refusal(["milk,bread"])


def test_frames_keep_columns_that_differ_in_case_and_stay_untouched():
    frame = pd.DataFrame([[True, False, 1], [True, True, "1"]], columns=["a", "A", 5])
    before = frame.copy()
    assert read(frame).baskets == [["5", "A", "a"], ["5", "a"]]
    pd.testing.assert_frame_equal(frame, before)


def test_pandas_types_that_duckdb_lacks_become_text():
    month = pd.period_range("2024-01", periods=2, freq="M")
    frame = pd.DataFrame({"age": pd.cut([5, 7], [0, 10]), "month": month})
    assert read(frame, layout="table").items == {"age=(0, 10]", "month=2024-01", "month=2024-02"}


def test_a_list_column_beside_a_plain_item_column_is_not_the_basket():
    assert read(pd.DataFrame({"order": [1], "item": ["a"], "tags": [["x"]]})).items == {"a"}


def test_whole_numbers_padded_by_pandas_stay_whole():
    assert read(pd.DataFrame([[1, 2], [2, None]]), layout="baskets").baskets == [["1", "2"], ["2"]]


@pytest.mark.parametrize(
    ("where", "baskets"),
    [
        ("qty > 9", [["007"]]),
        ("qty = 1.5", [["7"]]),
        ("item = '007'", [["007"]]),
        ("\"order\" < 2 AND item NOT LIKE '0%'", [["7"]]),
        ("qty LIKE '1%' AND day < DATE '2024-02-01'", [["007"]]),
        ("month(day) = 2", [["7"]]),
    ],
)
def test_where_compares_a_file_as_numbers_while_items_stay_text(where, baskets, write):
    assert read(write(CSV), where=where).baskets == baskets


def test_where_and_value_read_decimal_commas(write):
    path = write("order;item;price\n1;a;2,55\n1;b;10\n")
    assert [row["value"] for row in read(path, where="price < 3", value="price * 2").rows] == [5.1]


def test_a_word_among_numbers_is_named(write):
    path = write(CSV + "3,x,n/a,2024-02-01\n")
    assert '`missing="n/a"`' in refusal(path, where="qty > 9")
    assert read(path, where="qty > 9", missing="n/a").baskets == [["007"]]


def test_local_dates_compared_as_text_are_warned_of(write, caplog):
    read(write("order,item,day\n1,a,31/01/2024\n"), where="day > '2024-01-01'")
    assert "strptime" in caplog.text


@pytest.mark.parametrize(
    ("source", "options", "says"),
    [
        ("line", {}, "Did you mean 'lines'"),
        ("lines", {"item": "skus"}, "Did you mean 'sku'"),
        ("lines", {"where": "quantty > 0"}, "Did you mean 'quantity'"),
        ("lines", {"where": "quantity >"}, "one SQL expression"),
        ("lines", {"where": "true); DELETE FROM lines; SELECT (1"}, "one SQL expression"),
        ("lines", {"where": "no_such(quantity)"}, "no_such"),
        ("lines", {"where": "name > 1"}, "Cannot use `where`"),
        ("lines", {"header": False}, "`header` does not apply"),
        ("lines", {"exclude_items": "c"}, "not an item"),
        ("lines", {"hierarchy": "nothing"}, "In `hierarchy`"),
        ("lines", {"layout": "table", "label": "name"}, "`label` needs"),
        ("lines", {"query": "FROM lines"}, "either"),
        (None, {"query": "FROM nothing"}, "nothing"),
        (None, {"query": "FROM read_csv('nothing.csv')"}, "nothing.csv"),
        (None, {"query": "DELETE FROM lines"}, "as a SELECT"),
        (None, {"query": "SELECT 1 AS tid, {'a': 1} AS item"}, "nested"),
        ("SELECT * FROM lines", {}, "`query`"),
        (5, {}, "Cannot read"),
    ],
)
def test_a_refusal_leaves_the_callers_transaction_alive(shop, source, options, says):
    shop.execute("BEGIN; INSERT INTO lines (receipt) VALUES (9)")
    assert says in refusal(source, shop, **options)
    shop.execute("COMMIT")
    assert shop.execute("SELECT count(*) FROM lines").fetchall() == [(6,)]


def test_uncommitted_and_temporary_tables_are_read(con):
    con.execute("BEGIN; CREATE TEMP TABLE t AS SELECT 1 AS tid, 'a' AS item")
    assert read("t", con, where="tid > 0").baskets == [["a"]]


def test_a_read_only_database_is_read(tmp_path):
    duckdb.connect(tmp_path / "a.duckdb").execute(LINES).close()
    with duckdb.connect(tmp_path / "a.duckdb", read_only=True) as con:
        assert read(con.sql("FROM lines"), con).items == {"a", "b"}


def test_an_unopened_table_gives_the_same_rows(shop):
    shop.execute("CREATE TABLE kinds AS SELECT 'a' AS item, 'fruit' AS category")
    options = {"transaction": "receipt", "item": "sku", "label": "name", "by": "store"}
    options |= {"where": "quantity <> 10", "exclude_items": "b", "hierarchy": "kinds"}
    script, live = unopened(shop, "main.lines", **options), read("lines", shop, **options)
    assert sorted(script.rows, key=str) == sorted(live.rows, key=str)
    assert script.dropped == live.dropped == {"filtered_rows": 2, "excluded_item_rows": 1}


def test_an_unopened_table_has_no_nan_item(con):
    con.execute("CREATE TABLE t AS SELECT 1 AS tid, unnest(['nan', '2']::DOUBLE[]) AS item")
    assert unopened(con, "t", transaction="tid", item="item").items == {"2.0"}


@pytest.mark.parametrize(
    ("table", "options", "says"),
    [
        ("t", {"item": "cased"}, "one item of A and a"),
        ("t", {"item": "listed"}, "holds lists"),
        ("t", {}, "pass `transaction` and `item`"),
        ("t", {"item": "cased", "encoding": "cp1252"}, "`encoding` does not apply"),
        ("t.csv", {"item": "cased"}, "name of a table"),
    ],
)
def test_what_an_unopened_table_refuses(con, table, options, says):
    con.execute("CREATE TABLE t (tid INT, cased VARCHAR COLLATE nocase, listed INT[])")
    con.execute("INSERT INTO t VALUES (1, 'a', [1]), (1, 'A', [2])")
    with pytest.raises(InputError, match=says):
        unopened(con, table, transaction="tid", **options)
