import shutil

import pytest

from tests.process import Kings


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
def fresh(tmp_path):
    """An install that has never run."""
    with Kings(tmp_path / "fresh") as kings:
        yield kings


def refusal(done):
    """The one plain sentence of a command that failed."""
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence
