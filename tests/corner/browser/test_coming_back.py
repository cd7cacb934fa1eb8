import json
import re

from playwright.sync_api import expect

from kingscorner.board import describe
from kingscorner.models import SavedGame
from tests.browser.checks import assert_well_made
from tests.corner.browser.seat import Seat
from tests.corner.matches import HAND, RIVAL, WINNING_MOVES, stacked, stored

# The person could have gone out at once, and passed. Then the opponent went out.
MISSED = (HAND, "KC QH JS 10H 9S 8H 7S"), "end KC>NE QH>NE JS>NE 10H>NE 9S>NE 8H>NE 7S>NE"
FIRST_RELEASE_RECORD = {
    "format": 1,
    "counted": "older",
    "hands": {"expert": {"won": 2, "played": 9}},
    "games": {"expert": {"won": 1, "played": 3}},
}


def tallies(page, level):
    return page.get_by_role("row", name=level).get_by_role("cell")


def test_the_first_releases_record_moves_to_the_server_and_outlives_the_browsers_storage(phone):
    page = phone("/corner/")
    page.evaluate(
        "(text) => localStorage.setItem('kings.corner.record', text)", json.dumps(FIRST_RELEASE_RECORD)
    )
    for _ in range(2):
        page.reload()
        expect(tallies(page, "Expert")).to_have_text(["2 of 9", "1 of 3"])
        page.evaluate("localStorage.clear()")
    assert SavedGame.objects.get().record["hands"] == FIRST_RELEASE_RECORD["hands"]


def test_a_win_is_counted_once_under_its_level_until_reset(sit):
    won = " ".join(WINNING_MOVES[:-1])
    seat = sit(stacked(HAND, RIVAL, actions=won, level="expert", target=25, scored=((0, 5), (0, 5))))
    seat.tap(WINNING_MOVES[-1])
    expect(seat.page.get_by_text("Hands won against Expert: 1 of 1")).to_be_visible()
    seat.page.reload()
    expect(seat.page.get_by_role("heading", name="You win the game")).to_be_visible()
    seat.button("Menu").tap()
    expect(tallies(seat.page, "Expert")).to_have_text(["1 of 1", "1 of 1"])
    expect(tallies(seat.page, "Easy")).to_have_text(["–", "–"])
    seat.page.once("dialog", lambda question: question.accept())
    seat.button("Reset record").tap()
    expect(seat.page.get_by_text("Finish a hand")).to_be_visible()
    seat.page.reload(wait_until="networkidle")
    expect(seat.page.get_by_text("Finish a hand")).to_be_visible()


def test_a_missed_chance_is_told_shown_and_dealt_again(sit):
    seat = sit(stacked(*MISSED[0], actions=MISSED[1]))
    expect(seat.page.get_by_text("You could have gone out on turn 1.")).to_be_visible()
    assert_well_made(seat.page)
    seat.stop_the_clock()
    seat.button("Show me").press("Enter")
    expect(seat.page.locator("#hand button")).to_have_count(7)
    steps = describe(stored())["result"]["missed"]["steps"]
    seat.page.clock.run_for(1100 * (len(steps) + 2))
    expect(seat.message).to_contain_text("and gone out.")
    expect(seat.page.locator("#hand button")).to_have_count(0)
    seat.page.clock.resume()
    seat.button("Same cards again").tap()
    seat.expect_turn()
    assert (seat.places("#hand button"), stored().practice) == (set(HAND.split()), True)


def test_a_hand_lost_with_no_chance_says_so(sit):
    seat = sit(stacked("AS AC AH 4D 4H 6D 6H", MISSED[0][1], actions=MISSED[1]))
    expect(seat.page.get_by_text("You had no turn on which you could go out.")).to_be_visible()
    expect(seat.button("Show me")).to_be_hidden()


def test_the_deal_of_the_day_is_played_shared_and_remembered(phone):
    seat = Seat(phone("/corner/", reduced_motion="reduce"))
    seat.button("Play").tap()
    seat.expect_turn()
    seat.button("Menu").tap()
    seat.button("Go on").tap()
    seat.pass_to_the_end()
    seat.button("Share").tap()
    text = seat.page.get_by_role("textbox", name="Your result").input_value()
    pattern = (
        r"Kings Corner \d{4}-\d\d-\d\d\nLost with \d+ cards left\n⬜+\nStreak: 1 day\nhttp://\S+/corner/"
    )
    assert re.fullmatch(pattern, text)
    assert_well_made(seat.page)
    seat.button("Copy").tap()
    expect(seat.trouble).to_have_text("Copied.")
    seat.button("Done").tap()
    seat.button("Menu").tap()
    expect(seat.page.locator("#daily")).to_contain_text("Streak: 1 day. Back tomorrow!")
    seat.button("Practise").tap()
    seat.expect_turn()
    assert stored().practice
