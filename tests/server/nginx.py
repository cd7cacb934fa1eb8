"""nginx on loopback, with the configuration in docs/hosting.md and a self-signed certificate."""

import re
import socket
import subprocess
from contextlib import contextmanager

from tests.browser.chromium import WIFI_NAME
from tests.process import CHECKOUT

from .conftest import wait_until


def documented(language):
    return re.search(f"```{language}\n(.*?)```", (CHECKOUT / "docs/hosting.md").read_text(), re.DOTALL)[1]


@contextmanager
def nginx(folder, plain_port, secure_port, kings_port):
    site = documented("nginx")
    for theirs, ours in {
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "listen 443 ": f"listen 127.0.0.1:{secure_port} ",
        "127.0.0.1:8000": f"127.0.0.1:{kings_port}",
        "kings.example.com": WIFI_NAME,
        "/etc/ssl/kings": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    assert all(address.startswith("127.0.0.1:") for address in re.findall(r"listen (\S+)", site))
    scratch = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    alone = "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log default.log; {scratch}\n{site} }}")
    _make_certificate(folder)
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or _is_listening(secure_port))
            assert process.poll() is None, (folder / "error.log").read_text()
            yield
        finally:
            process.terminate()


def _make_certificate(folder):
    files = "-keyout privkey.pem -out fullchain.pem"
    command = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={WIFI_NAME} {files}"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
