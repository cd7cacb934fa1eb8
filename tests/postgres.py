"""A throwaway PostgreSQL server on loopback.

`python -m tests.postgres COMMAND...` runs a command with DATABASE_URL pointing at one.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

HOW_TO_GET_IT = "No PostgreSQL found. Install it, and run `.venv/bin/pip install -e '.[hosted]'`."


def _programs():
    """Return the folder of PostgreSQL's programs, which Debian keeps off the PATH, or None."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


def is_installed():
    return bool(_programs() and find_spec("psycopg"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    """A server that runs for as long as its `with` block."""

    def __init__(self, *, durable=False):
        """`durable` turns fsync on, which a benchmark needs and a test does not."""
        self.durable, self.port, self.password = durable, free_port(), secrets.token_hex(16)
        self.owner = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="kings-postgres-"))
        (self.folder / "password").write_text(self.password)
        if self.owner:
            shutil.chown(self.folder, self.owner)
        account = ["--username=kings", "--auth=scram-sha-256", "--pwfile=password"]
        self._run("initdb", *account, "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={self.durable}"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def _run(self, program, *arguments):
        command = [_programs() / program, *arguments, "--pgdata=data"]
        done = subprocess.run(command, cwd=self.folder, user=self.owner, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def url(self, name="postgres"):
        return f"postgres://kings:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """Create an empty database, and return its URL."""
        import psycopg

        name = f"kings_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


if __name__ == "__main__":
    if not is_installed():
        sys.exit(HOW_TO_GET_IT)
    with Postgres() as server:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": server.new_database()}))
