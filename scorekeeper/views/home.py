"""The home page: the groups that this browser knows, joining one by its code, and making a new one."""

import re

from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.access import Access, public
from scorekeeper.actions.groups import create_group
from scorekeeper.forms.hidden_fields import request_key
from scorekeeper.keys import LENGTH, is_key, normalise_key
from scorekeeper.models import Link, Player
from scorekeeper.rules.refusals import Refused
from scorekeeper.views import cookies

_REGULARS = Player.objects.filter(hidden=False).order_by("pk")[:6]  # enough to tell one group from another


@public
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _home(request)


def _home(request: HttpRequest, **errors: str) -> HttpResponse:
    links = cookies.known_links(request)
    prefetch_related_objects(links, Prefetch("group__players", _REGULARS, to_attr="regulars"))
    context = {"links": links, "typed": request.POST, **errors}
    response = render(request, "home.html", context, status=422 if errors else 200)
    if links:
        response["X-Robots-Tag"] = "noindex, nofollow"
    return response


@public
@require_http_methods(["GET", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("home")
    typed = request.POST.get("code", "")
    pasted_link = re.search(r"/g/([^/\s]+)", typed)
    key = normalise_key(pasted_link[1] if pasted_link else typed)
    if not is_key(key):
        return _home(request, code_error=f"A code is {LENGTH} letters and digits, in five groups of four.")
    link = Link.objects.filter(key=key).first()
    if link is None:
        return _home(request, code_error="No group has that code. Check it against the Share page.")
    if link.revoked_at:
        return _home(request, code_error="That code has been replaced. Ask for the new one.")
    return redirect("group", key)


@public
@require_http_methods(["GET", "POST"])
def new_group(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("home")
    try:
        link = create_group(request.POST.get("name", ""), request_key(request.POST))
    except Refused as refusal:
        return _home(request, name_error=str(refusal))
    response = redirect("new_game", link.key)
    cookies.remember_group(request, response, Access(link))
    return response
