"""Choosing a language, and its catalogue for the scripts."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils import translation
from django.views import i18n
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.access import public
from scorekeeper.release import release_hash

choose_language = public(require_POST(i18n.set_language))


@public
@require_safe
@cache_control(max_age=365 * 24 * 3600, immutable=True)
def catalogue(request: HttpRequest, language: str) -> HttpResponseBase:
    """Serve the translations that the scripts use. Its address names the release, so it can be kept."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return i18n.JavaScriptCatalog.as_view(packages=["scorekeeper"])(request)


def catalogue_address() -> str:
    """Return the address of the reader's catalogue, or "" for English, which needs none."""
    language = translation.get_language()
    if language == settings.LANGUAGE_CODE:
        return ""
    return f"{reverse('catalogue', args=[language])}?release={release_hash()}"
