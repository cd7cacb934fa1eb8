"""Telling one release from the next, so that an open or an installed app can move to the new one."""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage


def release_hash() -> str:
    """Return a hash that changes whenever a script, a stylesheet or a template does."""
    return _hash_with_pages(getattr(staticfiles_storage, "manifest_hash", ""))


@cache
def _hash_with_pages(static_files: str) -> str:
    """Return a hash of the static files' hash, and of what goes inside pages and so is not among them."""
    digest = sha256(static_files.encode())
    for folder in ("templates", "static/css"):
        for path in sorted((settings.BASE_DIR / folder).rglob("*.*")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
