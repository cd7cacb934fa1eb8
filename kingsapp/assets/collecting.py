"""Preparing static files at start-up."""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.management import call_command

# Scripts are served as bundles, and styles inside their pages. The rest are parts of htmx that go unused.
_UNSERVED = ["js", "css", "ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


def collect_static() -> None:
    """Skipped when nothing has changed since the last time."""
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    fingerprint = _fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        call_command("collectstatic", interactive=False, clear=True, verbosity=0, ignore=_UNSERVED)
        stamp.write_text(fingerprint)


def _fingerprint() -> str:
    digest = sha256(version("django-htmx").encode())
    for path in sorted([*(settings.BASE_DIR / "static").rglob("*.*"), *Path(__file__).parent.glob("*.py")]):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()
