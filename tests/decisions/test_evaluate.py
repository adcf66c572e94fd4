import itertools
import random

import oracle
import pandas
import pytest
from scipy import stats
from shops import KEYS, lines, price, random_shops, records

from concise_sql import InputError, LimitError, mine
from concise_sql.decisions import matching
from concise_sql.engine.templates import _environment


def counts(rule, baskets):
    meets = [
        [(set(rule[side]) <= set(basket)) != rule[f"{side}_negated"] for basket in baskets]
        for side in ("antecedent", "consequent")
    ]
    return len(baskets), sum(meets[0]), sum(meets[1]), sum(map(all, zip(*meets, strict=True)))


def earned(rule, baskets):
    if rule["antecedent_negated"] or rule["consequent_negated"]:
        return None
    return sum(
        price(number, item)
        for number, basket in enumerate(baskets)
        if set(rule["itemset"]) <= set(basket)
        for item in basket
        if item in rule["itemset"]
    )


def holm(p_values):
    adjusted, highest = {}, 0
    for rank, p_value in enumerate(sorted(p_values)):
        highest = max(highest, min(1, (len(p_values) - rank) * p_value))
        adjusted[p_value] = highest
    return [adjusted[p_value] for p_value in p_values]


def assert_true_of(rules, baskets, alpha=0.05):
    tables = [counts(rule, baskets) for rule in rules]
    n, p, q, r = zip(*tables, strict=True)
    fisher = stats.hypergeom.sf([count - 1 for count in r], n, p, q).tolist()
    own = [rule["fisher_p_value"] for rule in rules]
    assert own == pytest.approx(fisher, rel=1e-9)
    assert [rule["holm_p_value"] for rule in rules] == pytest.approx(holm(own), rel=1e-9)
    names = "n_transactions", "antecedent_count", "consequent_count", "support_count"
    for rule, table in zip(rules, tables, strict=True):
        assert tuple(rule[name] for name in names) == table
        is_positive = oracle.formulas.excess(*table) > 0
        assert rule["holds_up"] == (is_positive and rule["holm_p_value"] <= alpha)
        assert rule.get("support_value", "none") in ("none", earned(rule, baskets))
    for rule, table in list(zip(rules, tables, strict=True))[::10]:
        measures = oracle.measures(*table)
        assert {name: rule[name] for name in measures} == pytest.approx(measures, abs=1e-7)


def by_shop(relation):
    rows = records(relation.order("shop"))
    return {shop: list(own) for shop, own in itertools.groupby(rows, lambda row: row["shop"])}


@pytest.fixture(scope="module")
def shops():
    past, future = random_shops(39)
    with mine(lines(past), **KEYS, by="shop", min_count=3, alpha=0.6) as run:
        yield run, future


@pytest.fixture(scope="module")
def shop(fixtures):
    with mine(fixtures / "shop.csv", min_support=0.02) as run:
        yield run


@pytest.mark.parametrize(("table", "rows_per_batch"), [("shortlist", 1500), ("rules", 10**6)])
def test_each_rule_is_measured_in_its_own_segment(shops, monkeypatch, table, rows_per_batch):
    run, future = shops
    monkeypatch.setattr(matching, "_ROWS_PER_BATCH", rows_per_batch)
    found = run.evaluate(lines(future), table=table, value="price", alpha=0.2)
    as_mined = "shop, rule_id, rule, basis, {0}support, {0}confidence, {0}lift"
    mined = run.table(table).project(as_mined.format("")).order("shop, rule_id").fetchall()
    assert found.project(as_mined.format("mined_")).order("shop, rule_id").fetchall() == mined
    assert 100 < len(found.filter("holds_up")) < len(mined) - 100
    for shop, rules in by_shop(found).items():
        assert_true_of(rules, future[shop], alpha=0.2)


def test_with_by_every_rule_is_measured_in_every_segment(shops):
    run, future = shops
    some = {shop: future[shop][:30] for shop in (2, 3, 4)}
    found = by_shop(run.evaluate(lines(some), by="shop", value="price"))
    mined = run.shortlist.project("shop, rule_id").fetchall()
    assert found.keys() == some.keys()
    for shop, rules in found.items():
        assert sorted(rule["rule_id"] for rule in rules) == sorted({id for _, id in mined})
        assert {rule["rule_id"] for rule in rules if rule["mined_lift"]} == {
            id for own, id in mined if own == shop
        }
        assert_true_of(rules, some[shop])


def test_all_four_forms_of_derived_rules():
    past, future = random_shops(3)
    run = mine(past[2], min_count=30)
    with pytest.raises(InputError, match="Run derive first"):
        run.evaluate(future[2], table="derived_rules")
    run.derive()
    rules = records(run.evaluate(future[2], table="derived_rules"))
    assert len({(rule["antecedent_negated"], rule["consequent_negated"]) for rule in rules}) == 4
    assert_true_of(rules, future[2])


def test_fishers_test_agrees_with_scipy_from_tiny_tables_to_huge_ones(con):
    rng = random.Random(0)
    tables = [cells for cells in itertools.product(range(5), repeat=4) if any(cells)]
    for _ in range(600):
        n = int(10 ** rng.uniform(1, 7))
        p, q = (max(1, int(n * rng.random() ** rng.choice([1, 4]))) for _ in range(2))
        r = round(p * q / n + rng.gauss(0, rng.choice([0.3, 3, 12])) * (p * q / n) ** 0.5)
        r = min(p, q, max(r, 0, p + q - n))
        tables.append((r, p - r, q - r, n - p - q + r))
    frame = pandas.DataFrame(tables, columns=list("abcd"))
    con.register("cells", frame)
    template = _environment().from_string(
        '{% import "decisions/fisher.sql" as fisher %}{% call fisher.with_p_value() %}'
        "SELECT *, a + b + c + d AS n, a + b AS p, a + c AS q, a AS r FROM cells{% endcall %}"
    )
    found = con.execute(f"SELECT a, b, c, d, fisher_p_value FROM ({template.render()})").fetchall()
    assert len(found) == len(tables)
    for a, b, c, d, p_value in found:
        wanted = stats.fisher_exact([[a, b], [c, d]], alternative="greater").pvalue
        assert p_value == pytest.approx(wanted, rel=1e-6, abs=1e-290), (a, b, c, d)


def test_on_the_mined_data_the_counts_are_the_mined_ones_and_shuffled_none_holds(shop, fixtures):
    same = "rule_id, antecedent_count, consequent_count, support_count, llr"
    found = shop.evaluate(fixtures / "shop.csv").project(same)
    assert sorted(found.fetchall()) == sorted(shop.shortlist.project(same).fetchall())
    frame = pandas.read_csv(fixtures / "shop.csv")
    rng = random.Random(1)
    shuffled = [
        (basket, item)
        for item, count in frame["item"].value_counts().sort_index().items()
        for basket in rng.sample(range(2000), count)
    ]
    shuffled += [(basket, None) for basket in range(2000)]
    found = shop.evaluate(pandas.DataFrame(shuffled, columns=["basket", "item"]), **KEYS)
    assert len(found) > 100
    assert len(found.filter("holds_up")) == 0


def test_numbers_are_cut_where_they_were_for_mining_and_nowhere_else(caplog):
    def people(ages, children):
        rows = [(age, children(age), "yes" if age % 100 > 50 else "no") for age in ages]
        return pandas.DataFrame(rows, columns=["age", "children", "owns"])

    past = people(range(1, 101), lambda age: int(age > 50))
    run = mine(past, layout="table", min_count=10)
    # Other quantiles, and now too many numbers of children to be kept by default.
    found = run.evaluate(people(range(60, 160), lambda age: age % 20))
    measured = dict(found.project("rule, [antecedent_count, support_count]").fetchall())
    assert measured["{age=(75, inf)} -> {owns=yes}"] == [84, 33]
    assert measured["{children=1} -> {owns=yes}"] == [5, 2]
    best = run.recommend(pandas.DataFrame({"age": [75, 50.0]})).filter("item LIKE 'owns=%'")
    assert best.project("rule").fetchall() == [
        ("{age=(50, 75]} -> {owns=yes}",),
        ("{age=(25, 50]} -> {owns=no}",),
    ]
    with pytest.raises(InputError, match="Leave out `bins`"):
        run.evaluate(past, bins=3)


def test_the_key_and_item_columns_are_the_mined_ones_unless_given():
    rows = [(till, n, item, "x") for n in range(30) for till in "ab" for item in [till, till * 2]]
    frame = pandas.DataFrame(rows, columns=["till", "order_id", "thing", "sku"])
    run = mine(frame, transaction=["till", "order_id"], item="thing", min_count=2)
    assert run.evaluate(frame).aggregate("max(n_transactions), bool_and(holds_up)").fetchall() == [
        (60, True)
    ]
    assert run.evaluate(frame, transaction="order_id").max("n_transactions").fetchall() == [(30,)]


def test_choices_that_change_what_items_mean_never_differ_in_silence(caplog):
    baskets = [["ale", "brie"], ["cola", "bag"]] * 30
    categories = {"ale": "beer", "brie": "cheese", "cola": "soda", "bag": "soda"}
    choices = {"hierarchy": categories, "exclude_items": "bag", "max_basket_size": 9}
    run = mine(baskets, min_count=2, **choices)
    with pytest.raises(InputError, match="Pass the same `hierarchy`"):
        run.evaluate(baskets)
    caplog.clear()
    assert len(run.evaluate(baskets, **choices).filter("holds_up")) == len(run.shortlist) > 0
    assert run.recommend(["beer"]).project("item").fetchall() == [("cheese",)]
    assert caplog.text == ""
    run.evaluate(baskets, hierarchy=categories)
    assert "`exclude_items` differs: mining left out bag" in caplog.text
    assert "mined with `max_basket_size` (9)" in caplog.text


def test_items_that_match_nothing_are_pointed_out(shop, caplog):
    assert len(shop.evaluate([[1, 2]]).filter("holds_up OR fisher_p_value < 1")) == 0
    assert "No item of the source was in the mined data: it has '1', '2'" in caplog.text


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"table": "items"}, InputError, "must be one of shortlist"),
        ({"value": "quantity * price"}, InputError, "not a column"),
        ({"value": "'nan'::DOUBLE * quantity"}, InputError, "`value` gives no number"),
        ({"value": "store"}, InputError, "`value` gives no number"),
        ({"where": "quantity > 1000"}, InputError, "no transactions"),
        ({"alpha": 0}, InputError, "above 0"),
        ({"by": "store", "max_rules": 200}, LimitError, "raise `max_rules`"),
    ],
)
def test_a_refusal_keeps_the_last_evaluation(shop, fixtures, options, error, message):
    before = shop.evaluate([["pasta"]]).fetchall()
    with pytest.raises(error, match=message):
        shop.evaluate(fixtures / "shop.csv", **options)
    assert shop.evaluation.fetchall() == before


def test_a_column_that_the_new_data_lacks_is_pointed_out(caplog):
    people = pandas.DataFrame([("f", "yes"), ("m", "no")] * 30, columns=["sex", "owns"])
    with mine(people, layout="table", min_count=2) as run:
        run.evaluate(people)
        assert "lacks" not in caplog.text
        assert len(run.evaluate(people[["sex"]]).filter("holds_up")) == 0
    assert "lacks 2 of the rules' items, such as 'owns=no', 'owns=yes'" in caplog.text
