"""Telling one release from the next, so that an open or an installed app can move to the new one."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.utils.translation import get_language


def release_hash() -> str:
    """Return a hash that changes whenever a script, a stylesheet, a template or a translation does.

    It ends in the language, so that a phone which changes its language also replaces the pages that it keeps.
    """
    return f"{_hash_with_pages(getattr(staticfiles_storage, 'manifest_hash', ''))}-{get_language()}"


@cache
def _hash_with_pages(static_files: str) -> str:
    """Return a hash of the static files' hash, and of what goes inside pages and so is not among them."""
    digest = sha256(static_files.encode())
    for folder in (settings.BASE_DIR / "templates", settings.BASE_DIR / "static/css", *settings.LOCALE_PATHS):
        for path in sorted(Path(folder).rglob("*.*")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
