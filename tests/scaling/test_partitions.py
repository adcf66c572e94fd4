"""No result depends on how the transactions are partitioned, or on the files that hold them."""

import random

import checks
import duckdb
import oracle
import pytest
from oracle.random_databases import SHAPES, random_case
from scattering import scatter, segment_of

from concise_sql import mine
from concise_sql.counting import counter
from concise_sql.engine.base import Flag
from concise_sql.engine.live import LiveEngine


@pytest.fixture
def partitions(monkeypatch):
    """Sets the number of partitions, and fails a test whose run did not ask for it."""
    asked = []

    def use(count):
        def needed(*sizes):
            asked.append(sizes)
            return count

        monkeypatch.setattr(counter, "partitions_for", needed)

    yield use
    assert asked


@pytest.mark.parametrize("seed", range(len(SHAPES)))
def test_any_partitioning_gives_the_oracles_result(seed, partitions, tmp_path):
    baskets, options = random_case(seed)
    rng = random.Random(seed)
    if seed % 3 == 1:
        options["max_generator_length"] = rng.randint(1, 2)
    most = rng.randint(3, 5) if seed % 4 == 3 else None
    kept = [basket for basket in baskets if most is None or len(set(basket)) <= most]
    partitions(rng.randint(2, 4))
    with mine(scatter({0: baskets}, tmp_path, rng), max_basket_size=most, **options) as run:
        checks.assert_matches(run, oracle.Database(kept, **options))


@pytest.mark.parametrize(
    "key", ["'it''s ' || tid", "tid - 30", "tid / 7", "{'a': tid % 3, 'b': nullif(tid, 1)}"]
)
def test_keys_of_any_type_are_divided(key, partitions, con, tmp_path, caplog):
    baskets, options = random_case(2)
    folder = scatter({0: baskets}, tmp_path, random.Random(0))
    con.execute(f"CREATE TABLE lines AS SELECT {key} AS tid, item FROM '{folder}/*.parquet'")
    partitions(3)
    with caplog.at_level("DEBUG", logger="concise_sql"):
        run = mine("lines", db=con, **options)
    checks.assert_matches(run, oracle.Database(baskets, **options))
    assert "_part_2" in caplog.text


def test_most_partitions_may_be_empty(partitions, tmp_path, monkeypatch):
    monkeypatch.setattr(counter, "FAN_IN", 3)
    baskets = [list("abcd"), list("abc"), list("abd"), list("acd"), list("bc"), []]
    partitions(11)
    with mine(scatter({0: baskets}, tmp_path, random.Random(0)), min_count=1, alpha=1) as run:
        checks.assert_matches(run, oracle.Database(baskets, min_count=1, alpha=1))


@pytest.mark.parametrize(("is_dense", "is_packed"), [(True, True), (True, False), (False, False)])
def test_segments_in_partitions(is_dense, is_packed, partitions, tmp_path, monkeypatch):
    """A dozen databases at once, which share their keys, by each of the ways to count."""
    decide, ways = LiveEngine.decide, {"is_dense": is_dense, "is_packed": is_packed}

    def forced(engine, name, *args, **values):
        flag = decide(engine, name, *args, **values)
        return Flag(str(ways[name]), ways[name]) if name in ways else flag

    monkeypatch.setattr(LiveEngine, "decide", forced)
    cases = {seed: random_case(seed)[0] for seed in range(100, 113)}
    cases = {seed: baskets for seed, baskets in cases.items() if baskets}
    options = {"min_count": 3, "alpha": 0.3}
    partitions(3)
    with mine(scatter(cases, tmp_path, random.Random(1)), by="shop", **options) as run:
        for shop, baskets in cases.items():
            checks.assert_matches(segment_of(run, shop), oracle.Database(baskets, **options))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"min_support": 0.02, "consequent": "c"},
        {"min_support": 0.02, "antecedent": ["a", "b"], "exclude_items": "noise"},
        {"min_count": 5, "where": "tid % 3 > 0", "missing": "e"},
    ],
)
def test_options_that_the_oracle_lacks(options, partitions, tmp_path):
    folder = scatter({0: random_case(2)[0]}, tmp_path, random.Random(2))
    results = []
    for count in (1, 3):
        partitions(count)
        with mine(folder, **options) as run:
            [facts] = run.facts()
            tables = run.items, run.generators, run.rules, run.shortlist
            rows = [sorted(map(repr, table.fetchall())) for table in tables]
            results.append((facts["min_count"], facts["dropped"], rows))
    assert results[0] == results[1]
    assert all(results[0][2])


def test_a_small_memory_limit_partitions_and_changes_nothing(tmp_path, caplog):
    lines, spill = tmp_path / "lines.parquet", tmp_path / "spill"
    with duckdb.connect() as con:
        con.sql("""
            SELECT tid, 10 * place + (hash(tid, place // 2) % 3)::INTEGER AS item
            FROM range(225000) AS tids(tid), range(4) AS places(place)
        """).write_parquet(str(lines))
    options = {"min_support": 0.02, "bases": "positive", "alpha": 1, "threads": 1}
    with mine(lines, **options) as run:
        expected = checks.counts_of(run.closed_itemsets), checks.rules_of(run.rules)
    with (
        caplog.at_level("DEBUG", logger="concise_sql"),
        mine(lines, memory_limit="40MB", temp_directory=spill, **options) as run,
    ):
        assert (checks.counts_of(run.closed_itemsets), checks.rules_of(run.rules)) == expected
    assert all(expected)
    assert "_part_1" in caplog.text
    assert not list(spill.iterdir())
