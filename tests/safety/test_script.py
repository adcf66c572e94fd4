"""`script`, run by the real duckdb shell."""

import json
import re
import shlex

import duckdb
import pytest
from etl_support import (
    COLUMNS,
    FLAGS,
    cli_command,
    contents,
    contents_of,
    finished,
    objects,
    run_sql,
    shell_command,
    work_objects,
)

import concise_sql
from concise_sql import InputError, mine, script
from concise_sql.results.script_target import EVERY_OBJECT

SMALL = {**COLUMNS, "min_count": 12, "alpha": 1, "levels": 3}
LEFT = """
SELECT 'left: ' || ((SELECT count(*) FROM duckdb_tables() WHERE temporary)
    + (SELECT count(*) FROM duckdb_variables())) AS check;
"""
ODD_ITEMS = ["a,b", "it's", "x=1", "!a", "é", '"q"', "{{7*7}}", "'); DROP TABLE t; --", "a;\n.quit"]


def read(database, text, *, before="", bail="off", arguments=()):
    """Newer shells stop a file at its first error, and 1.4 goes on; `.bail` picks either."""
    path = database.parent.parent / "mine.sql"
    path.write_text(text, encoding="utf-8")
    typed = f".bail {bail}\n{before}\n.read mine.sql\n{LEFT}"
    return finished(shell_command(*arguments, database), input=typed, cwd=path.parent)


def last_error(result):
    assert result.returncode == 1
    return re.findall(r"^[A-Za-z ]*Error: (.*)", result.stderr, re.MULTILINE)[-1]


def assert_same_as_mine(database, table, levels, **options):
    result = read(database, script(table, levels=levels, **options))
    assert result.returncode == 0 and "Error" not in result.stderr, result.stderr
    assert "left: 0" in result.stdout
    schema = options.get("schema", "concise")
    with duckdb.connect(database) as con:
        scripted = contents(con, schema, exactly=False)
        mine(table, db=con, **options)
        assert contents(con, schema, exactly=False) == scripted
    assert scripted["TABLE", "generators"][1]
    return scripted


@pytest.mark.parametrize(
    "options",
    [
        {"min_count": 3, "alpha": 0.5, "correction": "none"},
        {"by": "store", "alpha": 0.3, "consequent": "a", "exclude_items": "g"},
        {"min_support": 0.1, "alpha": 1, "max_generator_length": 2, "where": "tid > 3 -- most"},
        {"min_count": 9, "bases": "none", "max_basket_size": 5},
    ],
    ids=lambda options: "-".join(options),
)
def test_same_rows_as_mine(database, options):
    scripted = assert_same_as_mine(database, "lines", 6, **COLUMNS, **options)
    assert bool(scripted["VIEW", "rules"][1]) == (options.get("bases") != "none")


@pytest.mark.parametrize(("n_items", "is_dense"), [(12, "true"), (600, "false")])
def test_both_ways_of_counting(database, n_items, is_dense):
    with duckdb.connect(database) as con:
        run_sql(
            con,
            f"""CREATE TABLE t AS
            SELECT tid, (tid + md5_number_lower(tid || ':' || i) % 6) % {n_items} AS item
            FROM range(3000) AS baskets (tid), range(5) AS draws (i)""",
        )
    options = {**COLUMNS, "min_count": 2000 // n_items + 1, "alpha": 0.01}
    assert assert_same_as_mine(database, "t", 5, **options)["VIEW", "rules"][1]
    search = script("t", levels=1, **options).partition("-- Check")
    decided = "".join(search).partition("was decided")[0].rpartition("-- Check")[0]
    assert is_dense in read(database, f"{decided} FROM duckdb_variables();").stdout


def test_odd_names_and_items_stay_text(database):
    with duckdb.connect(database) as con:
        con.execute(
            '''CREATE TABLE "order" AS
            SELECT tid AS "my ""x""", ?[1 + (ascii(item) + store) % 9] AS "select", store AS "a;b"
            FROM lines''',
            [ODD_ITEMS],
        ).fetchall()
    options = {"transaction": 'my "x"', "item": "select", "by": "a;b", "min_count": 8, "alpha": 1}
    schema = 'it\'s "x";\n-- y'
    assert_same_as_mine(database, "order", 4, schema=schema, antecedent=ODD_ITEMS[-2:], **options)


def test_the_two_lines_of_the_manual(database):
    write = cli_command("script", "lines", *FLAGS, "--min-support", 0.2, "--output", "mine.sql")
    typed = f".shell {shlex.join(write)}\n.read mine.sql\n"
    result = finished(shell_command(database), input=typed, cwd=database.parent)
    assert result.returncode == 0 and "Error" not in result.stderr, result.stderr
    assert "\nconcise,60,12,true," in result.stdout


@pytest.mark.parametrize(
    ("changes", "before", "message"),
    [
        ({"min_count": 2, "levels": 2}, "", "over 2 items. Write the script again with --levels 6"),
        ({"max_itemsets": 9}, "", r"Try --min-count \d+, .* raise --max-itemsets\."),
        ({"max_rules": 1}, "", "raise --max-rules"),
        ({"consequent": "zz"}, "", "--consequent names 'zz'"),
        ({"item": "sku"}, "", "lines has no column sku. It has item, store, tid"),
        ({"schema": "shop"}, "", "name of a database.*--schema mined"),
        ({"schema": "other.concise"}, "", "not attached"),
        ({"where": "item::INTEGER > 0"}, "", "A step failed"),
        ({}, "SET default_collation = 'nocase';", "RESET default_collation"),
        ({}, "BEGIN;", "outside a transaction"),
    ],
)
def test_a_refusal_is_the_last_word(database, previous, changes, before, message):
    result = read(database, script("lines", **SMALL | changes), before=before)
    assert re.search(message, last_error(result))
    assert "left: 0" in result.stdout
    assert contents_of(database) == previous


def test_a_shell_that_stops_at_an_error(database, previous):
    result = read(database, script("lines", **SMALL | {"levels": 1}), bail="on")
    assert "--levels" in last_error(result)
    assert result.stderr.count("Error") == 1
    assert contents_of(database) == previous


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE TEMP TABLE temp.main._concise_script_items_version_2 AS",
        "CREATE TEMP TABLE temp.main._concise_script_pair_counts_version_2 AS",
        "SET VARIABLE _concise_script_is_dense_1 =",
        "-- Check 5: ",
        'CREATE TABLE "concise"."closed_itemsets" AS',
        'CREATE VIEW "concise"."rule_items" AS',
        'CREATE MACRO "concise"."phi"',
    ],
)
def test_any_failed_statement_publishes_nothing(database, previous, statement):
    """A missing table is the failure after which DuckDB 1.4 would commit."""
    text = script("lines", **COLUMNS, levels=2, max_generator_length=2)
    start = text.index(statement)
    end = text.index(";\n", text.index("\n", start))
    while text[start:end].rpartition("\n")[2].lstrip().startswith("--"):
        end = text.index(";\n", end + 1)
    result = read(database, f"{text[:start]}FROM nowhere{text[end:]}")
    assert "Parser Error" not in result.stderr
    assert last_error(result).startswith("A step failed")
    assert contents_of(database) == previous


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("DROP VIEW concise.rules; CREATE TABLE concise.rules AS SELECT 1", "concise.rules exists"),
        ("CREATE TABLE concise.evaluation AS SELECT 1", "concise.evaluation exists"),
        ("CREATE OR REPLACE MACRO concise.phi(x) AS x", "concise.phi exists"),
        ("UPDATE concise.run SET format_version = 99", "format 99"),
    ],
)
def test_what_is_not_ours_is_left_alone(database, change, message):
    with duckdb.connect(database) as con:
        run_sql(con, change)
        before = contents(con)
    assert message in last_error(read(database, script("lines", **SMALL)))
    assert contents_of(database) == before


def test_read_only_and_the_way_round(database, previous):
    result = read(database, script("lines", **SMALL), arguments=["-readonly"])
    attach = re.search(r"ATTACH .*\(READ_WRITE\)", last_error(result))[0]
    text = script("lines", **SMALL, schema="results.concise")
    result = read(database, text, before=f"{attach};", arguments=["-readonly"])
    assert result.returncode == 0 and "Error" not in result.stderr, result.stderr
    assert contents_of(database.parent.parent / "results.duckdb")["VIEW", "rules"][1]
    assert contents_of(database) == previous


def test_any_client_can_run_it_again_after_a_refusal(shop):
    with pytest.raises(duckdb.Error, match="--levels"):
        run_sql(shop, script("lines", **SMALL | {"levels": 1}))
    run_sql(shop, script("lines", **SMALL))
    assert concise_sql.open(shop).facts()[0]["min_count"] == 12
    assert not work_objects(shop)


def test_the_macros_of_two_scripts_read_their_own_results(shop):
    [(count,)] = run_sql(shop, "SELECT count(*) FROM lines WHERE item = 'a'")
    for schema, least in (("low", count), ("high", count + 1)):
        run_sql(shop, script("lines", **SMALL | {"min_count": least}, schema=schema))
    counts = run_sql(shop, "SELECT low.support_count_of(['a']), high.support_count_of(['a'])")
    assert counts == [(count, None)]


def test_all_that_came_from_the_previous_result_goes(shop):
    options = {**COLUMNS, "db": shop, "min_count": 12}
    wide = "SELECT sum(tid) AS total, count(*) AS size FROM lines GROUP BY tid"
    mine(query=wide, layout="table", db=shop, schema="binned", min_count=9)
    concise_sql.condense("lines", kind="free", schema="condensed", **options).expand()
    run = mine([["a", "b"], ["a", "b"], ["c"]], db=shop, min_count=1, alpha=1)
    run.derive()
    run.expand()
    run.recommend([["a"]])
    run.evaluate([["a", "b"], ["c"]])
    stored = {key for schema in ("binned", "condensed", "concise") for key in objects(shop, schema)}
    assert stored == {(kind, name) for kind, names in EVERY_OBJECT.items() for name in names}

    run_sql(shop, "CREATE TABLE concise.notes AS SELECT 'mine' AS note")
    run_sql(shop, script("lines", **SMALL, bases="none"))
    mine("lines", schema="fresh", bases="none", **options)
    assert set(objects(shop)) == {*objects(shop, "fresh"), ("TABLE", "notes")}


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("lines", {}, "`transaction` and `item`"),
        ("lines.csv", COLUMNS, "Make a view"),
        (None, COLUMNS, "Name the table"),
        ("lines", COLUMNS | {"levels": 1000}, "at most"),
        ("lines", COLUMNS | {"db": "x"}, "no option 'db'"),
        ("lines", COLUMNS | {"output": "no/such/folder.sql"}, "Cannot write"),
    ],
)
def test_bad_options(source, options, message):
    with pytest.raises(InputError, match=message):
        script(source, **options)


def test_output_never_replaces_a_database(database, previous):
    with pytest.raises(InputError, match="holds data"):
        script("lines", **SMALL, output=database)
    assert contents_of(database) == previous


def test_the_command_prints_what_python_returns():
    command = cli_command("script", "lines", *FLAGS, "--levels", 2)
    text = script("lines", **COLUMNS, levels=2)
    assert finished(command).stdout == text
    assert json.loads(finished([*command, "--json"]).stdout) == {"levels": 2, "sql": text}
