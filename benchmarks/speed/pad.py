"""Tapping on the pad, and saving from it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page

from tests.browser.playing import button, expect_cached, expect_hand

from .figures import Figure, Figures, Run, milliseconds
from .servers import install, run_step
from .slow_phone import ROUND_TRIP_MS, chromium, slow_page

# Five players' hand, as (kind of tap, button).
_OPEN = ("opening", "Alex went out")
_NEXT = ("Next", "Next")
_TYPED = [("digit", "1"), ("digit", "2"), _NEXT, ("digit", "2"), ("digit", "5"), _NEXT]
_TAPPED = [("mode", "Cards"), ("card", "7"), ("card", "9"), _NEXT, ("mode", "Numbers"), ("digit", "8")]
_SETTLE_MS = 250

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
                seen = _tap(page, name)
                times[kind].append(seen["ms"])
                # Opening the pad and changing its mode are meant to put other keys on the screen.
                shift += 0 if kind in ("opening", "mode") else seen["shift"]
            _tap(page, "Save hand")
            expect_hand(page, hand + 1)
    for kind, all_ms in times.items():
        ms = median(all_ms)
        yield Figure(kind, milliseconds(ms), f"slowest: {milliseconds(max(all_ms))}", "under 50 ms", ms < 50)
    yield Figure("layout shift", f"{shift:.4f}", "", "0", shift == 0)


def _tap(page: Page, name: str) -> dict[str, float]:
    """Tap a button, and return its time to paint and its layout shift.

    It taps by position, so that Playwright's own scripts are not running in the page meanwhile.
    """
    box = button(page, name).bounding_box()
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
            # The stream's event may prompt a fetch too, which nothing waits for.
            trips.append(sum(not url.endswith(f"?since={hand - 1}") for url in requests))
    yield Figure("requests", str(max(trips)), "", "at most 1", max(trips) <= 1)
    ms, baseline = median(times), f"a round trip: {ROUND_TRIP_MS} ms"
    yield Figure("next hand showing", milliseconds(ms), baseline, "under two trips", ms < 2 * ROUND_TRIP_MS)


def _hands(run: Run) -> range:
    return range(1, 1 + run.size(12, 3))


@contextmanager
def _scoreboard(run: Run) -> Iterator[Page]:
    with install(run.folder) as kings, chromium() as browser:
        game = run_step(kings, "add_table", 0)
        with slow_page(browser, kings.start().port, game) as page:
            expect_cached(page, game.split("/")[2])
            yield page
