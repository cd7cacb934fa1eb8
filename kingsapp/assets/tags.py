"""`{% styles "base" "game" %}` puts stylesheets in the page, saving a round trip before the first paint."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def styles(context: template.Context, *names: str) -> SafeString:
    css, digest = _stylesheet.__wrapped__(names) if settings.DEBUG else _stylesheet(names)
    style_hashes(context["request"]).append(f"'sha256-{digest}'")
    return mark_safe(f"<style>{css}</style>")


def style_hashes(request: HttpRequest) -> list[str]:
    """The content security policy's sources for the styles in this request's page."""
    hashes: list[str] = vars(request).setdefault("style_hashes", [])
    return hashes


@cache
def _stylesheet(names: tuple[str, ...]) -> tuple[str, str]:
    css = "".join((settings.BASE_DIR / "static" / "css" / f"{name}.css").read_text("utf-8") for name in names)
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    css = re.sub(r"\s*\n\s*", " ", css)
    return css, b64encode(sha256(css.encode()).digest()).decode()
