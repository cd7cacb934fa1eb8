"""Counting requests in fixed windows."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from time import time

from django.db import connection
from django.utils.crypto import salted_hmac

from .models import Count

# One statement, so two processes cannot both take the last place. A refusal writes nothing.
_TAKE = """
    INSERT INTO limits_count AS seen (key, used, resets_at) VALUES (%(key)s, 1, %(next)s)
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN {over} THEN 1 ELSE seen.used + 1 END,
        resets_at = CASE WHEN {over} THEN %(next)s ELSE seen.resets_at END
    WHERE {over} OR seen.used < %(most)s
""".format(over="(seen.resets_at <= %(now)s OR seen.resets_at > %(next)s + %(skew)s)")
# A window that ends later than it could was opened under a fast clock. Two machines may differ by this much.
_SKEW_SECONDS = 5
_LONGEST_WINDOW_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Rate:
    """A limit of `most` requests in `seconds`. `what` names them, and their counter."""

    what: str
    most: int
    seconds: int


def take(rate: Rate, address: str) -> int:
    """Count one request. Return 0 if it may go ahead, or else the seconds to wait."""
    key, now = _key(rate, address), int(time())
    with connection.cursor() as cursor:
        cursor.execute(
            _TAKE,
            {"key": key, "now": now, "next": now + rate.seconds, "most": rate.most, "skew": _SKEW_SECONDS},
        )
        if cursor.rowcount:
            return 0
    resets_at = Count.objects.filter(key=key).values_list("resets_at", flat=True).first() or now
    return max(1, resets_at - now)


def _key(rate: Rate, address: str) -> str:
    """Return the counter's key. It is a hash, so that neither the database nor a backup holds an address."""
    return salted_hmac(rate.what, _network_of(address), algorithm="sha256").hexdigest()[:32]


def _network_of(address: str) -> str:
    """Return the address to count by. For IPv6 that is its /64, since one home has all of it."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


def forget_old_counts() -> None:
    """Delete the counters whose window has ended, or was opened under a wrong clock."""
    Count.objects.exclude(resets_at__range=(int(time()) + 1, time() + _LONGEST_WINDOW_SECONDS)).delete()
