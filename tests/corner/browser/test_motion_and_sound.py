import pytest
from playwright.sync_api import expect

from tests.corner.matches import WINNING_MOVES, stacked_match

# Notes each animation that a script starts: where it begins, and inside what.
WATCH_FLIGHTS = """() => {
  window.flights = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    const flight = animate.apply(this, given);
    const { x, y, width, height } = this.getBoundingClientRect();
    const { rank, suit } = this.dataset;
    const middle = { x: x + width / 2, y: y + height / 2 };
    flights.push({ card: rank + (suit ?? ""), ...middle, in: this.closest("[id]")?.id });
    return flight;
  };
}"""
COUNT_NOTES = """() => {
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""


def starts_at(table, flight, selector):
    """Return whether a card's flight began inside the element that matches `selector`."""
    box = table.page.locator(selector).bounding_box()
    return 0 < flight["x"] - box["x"] < box["width"] and 0 < flight["y"] - box["y"] < box["height"]


def test_an_opponents_card_flies_from_their_hand(open_table):
    table = open_table()
    table.page.evaluate(WATCH_FLIGHTS)
    table.button("Draw & end turn").tap()
    table.expect_pile("NE", "KC QH")
    flight = next(flight for flight in table.page.evaluate("flights") if flight["card"] == "KC")
    assert starts_at(table, flight, "[data-seat='1']")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_is_celebrated_and_the_deal_flies_unless_motion_is_reduced(open_table, motion):
    table = open_table(stacked_match(actions=" ".join(WINNING_MOVES[:-1])), reduced_motion=motion)
    table.page.evaluate(WATCH_FLIGHTS)
    table.tap(WINNING_MOVES[-1])
    expect(table.page.get_by_role("heading", name="You win the hand")).to_be_visible()
    celebration = table.page.evaluate("flights.splice(0)")
    table.button("Deal").tap()
    table.expect_turn()
    dealt = table.page.evaluate("flights")
    if motion == "reduce":
        assert celebration == dealt == table.page.evaluate("document.getAnimations()") == []
    else:
        assert any(flight["in"] == "confetti" for flight in celebration)
        faces = [flight for flight in dealt if flight["card"] != "back"]
        assert (len(faces), len(dealt)) == (7 + 4, 7 + 4 + 7)
        assert all(starts_at(table, flight, "#stock") for flight in faces)
        expect(table.page.locator(".flying")).to_have_count(0)


@pytest.mark.parametrize(("pace", "ms"), [("Slow", 600), ("Normal", 300), ("Fast", 150)])
def test_the_pace_is_remembered_and_obeyed(open_table, pace, ms):
    table = open_table()
    table.button("Menu").tap()
    table.page.get_by_role("radio", name=pace).check()
    table.page.reload()
    table.stop_the_clock()
    table.button("Draw & end turn").tap()
    expect(table.message).to_have_text("You drew 2 of clubs.")
    table.page.clock.run_for(ms - 10)
    assert table.message.text_content() == "You drew 2 of clubs."
    table.page.clock.run_for(20)
    expect(table.message).to_have_text("Mabel moved the north pile east.")


def test_sound_is_off_until_it_is_chosen(open_table):
    table = open_table()
    table.page.evaluate(COUNT_NOTES)
    table.tap("8S>N")
    assert table.page.evaluate("notes") == 0
    table.button("Menu").tap()
    table.page.get_by_role("radio", name="On", exact=True).check()
    table.button("Resume").tap()
    table.tap("7D>N")
    assert table.page.evaluate("notes") > 0
