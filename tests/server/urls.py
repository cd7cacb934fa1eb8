"""Stand-ins with the real routes' names, so that a limit is tested apart from any page."""

from django.http import HttpResponse
from django.urls import include, path

import kingsapp.urls


def accept(request):
    return HttpResponse(str(len(request.POST.get("text", ""))))


def crash(request, key):
    raise RuntimeError(f"Key (key)=({key}) already exists")


def describe(request):
    return HttpResponse(f"{request.scheme} {request.META['REMOTE_ADDR']}")


urlpatterns = [
    *(
        path(f"try/{name}", accept, name=name)
        for name in ("new_group", "plain_group", "rematch", "import", "other")
    ),
    path("try/", include(([path("corner:deal", accept, name="deal")], "corner"))),
    path("try/describe", describe),
    path("g/<key>/crash", crash),
    *(pattern for pattern in kingsapp.urls.urlpatterns if getattr(pattern, "namespace", None) != "corner"),
]
handler500 = kingsapp.urls.handler500
