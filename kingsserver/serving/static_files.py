"""Collecting static files at start-up, so that nobody has to run `collectstatic`."""

import shutil

from django.conf import settings
from django.core.management import call_command

# Scripts are served as bundles, and styles inside their pages. The rest are parts of htmx that go unused.
_UNSERVED = ["js", "css", "ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


def collect_static(*, afresh: bool = True) -> None:
    """Collect the static files. Doing it `afresh` also mends any that a power cut has garbled."""
    if afresh:  # collectstatic's own --clear reads the manifest first, and stops if that is garbled
        shutil.rmtree(settings.STATIC_ROOT, ignore_errors=True)
    call_command("collectstatic", interactive=False, verbosity=0, ignore=_UNSERVED)
