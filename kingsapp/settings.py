"""Django's settings. docs/running.md lists the environment variables behind them."""

from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from kingsserver.config import environment
from kingsserver.config.data_folder import open_data_folder, secret_key
from kingsserver.config.database import database_settings
from kingsserver.config.logs import log_settings
from scorekeeper.importing.limits import MAX_IMPORT_REQUEST_BYTES, MAX_PLAYERS

DEBUG = environment.switch("KINGS_DEBUG")
KINGS_HOSTED = bool(environment.text("DATABASE_URL"))
KINGS_HOST = environment.host("KINGS_HOST", "127.0.0.1" if KINGS_HOSTED else "0.0.0.0")
KINGS_PORT = environment.number("KINGS_PORT" if environment.text("KINGS_PORT") else "PORT", 8000, 0, 65535)
KINGS_PUBLIC_URL = environment.origin("KINGS_PUBLIC_URL")
KINGS_TRUSTED_PROXY = environment.networks("KINGS_TRUSTED_PROXY")
KINGS_WORKERS = environment.number("KINGS_WORKERS", 2, 1, 256)
KINGS_POLL_SECONDS = 2 if KINGS_HOSTED else 1

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel holds templates/ and static/ inside the package; a checkout holds them beside it.
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = open_data_folder()
SECRET_KEY = secret_key(DATA_DIR)
DATABASES = {"default": database_settings(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LOGGING = log_settings(hosted=KINGS_HOSTED, debug=DEBUG)

# Django cannot list ranges of addresses, so "*" hands its check to `KnownHosts`, which allows only
# the names here and private addresses.
_public_name, _ = split_domain_port(KINGS_PUBLIC_URL.partition("://")[2])
_own_name = f"[{KINGS_HOST}]" if ":" in KINGS_HOST else KINGS_HOST
ALLOWED_HOSTS = [".localhost", ".local", _own_name, _public_name or "localhost", "*"]

SECURE_PROXY_SSL_HEADER = ("kings.scheme", "https")  # set by `TrustedProxy`
if KINGS_PUBLIC_URL.startswith("https:"):
    if not KINGS_TRUSTED_PROXY:
        raise ImproperlyConfigured(
            "KINGS_TRUSTED_PROXY must name the proxy that serves KINGS_PUBLIC_URL's https."
        )
    CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = KINGS_PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Both reach beyond this site and are slow to take back. Browsers' lists demand the first with the second.
    SECURE_HSTS_PRELOAD = environment.switch("KINGS_HSTS_PRELOAD")
    SECURE_HSTS_INCLUDE_SUBDOMAINS = environment.switch("KINGS_HSTS_SUBDOMAINS") or SECURE_HSTS_PRELOAD
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]  # which ask for those two

# An import's preview needs this much. `SizeLimits` holds every other request to far less.
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_IMPORT_REQUEST_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5 * MAX_PLAYERS

INSTALLED_APPS = [
    "django.contrib.staticfiles",
    "django_htmx",
    "scorekeeper",
    "kingscorner",
    "kingsserver",
    "kingsserver.limits",
]
MIDDLEWARE = [
    "kingsapp.middleware.KnownHosts",
    "kingsapp.middleware.TrustedProxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "kingsapp.middleware.HeaderPolicy",
    "django.middleware.common.CommonMiddleware",
    "kingsapp.middleware.Utf8Only",
    "kingsserver.outages.Outages",
    "kingsserver.outages.WriteGate",
    "kingsserver.limits.sizes.SizeLimits",
    "django.middleware.csrf.CsrfViewMiddleware",
    "kingsserver.limits.rates.RateLimits",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "scorekeeper.views.sharing.ReplacedLinkMiddleware",
    "kingsserver.live.announcing.AnnounceChanges",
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
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
                "scorekeeper.views.context_processors.access",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "kingsapp.styles",
                "scorekeeper.templatetags.kings",
            ],
        },
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("de", "Deutsch")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600  # the longest that browsers allow
LANGUAGE_COOKIE_HTTPONLY, LANGUAGE_COOKIE_SAMESITE = True, "Lax"
TIME_ZONE = environment.local_time_zone()

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "kingsapp.storage.StaticFiles"},
}
