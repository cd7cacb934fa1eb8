"""Tapping on the pad, saving from it, and moving between the app's screens."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Locator, Page

from tests.browser.playing import button, expect_all_sent, expect_cached, expect_hand, expect_live

from .figures import Figure, Figures, Run, milliseconds
from .servers import install, run_step
from .slow_phone import chromium, slow_page

# Five players' hand, as (kind of tap, button).
_OPEN = ("opening", "Alex went out")
_NEXT = ("Next", "Next")
_TYPED = [("digit", "1"), ("digit", "2"), _NEXT, ("digit", "2"), ("digit", "5"), _NEXT]
_TAPPED = [("mode", "Cards"), ("card", "7"), ("card", "9"), _NEXT, ("mode", "Numbers"), ("digit", "8")]
# A round of the app's screens from the scoreboard, as (screen, link).
_MOVES = [
    *[("sheet", "Sheet"), ("menu", "More"), ("scores", "Scores"), ("player's card", "Sam"), ("Play", "Play")],
    *[("counter", "Count a hand"), ("Play", "Back to Play"), ("New game", "New game")],
    *[("Play", "Back to Play"), ("scores", "Continue")],
]
_SETTLE_MS = 250
_TARGET_MS = 100

# The browser reports no tap that it paints within 16 ms, so that is the floor.
_WATCH = """() => {
  window.seen = { ms: 16, shift: 0 };
  new PerformanceObserver((list) => {
    for (const tap of list.getEntries()) if (tap.interactionId) seen.ms = Math.max(seen.ms, tap.duration);
  }).observe({ type: "event", durationThreshold: 16 });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.value;
  }).observe({ type: "layout-shift" });
}"""
_TAKE = "() => { const taken = seen; seen = { ms: 16, shift: 0 }; return taken; }"
_TIME_THE_SAVE = """(text) => {
  window.saving = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const look = () => {
      const showing = document.querySelector("#pad").hidden && document.body.textContent.includes(text);
      if (showing) setTimeout(() => resolve(performance.now() - timeStamp));
      else requestAnimationFrame(look);
    };
    look();
  }, { once: true }));
}"""


def measure_taps(run: Run) -> Figures:
    times, shift = defaultdict(list), 0.0
    with _scoreboard(run) as page:
        page.evaluate(_WATCH)
        for hand in _hands(run):
            for kind, name in (_OPEN, *_TYPED, *_TAPPED):
                seen = _tap(button(page, name))
                times[kind].append(seen["ms"])
                # Opening the pad and changing its mode are meant to put other keys on the screen.
                shift += 0 if kind in ("opening", "mode") else seen["shift"]
            _tap(button(page, "Save hand"))
            expect_hand(page, hand + 1)
    yield from (_figure(kind, all_ms) for kind, all_ms in times.items())
    yield Figure("layout shift", f"{shift:.4f}", "", "0", shift == 0)


def measure_moves(run: Run) -> Figures:
    times = defaultdict(list)
    with _scoreboard(run, hands=7) as page:
        page.evaluate(_WATCH)
        for _ in _hands(run):
            for screen, name in _MOVES:
                times[screen].append(_tap(page.get_by_role("link", name=name).first)["ms"])
    yield from (_figure(screen, all_ms) for screen, all_ms in times.items())


def _figure(name: str, times: list[float]) -> Figure:
    ms, slowest = median(times), f"slowest: {milliseconds(max(times))}"
    return Figure(name, milliseconds(ms), slowest, f"at most {_TARGET_MS} ms", ms <= _TARGET_MS)


def _tap(control: Locator) -> dict[str, float]:
    """Tap a control, and return its time to paint and its layout shift.

    It taps by position, so that Playwright's own scripts are not running in the page meanwhile.
    """
    control.evaluate("(control) => control.scrollIntoView({ block: 'center' })")
    page, box = control.page, control.evaluate("(control) => control.getBoundingClientRect().toJSON()")
    page.evaluate(_TAKE)
    page.wait_for_timeout(_SETTLE_MS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(_SETTLE_MS)
    return dict(page.evaluate(_TAKE))


def measure_saves(run: Run) -> Figures:
    times, trips, requests = [], [], []
    with _scoreboard(run) as page:
        page.on("request", lambda request: requests.append(request.url))
        for hand in _hands(run):
            for _, name in (_OPEN, *_TYPED, *_TAPPED):
                button(page, name).tap()
            page.evaluate(_TIME_THE_SAVE, f"Hand {hand + 1} of 13")
            requests.clear()
            button(page, "Save hand").tap()
            times.append(page.evaluate("saving"))
            expect_all_sent(page)
            # The stream's event may prompt a fetch too, which nothing waits for.
            trips.append(sum(not url.endswith(f"?since={hand - 1}") for url in requests))
    yield Figure("requests", str(max(trips)), "", "at most 1", max(trips) <= 1)
    yield _figure("next hand showing", times)


def _hands(run: Run) -> range:
    return range(1, 1 + run.size(12, 3))


@contextmanager
def _scoreboard(run: Run, hands: int = 0) -> Iterator[Page]:
    with install(run.folder) as kings, chromium() as browser:
        game = run_step(kings, "add_table", hands)
        with slow_page(browser, kings.start().port, game) as page:
            expect_cached(page, game.split("/")[2])
            expect_live(page)
            yield page
