import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from kingscorner.board import describe_match
from kingscorner.models import SavedGame
from kingscorner.record import DailyResult, Record
from tests.browser.checks import assert_well_made
from tests.corner.browser.table_page import TablePage
from tests.corner.matches import HAND, RIVAL, WINNING_MOVES, known_deal, stacked_match, stored_match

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


def test_a_win_is_counted_once_under_its_level_until_reset(open_table):
    won = " ".join(WINNING_MOVES[:-1])
    table = open_table(
        stacked_match(HAND, RIVAL, actions=won, level="expert", target=25, scored=((0, 5), (0, 5)))
    )
    table.tap(WINNING_MOVES[-1])
    expect(table.page.get_by_text("Hands won against Expert: 1 of 1")).to_be_visible()
    table.page.reload()
    expect(table.page.get_by_role("heading", name="You win the game")).to_be_visible()
    table.button("Menu").tap()
    expect(tallies(table.page, "Expert")).to_have_text(["1 of 1", "1 of 1"])
    expect(tallies(table.page, "Easy")).to_have_text(["–", "–"])
    table.page.once("dialog", lambda question: question.accept())
    table.button("Reset record").tap()
    expect(table.page.get_by_text("Finish a hand")).to_be_visible()
    table.page.reload(wait_until="networkidle")
    expect(table.page.get_by_text("Finish a hand")).to_be_visible()


def test_a_missed_chance_is_told_shown_and_dealt_again(open_table):
    table = open_table(stacked_match(*MISSED[0], actions=MISSED[1]))
    expect(table.page.get_by_text("You could have gone out on turn 1.")).to_be_visible()
    assert_well_made(table.page)
    table.stop_the_clock()
    table.button("Show me").press("Enter")
    expect(table.page.locator("#hand button")).to_have_count(7)
    steps = describe_match(stored_match())["result"]["missed"]["steps"]
    table.page.clock.run_for(1100 * (len(steps) + 2))
    expect(table.message).to_contain_text("and gone out.")
    expect(table.page.locator("#hand button")).to_have_count(0)
    table.page.clock.resume()
    table.button("Same cards again").tap()
    table.expect_turn()
    assert (table.places("#hand button"), stored_match().practice) == (set(HAND.split()), True)


def test_a_hand_lost_with_no_chance_says_so(open_table):
    table = open_table(stacked_match("AS AC AH 4D 4H 6D 6H", MISSED[0][1], actions=MISSED[1]))
    expect(table.page.get_by_text("You had no turn on which you could go out.")).to_be_visible()
    expect(table.button("Show me")).to_be_hidden()


def test_the_deal_of_the_day_is_played_shared_and_remembered(phone):
    table = TablePage(phone("/corner/", reduced_motion="reduce"))
    table.button("Play").tap()
    table.expect_turn()
    table.button("Menu").tap()
    table.button("Go on").tap()
    table.pass_to_the_end()
    table.button("Share").tap()
    text = table.page.get_by_role("textbox", name="Your result").input_value()
    pattern = r"Kings Corner, \d+ \w+ \d{4}\nLost with \d+ cards left\n⬜+\nStreak: 1 day\nhttp://\S+/corner/"
    assert re.fullmatch(pattern, text)
    assert_well_made(table.page)
    table.button("Copy").tap()
    expect(table.page.get_by_text("Copied.")).to_be_visible()
    table.button("Done").tap()
    table.button("Menu").tap()
    expect(table.page.locator("#daily")).to_contain_text("Streak: 1 day. Come back tomorrow!")
    assert table.button("Share").bounding_box()["y"] == table.button("Practise").bounding_box()["y"]
    table.button("Practise").tap()
    table.expect_turn()
    assert stored_match().practice


def test_the_deal_of_the_day_waits_while_another_game_is_played(phone):
    table = TablePage(phone("/corner/", reduced_motion="reduce"))
    table.button("Play").tap()
    table.button("Draw & end turn").tap()
    left = table.saved_actions()
    table.button("Menu").tap()
    table.button("New game").tap()
    table.expect_turn()
    table.button("Menu").tap()
    expect(table.page.get_by_text("Your cards are as you left them.")).to_be_visible()
    table.button("Go on").tap()
    table.button("End it and start again").tap()
    table.expect_turn()
    expect(table.page.locator("#hand button")).to_have_count(8)
    assert (table.saved_actions(), stored_match().practice) == (left, False)


def test_a_menu_left_open_overnight_offers_the_new_days_deal(phone):
    table = TablePage(phone("/corner/", reduced_motion="reduce"))
    table.button("Play").tap()
    table.expect_turn()
    table.pass_to_the_end()
    table.button("Menu").tap()
    expect(table.button("Practise")).to_be_visible()
    table.page.clock.set_fixed_time(datetime.now().astimezone() + timedelta(days=1))
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table.page.locator("#daily")).to_contain_text("Streak: 1 day. Keep it going!")
    expect(table.button("Play")).to_be_visible()


def local_yesterday():
    return datetime.now().astimezone().date() - timedelta(days=1)


def give_streak(last_day, streak):
    SavedGame.objects.update(record=Record(daily=DailyResult(last_day, streak, (2, 5), 0, True)).to_dict())


@pytest.mark.parametrize("reload", [True, False], ids=["on the next visit", "with the page open"])
def test_the_streak_comes_back_after_cookies_are_cleared(open_table, reload):
    table = open_table(stacked_match(actions=" ".join(WINNING_MOVES)), reduced_motion="reduce")
    give_streak(local_yesterday(), 6)
    table.page.reload()
    table.button("Menu").tap()
    table.page.context.clear_cookies()
    SavedGame.objects.all().delete()
    if reload:
        table.page.reload()
        expect(table.page.locator("#daily")).to_contain_text("Streak: 6 days. Keep it going!")
    table.button("Play").tap()
    table.expect_turn()
    table.pass_to_the_end()
    expect(table.page.locator("#so-far")).to_have_text("Streak: 7 days")


def test_the_deal_of_the_day_names_its_opponents_whatever_level_is_chosen(phone):
    table = TablePage(phone("/corner/"))
    table.page.get_by_role("radio", name="Expert").check()
    expect(table.page.locator("#daily")).to_contain_text("Mabel and Otto at the Smart level, whichever")
    table.button("Play").tap()
    expect(table.page.locator("#seats b")).to_have_text(["Mabel", "Otto"])
    expect(table.page.locator(".top .game-title")).to_have_text("Deal of the day · Smart")
    expect(table.page.locator(".top .game-title")).to_be_in_viewport(ratio=1)


def test_after_midnight_the_question_says_that_the_streak_would_be_given_up(open_table):
    yesterday = local_yesterday()
    table = open_table(known_deal(yesterday), reduced_motion="reduce")
    give_streak(yesterday - timedelta(days=1), 3)
    table.page.reload()
    table.button("Menu").tap()
    expect(table.page.locator("#daily")).to_contain_text("finish yesterday’s deal first")
    table.button("Play").tap()
    expect(table.page.get_by_text("give up your streak")).to_be_visible()
    assert_well_made(table.page)
    table.button("Keep playing").tap()
    table.pass_to_the_end()
    expect(table.page.locator("#so-far")).to_have_text("Streak: 4 days")
    table.button("Deal").tap()
    expect(table.page.locator("#so-far")).to_be_hidden()
    table.saved_actions()
    for name in ("Menu", "Play"):
        table.button(name).tap()
    expect(table.button("Keep playing")).to_be_visible()
    expect(table.page.get_by_text("give up your streak")).to_be_hidden()


def test_after_midnight_nobody_is_warned_about_a_streak_that_they_do_not_have(open_table):
    table = open_table(known_deal(local_yesterday()))
    table.button("Menu").tap()
    expect(table.page.locator("#daily")).not_to_contain_text("streak")
    table.button("Play").tap()
    expect(table.page.get_by_text("yesterday will not count")).to_be_visible()
    expect(table.page.get_by_text("give up your streak")).to_be_hidden()


def test_the_streak_comes_back_when_cookies_are_cleared_in_the_middle_of_a_hand(open_table):
    table = open_table()
    give_streak(local_yesterday(), 6)
    table.page.reload()
    table.page.context.clear_cookies()
    table.tap("8S>N")
    expect(table.page.locator("#daily")).to_be_visible()
    expect(table.page.locator("#daily")).to_contain_text("Streak: 6 days. Keep it going!")
    expect(table.notice).to_contain_text("no longer saved")


def test_a_wrong_date_on_the_device_is_explained_in_plain_words(phone):
    table = TablePage(phone("/corner/"))
    table.page.clock.set_fixed_time(datetime(2021, 1, 5, 12).astimezone())
    table.button("Play").tap()
    expect(table.notice).to_have_text(
        "This device says that today is 5 January 2021, which looks wrong. "
        "Correct the date in its settings to play the deal of the day."
    )


def test_a_game_won_with_a_lost_hand_does_not_speak_of_having_had_no_chance(open_table):
    hands = ("AS AC AH 4D 4H 6D 6H", MISSED[0][1])
    table = open_table(stacked_match(*hands, actions=MISSED[1], target=25, scored=((0, 13), (0, 13))))
    expect(table.page.get_by_role("heading", name="You win the game")).to_be_visible()
    expect(table.page.get_by_text("You had no turn")).to_be_hidden()


def test_a_game_lost_with_a_won_hand_does_not_speak_of_having_had_no_chance(open_table):
    table = open_table(stacked_match(actions=" ".join(WINNING_MOVES), target=50, scored=((40, 5), (10, 4))))
    expect(table.page.get_by_role("heading", name="Mabel wins the game")).to_be_visible()
    expect(table.page.get_by_text("You had no turn")).to_be_hidden()


def test_the_same_cards_are_offered_after_a_win_as_marked_practice_without_points(open_table):
    table = open_table(stacked_match(actions=" ".join(WINNING_MOVES), target=25))
    table.button("Same cards again").tap()
    table.expect_turn()
    assert table.places("#hand button") == set(HAND.split())
    expect(table.page.locator(".top").get_by_text("Practice")).to_be_in_viewport(ratio=1)
    expect(table.page.locator("#board")).not_to_contain_text("pts")
