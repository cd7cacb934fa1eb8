"""A scoreboard, cold and opened again, against a page with one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread

from playwright.sync_api import Browser

from tests.browser.playing import expect_cached

from .figures import Figure, Figures, Run, ratio
from .servers import install, run_step
from .slow_phone import chromium, slow_page

# The shell's first paint is an empty frame. Once the standings are painted, their buttons work.
_NOTE_THE_STANDINGS = """window.standings = new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector("#standings li")) requestAnimationFrame(look);
    else setTimeout(() => resolve(performance.now()));
  };
  look();
})"""
_FIRST_PAINT = """() => new Promise((resolve) => {
  new PerformanceObserver((paints) => {
    const [paint] = paints.getEntriesByName("first-contentful-paint");
    if (paint) resolve(paint.startTime);
  }).observe({ type: "paint", buffered: true });
})"""
# The page, and every file that was asked for before the app began to run.
_BYTES_NEEDED = """() => {
  const [page] = performance.getEntriesByType("navigation");
  const files = performance.getEntriesByType("resource");
  const begun = files.find((file) => file.name.includes("/app.")).responseEnd;
  const needed = [page, ...files.filter((file) => file.startTime < begun)];
  return needed.reduce((bytes, file) => bytes + file.transferSize, 0);
}"""


def measure(run: Run) -> Figures:
    with install(run.folder) as kings, chromium() as browser, _one_line_server() as plain_port:
        game = run_step(kings, "add_table", 7)
        kings.start().get(game)
        rounds = [
            [*_load(browser, kings.port, game), _load_one_line(browser, plain_port)]
            for _ in range(run.size(45, 5))
        ]
        again = median(_load_again(browser, kings.port, game, run.size(15, 5)))
    ready, size, one_line = map(median, zip(*rounds, strict=True))
    yield ratio("ready for a tap", ready, "one line", one_line, 2.5)
    yield Figure("loaded by then", f"{size / 1000:.1f} kB", "", "at most 45 kB", size <= 45_000)
    yield ratio("opened again", again, "one line", one_line, 1.3)


def _load(browser: Browser, port: int, path: str) -> tuple[float, int]:
    """Return the ms until a cold scoreboard is ready for a tap, and the bytes that it needed."""
    with slow_page(browser, port, path, script=_NOTE_THE_STANDINGS) as page:
        return page.evaluate("standings"), page.evaluate(_BYTES_NEEDED)


def _load_one_line(browser: Browser, port: int) -> float:
    """Return the ms until a page with one line is painted."""
    with slow_page(browser, port, "/") as page:
        return float(page.evaluate(_FIRST_PAINT))


def _load_again(browser: Browser, port: int, path: str, times: int) -> Iterator[float]:
    """Yield the ms until the standings are painted, each time that a kept scoreboard is opened."""
    with slow_page(browser, port, path, host="localhost", script=_NOTE_THE_STANDINGS) as page:
        expect_cached(page, path.split("/")[2])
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
