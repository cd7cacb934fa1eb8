"""Reading environment variables. An empty one counts as unset, and a bad one is refused by name."""

import os
import re
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured
from tzlocal import get_localzone_name

_HOST_NAME = r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?"
_SWITCH = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False, "": False}


def text(name: str) -> str:
    """Return a variable without the spaces around it, or "" if it is unset."""
    return os.environ.get(name, "").strip()


def _refusal(name: str, wanted: str) -> ImproperlyConfigured:
    """Return the error for a variable whose value is not what is `wanted`."""
    return ImproperlyConfigured(f"{name} must be {wanted}, not {text(name)!r}.")


def switch(name: str) -> bool:
    """Return a variable as a boolean. Unset is False."""
    if text(name).lower() not in _SWITCH:
        raise _refusal(name, "1 or 0")
    return _SWITCH[text(name).lower()]


def number(name: str, default: int, lowest: int, highest: int) -> int:
    """Return a variable as a whole number between two bounds."""
    value = text(name) or str(default)
    if not (re.fullmatch("[0-9]{1,9}", value) and lowest <= int(value) <= highest):
        raise _refusal(name, f"a whole number from {lowest} to {highest}")
    return int(value)


def host(name: str, default: str) -> str:
    """Return a variable as an IP address or a host name."""
    value = text(name).lower() or default
    try:
        return str(ip_address(value.strip("[]")))
    except ValueError:
        if re.fullmatch(_HOST_NAME, value) and not re.fullmatch("[0-9.]+", value):
            return value
        raise _refusal(name, "an address of this computer, such as 127.0.0.1, with no port") from None


def origin(name: str) -> str:
    """Return a variable as a site's address with no path, or "" if it is unset."""
    value = text(name).lower().removesuffix("/")
    if value and not re.fullmatch(rf"https?://({_HOST_NAME}|\[[0-9a-f:]+\])(:[0-9]{{1,5}})?", value):
        raise _refusal(name, "an address with no path, such as https://kings.example.com")
    return value


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    """Return a variable as a list of IP networks."""
    try:
        return [ip_network(part) for part in text(name).replace(",", " ").split()]
    except ValueError:
        raise _refusal(name, "addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def local_time_zone() -> str:
    """Return the name of this computer's time zone, or UTC if it has none."""
    try:
        return ZoneInfo(get_localzone_name() or "UTC").key
    except (LookupError, OSError, ValueError):
        raise ImproperlyConfigured(
            "This computer’s time zone is unclear: set TZ, as in TZ=Europe/London."
        ) from None
