"""Where the server listens, and the address that people open."""

import errno
import socket

from django.conf import settings
from django.core.management import CommandError

from scorekeeper.addresses import phone_hosts

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "[::1]", "::1": "[::1]"}


def listen() -> socket.socket:
    """Return a socket that listens on KINGS_HOST and KINGS_PORT, or raise CommandError with the cause."""
    host, port = settings.KINGS_HOST, settings.KINGS_PORT
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # create_server would hide a failed look-up inside a general error.
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as failure:
        raise CommandError(_listen_error(failure, host, port)) from None
    # Connections inherit this. Without it, a body waits for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _listen_error(failure: Exception, host: str, port: int) -> str:
    """Return the message for a failure to listen."""
    code = getattr(failure, "errno", None)
    if code == errno.EADDRINUSE:
        return f"Port {port} is in use, perhaps by Kings itself: stop that program or set KINGS_PORT."
    if code == errno.EACCES:
        return f"Kings is not allowed to use port {port}: set KINGS_PORT to one above 1023."
    return f"KINGS_HOST must be an address of this computer, not {host!r}."


def phone_origins(port: int) -> list[str]:
    """Return the addresses that a phone can open, likeliest first. There are none on loopback."""
    if settings.KINGS_PUBLIC_URL:
        return [settings.KINGS_PUBLIC_URL]
    return [f"http://{host}:{port}" for host in phone_hosts(settings.KINGS_HOST)]


def origin(port: int) -> str:
    """Return the address to print: the best for a phone, or else this computer's own."""
    own = f"http://{_LOOPBACK_FOR.get(settings.KINGS_HOST, settings.KINGS_HOST)}:{port}"
    return [*phone_origins(port), own][0]
