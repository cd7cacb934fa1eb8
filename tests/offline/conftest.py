import pytest

from .node import Script


@pytest.fixture(scope="session")
def core():
    with Script("core.js") as script:
        yield script
