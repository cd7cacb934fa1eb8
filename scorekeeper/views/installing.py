"""What a home-screen app needs: its manifest, its service worker and a page for having no connection."""

import json

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, public, watchers

_KEPT_OFFLINE = ("js/game.js", "js/display.js", "js/site.js", "icons/icon.svg", "icons/crown.svg")


def release() -> str:
    """Changes whenever a script or a stylesheet does."""
    return getattr(staticfiles_storage, "manifest_hash", "")


@watchers
@require_safe
def manifest(request: HttpRequest, access: Access) -> HttpResponse:
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {
        "name": f"Kings: {access.group.name}",
        "short_name": "Kings",
        "start_url": access.url("group") if access.can_score else access.url("game", access.link.game_id),
        "scope": "/",
        "display": "standalone",
        "background_color": "#14432e",
        "theme_color": "#14432e",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@public
@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """Served from the root to cover every page. Its text differs by release, so browsers replace it."""
    setup = {"release": release(), "offline": reverse("offline"), "files": [*map(static, _KEPT_OFFLINE)]}
    script = f"self.SETUP = {json.dumps(setup)};\nimportScripts({json.dumps(static('js/worker.js'))});\n"
    # In development, file names do not change with their content, so nothing may be kept.
    return HttpResponse("" if settings.DEBUG else script, content_type="text/javascript")


@public
@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    text = "The server can’t be reached, and this page has not been opened here before. Your scores are safe."
    return render(request, "problem.html", {"title": "No connection", "text": text})
