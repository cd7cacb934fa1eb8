"""Who sent a request, and whether by HTTPS. Only a proxy in KINGS_TRUSTED_PROXY is believed about either."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class TrustedProxy(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        meta = request.META
        # SECURE_PROXY_SSL_HEADER names this entry, which no header can set.
        meta["kings.scheme"] = "http"
        if settings.KINGS_TRUSTED_PROXY and _is_proxy(meta.get("REMOTE_ADDR", "")):
            meta["kings.scheme"] = meta.get("HTTP_X_FORWARDED_PROTO", "http")
            meta["REMOTE_ADDR"] = _client(meta.get("HTTP_X_FORWARDED_FOR", "")) or meta["REMOTE_ADDR"]


def _client(forwarded_for: str) -> str:
    """Each proxy adds its caller at the end. Whatever comes before the last stranger, the stranger wrote."""
    callers = (address.strip() for address in reversed(forwarded_for.split(",")))
    return next((address for address in callers if not _is_proxy(address)), "")


def _is_proxy(address: str) -> bool:
    try:
        parsed = ip_address(address.removeprefix("::ffff:"))
    except ValueError:
        return False
    return any(parsed in network for network in settings.KINGS_TRUSTED_PROXY)
