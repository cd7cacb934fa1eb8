"""What `kings` prints once it is ready."""

import sys

from django.conf import settings

from kingsserver.groups import group_path, home_group
from scorekeeper.addresses import is_loopback
from scorekeeper.models import Group

from .address import origin, phone_origins
from .qr import qr_code


def greeting(port: int) -> str:
    """Return the text to print: the link, and at home a QR code and where scores are kept."""
    if settings.KINGS_HOSTED:  # this goes to a log, so it holds no key
        return f"Open: {origin(port)}/"
    path = group_path(home_group())
    link = origin(port) + path
    lines = [_phone_instructions(link, port), "", f"Open: {link}", ""]
    if others := phone_origins(port)[1:]:
        lines.append("This computer is on several networks. If a phone cannot open that link, try:")
        lines += [*(f"  {other}{path}" for other in others), ""]
    if Group.objects.filter(is_home=False).exists():
        lines.append("`kings links` lists the other groups.")
    return "\n".join([*lines, f"Scores are kept in {settings.DATA_DIR}. Press Ctrl-C to stop."])


def _phone_instructions(link: str, port: int) -> str:
    """Return a QR code for the link, or the reason that phones cannot reach it."""
    if phone_origins(port):
        return f"Scan this with a phone on the same Wi-Fi:\n\n{qr_code(link, sys.stdout)}"
    if is_loopback(settings.KINGS_HOST):
        return f"Only this computer can reach Kings, because KINGS_HOST is {settings.KINGS_HOST}."
    return "No Wi-Fi was found, so phones cannot reach Kings yet. Connect, then start it again."
