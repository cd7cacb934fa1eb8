"""Checks of a page's accessibility, fit and weight."""

from axe_playwright_python.sync_playwright import Axe

_SMALL_CONTROLS = """() =>
  [...document.querySelectorAll("a[href], button, input, select, textarea, summary, [role=button]")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(".unseen"))
    .filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      const typed = control.matches("textarea, select, input:not([type=radio], [type=checkbox])");
      const tooSmallToRead = typed && parseFloat(getComputedStyle(control).fontSize) < 16;
      // Eight columns share 320 px, so their cells are held to WCAG's 24 px and more.
      const narrowest = control.closest(".grid.crowded td") ? 32 : 43.5;
      return tooSmallToRead || width < narrowest || height < (control.closest(".sheet td") ? 27.5 : 43.5);
    })
    .map((control) => control.outerHTML.slice(0, 160))"""


def set_text_size(page, percent):
    """Change the browser's own text size, which media queries in ems follow too."""
    sizes = {"standard": 16 * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def overflow(page):
    """Return how far the page scrolls, as (sideways, down) in pixels."""
    root = "document.documentElement"
    return tuple(page.evaluate(f"[{root}.scrollWidth - innerWidth, {root}.scrollHeight - innerHeight]"))


def axe_violations(page):
    """Return axe-core's accessibility violations in the dark and the light theme."""
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        for violation in Axe().run(page).response["violations"]:
            found.append((scheme, violation["id"], [node["html"][:160] for node in violation["nodes"]]))
    return found


def assert_well_made(page):
    """Assert that the page has no axe-core violation, no small control and no sideways scrolling."""
    violations, small = axe_violations(page), page.evaluate(_SMALL_CONTROLS)
    assert violations == [], f"{page.url}: {violations}"
    assert small == [], f"{page.url}: {small}"
    assert overflow(page)[0] <= 0, f"{page.url} scrolls sideways"


def first_load(page, path):
    """Open `path`, and return the bytes on the wire for each address fetched, headers included."""
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(path, wait_until="networkidle")
    sizes = {request.url: request.sizes() for request in list(requests)}
    return {url: size["responseBodySize"] + size["responseHeadersSize"] for url, size in sizes.items()}


_HARD_TO_READ = r"""() => {
  const faults = [], numbers = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode, parent = node.parentElement;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest(".unseen, .card, .plot, select, textarea")) continue;
    for (const { 0: word, index } of node.data.matchAll(/\d[\d.]*\d|[\p{L}\d]+/gu)) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const box = range.getBoundingClientRect();
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`broken: ${word}`);
      const scrolls = parent.closest(".own-grid, .sheet[role=region]"); // in a frame that scrolls
      if (!scrolls && (box.left < 0 || box.right > innerWidth)) faults.push(`off the screen: ${word}`);
      if (/^\d/.test(word)) numbers.push({ word, box, node });
    }
  }
  for (const one of numbers)
    for (const other of numbers) {
      const level = Math.abs(one.box.top - other.box.top) < one.box.height / 2;
      const touching = one.box.left < other.box.left && other.box.left < one.box.right + 2;
      if (one.node !== other.node && level && touching)
        faults.push(`run together: ${one.word} ${other.word}`);
    }
  return faults;
}"""

_OUT_OF_REACH = """() =>
  [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(".unseen"))
    .filter((control) => {
      control.scrollIntoView({ block: "center" });
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return left < -0.5 || right > innerWidth + 0.5 || !control.contains(onTop);
    })
    .map((control) => `out of reach: ${control.outerHTML.slice(0, 100)}`)"""


def large_text_faults(page):
    """Return the words that break, leave the screen or run together, and the controls out of reach."""
    sideways = ["scrolls sideways"] if overflow(page)[0] > 0 else []
    return [*sideways, *sorted(set(page.evaluate(_HARD_TO_READ))), *page.evaluate(_OUT_OF_REACH)]


_COVERING = """(selector) => {
  const bar = document.querySelector(selector);
  const found = new Set();
  for (let top = 0; top < document.documentElement.scrollHeight; top += 10) {
    scrollTo({ top, behavior: "instant" });
    const box = bar.getBoundingClientRect();
    for (let x = box.left + 5; x < box.right; x += 10) {
      const hit = document.elementFromPoint(x, box.top + box.height / 2);
      if (hit && !bar.contains(hit)) found.add(hit.cloneNode().outerHTML);
    }
  }
  return [...found];
}"""


def covered_while_scrolling(page, selector):
    """Scroll through the page, and return the elements that come in front of a sticky bar."""
    return page.evaluate(_COVERING, selector)
