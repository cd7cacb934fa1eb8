"""Requests are read as UTF-8 only. UTF-7, for one, can spell half a character, which no page could show."""

import codecs

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from scorekeeper.views.errors import problem


class Utf8Only(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if codecs.lookup(request.encoding or "utf-8").name == "utf-8":
            return None
        return problem(request, 400, "That didn’t work", "Nothing was saved: send the form as UTF-8.")
