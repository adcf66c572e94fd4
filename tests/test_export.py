"""`export`, read back by other libraries."""

import csv
import gzip
import json
import re
import subprocess
import sys

import pyarrow.parquet
import pytest

from concise_sql import InputError, mine

ITEMS = [
    *("a,b", "it's", "x=1", "!a", "é", '"q"', "{{7*7}}", "<b>", "'); DROP TABLE t; --", "-5"),
    *("=1+1", "'=1+1", "+cmd", "-2+3", "@SUM(A1)", "two\nlines", "007"),
]


@pytest.fixture(scope="module")
def run():
    return mine([[item, "hub"] for item in ITEMS] + [[]] * 3, min_count=1, bases="positive")


def records(relation):
    return [dict(zip(relation.columns, row, strict=True)) for row in relation.fetchall()]


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def strict_json(text):
    return json.loads(text, parse_constant=lambda name: pytest.fail(f"a bare {name}"))


def test_parquet_has_the_same_rows_best_first(run, tmp_path):
    assert run.export(tmp_path / "it's.parquet", table="rules") == len(ITEMS)
    expected = records(run.rules.order("llr DESC, rule_id"))
    assert pyarrow.parquet.read_table(tmp_path / "it's.parquet").to_pylist() == expected


def test_json_is_valid_and_keeps_ids(run, tmp_path):
    run.export(tmp_path / "rules.json", table="rules")
    run.export(tmp_path / "rules.JSONL.gz", table="rules")
    expected = records(run.rules.order("llr DESC, rule_id"))
    assert {rule["conviction"] for rule in expected} == {float("inf")}
    expected = [rule | {"rule_id": str(rule["rule_id"]), "conviction": None} for rule in expected]
    assert strict_json((tmp_path / "rules.json").read_bytes()) == expected
    lines = gzip.decompress((tmp_path / "rules.JSONL.gz").read_bytes()).splitlines()
    assert list(map(strict_json, lines)) == expected


def test_csv_has_no_formula_and_loses_nothing(run, tmp_path):
    run.export(tmp_path / "items.csv", table="items")
    cells = {row["item"] for row in read_csv(tmp_path / "items.csv")}
    assert {cell for cell in cells if cell[0] in "=+-@"} == {"-5"}
    assert {re.sub(r"^'(?='*\s*[-=+@])", "", cell) for cell in cells} == {*ITEMS, "hub"}
    run.export(tmp_path / "rules.csv", table="rules")
    lists = [json.loads(row["antecedent"]) for row in read_csv(tmp_path / "rules.csv")]
    assert sorted(lists) == sorted([item] for item in ITEMS)


def test_every_table_in_every_format(con, tmp_path):
    con.execute("""CREATE TABLE t AS SELECT range % 7 AS size, '=x' AS "=by" FROM range(70)""")
    run = mine("t", db=con, layout="table", by="=by", bins=2, min_count=2)
    run.derive()
    assert {"bins", "derived_rules"} <= set(run.table_names())
    for name, size in run.sizes().items():
        for extension in ("csv", "json", "parquet"):
            assert run.export(tmp_path / f"{name}.{extension}", table=name) == size
        assert len(strict_json((tmp_path / f"{name}.json").read_bytes())) == size
        assert len(read_csv(tmp_path / f"{name}.csv")) == size
    assert read_csv(tmp_path / "run.csv")[0]["'=by"] == "'=x"


def test_refusals_leave_files_and_the_transaction_alone(con, tmp_path):
    source = tmp_path / "baskets.dat.csv"
    source.write_text("order,item\n1,a\n1,b\n")
    run = mine(source, db=con, transaction="order", item="item", min_count=1)
    (tmp_path / "folder.csv").mkdir()
    con.execute("BEGIN")
    for path, table, message in [
        (tmp_path / "x.xlsx", None, "End it in .parquet"),
        (tmp_path / "x.csv", "rulez", "no table 'rulez'"),
        (tmp_path / "missing" / "x.csv", None, "Cannot write"),
        (tmp_path / "folder.csv", None, "Cannot write"),
        (source, None, "the file that was mined"),
    ]:
        with pytest.raises(InputError, match=message):
            run.export(path, table=table)
    assert con.sql("SELECT count(*) FROM concise.items").fetchall() == [(2,)]
    assert {path.name for path in tmp_path.iterdir()} == {"folder.csv", source.name}


def test_derive_and_export_on_the_command_line(fixtures, tmp_path):
    def program(*words):
        command = [sys.executable, "-m", "concise_sql", *words, "--db", "t1.duckdb"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    mine(fixtures / "table1.csv", db=tmp_path / "t1.duckdb", min_count=2, alpha=1).close()
    derived = program("derive", "--forms", "x_y", "--forms", "not_x_y", "--json")
    assert list(json.loads(derived.stdout)["forms"].values()) == [26, 0, 6, 0]
    refused = program("derive", "--max-rules", "5")
    assert refused.returncode == 3
    assert "--max-consequent-length 1" in refused.stderr
    assert "32 rows" in program("export", "out.csv", "--table", "derived_rules").stdout
    assert len(read_csv(tmp_path / "out.csv")) == 32
