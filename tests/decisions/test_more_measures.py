import math

import pandas
import pytest
from scipy import stats

from concise_sql import mine
from concise_sql.results.decision_macros import MEASURES


@pytest.fixture(scope="module")
def measure(fixtures):
    with mine(fixtures / "table1.csv", min_count=2) as run:

        def of(tables, type="BIGINT"):
            run.connection.register("tables", pandas.DataFrame(tables, columns=list("npqr")))
            counts = ", ".join(f"{name}::{type}" for name in "npqr")
            calls = ", ".join(f"concise.{name}({counts})" for name in MEASURES)
            rows = run.connection.execute(f"SELECT {calls} FROM tables").fetchall()
            return [dict(zip(MEASURES, row, strict=True)) for row in rows]

        yield of


def test_they_agree_with_mlxtend_and_scipy(measure, fixtures):
    mlxtend = pytest.importorskip("mlxtend.frequent_patterns")
    frame = pandas.read_csv(fixtures / "shop.csv")
    flags = pandas.crosstab(frame["order_id"], frame["item"]) > 0
    n = len(flags)
    rules = mlxtend.association_rules(mlxtend.apriori(flags, min_support=0.02), n, min_threshold=0)
    shares = rules[["antecedent support", "consequent support", "support"]]
    tables = [(n, *row) for row in (shares * n).round().astype(int).to_numpy().tolist()]
    assert (rules["lift"] < 1).any()
    for (_, p, q, r), theirs, ours in zip(
        tables, rules.itertuples(), measure(tables, "INTEGER"), strict=True
    ):
        cells = [[r, p - r], [q - r, n - p - q + r]]
        x = [1] * p + [0] * (n - p)
        y = [1] * r + [0] * (p - r) + [1] * (q - r) + [0] * (n - p - q + r)
        assert ours == pytest.approx(
            {
                "jaccard": theirs.jaccard,
                "cosine": math.sqrt(theirs.lift * theirs.support),
                "kulczynski": theirs.kulczynski,
                "imbalance_ratio": abs(sum(x) - sum(y)) / sum(map(max, x, y)),
                "odds_ratio": stats.contingency.odds_ratio(cells, kind="sample").statistic,
                "phi": stats.pearsonr(x, y).statistic,
                "chi_squared": stats.chi2_contingency(cells, correction=False).statistic,
                "zhangs_metric": theirs.zhangs_metric,
                "certainty_factor": theirs.certainty,
            },
            abs=1e-9,
        )


def test_a_measure_without_a_value_is_null_and_never_nan(measure):
    nothing, everything, exact = measure([(10, 0, 0, 0), (10, 10, 10, 10), (10, 4, 4, 4)])
    assert set(nothing.values()) == {None}
    defined = {name: value for name, value in everything.items() if value is not None}
    assert defined == {"jaccard": 1, "cosine": 1, "kulczynski": 1, "imbalance_ratio": 0}
    assert exact == dict.fromkeys(MEASURES, 1) | {
        "imbalance_ratio": 0,
        "odds_ratio": math.inf,
        "chi_squared": 10,
    }


def test_large_counts_do_not_overflow(measure):
    small, large = measure([(20, 15, 12, 11), [count * 10**8 for count in (20, 15, 12, 11)]], "INT")
    assert large == pytest.approx(small | {"chi_squared": small["chi_squared"] * 10**8})
