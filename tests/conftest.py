from pathlib import Path

import duckdb
import pytest
from oracle.random_databases import SHAPES

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The oldest DuckDB gets each shape of random database, and then every fourth seed."""
    for item in items:
        seed = item.callspec.params.get("seed", 0) if hasattr(item, "callspec") else 0
        if seed >= len(SHAPES) and seed % 4:
            item.add_marker(pytest.mark.heavy)


@pytest.fixture
def con():
    with duckdb.connect() as connection:
        yield connection


@pytest.fixture(scope="session")
def fixtures():
    return ROOT / "fixtures"


@pytest.fixture(scope="session")
def shared():
    """The folder of public data and expected counts, beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("the public data is not beside the checkout")
    return SHARED
