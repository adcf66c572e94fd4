import shutil

import duckdb
import pytest
from etl_support import COLUMNS, ENDLESS, LINES, contents_of, run_sql

from concise_sql import mine


@pytest.fixture(scope="session")
def _mined(tmp_path_factory):
    path = tmp_path_factory.mktemp("mined") / "shop.duckdb"
    with duckdb.connect(path) as con:
        run_sql(con, f"{LINES}; {ENDLESS}")
        mine("lines", db=con, **COLUMNS, min_count=25, alpha=1)
    return path


@pytest.fixture(scope="session")
def previous(_mined):
    """All that the schema of `database` holds at first."""
    found = contents_of(_mined)
    assert found["VIEW", "rules"][1] or found["TABLE", "generators"][1]
    return found


@pytest.fixture
def database(_mined, previous, tmp_path):
    """A file with the table `lines` and a result, alone in its folder."""
    (tmp_path / "db").mkdir()
    return shutil.copy(_mined, tmp_path / "db" / "shop.duckdb")


@pytest.fixture
def shop(database):
    with duckdb.connect(database) as con:
        yield con
