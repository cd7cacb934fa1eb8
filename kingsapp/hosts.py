"""Which names this server answers to. Any other may be a web page trying to reach into the home network."""

from collections.abc import Callable
from functools import lru_cache
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port, validate_host

_REFUSAL = "Kings does not answer to this name. Use the link that it printed, or set KINGS_PUBLIC_URL."


class KnownHosts:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if is_for_us(request.META):
            return self.get_response(request)
        return HttpResponse(_REFUSAL, status=400, content_type="text/plain; charset=utf-8")


def is_for_us(environ: dict[str, Any]) -> bool:
    return _is_known(environ.get("HTTP_HOST") or environ["SERVER_NAME"], tuple(settings.ALLOWED_HOSTS))


@lru_cache(maxsize=64)
def _is_known(host: str, allowed: tuple[str, ...]) -> bool:
    name, _ = split_domain_port(host)
    return _is_private_address(name) or validate_host(name, [known for known in allowed if known != "*"])


def _is_private_address(name: str) -> bool:
    try:
        return not ip_address(name.strip("[]")).is_global
    except ValueError:
        return False
