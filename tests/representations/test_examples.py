"""The survey's examples, awkward inputs, limits and errors."""

import pytest
from checks import counts_of

import concise_sql
from concise_sql import InputError, LimitError, compare, condense, mine

TABLE_1 = [list(basket) for basket in ["ab"] * 2 + ["abcd"] * 2 + ["abcde"] * 2 + ["abcdef"]]
EXAMPLE_1 = [list(basket) for basket in ("a", "b", "c", "ab", "ac", "bc", "abc")]


def spelt(relation):
    return {"".join(sorted(itemset)): count for itemset, count in counts_of(relation).items()}


def test_the_surveys_closed_sets():
    run = condense(TABLE_1, kind="closed", min_count=2)
    assert spelt(run.itemsets) == {"ab": 7, "abcd": 5, "abcde": 3}
    assert run.look_up(["a", "b", "c"]).support_count == 5


def test_the_surveys_free_sets():
    run = condense(TABLE_1, kind="free", min_count=2)
    assert spelt(run.itemsets.filter("NOT in_border")) == {"": 7, "c": 5, "d": 5, "e": 3}
    assert sorted(run.deduction_rules.project("rule, confidence").fetchall()) == [
        (rule, 1) for rule in ("{c} -> d", "{d} -> c", "{e} -> c", "{e} -> d", "{} -> a", "{} -> b")
    ]


def test_the_surveys_bounds():
    run = condense(EXAMPLE_1, kind="non-derivable", min_count=1)
    by_depth = [run.look_up(list("abc"), depth=depth) for depth in range(4)]
    bounds = [(found.lower_bound, found.upper_bound) for found in by_depth]
    assert bounds == [(0, None), (0, 2), (0, 2), (0, 1)]
    assert by_depth[3].upper_rule == "n(a, b) + n(a, c) + n(b, c) - n(a) - n(b) - n(c) + n()"
    ab = run.look_up(["a", "b"])
    assert (ab.support_count, ab.lower_bound, ab.upper_bound) == (2, 1, 4)
    assert ab.lower_rule == "n(a) + n(b) - n()"


def test_a_look_up_of_nothing_and_of_an_unknown_item(caplog):
    run = condense([["milk", "tea"], ["tea"]], kind="free", min_count=1)
    assert run.look_up([]).support_count == 2
    assert run.look_up("milk").support_count == 1
    found = run.look_up(["tea", "mlik"])
    assert (found.is_frequent, found.support_count) == (False, 0)
    assert "Did you mean 'milk'?" in caplog.text


@pytest.mark.parametrize("kind", ["closed", "free", "non-derivable", "minimal-infrequent"])
def test_one_basket_of_40_items(kind):
    basket = list(range(40))
    run = condense([basket], kind=kind, min_count=1)
    with pytest.raises(LimitError, match=r"2\^40 - 1 .* higher threshold"):
        run.expand()
    assert "frequent_itemsets" not in run.table_names()
    assert run.look_up(basket).support_count == 1
    if kind != "minimal-infrequent":
        assert run.expand(closed=True).fetchall() == [(basket, 1, 1, True)]


def test_a_long_basket_among_short_ones():
    run = condense([list(range(60))] * 2 + [[60, 61]] * 1000, kind="disjunction-free", min_count=2)
    with pytest.raises(LimitError, match=r"2\^59 - 1"):
        run.expand()
    assert sorted(map(len, counts_of(run.expand(closed=True)))) == [0, 2, 60]


def test_nothing_is_quadratic_in_the_items(con):
    con.execute(
        "CREATE TABLE pairs AS SELECT range // 2 AS tid, range // 4 * 2 + range % 2 AS item "
        "FROM range(200000)"
    )
    options = {"db": con, "transaction": "tid", "item": "item", "min_count": 2}
    run = condense("pairs", kind="non-derivable", **options)
    assert run.expand().aggregate("count(*), min(support_count)").fetchall() == [(150_000, 2)]
    with pytest.raises(LimitError, match="4,999,900,000 pairs"):
        condense("pairs", kind="minimal-infrequent", **options)


@pytest.mark.parametrize("kind", ["maximal", "disjunction-free", "minimal-infrequent"])
def test_no_transactions(con, kind):
    con.execute("CREATE TABLE lines (tid INTEGER, item VARCHAR)")
    run = condense("lines", db=con, transaction="tid", item="item", kind=kind, min_count=1)
    assert spelt(run.itemsets) == ({} if kind == "maximal" else {"": 0})
    assert run.expand().fetchall() == []
    assert str(run.frequent_itemsets.types[0]) == "VARCHAR[]"
    assert run.look_up([]).is_frequent is False


def test_text_stays_text_in_the_callers_transaction(con):
    items = sorted(["a,b", "it's", "{{7*7}}", "'); DROP TABLE t; --"])
    con.execute('CREATE TABLE t ("my ""x""" DATE, tid INTEGER, item VARCHAR); BEGIN')
    rows = [(day, 1, item) for day in (None, "2024-01-01") for item in items]
    con.executemany("INSERT INTO t VALUES (?, ?, ?)", [*rows, (None, 2, "it's")])
    options = {"db": con, "transaction": "tid", "item": "item", "by": 'my "x"', "min_count": 1}
    run = condense("t", kind="disjunction-free", schema="order", **options)
    with pytest.raises(LimitError):
        run.expand(max_itemsets=29)
    assert len(run.expand(max_itemsets=30).fetchall()) == 30
    assert run.look_up(["it's"], segment={'my "x"': None}).support_count == 2
    assert run.look_up(items, segment={'my "x"': None}).support_count == 1
    with pytest.raises(InputError, match="Give `segment`"):
        run.look_up(items)
    assert con.sql("SELECT count(*) FROM t").fetchall() == [(9,)]
    con.execute("ROLLBACK")
    assert con.sql("FROM duckdb_tables() WHERE table_name <> 't'").fetchall() == []


def test_a_new_result_replaces_the_expansion(tmp_path):
    db = tmp_path / "shop.duckdb"
    condense(TABLE_1, db=db, kind="k-free", k=3, min_count=2).close()
    with concise_sql.open(db, schema="condensed") as run:
        assert len(run.expand().fetchall()) == 31
        undescribed = "FROM duckdb_columns() WHERE schema_name = 'condensed' AND comment IS NULL"
        assert run.connection.sql(undescribed).fetchall() == []
    with condense(TABLE_1, db=db, kind="maximal", min_count=2) as run:
        assert "frequent_itemsets" not in run.table_names()
        with pytest.raises(InputError, match="lossless"):
            run.expand(closed=True)


def test_a_cut_search_does_not_expand():
    run = mine(EXAMPLE_1, min_count=1, max_generator_length=1, bases="none")
    for call in (run.expand, lambda: run.look_up(["a"])):
        with pytest.raises(InputError, match="max_generator_length"):
            call()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Give `kind`: one of closed"),
        ({"kind": "fre"}, "`kind` must be one of"),
        ({"kind": "closed", "delta": 0}, "`delta` does not apply to the kind closed"),
        ({"kind": "free", "k": 2}, "`k` does not apply"),
        ({"kind": "free", "delta": -1}, "`delta` must be at least 0"),
        ({"kind": "k-free"}, "`k=3`"),
        ({"kind": "k-free", "k": 0}, "`k` must be at least 1"),
    ],
)
def test_bad_combinations(options, message):
    with pytest.raises(InputError, match=message):
        condense(TABLE_1, min_count=2, **options)


def test_a_segment_column_named_like_a_result_column(con):
    query = "SELECT 1 AS in_border, 1 AS tid, 1 AS item"
    with pytest.raises(InputError, match="in_border"):
        condense(query=query, transaction="tid", item="item", by="in_border", kind="free")


def test_compare(con):
    table = compare(TABLE_1, db=con, min_count=2, delta=2)
    assert table[["kind", "sets", "border_sets", "bytes"]].to_numpy().tolist() == [
        ["closed", 3, 0, 68],
        ["maximal", 1, 0, 28],
        ["free", 3, 5, 108],
        ["free", 1, 4, 60],
        ["disjunction-free", 3, 5, 108],
        ["k-free", 3, 5, 108],
        ["generalized-disjunction-free", 3, 5, 108],
        ["non-derivable", 8, 0, 108],
        ["minimal-infrequent", 1, 0, 12],
    ]
    assert set(table["frequent_itemsets"]) == {31}
    assert table["ratio"][2] == 8 / 31
    assert table[["mine_seconds", "expand_seconds"]].notna().all(axis=None)
    assert con.sql("FROM duckdb_tables()").fetchall() == []


def test_compare_notes_what_passes_the_limit():
    table = compare(TABLE_1, min_count=2, max_itemsets=4).set_index("kind")
    assert table["sets"].dropna().to_dict() == {"closed": 3, "maximal": 1, "minimal-infrequent": 1}
    assert table["note"].notna().all()
    assert table["ratio"].isna().all()
