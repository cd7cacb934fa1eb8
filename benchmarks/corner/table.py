"""Kings Corner's table in Chromium, on the slow phone: frames while dragging, and time spent watching."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from math import cos, sin
from statistics import median

from playwright.sync_api import Page

from benchmarks.speed.figures import Figure, Figures, Run, milliseconds
from benchmarks.speed.servers import install
from benchmarks.speed.slow_phone import chromium, slow_page
from tests.browser.playing import button

LEAST_FRAMES_A_SECOND = 59  # a 60 Hz screen, less one frame in sixty
MOST_WATCHING_MS = 4000
MOVES_IN_A_DRAG = 120

_TIME_FRAMES = """() => {
  const times = (window.frameTimes = []);
  const note = (time) => window.frameTimes === times && times.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""
_TAKE_FRAMES = "() => { const times = frameTimes; frameTimes = null; return times; }"
# From the first opponent's first step to the person's turn, or null if the hand ended.
_TIME_THE_ROUND = """() => {
  let start;
  window.round = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector("#seats .playing")) start ??= performance.now();
      const ended = !document.querySelector("#result").hidden;
      if (!ended && !(start && document.querySelector("#skip").hidden)) return;
      watcher.disconnect();
      resolve(ended ? null : performance.now() - start);
    });
    watcher.observe(document.querySelector("#board"), { attributes: true, subtree: true });
  });
}"""


def measure_dragging(run: Run) -> Figures:
    """Yield the frames a second while a card is dragged."""
    with _open_table(run) as page:
        page.wait_for_timeout(1500)  # the deal is still landing
        drags = [_frame_gaps(page, card) for card in range(run.size(7, 3))]
    rate = median(1000 * len(gaps) / sum(gaps) for gaps in drags)
    slowest = f"slowest frame: {milliseconds(max(map(max, drags)))}"
    yield Figure(
        "dragging a card", f"{rate:.1f} frames/s", slowest, "60 frames/s", rate >= LEAST_FRAMES_A_SECOND
    )


def _frame_gaps(page: Page, card: int) -> list[float]:
    """Return the milliseconds between frames while a card is picked up and carried round the piles."""
    box = page.locator("#hand button").nth(card).evaluate("(one) => one.getBoundingClientRect().toJSON()")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    circle = [(160 + 110 * sin(step / 10), 210 + 120 * cos(step / 10)) for step in range(MOVES_IN_A_DRAG)]
    screen = page.context.new_cdp_session(page)

    def touch(kind: str, *points: tuple[float, float]) -> None:
        touches = [{"x": across, "y": down} for across, down in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    page.evaluate(_TIME_FRAMES)
    touch("touchStart", (x, y))
    for point in circle:
        touch("touchMove", point)
    if not page.evaluate("document.querySelector('.carried .cards')?.style.transform"):
        raise SystemExit("The card did not follow the finger.")
    times = page.evaluate(_TAKE_FRAMES)
    touch("touchCancel")
    page.wait_for_timeout(500)
    return [later - earlier for earlier, later in pairwise(times)]


def measure_pace(run: Run) -> Figures:
    """Yield the time that three opponents' turns take to watch, at the usual pace."""
    rounds: list[float] = []
    with _open_table(run) as page:
        while len(rounds) < run.size(25, 7):
            page.evaluate(_TIME_THE_ROUND)
            page.locator("#end-turn").tap()
            if (ms := page.evaluate("round")) is None:
                button(page, "Deal").tap()
                button(page, "Hint").wait_for()
            else:
                rounds.append(ms)
    ms, longest = median(rounds), f"longest: {milliseconds(max(rounds))}"
    yield Figure("three opponents' turns", milliseconds(ms), longest, "at most 4 s", ms <= MOST_WATCHING_MS)


@contextmanager
def _open_table(run: Run) -> Iterator[Page]:
    """Yield the slow phone's page, on a new hand against three Smart opponents."""
    with (
        install(run.folder) as kings,
        chromium() as browser,
        slow_page(browser, kings.start().port, "/corner/") as page,
    ):
        page.get_by_role("radio", name="Three").check()
        button(page, "Deal").tap()
        button(page, "Hint").wait_for()
        yield page
