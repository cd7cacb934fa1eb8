"""The Kings Corner page, as tests work it: by finger, mouse or keyboard."""

from playwright.sync_api import expect

from kingscorner.rules import PILES
from tests.corner.matches import stored_match


class TablePage:
    """A browser at the table. A `move` is written like "8S>N", and a place is a card or a pile."""

    def __init__(self, page):
        self.page = page
        self.message = page.locator("#spoken")
        self.notice = page.locator("#notice")
        self._touchscreen = page.context.new_cdp_session(page)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def place(self, name):
        return self.page.locator(f'[data-place="{name}"]')

    def places(self, selector):
        """Return the names of the cards and piles that match a selector."""
        return set(self.page.locator(selector).evaluate_all("all => all.map((one) => one.dataset.place)"))

    def centre(self, name):
        box = self.place(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, move):
        for name in move.split(">"):
            self.place(name).tap()

    def click(self, move):
        for name in move.split(">"):
            self.place(name).click()

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._touchscreen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def swipe(self, start, end, finish="End"):
        self.touch("Start", start)
        self.touch("Move", ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.touch("Move", end)
        self.touch(finish)

    def drag_by_touch(self, move):
        self.swipe(*map(self.centre, move.split(">")))

    def drag_by_mouse(self, move):
        start, end = map(self.centre, move.split(">"))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def type(self, move):
        source, target = move.split(">")
        if source in PILES:
            self.page.keyboard.press(str(PILES.index(source) + 1))
        else:
            for _ in range(24):
                self.page.keyboard.press("ArrowRight")
                if self.places("[aria-pressed=true]") == {source}:
                    break
        self.page.keyboard.press(str(PILES.index(target) + 1))

    def expect_pile(self, name, cards):
        expect(self.place(name)).to_have_attribute("data-cards", ",".join(cards.split()))

    def expect_turn(self):
        """Wait until it is the person's turn."""
        expect(self.button("Hint")).to_be_enabled()

    def saved_actions(self):
        """Return the actions that the server holds, once the page has nothing left to send."""
        waiting = "JSON.parse(localStorage.getItem('kings.corner.outbox'))?.pending.length"
        self.page.wait_for_function(f"() => !{waiting}")
        return stored_match().to_dict()["actions"]

    def stop_the_clock(self):
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)

    def pass_to_the_end(self):
        """End every turn without a move until the hand is over."""
        while not stored_match().game.table.over:
            self.page.keyboard.press("Space")
            self.saved_actions()
            self.page.keyboard.press("Escape")
