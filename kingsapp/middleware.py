"""Middleware that checks who sent a request and how, and sets the headers that every response needs."""

import codecs
from collections.abc import Callable
from functools import lru_cache
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port, validate_host
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from scorekeeper.release import release_hash
from scorekeeper.views.errors import error_response

from .styles import style_nonce


class KnownHosts:
    """Refuses a request for an unknown host name, which may be a web page reaching into the home network."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path == "/healthz":  # a platform checks it under a name of its own, and it tells nothing
            request.META["HTTP_HOST"] = "localhost"
        host = request.META.get("HTTP_HOST") or request.META["SERVER_NAME"]
        if _is_known_host(host, tuple(settings.ALLOWED_HOSTS)):
            return self.get_response(request)
        with translation.override(translation.get_language_from_request(request)):  # before LocaleMiddleware
            text = _(
                "Kings does not answer to this name. Use the link that it printed, or set KINGS_PUBLIC_URL."
            )
        return HttpResponse(text, status=400, content_type="text/plain; charset=utf-8")


@lru_cache(maxsize=64)
def _is_known_host(host: str, allowed: tuple[str, ...]) -> bool:
    """Return whether a Host header gives a private address or one of the allowed names."""
    name = split_domain_port(host)[0]
    return _is_private_address(name) or validate_host(name, [known for known in allowed if known != "*"])


def _is_private_address(name: str) -> bool:
    try:
        return not ip_address(name.strip("[]")).is_global
    except ValueError:
        return False


class TrustedProxy(MiddlewareMixin):
    """Takes the client's address and scheme from forwarding headers, if a trusted proxy sent them."""

    def process_request(self, request: HttpRequest) -> None:
        meta = request.META
        # SECURE_PROXY_SSL_HEADER names this entry, which no header can set.
        meta["kings.scheme"] = meta["wsgi.url_scheme"]
        if settings.KINGS_TRUSTED_PROXY and _is_proxy(meta.get("REMOTE_ADDR", "")):
            meta["kings.scheme"] = meta.get("HTTP_X_FORWARDED_PROTO", "http")
            meta["REMOTE_ADDR"] = _client_address(meta.get("HTTP_X_FORWARDED_FOR", "")) or meta["REMOTE_ADDR"]


def _client_address(forwarded_for: str) -> str:
    """Return the last address that is not a trusted proxy. Earlier ones can be forged."""
    callers = (address.strip() for address in reversed(forwarded_for.split(",")))
    return next((address for address in callers if not _is_proxy(address)), "")


def _is_proxy(address: str) -> bool:
    try:
        parsed = ip_address(address.removeprefix("::ffff:"))
    except ValueError:
        return False
    return any(parsed in network for network in settings.KINGS_TRUSTED_PROXY)


class Utf8Only(MiddlewareMixin):
    """Refuses other charsets. UTF-7, for one, can spell half a character, which no page could show."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if codecs.lookup(request.encoding or "utf-8").name == "utf-8":
            return None
        return error_response(
            request, 400, _("That didn’t work"), _("Nothing was saved: send the form as UTF-8.")
        )


_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'nonce-{nonce}'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class HeaderPolicy:
    """Tells browsers to load nothing from elsewhere, to cache nothing, and to index no group's page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        # Going Back must show today's totals, not the page as it was.
        response.setdefault("Cache-Control", "no-store")
        # This tells the app that Kings itself answered, and not a proxy or a Wi-Fi's sign-in page.
        response["Kings-Release"] = release_hash()
        if request.path.startswith("/g/"):
            response["X-Robots-Tag"] = "noindex, nofollow"
        if response.status_code != 204:
            response["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY.format(nonce=style_nonce(request))
            patch_vary_headers(response, ["HX-Request", "Accept"])
        return response
