"""Fields that pages fill in for themselves. A bad one means a broken request, not a typing slip."""

import re
from hashlib import sha256

from django.core.exceptions import BadRequest
from django.http import QueryDict

_NOT_PART_OF_THE_REQUEST = ("csrfmiddlewaretoken", "view")


def request_key(posted: QueryDict) -> str:
    """The same for a retry or a double tap. Going Back, editing and sending again makes a new one."""
    if len(posted.get("request", "")) < 16:
        raise BadRequest("The form came without its request key. Reload the page and try again.")
    fields = sorted(field for field in posted.lists() if field[0] not in _NOT_PART_OF_THE_REQUEST)
    return sha256(ascii(fields).encode()).hexdigest()


def whole_number(text: str, what: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text):
        raise BadRequest(f"The form came without a valid {what}. Reload the page and try again.")
    return int(text)
