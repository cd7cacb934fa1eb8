"""Collecting static files at start-up, so that nobody has to run `collectstatic`."""

import shutil
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.management import call_command

# Scripts are served as bundles, and styles inside their pages. The rest are parts of htmx that go unused.
_UNSERVED = ["js", "css", "ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


def collect_static() -> None:
    """Collect the files afresh, unless both they and their sources are as they were last time.

    The collected files are checked too, because a power cut can empty or garble any of them.
    """
    folder = Path(settings.STATIC_ROOT)
    stamp = folder / ".checksum"
    sources = version("django-htmx").encode() + _checksum(settings.BASE_DIR / "static", also=[Path(__file__)])
    if stamp.exists() and stamp.read_bytes() == sources + _checksum(folder, without=stamp):
        return
    if folder.exists():
        shutil.rmtree(folder)
    call_command("collectstatic", interactive=False, verbosity=0, ignore=_UNSERVED)
    stamp.write_bytes(sources + _checksum(folder, without=stamp))


def _checksum(folder: Path, also: Iterable[Path] = (), without: Path | None = None) -> bytes:
    """Return a hash of the names and contents of the files under a folder."""
    digest = sha256()
    for path in sorted([*folder.rglob("*"), *also]):
        if path != without and path.is_file():
            digest.update(path.name.encode(errors="surrogateescape") + path.read_bytes())
    return digest.hexdigest().encode()
