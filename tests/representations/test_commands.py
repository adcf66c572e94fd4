"""condense, expand and compare on the command line."""

import json
import sys

import pytest

from concise_sql.cli import main


@pytest.fixture
def program(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "toy.dat").write_text("a\nb\nc\na b\na c\nb c\na b c\na b c d\n")

    def run(line):
        monkeypatch.setattr(sys, "argv", ["concise-sql", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code or 0, "".join(capsys.readouterr())

    return run


def test_condense_expand_and_look_up(program):
    code, said = program("condense toy.dat --db toy.duckdb --kind free --min-count 1")
    assert code == 0
    assert "8 free" in said
    assert "3 sets, with 3 deduction rules" in said
    assert "condensed.frequent_itemsets: 15 itemsets" in program("expand --db toy.duckdb")[1]
    tables = json.loads(program("expand --db toy.duckdb --closed --json")[1])["tables"]
    assert tables["closed_itemsets"] == 9
    assert program("expand --db toy.duckdb --itemset a --itemset b")[1].splitlines() == [
        "{a, b}: frequent",
        "  count        3",
        "  lower bound  2 = n(a) + n(b) - n()",
        "  upper bound  5 = n(b)",
    ]
    assert json.loads(program("expand --db toy.duckdb --itemset d --json")[1])["support_count"] == 1
    code, said = program("expand --db toy.duckdb --max-itemsets 10")
    assert (code, "--max-itemsets" in said) == (3, True)


def test_compare(program):
    code, said = program("compare toy.dat --min-count 1 --k 4")
    assert code == 0
    assert said.startswith("15 frequent itemsets")
    assert said.splitlines()[2].split()[:4] == ["closed", "exact", "8", "0"]
    assert "4-free" in said


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("condense toy.dat --kind closed --delta 2", "--kind free"),
        ("condense toy.dat --kind k-free --k 0", "--k must be at least 1"),
        ("expand", "Give --db"),
        ("expand --db none.duckdb", "no database"),
        ("expand --db none.duckdb --depth 2", "Give --itemset"),
    ],
)
def test_bad_options(program, line, advice):
    code, said = program(line)
    assert (code, said.count("\n")) == (2, 1)
    assert advice in said
