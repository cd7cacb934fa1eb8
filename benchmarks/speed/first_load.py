"""A cold scoreboard, against a page with one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread

from playwright.sync_api import Browser

from .figures import Figures, Run, ratio
from .servers import inside, install
from .slow_phone import chromium, slow_page

_PAINTED_AND_LOADED = """() => new Promise((resolve) => {
  new PerformanceObserver((paints) => {
    const [paint] = paints.getEntriesByName("first-contentful-paint");
    const [{ loadEventEnd }] = performance.getEntriesByType("navigation");
    if (paint) resolve([paint.startTime, Math.max(paint.startTime, loadEventEnd)]);
  }).observe({ type: "paint", buffered: true });
})"""


def measure(run: Run) -> Figures:
    with install(run.folder) as kings, chromium() as browser, _one_line_server() as plain_port:
        game = inside(kings, "add_table", 7)
        kings.start().get(game)
        rounds = [
            [*_load(browser, kings.port, game), *_load(browser, plain_port, "/")]
            for _ in range(run.size(45, 5))
        ]
    painted, loaded, plain_painted, plain_loaded = map(median, zip(*rounds, strict=True))
    yield ratio("painted", painted, "one line", plain_painted, 1.5)
    yield ratio("fully loaded", loaded, "one line", plain_loaded, 2.0)


def _load(browser: Browser, port: int, path: str) -> list[float]:
    with slow_page(browser, port, path) as page:
        return list(page.evaluate(_PAINTED_AND_LOADED))


class _OneLine(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        page = b'<!doctype html><meta name="viewport" content="width=device-width"><p>Hand 8 of 13'
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(page)))
        self.end_headers()
        self.wfile.write(page)

    def log_message(self, *line: object) -> None:
        pass


@contextmanager
def _one_line_server() -> Iterator[int]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _OneLine) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()
