"""A scoreboard, cold and opened again, against a page with one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread

from playwright.sync_api import Browser

from tests.browser.playing import expect_cached

from .figures import Figures, Run, ratio
from .servers import install, run_step
from .slow_phone import chromium, slow_page

# A deferred script has run by DOMContentLoaded, so the pad opens at a tap from then on.
_PAINTED_AND_READY = """() => new Promise((resolve) => {
  new PerformanceObserver((paints) => {
    const [paint] = paints.getEntriesByName("first-contentful-paint");
    const [{ domContentLoadedEventEnd }] = performance.getEntriesByType("navigation");
    if (paint) resolve([paint.startTime, Math.max(paint.startTime, domContentLoadedEventEnd)]);
  }).observe({ type: "paint", buffered: true });
})"""
# From the phone's copy the first paint is an empty frame, so the clock runs until the standings are painted.
_NOTE_THE_STANDINGS = """window.standings = new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector("#standings li")) requestAnimationFrame(look);
    else setTimeout(() => resolve(performance.now()));
  };
  look();
})"""


def measure(run: Run) -> Figures:
    with install(run.folder) as kings, chromium() as browser, _one_line_server() as plain_port:
        game = run_step(kings, "add_table", 7)
        kings.start().get(game)
        rounds = [
            [*_load(browser, kings.port, game), *_load(browser, plain_port, "/")]
            for _ in range(run.size(45, 5))
        ]
        again = median(_load_again(browser, kings.port, game, run.size(15, 5)))
    painted, ready, plain_painted, plain_ready = map(median, zip(*rounds, strict=True))
    yield ratio("painted", painted, "one line", plain_painted, 1.45)
    yield ratio("ready for a tap", ready, "one line", plain_ready, 1.7)
    yield ratio("opened again, painted", again, "one line", plain_painted, 1.0)


def _load(browser: Browser, port: int, path: str) -> list[float]:
    """Return the ms until a cold page is painted, and until it is ready for a tap."""
    with slow_page(browser, port, path) as page:
        return list(page.evaluate(_PAINTED_AND_READY))


def _load_again(browser: Browser, port: int, path: str, times: int) -> Iterator[float]:
    """Yield the ms until the standings are painted, each time that a kept scoreboard is opened."""
    with slow_page(browser, port, path, host="localhost") as page:
        expect_cached(page, path.split("/")[2])
        page.add_init_script(_NOTE_THE_STANDINGS)
        for _ in range(times):
            page.goto("about:blank")
            page.goto(f"http://localhost:{port}{path}")
            yield page.evaluate("standings")
            page.wait_for_timeout(1000)  # it goes on to ask what is new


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
