"""The stored macros, against the oracle and in the real shell."""

import itertools
import random

import duckdb
import oracle
import pytest
from checks import RULE, rules_of
from segmented import mine_cases, narrow
from shell import run_shell, shell_rows

from concise_sql import mine, script
from concise_sql.options.deriving import FORMS

T1 = [list(basket) for basket in ("ACD", "BCE", "ABCE", "BE", "ABCE", "BCE")]


def records(con, sql):
    relation = con.sql(sql)
    return [dict(zip(relation.columns, row, strict=True)) for row in relation.fetchall()]


@pytest.fixture(
    scope="module",
    params=[
        {"min_count": 3, "alpha": 1},
        {"min_count": 6, "alpha": 0.3, "correction": "none", "min_confidence": 0.5, "min_mgk": 0.2},
    ],
)
def mined(request):
    return mine_cases(narrow(0, 40), **request.param)


def test_counts_and_closures(mined):
    run, truths = mined
    asked = [[], *map(list, itertools.combinations("abcx", 2)), list("cac"), list("edcb"), ["?"]]
    # The caller's columns have the names of the macro's own parameters and columns.
    rows = run.connection.sql(f"""
        SELECT seed, closure, concise.support_count_of(closure, segment := seed),
            concise.closure_of(itemset, segment := seed)
        FROM concise.run, (SELECT unnest({asked}) AS closure, closure AS itemset)
    """).fetchall()
    assert len(rows) == len(asked) * len(truths)
    for seed, itemset, count, closure in rows:
        truth = truths[seed]
        is_frequent = frozenset(itemset) in truth.frequent
        assert count == (truth.count(itemset) if is_frequent else None)
        assert closure == (sorted(truth.closure(itemset)) if is_frequent else None)


def test_rules_about(mined):
    run, _ = mined
    select = f"SELECT seed, rule_id, {RULE}"
    listed = run.connection.sql(
        f"{select} FROM concise.rules UNION {select} FROM concise.shortlist"
    ).fetchall()
    found = run.connection.sql(f"{select} FROM concise.rules_about('b')").fetchall()
    assert found
    assert sorted(found) == sorted(row for row in listed if "b" in row[2] + row[3])


def test_rarely_with(mined):
    run, truths = mined
    expected = {}
    for seed, truth in truths.items():
        for rule in {*truth.bases(), *truth.shortlist()}:
            both = rule.antecedent | rule.consequent
            if rule.consequent_negated and len(both) == 2 and "a" in both:
                [other] = both - {"a"}
                chance = truth.count("a") * truth.count([other]) / truth.n
                expected[seed, other] = (truth.count(both), pytest.approx(chance))
    rows = run.connection.sql("SELECT seed, item, observed, expected FROM concise.rarely_with('a')")
    assert expected
    assert len(rows.fetchall()) == len(expected)
    assert {row[:2]: row[2:] for row in rows.fetchall()} == expected


def test_explain_rule(mined):
    run, truths = mined
    derived = {seed: truth.derived() for seed, truth in truths.items()}
    bases = {seed: truth.bases() for seed, truth in truths.items()}
    shortlists = {seed: truth.shortlist() for seed, truth in truths.items()}
    ids = run.connection.sql("SELECT seed, rule_id, itemset FROM concise.rules").fetchall()
    ids = {(seed, rule_id) for seed, rule_id, _ in ids}
    rng, seen = random.Random(0), set()
    for _ in range(16):
        items = rng.sample("aabbccddex", 4)
        items = list(dict.fromkeys(items))
        cut = rng.randrange(1, len(items))
        x, y = items[:cut][: rng.randint(1, 2)], items[cut:]
        rows = records(run.connection, f"FROM concise.explain_rule({x + x}, {y})")
        assert len(rows) == 4 * len(truths)
        for row in rows:
            seed = row["seed"]
            truth = truths[seed]
            rule = truth.rule(x, y, *FORMS[row["form"]])
            assert row["is_valid"] in (None, truth.is_valid(rule)), row
            assert (row["covered_by_id"] is not None) == (rule in derived[seed]), row
            assert row["covered_by_id"] is None or (seed, row["covered_by_id"]) in ids
            assert row["basis"] == bases[seed].get(rule)
            assert row["basis"] is None or row["covered_by_id"] == row["rule_id"]
            assert row["in_shortlist"] == (rule in shortlists[seed])
            if {rule.antecedent, rule.consequent} <= truth.frequent.keys():
                check_numbers(row, rule, truth)
                seen.add((row["is_valid"], row["support_count"] is None))
    assert seen >= {(True, False), (False, False), (False, True)}


def check_numbers(row, rule, truth):
    low, high = row["min_support_count"], row["max_support_count"]
    assert (row["antecedent_count"], row["consequent_count"]) == (rule.p, rule.q)
    assert low <= rule.r <= high
    verdicts = {truth.is_valid(rule._replace(r=r)) for r in range(low, high + 1)}
    assert row["is_valid"] == (verdicts.pop() if len(verdicts) == 1 else None)
    if rule.antecedent | rule.consequent in truth.frequent:
        assert low == high
    for name, value in oracle.measures(truth.n, rule.p, rule.q, rule.r).items():
        assert row[name] == (pytest.approx(value, abs=1e-9) if low == high else None), name


def test_an_interval_that_decides_nothing(con):
    mine([list("ab")] + [["a"], ["b"]] * 4, db=con, min_count=3, alpha=1, bases="positive")
    rows = records(con, "FROM concise.explain_rule(['a'], ['b'])")
    assert [(row["min_support_count"], row["max_support_count"]) for row in rows[:2]] == [
        (1, 2),
        (3, 4),
    ]
    assert "were not mined" in rows[1]["reason"]
    mine([list("ab")] + [["a"], ["b"]] * 3, db=con, min_count=3, alpha=1, bases="positive")
    assert records(con, "FROM concise.explain_rule(['a'], ['b'])")[1]["is_valid"] is None


def test_two_values_of_one_column(con):
    con.execute("CREATE TABLE t AS SELECT ['F', 'M'][range % 2 + 1] AS sex FROM range(100)")
    mine("t", db=con, layout="table", min_count=2)
    rows = records(con, "FROM concise.explain_rule(['sex=F'], ['sex=M'])")
    assert {(row["is_valid"], row["reason"]) for row in rows} == {
        (False, "it has two values of one column")
    }


def test_a_cut_result_answers_only_what_it_fixes(con):
    mine(T1, db=con, min_count=2, max_generator_length=1)
    assert con.sql("SELECT concise.support_count_of(['C', 'A'])").fetchall() == [(3,)]
    for call in (
        "SELECT concise.closure_of(['A', 'B'])",
        "FROM concise.explain_rule(['A', 'B'], ['C'])",
    ):
        with pytest.raises(duckdb.Error, match="max_generator_length cut"):
            con.sql(call).fetchall()


def test_segments_must_be_named(con):
    con.execute("""
        CREATE TABLE t AS FROM (VALUES (NULL, 1, 1, 7), ('n', 2, 1, 7), ('n', 2, 2, 7))
        AS v ("my ""x", day, tid, item)
    """)
    mine(
        "t",
        db=con,
        transaction="tid",
        item="item",
        by=['my "x', "day"],
        min_count=1,
        schema="order",
    )
    call = 'SELECT "order".support_count_of([7]{})'
    assert con.sql(call.format(", segment := ('n', 2)")).fetchall() == [(2,)]
    assert con.sql(call.format(", segment := (NULL, 1)")).fetchall() == [(1,)]
    for bad, message in (("", "segment"), (", segment := ('n', 3)", "no such segment")):
        with pytest.raises(duckdb.Error, match=message):
            con.sql(call.format(bad)).fetchall()
    assert len(con.sql("""FROM "order".explain_rule([7], [8])""").fetchall()) == 8


def test_odd_arguments(con):
    con.execute("ATTACH ':memory:' AS results")
    run = mine([["1", "it's"], ["1", "it's"], ["3"]], db=con, min_count=2, schema="results.concise")
    con.execute("USE results")
    counts = "support_count_of([1]), support_count_of(['1', NULL]), support_count_of(NULL)"
    assert con.sql(f"SELECT {counts.replace('support', 'concise.support')}").fetchall() == [
        (2, None, None)
    ]
    about = con.sql("SELECT r.* FROM (SELECT 'it''s' AS rule), concise.rules_about(rule) AS r")
    assert rules_of(about) == rules_of(run.rules) != {}
    for arguments in ("['1'], ['1']", "[], ['1']", "['1'], [NULL]"):
        with pytest.raises(duckdb.Error, match="two lists of items"):
            con.sql(f"FROM concise.explain_rule({arguments})").fetchall()
    with pytest.raises(duckdb.Error, match="Too many arguments"):
        con.sql("FROM concise.rules_about('1', '3')").fetchall()


def test_a_query_that_reads_a_rule_view_twice_keeps_the_sides_apart(con):
    run = mine(T1, db=con, min_count=2, alpha=1)
    run.derive()
    for view in ("concise._all_rules", "concise.derived_rules"):
        first, second = (f"SELECT {side} FROM {view}" for side in ("antecedent", "consequent"))
        apart = con.sql(first).fetchall() + con.sql(second).fetchall()
        assert sorted(con.sql(f"{first} UNION ALL {second}").fetchall()) == sorted(apart)
    stored = con.sql("SELECT antecedent, consequent FROM concise._all_rules").fetchall()
    sides = ("antecedent", "consequent")
    items = [
        (side, item) for row in stored for side, own in zip(sides, row, strict=True) for item in own
    ]
    assert sorted(run.rule_items.project("side, item").fetchall()) == sorted(items)


CALLS = {
    "SELECT {}.support_count_of(['E', 'B', 'E']) AS answer": 5,
    "SELECT array_to_string({}.closure_of(['B', 'A']), '') AS answer": "ABCE",
    "SELECT count(*) AS answer FROM {}.rules_about('D')": 2,
    "SELECT min(item) AS answer FROM {}.rarely_with('D')": "B",
    "SELECT covered_by AS answer FROM {}.explain_rule(['A', 'B'], ['E']) LIMIT 1": (
        "{A, B} -> {C, E}"
    ),
}


@pytest.fixture(scope="module")
def two_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    mine(T1, db=folder / "first.duckdb", min_count=2, alpha=1).close()
    mine([["A", "B"], ["E"]], db=folder / "second.duckdb", min_count=1).close()
    return folder


@pytest.mark.parametrize("call", CALLS)
def test_in_the_shell_a_macro_reads_only_its_own_result(two_files, call):
    attach = "ATTACH 'first.duckdb' AS old (READ_ONLY);"
    arguments = ("-readonly", "second.duckdb")
    found = shell_rows(f"{attach} USE old; {call.format('concise')};", *arguments, cwd=two_files)
    assert found == [{"answer": CALLS[call]}]
    failed = run_shell(f"{attach} {call.format('old.concise')};", *arguments, cwd=two_files)
    assert failed.returncode
    assert "First USE its database" in failed.stderr


def test_two_results_of_one_saved_script_are_not_confused(tmp_path):
    sql = script("lines", transaction="tid", item="item", min_count=1, levels=3)
    for name, n in (("first", 1), ("second", 2)):
        lines = f"CREATE TABLE lines AS SELECT range AS tid, 'a' AS item FROM range({n});"
        done = run_shell(f"{lines}\n{sql}", f"{name}.duckdb", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    call = "SELECT {}concise.support_count_of(['a']) AS n;"
    assert shell_rows(call.format(""), "first.duckdb", cwd=tmp_path) == [{"n": 1}]
    both = f"ATTACH 'second.duckdb'; {call.format('second.')}"
    assert "DETACH one" in run_shell(both, "first.duckdb", cwd=tmp_path).stderr
