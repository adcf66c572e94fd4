"""A result that a release stored opens, whole, in every later one.

fixtures/format-N.duckdb.gz holds what `store` wrote in that format. Never write one again.
"""

import gzip

import pytest

import concise_sql
from concise_sql.results.stored import FORMAT_VERSION

BASKETS = [list(basket) for basket in ("ACD", "BCE", "ABCE", "BE", "ABCE", "BCE")]


def store(db):
    with concise_sql.mine(BASKETS, db=db, min_count=2, alpha=1) as run:
        run.derive()
    concise_sql.condense(BASKETS, db=db, min_count=2, kind="disjunction-free").close()


def contents(db, schema):
    with concise_sql.open(db, schema) as run:
        run.expand()
        tables = [name for name in run.table_names() if name != "run"]
        return {name: sorted(run.table(name).fetchall(), key=repr) for name in tables}


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_result_opens_whole(version, fixtures, tmp_path):
    old, new = tmp_path / "old.duckdb", tmp_path / "new.duckdb"
    old.write_bytes(gzip.decompress((fixtures / f"format-{version}.duckdb.gz").read_bytes()))
    store(new)
    for schema in ("concise", "condensed"):
        assert contents(old, schema) == contents(new, schema)
    with concise_sql.open(old) as run:
        assert len(run.derive().fetchall()) == 54
        count = run.connection.execute("SELECT concise.support_count_of(['E', 'B'])")
        assert count.fetchall() == [(5,)]
