"""The real settings, on a scratch data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["KINGS_DATA_DIR"] = tempfile.mkdtemp(prefix="kings-tests-")
os.environ["KINGS_SECRET_KEY"] = "for-tests-only-" * 4
os.environ["KINGS_HOST"] = "127.0.0.1"
atexit.register(shutil.rmtree, os.environ["KINGS_DATA_DIR"], ignore_errors=True)

from kingsapp.settings import *  # noqa: E402, F403
from kingsapp.settings import DATA_DIR, DATABASES, MIDDLEWARE  # noqa: E402

TIME_ZONE = "UTC"
# Its query would be counted against every page. tests/server and real processes run with it.
MIDDLEWARE = [name for name in MIDDLEWARE if not name.endswith(".RateLimits")]
# Threads and servers share a file, where they could not share a database in memory.
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
# A server's threads must let go of their connections, or the test database cannot be dropped.
DATABASES["default"]["CONN_MAX_AGE"] = 0
