"""What the report and the notebook summary hold, and what they refuse."""

import html
import json
import random
import re
import subprocess
import sys

import duckdb
import oracle
import pytest

import concise_sql
from concise_sql import InputError


def data_of(path):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', path.read_text())[1])


@pytest.fixture(scope="module")
def database(fixtures, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "shop.duckdb"
    concise_sql.mine(fixtures / "shop.csv", db=path, min_support=0.01).close()
    return path


@pytest.fixture
def shop(database):
    with concise_sql.open(database, read_only=True) as run:
        yield run


def test_every_rule_is_the_oracles_in_its_segment(con, tmp_path):
    rng = random.Random(7)
    huge = 2**60  # JavaScript's numbers would merge these items
    segments = [
        [rng.sample(range(huge, huge + 5), rng.randint(1, 4)) for _ in range(rng.randint(3, 15))]
        for _ in range(20)
    ]
    keys = [*range(19), None]
    con.execute("CREATE TABLE lines (segment INT, tid INT, item BIGINT)")
    for key, baskets in zip(keys, segments, strict=True):
        rows = [f"({json.dumps(key)}, {t}, {i})" for t, b in enumerate(baskets) for i in b]
        con.execute(f"INSERT INTO lines VALUES {', '.join(rows)}")
    con.begin()
    run = concise_sql.mine(
        "lines", db=con, transaction="tid", item="item", by="segment", min_count=2, alpha=1
    )
    data = data_of(run.report(tmp_path / "page.html"))
    con.commit()
    assert [row["name"] for row in data["segments"]] == [*map(str, range(19)), "(none)"]
    assert len(data["rules"]) > 300
    for index, baskets in enumerate(segments):
        truth = oracle.Database(baskets, min_count=2, alpha=1)
        assert data["segments"][index]["n"] == len(baskets)
        for name, expected in [("shortlist", truth.shortlist()), ("bases", truth.bases())]:
            held = [
                oracle.Rule(
                    *(frozenset(map(int, rule[side])) for side in ("antecedent", "consequent")),
                    *(False, rule["negative"], rule["p"], rule["q"], rule["r"]),
                )
                for rule in data["rules"]
                if (rule["segment"], rule["list"]) == (index, name)
            ]
            assert set(held) == set(expected)
            assert len(held) == len(expected) == data["segments"][index][name]


def test_top_keeps_the_strongest_of_each_sign_and_some_pairs(shop, tmp_path):
    rules = data_of(shop.report(tmp_path / "page.html", top=8))["rules"]
    for name, table in [("shortlist", shop.shortlist), ("bases", shop.rules)]:
        for negative in (False, True):
            ranked = (
                table.filter(f"consequent_negated = {negative}")
                .order("round(llr, 6) DESC, confidence DESC, rule_id")
                .project("rule_id::VARCHAR, len(itemset)")
                .fetchall()
            )
            pairs = [row for row in ranked if row[1] == 2]
            held = {r["id"] for r in rules if (r["list"], r["negative"]) == (name, negative)}
            assert held == {id for id, _ in ranked[:8] + pairs[:2]}


def test_labels_and_intervals_are_put_in_words(tmp_path):
    query = """SELECT n AS tid, n % 2 * 2 + side AS item,
        ['mug', 'mug', 'tea', NULL][item + 1] AS name
        FROM range(60) AS baskets(n), range(2) AS sides(side)"""
    run = concise_sql.mine(query=query, transaction="tid", item="item", label="name")
    names = [row["name"] for row in data_of(run.report(tmp_path / "page.html"))["items"]]
    assert names == ["mug (0)", "mug (1)", "tea", "3"]
    query = "SELECT n AS age, 'g' || n // 30 AS cohort FROM range(90) AS people(n)"
    run = concise_sql.mine(query=query, layout="table", bins="age=29,59")
    names = [row["name"] for row in data_of(run.report(tmp_path / "page.html"))["items"]]
    assert names[:3] == ["age up to 29", "age over 29 and up to 59", "age over 59"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"min_count": 4}, "the commonest is in 3 baskets"),
        ({"min_count": 1}, "different from chance"),
        ({"min_count": 1, "bases": "none"}, "itemsets only"),
    ],
)
def test_an_empty_result_says_why(tmp_path, options, reason):
    run = concise_sql.mine([["a", "b"], ["a"], ["a", "b"]], **options)
    page = run.report(tmp_path / "page.html").read_text()
    assert reason in page
    assert "<script" not in page
    assert reason in run._repr_html_()


def test_the_notebook_summary(shop, monkeypatch):
    monkeypatch.setitem(sys.modules, "plotly", None)
    summary = shop._repr_html_()
    assert "2,000 transactions, 39 items" in summary
    assert f"{len(shop.shortlist)} on the shortlist" in summary
    for rule in shop.best_rules(10) + shop.best_rules(5, negative=True):
        assert html.escape(rule["rule"]) in summary
    shop.close()
    assert shop._repr_html_() is None


def test_the_notebook_summary_keeps_markup_as_text():
    summary = concise_sql.mine([["</td><b>", "x"], ["y"]] * 20, min_count=2)._repr_html_()
    assert "&lt;/td&gt;&lt;b&gt;" in summary
    assert "<b>" not in summary


def test_a_condensed_result_has_a_summary_and_no_report(tmp_path):
    run = concise_sql.condense([["a", "b"], ["a"]], kind="closed", min_count=1)
    assert "2, of the kind closed" in run._repr_html_()
    with pytest.raises(InputError, match="holds closed itemsets"):
        run.report(tmp_path / "page.html")


def test_without_plotly_the_error_gives_the_install_command(shop, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "plotly", None)
    with pytest.raises(InputError, match=r"pip install .*\[report\]"):
        shop.report(tmp_path / "page.html")
    assert list(tmp_path.iterdir()) == []


def test_a_bad_path_loses_nothing(shop, tmp_path):
    (tmp_path / "orders.csv").write_text("mine")
    (tmp_path / "folder.html").mkdir()
    for name, message in [
        ("orders.csv", "must end in .html"),
        ("nowhere/page.html", "no folder"),
        ("folder.html", "Cannot write"),
    ]:
        with pytest.raises(InputError, match=message):
            shop.report(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder.html", "orders.csv"]
    assert (tmp_path / "orders.csv").read_text() == "mine"


def test_the_command_works_beside_another_reader(database, tmp_path):
    page = tmp_path / "page.html"
    command = [sys.executable, "-m", "concise_sql", "report", page]
    with duckdb.connect(database, read_only=True):
        done = subprocess.run(
            [*command, "--db", database, "--title", "Spring", "--json"], capture_output=True
        )
    assert json.loads(done.stdout) == {"file": str(page), "bytes": page.stat().st_size}
    assert "<h1>Spring</h1>" in page.read_text()
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "Give --db" in done.stderr
