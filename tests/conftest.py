from pathlib import Path

import duckdb
import pytest

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"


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
