"""Sending the queue to a game that has changed or gone meanwhile."""

from playwright.sync_api import expect

from scorekeeper.actions import seating
from scorekeeper.actions.games import set_rules
from scorekeeper.actions.hands import undo
from scorekeeper.actions.starting import rematch
from scorekeeper.models import Game
from scorekeeper.queries import owner_key, sheet_of, undo_and_redo
from scorekeeper.rules import PRESETS
from tests.browser.playing import (
    enter,
    expect_all_sent,
    expect_cached,
    expect_hand,
    expect_total,
    go_offline,
    save,
    score,
    tap,
    tiles,
    wait_until,
)
from tests.posting import stored_points
from tests.table import correct_hand, new_request_key, play, play_through, start, totals, url


def offline_phone(phone, path):
    page = phone(path)
    go_offline(page)
    return page


def test_hands_wait_for_one_that_another_phone_undid(phone, game):
    page = offline_phone(phone, url("game", play(game, [0, 4, 5, 6], [0, 7, 8, 9])))
    score(page, "Sam", 13, 14, 15)
    score(page, "Jo", 16, 17, 18)
    undo(game, new_request_key(), undo_and_redo(game)[0].id)
    page.context.set_offline(False)
    expect_hand(page, 2)
    expect(page.get_by_text("Hand 2 is not complete")).to_be_visible()
    score(page, "Lee", 10, 20, 30)
    expect_hand(page, 5)
    expect_all_sent(page)
    assert [stored_points(game, hand) for hand in (2, 3, 4)] == [
        [10, 20, 30, 0],
        [13, 0, 14, 15],
        [16, 17, 0, 18],
    ]


def test_a_hand_never_lands_in_a_game_that_took_its_number(phone, group):
    lost = start(group)
    page = offline_phone(phone, url("game", lost))
    score(page, "Alex", 14, 26, 37)
    other = start(group, ["Ann", "Bo", "Cy", "Di"])
    Game.objects.filter(pk=lost.pk).update(
        uid=new_request_key()
    )  # as after a restore: that number is now another game
    page.context.set_offline(False)
    for address in (None, url("game", lost), url("group", group)):
        if address:
            page.goto(address)
        expect(page.locator("#waiting")).to_contain_text("This game is not on the server")
        expect(page.get_by_text("Hand 1: Alex out, Sam 14, Jo 26, Lee 37")).to_be_visible()
    assert stored_points(lost, 1) == stored_points(other, 1) == [None] * 4


def test_a_joiner_who_missed_a_hand_is_level_on_the_phone_too(phone, group):
    game = seating.join(play(start(group, ["Alex", "Sam"]), [0, 5]), new_request_key(), "Kim")
    page = offline_phone(phone, url("game", game))
    enter(page, "Alex", 37)
    tap(page, "Save hand", "Yes, save without Kim")
    expect_total(page, "Kim", 42)
    page.context.set_offline(False)
    expect_all_sent(page)
    assert totals(game)["Kim"] == 42


def test_an_own_score_phone_keeps_several_hands_running(phone, game):
    page = phone(url("me", game))
    tap(page, "I am Sam")
    expect_hand(page, 1)
    go_offline(page)
    for keys in (["Score Hand", "2", "5"], ["Sam went out"], ["Sam went out"]):
        tap(page, *keys)
        save(page)
    expect(page.get_by_text("3 hands are waiting")).to_be_visible()
    page.context.set_offline(False)
    play(game, [0, 25, 5, 6], [4, 0, 5, 6])
    expect_all_sent(page)
    assert [stored_points(game, hand)[1] for hand in (1, 2, 3)] == [25, 0, 0]


def test_a_slip_that_was_corrected_offline_is_no_clash(phone, game):
    page = offline_phone(phone, url("game", game))
    score(page, "Alex", 10, 5, 6)
    page.get_by_role("link", name="Sheet").click()
    page.get_by_role("link", name="Sam, hand 1: 10").click()
    tap(page, "1", "5")
    save(page)
    play(game, [0, 15, 5, 6])
    page.context.set_offline(False)
    expect_all_sent(page)
    assert stored_points(game, 1) == [0, 15, 5, 6]


def test_a_clash_names_everyone_and_back_keeps_the_scores(phone, game):
    page = phone(url("game", game))
    enter(page, "Alex", 14, 26, 37)
    play(game, [9, 0, 26, 37])
    tap(page, "Save hand")
    question = "Another phone gave Alex 9, Sam out. You entered Alex out, Sam 14."
    expect(page.get_by_text(question).first).to_be_attached()
    page.keyboard.press("Escape")
    expect(page.get_by_text("Hand 1: Alex out, Sam 14, Jo 26, Lee 37")).to_be_visible()
    tap(page, "Review hand 1", "Use mine")
    expect_all_sent(page)
    assert stored_points(game, 1) == [0, 14, 26, 37]


def test_a_clash_in_a_finished_game_is_on_the_first_screen(phone, game):
    page = offline_phone(phone, url("game", play_through(game, 12)))
    score(page, "Alex", 14, 26, 37)
    play(game, [9, 0, 26, 37])
    page.context.set_offline(False)
    expect(page.locator("#waiting").get_by_text("Another phone gave")).to_be_in_viewport()


def test_a_second_scorer_who_starts_again_is_asked(phone, game):
    page = phone(url("game", game))
    enter(page, "Alex", 14)
    play(game, [0, 14, 26, 37])
    expect(page.get_by_text("Already saved on another phone")).to_be_visible()
    tap(page, "Back")
    page.reload()
    for answer, hands in (("Yes, it is already saved", 1), ("No, save hand 2", 2)):
        enter(page, "Alex", 14, 26, 37)
        tap(page, "Save hand", answer)
        expect_hand(page, hands + 1)
        expect_all_sent(page)
        assert sheet_of(game).hands_played == hands


def test_a_tile_that_was_tapped_is_typed_over_after_a_reload(phone, game):
    page = phone(url("game", game))
    enter(page, "Alex", 5, 6)
    tap(page, "Sam: 5")
    page.reload()
    tap(page, "8")
    assert tiles(page)[1] == "Sam: 8"


def test_saved_hands_are_undone_and_redone_with_no_server(phone, game):
    page = phone(url("game", play(game, [0, 4, 5, 6], [0, 7, 8, 9])))
    expect_cached(page, owner_key(game.group))
    go_offline(page)
    for name, hand in (("Undo", 2), ("Undo", 1), ("Redo", 2)):
        page.get_by_role("button", name=name).press("Enter")
        expect_hand(page, hand)
    score(page, "Sam", 10, 20, 30)
    page.context.set_offline(False)
    expect_all_sent(page)
    assert [stored_points(game, hand) for hand in (1, 2)] == [[0, 4, 5, 6], [10, 0, 20, 30]]


def test_screens_that_failed_to_load_come_when_the_server_does(phone, game):
    page = phone()
    page.route("**/bundles/app-later.*", lambda route: route.abort(), times=1)
    page.goto(url("game", play_through(game, 12)))
    score(page, "Alex", 4, 5, 6)
    expect(page.locator(".podium")).to_be_visible()
    assert stored_points(game, 13) == [0, 4, 5, 6]


def test_the_pad_follows_a_change_of_rules(phone, group):
    game = start(group)
    page = phone(url("game", game))
    set_rules(game, new_request_key(), PRESETS["Five Crowns"])
    expect_hand(page, 1, of=11)
    tap(page, "Alex went out", "Cards", "3", "K", "Joker")
    assert tiles(page)[1] == "Sam: 83"


def test_a_hand_typed_while_two_rematches_become_one_lands_in_it(phone, game):
    page = offline_phone(phone, url("game", play_through(game)))
    tap(page, "Rematch")
    enter(page, "Alex", 14, 26, 37)
    other = rematch(game, new_request_key())
    page.context.set_offline(False)
    wait_until(page, "'kings.joined' in localStorage")
    save(page)
    expect_hand(page, 2)
    expect_all_sent(page)
    assert (stored_points(other, 1), game.rematches.count()) == ([0, 14, 26, 37], 1)


def test_a_phone_that_was_away_notices_other_scores_under_the_same_revision(phone, game):
    page = offline_phone(phone, url("game", play(game, [0, 60, 5, 6])))
    expect(page.get_by_text("No connection")).to_be_visible()
    correct_hand(game, 1, [0, 7, 5, 6])
    Game.objects.filter(pk=game.pk).update(revision=1)  # as after a restore and another hand
    page.context.set_offline(False)
    expect_total(page, "Sam", 7)


def test_cards_that_new_rules_lack_are_named(phone, game):
    page = phone(url("game", game))
    tap(page, "Alex went out", "Cards", "Joker")
    set_rules(game, new_request_key(), PRESETS["Three Thirteen"])
    expect(page.get_by_text("3s are wild, and count 3")).to_be_visible()
    tap(page, "Next")
    expect(page.get_by_text("Sam: this game’s deck has no joker.")).to_be_visible()
