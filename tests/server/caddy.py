"""Caddy on loopback, with deploy/Caddyfile and a certificate from its own authority."""

import os
import subprocess
from contextlib import contextmanager

from tests.process import CHECKOUT

from .conftest import wait_until


@contextmanager
def caddy(folder, site, plain_port, secure_port, kings_port):
    """Run Caddy in front of Kings for as long as the block runs. Its log is caddy.log in `folder`."""
    config = (CHECKOUT / "deploy/Caddyfile").read_text()
    alone = ["default_bind 127.0.0.1", "local_certs", "skip_install_trust", "ocsp_stapling off"]
    options = "\n".join(["admin off", *alone, f"http_port {plain_port}", f"https_port {secure_port}"])
    for theirs, ours in {"admin off": options, "kings:8000": f"127.0.0.1:{kings_port}"}.items():
        assert config.count(theirs) == 1
        config = config.replace(theirs, ours)
    (folder / "Caddyfile").write_text(config)
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "KINGS_PUBLIC_URL": site}
    log = folder / "caddy.log"
    with (
        log.open("w") as output,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=environment, stderr=output) as process,
    ):
        try:
            wait_until(lambda: process.poll() is not None or "certificate obtained" in log.read_text())
            assert process.poll() is None, log.read_text()
            yield
        finally:
            process.terminate()
