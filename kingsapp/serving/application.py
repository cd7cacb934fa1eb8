"""Django's WSGI application, with its static files ready."""

import shutil
from hashlib import sha256
from pathlib import Path
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from kingsapp.assets.collecting import collect_static
from kingsapp.config.data_folder import setup_lock
from kingsapp.database.condition import refuse_lost_database, served_file


def load_application() -> WSGIApplication:
    with setup_lock(settings.DATA_DIR):
        refuse_lost_database()
        served_file.open()
        _prepare_static_files(Path(settings.STATIC_ROOT))
    return get_wsgi_application()


def _prepare_static_files(folder: Path) -> None:
    """Collect them afresh unless every one is as it was left. A power cut can empty or garble any of them."""
    stamp = folder / ".checksum"
    recorded = stamp.read_bytes() if stamp.exists() else b""
    if folder.exists() and recorded != _checksum(folder, stamp):
        shutil.rmtree(folder)
    collect_static()
    if not stamp.exists():
        stamp.write_bytes(_checksum(folder, stamp))


def _checksum(folder: Path, stamp: Path) -> bytes:
    digest = sha256()
    for path in sorted(folder.rglob("*")):
        if path != stamp and path.is_file():
            digest.update(bytes(path.relative_to(folder)) + path.read_bytes())
    return digest.hexdigest().encode()
