import pytest
from playwright.sync_api import expect

from tests.browser.fixtures import DESKTOP
from tests.corner.matches import WINNING_MOVES, stacked_match

MOUSE = {"viewport": DESKTOP, "has_touch": False}


@pytest.mark.parametrize(
    ("way", "device"),
    [("tap", {}), ("drag_by_touch", {}), ("click", MOUSE), ("drag_by_mouse", MOUSE), ("type", MOUSE)],
)
def test_a_hand_can_be_finished(open_table, way, device):
    table = open_table(**device)
    table.expect_turn()
    for move in WINNING_MOVES:
        getattr(table, way)(move)
    expect(table.page.get_by_role("heading", name="You win the hand")).to_be_focused()
    assert table.saved_actions() == WINNING_MOVES


def test_what_can_move_glows_and_a_choice_lights_its_destinations(open_table):
    table = open_table()
    table.expect_turn()
    assert table.places(".movable") == {"KH", "8S", "4C", "AD", "N"}
    table.tap("KH")
    assert table.places(".lit") == {"NE", "SE", "SW", "NW"}
    expect(table.message).to_contain_text("can go north-east, south-east, south-west or north-west.")
    table.tap("KH>N")
    assert (table.places("[aria-pressed=true]"), table.places(".lit")) == ({"N"}, {"E"})
    expect(table.button("East: 10 of clubs, can take it")).to_be_visible()
    table.tap("8S>S")
    expect(table.message).to_have_text("That doesn’t fit there. 8 of spades can go north.")
    assert table.saved_actions() == []


def test_a_pile_dragged_by_any_card_moves_whole_or_not_at_all(open_table):
    table = open_table(stacked_match(actions="8S>N 7D>N"))
    table.expect_pile("N", "9H 8S 7D")
    middle = table.centre("N")
    table.swipe(middle, (160, 10))
    table.swipe(middle, table.centre("E"), finish="Cancel")
    table.swipe(middle, table.centre("S"))
    table.expect_pile("N", "9H 8S 7D")
    assert table.page.locator(".cards[style*=translate], .carried").count() == 0
    table.swipe(middle, table.centre("E"))
    table.expect_pile("E", "10C 9H 8S 7D")
    assert table.saved_actions() == ["8S>N", "7D>N", "N>E"]


def test_dragging_a_pile_that_cannot_move_does_not_play_the_chosen_card(open_table):
    table = open_table(**MOUSE)
    table.click("4C")
    table.drag_by_mouse("S>NW")
    assert table.saved_actions() == []


def test_taps_that_drift_are_taps(open_table):
    table = open_table()
    for name in ("8S", "N"):
        x, y = table.centre(name)
        table.swipe((x, y), (x + 4, y + 3))
    table.expect_pile("N", "9H 8S")


def test_touching_the_table_never_scrolls(open_table):
    table = open_table(viewport={"width": 320, "height": 320})
    board = table.page.locator("#board")
    assert board.evaluate("board => board.scrollHeight > board.clientHeight")
    for name in ("SW", "QS"):
        table.swipe(table.centre(name), (10, 5))
    assert board.evaluate("board => board.scrollTop + scrollY") == 0


def test_a_triple_tap_on_a_card_plays_nothing(open_table):
    table = open_table()
    table.tap("8S>8S>8S>N>N>N")
    assert table.saved_actions() == ["8S>N"]


def test_undo_goes_back_to_the_start_of_the_turn_and_no_further(open_table):
    table = open_table(stacked_match(actions="4C>S end end 8S>N"))
    table.tap("N>E")
    table.button("Undo").tap()
    table.expect_pile("N", "9H 8S")
    table.page.keyboard.press("u")
    table.expect_pile("N", "9H")
    expect(table.button("Undo")).to_be_disabled()
    assert table.saved_actions() == ["4C>S", "end", "end"]


def test_a_hint_shows_a_play_and_why_and_at_last_says_to_draw(open_table):
    table = open_table(stacked_match("AS AC 3D 3H 6D 6H QD", "KC KD KH KS JC JD JH"))
    table.button("Hint").tap()
    expect(table.message).to_contain_text("Move the north pile east. That frees a side")
    table.tap("N>E")
    table.tap("QD>N")
    table.page.keyboard.press("h")
    expect(table.message).to_have_text("Nothing can move. Draw and end your turn.")


def test_escape_cancels_and_up_and_down_skip_cards_that_cannot_move(open_table):
    table = open_table(**MOUSE)
    table.expect_turn()
    table.page.keyboard.press("ArrowDown")
    table.page.keyboard.press("ArrowDown")
    expect(table.message).to_have_text("8 of spades can go north.")
    table.page.keyboard.press("Escape")
    assert table.places("[aria-pressed=true], .lit") == set()


@pytest.mark.parametrize(("way", "device"), [("tap", {}), ("type", MOUSE)])
def test_a_pile_that_refuses_the_chosen_card_does_not_become_the_choice(open_table, way, device):
    table = open_table(**device)
    getattr(table, way)("4C>N")
    expect(table.message).to_contain_text("doesn’t fit there. 4 of clubs can go south.")
    table.click("E")
    expect(table.message).to_contain_text("doesn’t fit there. 4 of clubs can go south.")
    assert table.saved_actions() == []


def test_a_drop_just_beside_its_pile_counts(open_table):
    table = open_table()
    box = table.place("N").locator(".card").bounding_box()
    table.swipe(table.centre("8S"), (box["x"] - 8, box["y"] + box["height"] / 2))
    assert table.saved_actions() == ["8S>N"]
