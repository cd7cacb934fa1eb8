"""A group's settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scorekeeper.access import Access, player_required
from scorekeeper.actions.groups import rename_group
from scorekeeper.forms.group import GroupNameForm
from scorekeeper.rules.refusals import Refused
from scorekeeper.views import cookies


@player_required
@require_http_methods(["GET", "HEAD", "POST"])
def more(request: HttpRequest, access: Access) -> HttpResponse:
    """Show the Group tab's menu. A POST renames the group, which only its owner may."""
    initial = {"name": "" if access.group.unnamed else access.group.name}
    form = GroupNameForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        access.require_owner()
        try:
            rename_group(access.group, form.cleaned_data["name"])
            messages.success(request, _("The group has its new name."))
            return redirect("group_more", access.key)
        except Refused as refusal:
            form.add_error("name", str(refusal))
    context = {"tab": "more", "name_form": form}
    return render(request, "group/more.html", context, status=422 if form.errors else 200)


@player_required
@require_POST
def forget(request: HttpRequest, access: Access) -> HttpResponse:
    """Take the group off this browser's home page. Its links keep working."""
    response = redirect("home")
    cookies.forget_group(request, response, access)
    return response
