"""The time that a hand takes to show on another browser, and the requests of an idle scoreboard."""

from statistics import median

from tests.browser.chromium import WIFI_NAME
from tests.browser.playing import button, enter, expect_hand

from .figures import Figure, Figures, Run, milliseconds
from .servers import install, run_step
from .slow_phone import chromium

# Both pages are on one computer, so they share a clock.
_NOTE_THE_TAP = """() => {
  addEventListener("pointerup", (tap) => (window.tapped = performance.timeOrigin + tap.timeStamp), true);
}"""
_NOTE_THE_SHOWING = """(text) => {
  window.shown = new Promise((resolve) => {
    const look = () => {
      if (!document.body.innerText.includes(text)) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.timeOrigin + performance.now()));
    };
    look();
  });
}"""


def measure(run: Run) -> Figures:
    with install(run.folder) as kings, chromium() as browser:
        game, times, requests = run_step(kings, "add_table", 0), [], []
        address = f"http://{WIFI_NAME}:{kings.start().port}{game}"
        scorer, other = (browser.new_page(viewport={"width": 320, "height": 568}) for _ in range(2))
        for page in (scorer, other):
            page.goto(address)
        scorer.evaluate(_NOTE_THE_TAP)
        for hand in range(1, 1 + run.size(12, 4)):
            enter(scorer, "Alex", 12, 25, 16, 8)
            other.evaluate(_NOTE_THE_SHOWING, f"Hand {hand + 1} of 13")
            button(scorer, "Save hand").click()
            times.append(other.evaluate("shown") - scorer.evaluate("tapped"))
            expect_hand(scorer, hand + 1)
        ms, slowest = median(times), f"slowest: {milliseconds(max(times))}"
        yield Figure("shown on another phone", milliseconds(ms), slowest, "at most 150 ms", ms <= 150)
        other.wait_for_timeout(1000)
        other.context.on("request", lambda request: requests.append(request.url))
        seconds = run.size(70, 5)  # three heartbeats
        other.wait_for_timeout(1000 * seconds)
        yield Figure("requests while idle", str(len(requests)), f"in {seconds} s", "none", not requests)
