"""PostgreSQL behind PgBouncer, which gives each transaction whichever connection is free."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from tests.postgres import free_port

from .caller import sams_total, save, start_game
from .conftest import require, wait_until
from .stream import Stream


@pytest.fixture
def pooled(hosted, postgres):
    """The hosted install, with its DATABASE_URL pointing at a pooler in transaction mode."""
    require(
        program := shutil.which("pgbouncer", path="/usr/sbin:/usr/bin:/usr/local/bin"), "Install pgbouncer."
    )
    port, folder = free_port(), postgres.folder
    name = urlsplit(hosted.settings["DATABASE_URL"]).path[1:]
    (folder / "users").write_text(f'"kings" "{postgres.password}"\n')
    (folder / f"{name}.ini").write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={postgres.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"logfile = {name}.log\n"
        "pool_mode = transaction\ndefault_pool_size = 2\nauth_type = scram-sha-256\nauth_file = users\n"
    )
    hosted.settings["DATABASE_URL"] = postgres.url(name).replace(f":{postgres.port}/", f":{port}/")
    with subprocess.Popen([program, "--quiet", f"{name}.ini"], cwd=folder, user=postgres.owner) as pooler:
        try:
            wait_until(lambda: (log := folder / f"{name}.log").exists() and "process up" in log.read_text())
            yield hosted
        finally:
            pooler.kill()


def test_commands_follow_each_other_and_the_server_is_live(pooled):
    with ThreadPoolExecutor() as pool:
        list(pool.map(pooled.do, ["links"] * 3))
    game = start_game(pooled.start())
    pooled.do("backup", "before")
    with Stream(pooled.port, f"{game}events/") as stream:
        assert stream.next_value() == "0"
        save(pooled, game, 1, 20)
        assert stream.next_value() == "1"
    pooled.do("links")
    pooled.do("restore", "before")
    wait_until(lambda: pooled.get("/healthz").status == 200)
    assert sams_total(pooled, game) == 0
