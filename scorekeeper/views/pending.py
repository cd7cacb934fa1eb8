"""Holds the game pages' addresses until those pages are written."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scorekeeper.access import Access, public, scorers


@public
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "layouts/page.html")


@scorers
def page(request: HttpRequest, access: Access, **arguments: object) -> HttpResponse:
    return render(request, "layouts/page.html")
