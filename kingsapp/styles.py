"""`{% styles "base" "game" %}` puts stylesheets in the page, saving a round trip before the first paint."""

import secrets
from functools import cache

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe
from rcssmin import cssmin

register = template.Library()


@register.simple_tag(takes_context=True)
def styles(context: template.Context, *names: str) -> SafeString:
    """Return a <style> element with the named files of static/css/, minified."""
    css = _stylesheet.__wrapped__(names) if settings.DEBUG else _stylesheet(names)
    return mark_safe(f'<style nonce="{style_nonce(context["request"])}">{css}</style>')


def style_nonce(request: HttpRequest) -> str:
    """Return the nonce by which the content security policy allows this request's styles."""
    nonce: str = vars(request).setdefault("style_nonce", secrets.token_hex(16))
    return nonce


@cache
def _stylesheet(names: tuple[str, ...]) -> str:
    """Join the named stylesheets, minified."""
    folder = settings.BASE_DIR / "static" / "css"
    return str(cssmin("".join((folder / f"{name}.css").read_text("utf-8") for name in names)))
