"""What both web servers need."""

import sys
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from kingsapp.assets.collecting import collect_static
from kingsapp.config.data_folder import taking_turns

THREADS = 4
IDLE_SECONDS = 75  # longer than a proxy's 60, so that the proxy is the one to hang up
_MOST_FILES = 8192


def load_application() -> WSGIApplication:
    with taking_turns(settings.DATA_DIR):
        collect_static()
    django = get_wsgi_application()
    from .polls import with_quick_polls  # imports models

    return with_quick_polls(django)


def connection_limit() -> int:
    """Each phone holds a connection or two, so this also raises the process's limit on open files."""
    if sys.platform == "win32":
        return 500  # it has only select(), which watches 512 at most
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = _MOST_FILES if ceiling == resource.RLIM_INFINITY else min(ceiling, _MOST_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
    return files // 2
