"""Where phones on the same Wi-Fi can reach this server."""

import re
from ipaddress import IPv4Address, ip_address

import ifaddr

_EVERY_INTERFACE = ("0.0.0.0", "::")
# Linux and macOS give short names. Windows gives a description, and a second name with each address.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|flannel|lx[cd]br|podman|ppp|tap|u?tun|v(box|eth|irbr|m[en]|nic)|wg|zt|p2p|awdl)"
    r"|virtual|vmware|hyper-v|wi-?fi direct|vpn|tunnel|tailscale|wireguard|zerotier|bluetooth|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan", re.IGNORECASE)


def is_loopback(host: str) -> bool:
    """Return whether a host name or address means this computer alone."""
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def phone_hosts(listening_on: str) -> list[str]:
    """Return the hosts for a link, likeliest first, or none if only this computer can reach the server."""
    if listening_on in _EVERY_INTERFACE:
        return _home_addresses()
    if is_loopback(listening_on):
        return []
    return [f"[{listening_on}]" if ":" in listening_on else listening_on]


def _home_addresses() -> list[str]:
    """Return this computer's private IPv4 addresses, the likeliest to be on the Wi-Fi first."""
    found = [
        (_sort_key([adapter.nice_name, ip.nice_name], ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_home_address(IPv4Address(ip.ip))
    ]
    return list(dict.fromkeys(address for _, address in sorted(found)))


def _sort_key(names: list[str], address: str) -> tuple[bool, ...]:
    """Return a key that sorts likelier addresses first, given their adapter's names.

    An address that ends in .1 is of a network that this computer runs itself.
    """
    return (
        any(_VIRTUAL.search(name) for name in names),
        address.endswith(".1"),
        not any(_WIRELESS.search(name) for name in names),
        not address.startswith("192.168."),
    )


def _is_home_address(address: IPv4Address) -> bool:
    """Return whether the address is private, and one that another device on the network could reach."""
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)
