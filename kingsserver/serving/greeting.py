"""What `kings` prints once it is ready."""

from io import StringIO

import segno
from django.conf import settings

from kingsserver.groups import group_path, home_group
from scorekeeper.addresses import is_loopback
from scorekeeper.models import Group, Role

from .address import origin, phone_origins


def greeting(port: int) -> str:
    """Return the text to print: the link, and at home a QR code and where scores are kept."""
    if settings.KINGS_HOSTED:  # this goes to a log, so it holds no key
        return f"Open: {origin(port)}/"
    group = home_group()
    lines = [
        *_phone_instructions(group, port),
        "",
        "The owner's link can also erase the group, so keep it to yourself.",
        f"Open: {origin(port)}{group_path(group)}",
        "To make your phone the owner, open it and choose Move to a new phone.",
        "",
    ]
    if Group.objects.filter(is_home=False).exists():
        lines.append("`kings links` lists the other groups.")
    return "\n".join([*lines, f"Scores are kept in {settings.DATA_DIR}. Press Ctrl-C to stop."])


def _phone_instructions(group: Group, port: int) -> list[str]:
    """Return lines with the player's link and its QR code, or the reason that phones cannot reach Kings."""
    # Any guest may scan the code, so it must not be the owner's.
    links = [site + group_path(group, Role.PLAYER) for site in phone_origins(port)]
    if not links and is_loopback(settings.KINGS_HOST):
        return [f"Only this computer can reach Kings, because KINGS_HOST is {settings.KINGS_HOST}."]
    if not links:
        return ["No Wi-Fi was found, so phones cannot reach Kings yet. Connect, then start it again."]
    likeliest, *others = links
    lines = ["To play, scan this with a phone on the same Wi-Fi:", "", qr_code(likeliest)]
    lines.append(f"Player's link: {likeliest}")
    if others:
        lines.append("This computer is on several networks. If a phone cannot open that link, try:")
        lines += [f"  {other}" for other in others]
    return lines


def qr_code(link: str) -> str:
    """Return a QR code in half blocks."""
    segno.make_qr(link, error="L").terminal(drawing := StringIO(), border=2, compact=True)
    return drawing.getvalue()
