import pytest
from playwright.sync_api import expect

from tests.browser.fixtures import DESKTOP
from tests.corner.matches import WINNING_MOVES, stacked

MOUSE = {"viewport": DESKTOP, "has_touch": False}


@pytest.mark.parametrize(
    ("way", "device"),
    [("tap", {}), ("drag_by_touch", {}), ("click", MOUSE), ("drag_by_mouse", MOUSE), ("type", MOUSE)],
)
def test_a_hand_can_be_finished(sit, way, device):
    seat = sit(**device)
    seat.expect_turn()
    for move in WINNING_MOVES:
        getattr(seat, way)(move)
    expect(seat.page.get_by_role("heading", name="You win the hand")).to_be_focused()
    assert seat.saved_actions() == WINNING_MOVES


def test_what_can_move_glows_and_a_choice_lights_its_destinations(sit):
    seat = sit()
    seat.expect_turn()
    assert seat.places(".movable") == {"KH", "8S", "4C", "AD", "N"}
    seat.tap("KH")
    assert seat.places(".lit") == {"NE", "SE", "SW", "NW"}
    expect(seat.message).to_contain_text("can go north-east, south-east, south-west or north-west.")
    seat.tap("KH>N")
    assert (seat.places("[aria-pressed=true]"), seat.places(".lit")) == ({"N"}, {"E"})
    expect(seat.button("East: 10 of clubs, can take it")).to_be_visible()
    seat.tap("8S>S")
    expect(seat.message).to_have_text("8 of spades can’t go there. It can go north.")
    assert seat.saved_actions() == []


def test_a_pile_dragged_by_any_card_moves_whole_or_not_at_all(sit):
    seat = sit(stacked(actions="8S>N 7D>N"))
    seat.expect_pile("N", "9H 8S 7D")
    middle = seat.centre("N")
    seat.swipe(middle, (160, 10))
    seat.swipe(middle, seat.centre("E"), finish="Cancel")
    seat.swipe(middle, seat.centre("S"))
    seat.expect_pile("N", "9H 8S 7D")
    assert seat.page.locator(".cards[style*=translate], .carried").count() == 0
    seat.swipe(middle, seat.centre("E"))
    seat.expect_pile("E", "10C 9H 8S 7D")
    assert seat.saved_actions() == ["8S>N", "7D>N", "N>E"]


def test_dragging_a_pile_that_cannot_move_does_not_play_the_chosen_card(sit):
    seat = sit(**MOUSE)
    seat.click("4C")
    seat.drag_by_mouse("S>NW")
    assert seat.saved_actions() == []


def test_taps_that_drift_are_taps(sit):
    seat = sit()
    for name in ("8S", "N"):
        x, y = seat.centre(name)
        seat.swipe((x, y), (x + 4, y + 3))
    seat.expect_pile("N", "9H 8S")


def test_touching_the_table_never_scrolls(sit):
    seat = sit(viewport={"width": 320, "height": 320})
    board = seat.page.locator("#board")
    assert board.evaluate("board => board.scrollHeight > board.clientHeight")
    for name in ("SW", "QS"):
        seat.swipe(seat.centre(name), (10, 5))
    assert board.evaluate("board => board.scrollTop + scrollY") == 0


def test_a_triple_tap_on_a_card_plays_nothing(sit):
    seat = sit()
    seat.tap("8S>8S>8S>N>N>N")
    assert seat.saved_actions() == ["8S>N"]


def test_undo_goes_back_to_the_start_of_the_turn_and_no_further(sit):
    seat = sit(stacked(actions="4C>S end end 8S>N"))
    seat.tap("N>E")
    seat.button("Undo").tap()
    seat.expect_pile("N", "9H 8S")
    seat.page.keyboard.press("u")
    seat.expect_pile("N", "9H")
    expect(seat.button("Undo")).to_be_disabled()
    assert seat.saved_actions() == ["4C>S", "end", "end"]


def test_a_hint_shows_a_play_and_why_and_at_last_says_to_draw(sit):
    seat = sit(stacked("AS AC 3D 3H 6D 6H QD", "KC KD KH KS JC JD JH"))
    seat.button("Hint").tap()
    expect(seat.message).to_contain_text("Move the north pile east. That opens a side")
    seat.tap("N>E")
    seat.tap("QD>N")
    seat.page.keyboard.press("h")
    expect(seat.message).to_have_text("Nothing can move. Draw and end your turn.")


def test_escape_cancels_and_up_and_down_skip_cards_that_cannot_move(sit):
    seat = sit(**MOUSE)
    seat.expect_turn()
    seat.page.keyboard.press("ArrowDown")
    seat.page.keyboard.press("ArrowDown")
    expect(seat.message).to_have_text("8 of spades can go north.")
    seat.page.keyboard.press("Escape")
    assert seat.places("[aria-pressed=true], .lit") == set()


@pytest.mark.parametrize(("way", "device"), [("tap", {}), ("type", MOUSE)])
def test_a_pile_that_refuses_the_chosen_card_does_not_become_the_choice(sit, way, device):
    seat = sit(**device)
    getattr(seat, way)("4C>N")
    expect(seat.message).to_contain_text("4 of clubs can’t go there.")
    seat.click("E")
    expect(seat.message).to_contain_text("4 of clubs can’t go there.")
    assert seat.saved_actions() == []


def test_a_drop_just_beside_its_pile_counts(sit):
    seat = sit()
    box = seat.place("N").locator(".card").bounding_box()
    seat.swipe(seat.centre("8S"), (box["x"] - 8, box["y"] + box["height"] / 2))
    assert seat.saved_actions() == ["8S>N"]
