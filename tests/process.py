"""A real `kings` process on loopback, with a data folder of its own.

with Kings(tmp_path).start() as kings:
    kings.get(kings.group_path)
    kings.kill()
    kings.start()  # the same port and data
"""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

CHECKOUT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 120


class Kings:
    """One install of Kings, which can run commands and be started as a server."""

    patience = PATIENCE_SECONDS  # for a command to end, or an answer to come

    def __init__(self, folder, program=(sys.executable, "-m", "kingsapp"), **settings):
        """`settings` are environment variables. None of the caller's own reach the process."""
        self.folder, self.program, self.process, self.port = Path(folder), program, None, 0
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.settings = {"KINGS_DATA_DIR": str(self.data), "KINGS_HOST": "127.0.0.1", **settings}

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.kill()

    def environment(self, **settings):
        """Return the environment for its processes: this one's, without any Kings or Django settings."""
        # Without cached bytecode, which every real install has, each start takes twice as long.
        ours = ("KINGS_", "DJANGO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        defaults = {"PYTHONPATH": str(CHECKOUT), "KINGS_PORT": str(self.port)}
        return inherited | defaults | self.settings | settings

    def run(self, *arguments, **settings):
        """Run `kings ARGUMENTS` to its end."""
        return self._finish([*self.program, *map(str, arguments)], settings)

    def do(self, *arguments):
        """Run a command that must succeed, and return what it prints."""
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def manage(self, *arguments):
        """Run `manage.py ARGUMENTS` to its end."""
        return self._finish([sys.executable, CHECKOUT / "manage.py", *arguments], {})

    def python(self, code):
        """Run code with Django set up on this data, and return what it prints."""
        setup = "import django; django.setup()\n"
        command = [sys.executable, "-c", setup + code]
        done = self._finish(command, {"DJANGO_SETTINGS_MODULE": "kingsapp.settings"})
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def _finish(self, command, settings):
        return subprocess.run(
            command,
            env=self.environment(**settings),
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            timeout=self.patience,
        )

    def start(self):
        """Start the server, and return once it prints its address. A later start uses the same port."""
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                self.program,
                env=self.environment(),
                cwd=self.folder,
                stdout=output,
                stderr=output,
                start_new_session=True,
                # A test run in the background ignores Ctrl-C, and would pass that on.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.address = self._wait_for_address()
        self.port = int(self.settings.get("KINGS_PORT") or 0) or urlsplit(self.address).port
        self.url = f"http://127.0.0.1:{self.port}"
        self.group_path = urlsplit(self.address).path
        return self

    def _wait_for_address(self):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := re.search(r"^Open: (\S+)\n", self.output, re.MULTILINE)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"kings did not start:\n{self.output}")
            time.sleep(0.01)
        return found[1]

    @property
    def output(self):
        """Everything printed and logged since the last start."""
        return (self.folder / "output").read_text("utf-8", errors="replace")

    def get(self, path, **headers):
        return self.request("GET", path, None, headers)

    def request(self, method, path, body, headers):
        """Return the response, with its body as `.content` and `.text`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=self.patience)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.content = response.read()
            response.text = response.content.decode(errors="replace")
            return response
        finally:
            connection.close()

    def stop(self, how=signal.SIGINT):
        """Send Ctrl-C, and return the exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        """Kill the server and its workers, as `kill -9` does."""
        if self.process and self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
