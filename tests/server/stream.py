"""An event stream, read as a browser reads it."""

from http.client import HTTPConnection

from tests.process import PATIENCE_SECONDS


class Stream:
    def __init__(self, port, path):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self._connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        self.response = self._connection.getresponse()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.response.close()
        self._connection.close()

    def event(self):
        """Return the next event's fields, or {} when the server has closed the stream."""
        fields = {}
        while line := self.response.readline().decode().strip():
            name, _, fields[name] = line.partition(": ")
        return fields

    def next_value(self):
        """Return the next value or "gone", skipping heartbeats and games, or None once it has closed."""
        for _ in range(4):
            if (event := self.event()).get("event") not in ("beat", "game"):
                return event.get("event") or event.get("data")
        raise AssertionError("Only heartbeats came.")
