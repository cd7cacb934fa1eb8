import os
from pathlib import Path

import dj_database_url

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel holds templates/ and static/ inside the package; a checkout holds them beside it.
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = Path(os.environ["KINGS_DATA_DIR"])

DEBUG = os.environ.get("KINGS_DEBUG") == "1"
SECRET_KEY = os.environ["KINGS_SECRET_KEY"]
ALLOWED_HOSTS = ["localhost", "127.0.0.1", ".local", "testserver"]
KINGS_HOST = os.environ.get("KINGS_HOST", "0.0.0.0")
KINGS_HOSTED = bool(os.environ.get("DATABASE_URL"))
KINGS_POLL_SECONDS = 2 if KINGS_HOSTED else 1

INSTALLED_APPS = ["django.contrib.staticfiles", "django_htmx", "scorekeeper", "kingscorner"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "kingsapp.headers.HeaderPolicy",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "scorekeeper.views.errors.ReplacedLinks",
]
ROOT_URLCONF = "kingsapp.urls"
WSGI_APPLICATION = "kingsapp.wsgi.application"
CSRF_FAILURE_VIEW = "scorekeeper.views.errors.csrf_failure"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # browsers log an error for it on plain HTTP

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "scorekeeper.views.context.link",
            ],
            "builtins": [
                "django.templatetags.static",
                "kingsapp.assets.tags",
                "scorekeeper.templatetags.kings",
            ],
        },
    }
]

DATABASES = {
    "default": dj_database_url.config(conn_max_age=None)
    or {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(DATA_DIR / "kings.sqlite3"),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Without IMMEDIATE, two saves at once fail as "locked" in place of taking turns.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "kingsapp.assets.storage.Storage"},
}
