"""Where phones on the same Wi-Fi can reach this server."""

from ipaddress import IPv4Address, ip_address

import ifaddr

_EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "hyper-v", "tun", "utun", "wg")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def phone_host(listening_on: str) -> str | None:
    """The host for a link, as a URL spells it, or None if only this computer can reach the server."""
    if listening_on in _EVERY_INTERFACE:
        return _wifi_address()
    if is_loopback(listening_on):
        return None
    return f"[{listening_on}]" if ":" in listening_on else listening_on


def _wifi_address() -> str | None:
    """Real adapters before those of virtual machines and VPNs, and home routers' 192.168 before the rest."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_home_address(IPv4Address(ip.ip))
    ]
    return min(found)[-1] if found else None


def _is_home_address(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)
