import math
import os
import re
import shutil
import sys
from pathlib import Path

import oracle
import pytest
from pages import run_page
from shops import records

from concise_sql import mine
from concise_sql.results.columns import RULE_COUNTS
from concise_sql.results.decision_macros import MEASURES

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def page(tmp_path, monkeypatch, fixtures):
    """Reads a page, from a folder that looks like the root of the repository."""
    shutil.copytree(fixtures, tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return lambda name: (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["tutorial.md", "decisions.md", "measures.md"])
def test_the_code_runs_and_gives_what_the_page_shows(page, name):
    text = page(name)
    assert run_page(text, {"sh", "sql", "python"}) == len(re.findall("```(sh|sql|python)", text))


def test_the_rules_of_mlxtend(page):
    pytest.importorskip("mlxtend")
    assert run_page(page("from-mlxtend-arules.md"), {"python"}) == 3


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
def test_the_rules_of_arules(page):
    assert run_page(page("from-mlxtend-arules.md"), {"r"}) == 1


def test_each_formula_gives_the_stored_number(page):
    formulas = dict(re.findall(r"^\| `(\w+)` \| `([^`]+)` \|", page("measures.md"), re.M))
    stored = {name for name in RULE_COUNTS if not name.endswith("_count")}
    assert formulas.keys() == {*stored, *MEASURES, "fisher_p_value"}
    run = mine("fixtures/shop.csv", min_support=0.05)
    counts = "n_transactions, antecedent_count, consequent_count, support_count"
    macros = ", ".join(f"concise.{name}({counts}) AS {name}" for name in MEASURES)
    run.evaluate("fixtures/shop.csv", where="order_id <= 10100")
    rules = records(run.connection.sql(f"SELECT *, {macros} FROM concise.evaluation"))
    rules = [rule for rule in rules if 0 < rule["odds_ratio"] < math.inf]
    assert {rule["lift"] > 1 for rule in rules} == {True, False}
    for rule in rules:
        n, p, q, r = (rule[name] for name in counts.split(", "))
        cells = [(r, p * q), (p - r, p * (n - q)), (q - r, (n - p) * q)]
        cells += [(n - p - q + r, (n - p) * (n - q))]
        names = rule | {"n": n, "p": p, "q": q, "r": r, "D": n * r - p * q}
        names |= {"cells": [(seen, product / n) for seen, product in cells]}
        names |= {"sqrt": math.sqrt, "ln": math.log, "comb": math.comb, "Phi": oracle.formulas.phi}
        names |= {"sign": lambda x: math.copysign(1, x)}
        for name, formula in formulas.items():
            assert eval(formula.replace("^", "**"), names) == pytest.approx(rule[name]), name
