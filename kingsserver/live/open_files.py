"""The limit on open files, which bounds how many phones one process can hold."""

import sys
from contextlib import suppress

_MOST_FILES = 40_000


def allow_many_files() -> int:
    """Raise the process's limit on open files, which each connection counts against, and return it."""
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS may allow less than it says
        wanted = _MOST_FILES if ceiling == resource.RLIM_INFINITY else min(ceiling, _MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
