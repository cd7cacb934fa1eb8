"""Builds the Dockerfile with buildah, and plays a game on it through Caddy. It takes several minutes.

    sudo .venv/bin/pytest tests/server/image.py

It needs Debian's buildah, mmdebstrap and caddy, and no container engine. The base image is a stand-in made
from Debian's packages, so that nothing is pulled.
"""

import json
import os
import subprocess
import tarfile

import pytest

from tests.process import CHECKOUT, Kings

from .test_hosting import play_through_caddy

CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


class Buildah:
    def __init__(self, folder):
        self.folder = folder
        self.command = [
            "buildah",
            f"--root={folder}/store",
            f"--runroot={folder}/run",
            "--storage-driver=vfs",
        ]

    def __call__(self, *arguments):
        command = [*self.command, *map(str, arguments)]
        environment = os.environ | {"BUILDAH_ISOLATION": "chroot", "BUILDAH_FORMAT": "docker"}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    buildah = Buildah(tmp_path_factory.mktemp("buildah"))
    files = buildah.folder / "debian.tar"
    packages = "--include=python3-venv,passwd"
    subprocess.run(["mmdebstrap", "--quiet", "--variant=essential", packages, "bookworm", files], check=True)
    with tarfile.open(files, "a") as archive:
        archive.add(CERTIFICATES)  # so that pip trusts what it trusts on this computer
    base = buildah("from", "scratch")
    buildah("add", base, files, "/")
    buildah("config", f"--env=PIP_CERT={CERTIFICATES}", "--env=PATH=/usr/sbin:/usr/bin:/sbin:/bin", base)
    buildah("commit", "--rm", base, "stand-in")
    buildah("build", "--pull-never", "--build-arg=BASE=localhost/stand-in", "--tag=kings", CHECKOUT)
    yield buildah
    buildah("rm", "--all")
    buildah("rmi", "--all", "--force")


class Container(Kings):
    """The image's own command, sharing this computer's network and listening on loopback only."""

    def __init__(self, folder, buildah):
        super().__init__(folder)
        self.buildah, self.name = buildah, buildah("from", "--pull-never", "localhost/kings")
        self.image = json.loads(buildah("inspect", "--type=image", "localhost/kings"))["Docker"]["config"]
        self.data.mkdir()
        os.chown(self.data, 10001, 10001)

    def inside(self, *command):
        settings = self.settings | {"KINGS_DATA_DIR": "/data", "PORT": self.settings["KINGS_PORT"]}
        given = [f"--env={name}={value}" for name, value in settings.items() if name != "KINGS_PORT"]
        return ["run", "--isolation=chroot", f"--volume={self.data}:/data", *given, self.name, "--", *command]

    def start(self):
        self.program = [*self.buildah.command, *self.inside(*self.image["Cmd"])]
        super().start()
        self.buildah(*self.inside(*self.image["Healthcheck"]["Test"][1:]))
        return self


def test_the_image_serves_a_whole_game_through_caddy(buildah, page, tmp_path):
    with Container(tmp_path / "container", buildah) as kings:
        play_through_caddy(kings, page, tmp_path)
        assert kings.image["Volumes"] == {"/data": {}}
        assert kings.buildah(*kings.inside("id", "-u")) == "10001"
        assert "/g/" in kings.buildah(*kings.inside("kings", "links"))
