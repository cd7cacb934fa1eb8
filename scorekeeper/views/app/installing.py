"""What a home-screen app needs: its manifest, its service worker and a page for having no connection."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access import Access, public, watcher_required
from scorekeeper.release import release_hash
from scorekeeper.views.languages import catalogue_address

# What the shell and the kept pages load.
_KEPT_FILES = (
    *("bundles/app.js", "bundles/app-chunk.js", "bundles/app-later.js", "bundles/htmx_errors.js"),
    *("bundles/guide.js", "bundles/suit_choice.js"),
    *("django_htmx/htmx-2.min.js", "icons/icon.svg", "icons/icon-180.png"),
)


@watcher_required
@require_safe
def manifest(request: HttpRequest, access: Access) -> HttpResponse:
    """Serve the web app manifest, which opens on whatever this link reaches."""
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {
        "name": f"Kings: {access.group.display_name}",
        "short_name": "Kings",
        "start_url": access.url("group") if access.sees_group else access.url("game", access.link.game_id),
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
    """Serve the service worker from the root, so that it covers every page. It differs in each release."""
    pages = {"shell": reverse("shell"), "offline": reverse("offline")}
    files = [*map(static, _KEPT_FILES), *filter(None, [catalogue_address()])]
    setup = {"release": release_hash(), **pages, "files": files}
    script = f"self.SETUP = {json.dumps(setup)};\nimportScripts({json.dumps(static('bundles/worker.js'))});\n"
    # In development, file names do not change with their content, so nothing may be kept.
    return HttpResponse("" if settings.DEBUG else script, content_type="text/javascript")


@public
@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Draw the page that the service worker shows in place of one that the phone has not kept."""
    return render(request, "app/not_kept.html")
