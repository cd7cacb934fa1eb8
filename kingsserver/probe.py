"""`python -m kingsserver.probe` asks the local server for /healthz, for a container with no curl."""

import os
from contextlib import closing
from http.client import HTTPConnection

if __name__ == "__main__":
    port = os.environ.get("KINGS_PORT") or os.environ.get("PORT") or 8000
    with closing(HTTPConnection("127.0.0.1", int(port), timeout=20)) as server:
        try:
            server.request("GET", "/healthz")
            answer = server.getresponse()
        except OSError as failure:
            raise SystemExit(f"Kings does not answer: {failure}") from None
        raise SystemExit(0 if answer.status == 200 else answer.read().decode().strip())
