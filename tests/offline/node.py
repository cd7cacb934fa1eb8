"""Running the phone's own modules in Node.js. Playwright brings one, so the tests need no other."""

import json
import subprocess
from pathlib import Path

import playwright
import pytest

FOLDER = Path(__file__).parent
NODE = next((Path(playwright.__file__).parent / "driver").glob("node*"))


class NodeModule:
    """A JavaScript module in its own process. Its exports are called as methods, with JSON both ways."""

    def __init__(self, module):
        command = [
            NODE,
            "--no-warnings",
            "--experimental-strip-types",
            FOLDER / "serve.js",
            (FOLDER / module).as_uri(),
        ]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def __getattr__(self, name):
        def call(*arguments):
            print(json.dumps([name, arguments]), file=self._process.stdin, flush=True)
            answer = json.loads(self._process.stdout.readline())
            assert "error" not in answer, answer["error"]
            return answer.get("result")

        return call

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self._process.communicate()


@pytest.fixture(scope="session")
def core():
    """The pure functions of static/js/core, as core.js exports them."""
    with NodeModule("core.js") as module:
        yield module
