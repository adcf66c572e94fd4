"""Every kind, border, expansion and look-up, on random databases that are mined as segments."""

import functools
import random
from collections import defaultdict

import duckdb
import pandas as pd
import pytest
from oracle.random_databases import random_case
from oracle.representations import Representations, subsets

from concise_sql import condense, mine
from concise_sql.options.condensing import LookupOptions
from concise_sql.representations import lookup

MIN_COUNT = 2
KINDS = {
    "closed": {"kind": "closed"},
    "maximal": {"kind": "maximal"},
    "free": {"kind": "free"},
    "delta-1": {"kind": "free", "delta": 1},
    "delta-3": {"kind": "free", "delta": 3},
    "disjunction-free": {"kind": "disjunction-free"},
    "3-free": {"kind": "k-free", "k": 3},
    "generalized": {"kind": "generalized-disjunction-free"},
    "non-derivable": {"kind": "non-derivable"},
    "minimal-infrequent": {"kind": "minimal-infrequent"},
}
LOSSLESS = ["closed", "free", "disjunction-free", "3-free", "generalized", "non-derivable"]


def with_empty_cells(seed):
    """Nearly every combination of items, so that the first rules to hold are deep ones."""
    rng = random.Random(seed)
    every = subsets("abcdef"[: rng.randint(4, 6)])
    core = frozenset("abcde"[: rng.randint(3, 5)])
    banned = rng.sample(subsets(core), rng.randint(1, 2))
    return [sorted(x) for x in every if x & core not in banned for _ in range(rng.randint(1, 3))]


@pytest.fixture(scope="module")
def truths():
    databases = [random_case(seed)[0] for seed in range(52)]
    # One with very many items is enough: the oracle tries every pair of them.
    databases = [
        db for at, db in enumerate(databases) if db and (at < 6 or len(set().union(*db)) < 11)
    ]
    databases += map(with_empty_cells, range(20))
    databases.append([x for x in subsets("abcdefg") if x & set("abcde")] * 2)
    return [Representations(baskets, MIN_COUNT) for baskets in databases]


@pytest.fixture(scope="module")
def result(truths):
    rows = [
        (case, tid, item)
        for case, truth in enumerate(truths)
        for tid, basket in enumerate(truth.baskets)
        for item in basket or [None]
    ]
    with duckdb.connect() as con:
        con.from_df(pd.DataFrame(rows, columns=["trial", "tid", "item"])).create("lines")
        common = {
            "db": con,
            "transaction": "tid",
            "item": "item",
            "by": "trial",
            "min_count": MIN_COUNT,
        }
        runs = {
            name: condense("lines", schema=name, **common, **kind) for name, kind in KINDS.items()
        }
        runs["mine"] = mine("lines", bases="none", **common)
        con.execute("DROP TABLE lines")
        yield runs


def by_case(relation, columns, keys=1):
    """{case: {key: the other columns}}. Lists must be sorted, and keys unique."""
    found = defaultdict(dict)
    for case, *row in relation.project(f"trial, {columns}").fetchall():
        assert all(itemset == sorted(itemset) for itemset in row[:keys])
        key = frozenset(row[0]) if keys == 1 else tuple(map(frozenset, row[:keys]))
        assert key not in found[case]
        found[case][key] = tuple(row[keys:])
    return found


@functools.cache
def expansion(run):
    return by_case(run.expand(), "itemset, support_count, lower_bound, upper_bound")


@pytest.mark.parametrize("name", KINDS)
def test_sets_border_and_rules(result, truths, name):
    stored = by_case(result[name].itemsets, "itemset, support_count, in_border")
    columns = "antecedent, consequent, antecedent_count, exceptions"
    rules = by_case(result[name].deduction_rules, columns, keys=2)
    for case, truth in enumerate(truths):
        assert stored[case] == truth.stored(**KINDS[name]), case
        assert rules[case] == truth.deduction_rules(**KINDS[name]), case


def test_the_databases_need_deep_rules(result):
    depths = result["generalized"].deduction_rules.project("len(consequent)").distinct().fetchall()
    assert {1, 2, 3, 4, 5} <= {depth for (depth,) in depths}


@pytest.mark.parametrize("name", [*LOSSLESS, "mine"])
def test_lossless_expansion(result, truths, name):
    found = expansion(result[name])
    for case, truth in enumerate(truths):
        assert found[case] == {x: (n, n, n) for x, n in truth.frequent.items() if x}, case


@pytest.mark.parametrize("name", ["maximal", "minimal-infrequent", "delta-1", "delta-3"])
def test_approximate_expansion(result, truths, name):
    found, delta = expansion(result[name]), KINDS[name].get("delta")
    for case, truth in enumerate(truths):
        frequent = {x for x in truth.frequent if x}
        assert frequent <= found[case].keys()
        assert found[case].keys() == (truth.possibly_frequent(delta) if delta else frequent)
        stored = truth.stored(**KINDS[name])
        for x, (count, lower, upper) in found[case].items():
            assert lower <= truth.count(x) <= upper
            assert count == (lower if lower == upper else None)
            assert count is not None or (x not in stored and len(x) > 1)
            assert upper - lower <= delta * len(x) if delta else lower >= MIN_COUNT


@pytest.mark.parametrize("name", [*LOSSLESS, "mine"])
def test_closed_itemsets_from_any_lossless_kind(result, truths, name):
    found = by_case(result[name].expand(closed=True), "itemset, support_count, support, is_maximal")
    for case, truth in enumerate(truths):
        maximal = truth.members("maximal")
        assert found[case] == {
            x: (truth.count(x), truth.count(x) / truth.n, x in maximal)
            for x in truth.members("closed")
        }, case


def test_inclusions(result, truths):
    sets = {name: by_case(result[name].itemsets, "itemset, in_border") for name in LOSSLESS}
    differs = False
    for case in range(len(truths)):
        free, two, three, generalized, non_derivable = (
            {x for x, (in_border,) in sets[name][case].items() if not in_border}
            for name in LOSSLESS[1:]
        )
        assert generalized <= three <= two <= free
        assert generalized <= non_derivable <= sets["generalized"][case].keys()
        differs |= not non_derivable <= two
    assert differs


def test_free_kinds_are_k_free(result, truths):
    for name, k in (("free", 1), ("disjunction-free", 2), ("generalized", 99)):
        stored = by_case(result[name].itemsets, "itemset, support_count, in_border")
        for case, truth in enumerate(truths):
            assert stored[case] == truth.stored("k-free", k=k)


@pytest.mark.parametrize("name", [*KINDS, "mine"])
def test_look_up(result, truths, name):
    items, depth = random.Random(name).choice([("abc", None), ("abcde", None), ("bcde", 2)])
    itemset = frozenset(items)
    is_lossless = name in (*LOSSLESS, "mine")
    answers = result[name].look_up_with(LookupOptions(list(items), depth))
    assert [answer.segment for answer in answers] == [{"trial": n} for n in range(len(truths))]
    for found, truth in zip(answers, truths, strict=True):
        count = truth.count(itemset)
        assert found.at_least <= count <= found.at_most
        assert found.support_count == (count if found.at_least == found.at_most else None)
        assert found.is_frequent == (count >= MIN_COUNT) or (
            found.is_frequent is None and name.startswith("delta")
        )
        for rule, bound in (
            (found.lower_rule, found.lower_bound),
            (found.upper_rule, found.upper_bound),
        ):
            if rule and not rule.startswith("inclusion"):
                scope = {item: item for item in items} | {"n": lambda *x, db=truth: db.count(x)}
                assert eval(rule, scope) == bound
        if is_lossless and count >= MIN_COUNT:
            assert found.support_count == count
        if is_lossless and all(itemset - {item} in truth.frequent for item in itemset):
            assert (found.lower_bound, found.upper_bound) == truth.bounds(itemset, depth)


@pytest.mark.parametrize("name", ["closed", "maximal", "non-derivable", "minimal-infrequent"])
def test_look_up_of_an_itemset_too_long_for_bounds(result, truths, name, monkeypatch):
    monkeypatch.setattr(lookup, "_MOST_ITEMS_WITH_BOUNDS", 2)
    answers = result[name].look_up_with(LookupOptions(list("abcd")))
    assert {found.is_frequent for found in answers} == {True, False}
    for found, truth in zip(answers, truths, strict=True):
        count = truth.count("abcd")
        assert found.at_least <= count <= found.at_most
        assert found.is_frequent == (count >= MIN_COUNT)
        if found.is_frequent and name in LOSSLESS:
            assert found.support_count == count
