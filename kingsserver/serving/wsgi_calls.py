"""Calling a WSGI application with an ASGI request that has already been read."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

Headers = list[tuple[bytes, bytes]]


@dataclass(frozen=True)
class Head:
    """A response's status and headers."""

    status: int
    headers: Headers


def path_of(scope: dict[str, Any]) -> str:
    """Return the path as WSGI spells it. A request may give a whole address, which uvicorn passes on."""
    return unquote_to_bytes(re.sub(rb"^https?://[^/]*", b"", scope["raw_path"])).decode("latin-1")


def environ_of(scope: dict[str, Any], body: IO[bytes], size: int) -> WSGIEnvironment:
    """Return the WSGI environ for an ASGI request."""
    environ: WSGIEnvironment = {}
    for raw_name, raw_value in scope["headers"]:
        # X_Forwarded_For would otherwise pass for the X-Forwarded-For that a proxy sets.
        if b"_" not in raw_name:
            name, value = "HTTP_" + raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
            separator = "; " if name == "HTTP_COOKIE" else ","
            environ[name] = environ[name] + separator + value if name in environ else value
    host, port = scope["server"] or ("localhost", 80)
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": path_of(scope),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(size),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope["client"] or [""])[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }


@contextmanager
def call(django: WSGIApplication, environ: WSGIEnvironment) -> Iterator[tuple[Head, Iterator[bytes]]]:
    """Call the application, and yield the response's head and an iterator over its body."""
    heads = []

    def start_response(status: str, headers: list[tuple[str, str]], failure: Any = None) -> Any:
        encoded = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]
        heads.append(Head(int(status[:3]), encoded))

    response: Any = django(environ, start_response)
    try:
        bodiless = environ["REQUEST_METHOD"] == "HEAD" or heads[-1].status in (204, 304)
        yield heads[-1], iter([] if bodiless else response)
    finally:
        response.close()


def call_to_end(django: WSGIApplication, environ: WSGIEnvironment) -> tuple[Head, bytes]:
    """Call the application, and return the response's head and whole body."""
    with call(django, environ) as (head, pieces):
        return head, b"".join(pieces)
