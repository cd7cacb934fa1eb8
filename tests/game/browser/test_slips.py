"""Double taps, forgotten pads, and a table that changes while someone is typing."""

from playwright.sync_api import expect

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_deleted
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from tests.browser.playing import button, enter, expect_all_sent, expect_hand, save, score, tap, tiles
from tests.posting import stored_points
from tests.table import new_request_key, play, play_through, url

# What a second tap on the same spot would hit, asked in the same breath as the first tap.
TAP_AND_LOOK = """(control) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  const [clientX, clientY] = [left + width / 2, top + height / 2];
  const tap = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
  control.dispatchEvent(new MouseEvent("click", tap));
  return document.elementFromPoint(clientX + 8, clientY - 8).closest("a, button")?.textContent ?? null;
}"""


def test_the_second_half_of_a_double_tap_hits_nothing(phone, game):
    page = phone(url("game", play(game, [0, 4, 5, 6], [0, 4, 5, 6])))
    page.clock.install(time=0)
    page.clock.pause_at(1)
    for name in ("Undo", "Jo went out", "Who’s out?", "Lee went out", "Back", "Score Hand"):
        assert button(page, name).evaluate(TAP_AND_LOOK) is None, name
        page.clock.run_for(500)
        expect_hand(page, 2)  # the undo has been answered
    assert button(page, "5").evaluate(TAP_AND_LOOK) == "5"


def test_one_enter_too_many_starts_no_rematch(phone, game):
    page = phone(url("game", play_through(game, 12)))
    tap(page, "Alex went out")
    page.keyboard.type("4\n5\n6\n")
    expect(button(page, "Rematch")).to_be_visible()
    expect(page.locator("#headline")).to_be_focused()
    assert Game.objects.count() == 1


def test_a_pad_left_open_does_not_come_back_over_a_finished_hand(phone, game):
    page = phone(url("game", game))
    tap(page, "Score Hand")
    play(game, [0, 4, 5, 6])
    page.reload()
    expect_hand(page, 2)
    expect(page.locator("#pad")).to_be_hidden()


def test_a_pad_that_was_overtaken_says_so_and_cannot_overwrite_silently(phone, game):
    page = phone(url("game", game))
    enter(page, "Alex", 9)
    play(game, [0, 4, 5, 6])
    expect(page.get_by_text("Already saved on another phone")).to_be_visible()
    page.reload()
    tap(page, "Next", "8", "Next", "7", "Save hand")
    expect(
        page.get_by_text("Another phone gave Sam 4, Jo 5, Lee 6. You entered Sam 9, Jo 8, Lee 7.")
    ).to_be_visible()
    assert stored_points(game, 1) == [0, 4, 5, 6]


def test_a_correction_opens_on_numbers_whatever_the_mode(phone, game):
    page = phone(url("game", game))
    tap(page, "Alex went out", "Cards", "Q", "7", "Next", "2", "Next", "3")
    save(page)
    page.get_by_role("link", name="Sheet").click()
    page.get_by_role("link", name="Sam, hand 1: 17").click()
    page.keyboard.type("37\n")
    expect(page.get_by_role("link", name="Sam, hand 1: 37")).to_be_visible()


def test_own_score_from_the_pad_asks_before_replacing_and_can_widen(phone, game):
    page = phone(url("game", game))
    tap(page, "Score Hand")
    page.get_by_role("link", name="Enter only my own score").click()
    tap(page, "I am Sam")
    expect(page.get_by_text("Scoring only for Sam")).to_be_visible()
    tap(page, "Score Hand", "2", "5")
    save(page)
    expect_all_sent(page)
    tap(page, "Score Hand")
    expect(page.get_by_text("Sam already has 25 in hand 1")).to_be_visible()
    tap(page, "Correct hand 1", "Everyone")
    score(page, "Jo", 3, 4)
    expect_hand(page, 2)
    expect_all_sent(page)
    assert stored_points(game, 1) == [3, 25, 0, 4]

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    tap(page, "Undo")
    assert (asked, sheet_of(game).hands_played) == (["Undo Hand 1: Alex 3, Jo out, Lee 4?"], 1)


def test_a_score_typed_for_someone_who_then_left_can_be_left_out(phone, game):
    page = phone(url("game", play(game, [0, 4, 5, 6])))
    enter(page, "Alex", 7, 8, 9)
    seating.leave(game, new_request_key(), 2)
    page.reload()
    tap(page, "Save hand", "Save without Sam")
    expect_hand(page, 3)
    expect_all_sent(page)
    assert stored_points(game, 2) == [0, None, 8, 9]


def test_an_own_pad_survives_its_player_leaving(phone, game):
    page = phone(url("me", play(game, [0, 4, 5, 6])))
    tap(page, "I am Sam", "Score Hand", "7")
    seating.leave(game, new_request_key(), 2)
    page.reload()
    assert tiles(page) == ["Sam: 7"]
    tap(page, "Save hand", "They played it: keep their score")
    expect(page.get_by_text("Leaves after hand 2")).to_be_visible()
    expect_all_sent(page)
    assert stored_points(game, 2) == [None, 7, None, None]


def test_a_game_deleted_during_entry_keeps_the_scores_readable(phone, game):
    page = phone(url("game", game))
    enter(page, "Alex", 7, 8, 9)
    set_deleted(game, new_request_key(), True)
    expect(page.locator("#headline")).to_have_text("This game was deleted")
    save(page)
    expect(page.get_by_text("Hand 1: Alex out, Sam 7, Jo 8, Lee 9")).to_be_visible()
