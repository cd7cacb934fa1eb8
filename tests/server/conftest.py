import json
import os
import shutil
import time

import pytest

from kingsapp.settings import MIDDLEWARE
from tests.postgres import HOW_TO_GET_IT, Postgres, is_installed
from tests.process import PATIENCE_SECONDS, Kings


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "server" and {"first_start", "new_install", "either_database"} & set(
            item.fixturenames
        ):
            item.add_marker(pytest.mark.process)


@pytest.fixture(autouse=True)
def _every_middleware(settings):
    settings.MIDDLEWARE = MIDDLEWARE


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """An install that has been started once, and stopped."""
    with Kings(tmp_path_factory.mktemp("first")).start() as kings:
        kings.stop()
    return kings


@pytest.fixture
def kings(tmp_path, first_start):
    """A copy of that install, not yet running."""
    with Kings(tmp_path / "install") as copy:
        shutil.copytree(first_start.data, copy.data)
        yield copy


@pytest.fixture
def new_install(tmp_path):
    """An install that has never run."""
    with Kings(tmp_path / "new_install") as kings:
        yield kings


@pytest.fixture(scope="session")
def postgres():
    require(is_installed(), HOW_TO_GET_IT)
    with Postgres() as server:
        yield server


@pytest.fixture
def hosted(tmp_path, postgres, first_start):
    """An install on an empty PostgreSQL database, not yet running."""
    with Kings(tmp_path / "hosted", DATABASE_URL=postgres.new_database()) as kings:
        shutil.copytree(first_start.data / "static", kings.data / "static")
        yield kings


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request):
    """An install with no database yet, of each kind."""
    return request.getfixturevalue("new_install" if request.param == "sqlite" else "hosted")


def require(found, how_to_get_it):
    """Skip the test if a program is missing, or fail it in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(how_to_get_it)


def refusal(done):
    """Assert that a command failed with one sentence, and return it."""
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence


def add_household(kings, name, is_home=False):
    kings.python(
        "from kingsserver.database.upgrading import prepare_database; prepare_database()\n"
        f"from tests.server import household; household.add({name!r}, {is_home})"
    )


def contents(kings):
    """Return all that an install stores of its groups."""
    return json.loads(kings.python("from tests.server import household; household.show()"))


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
