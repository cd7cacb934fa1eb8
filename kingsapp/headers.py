"""What every answer tells the browser: load nothing from elsewhere, keep nothing, index no keyed page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_vary_headers

from .assets.tags import style_nonce

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'nonce-{nonce}'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


class HeaderPolicy:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        # Going Back must show today's totals, not the page as it was.
        response.setdefault("Cache-Control", "no-store")
        if request.path.startswith("/g/"):
            response["X-Robots-Tag"] = "noindex, nofollow"
        if response.status_code != 204:
            response["Content-Security-Policy"] = _POLICY.format(nonce=style_nonce(request))
            patch_vary_headers(response, ["HX-Request", "Accept"])
        return response
