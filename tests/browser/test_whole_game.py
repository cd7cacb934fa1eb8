"""From the bare address to a rematch, over plain HTTP under a name that is not localhost."""

import pytest
from playwright.sync_api import expect

from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from tests.table import FOUR, play_through, start, totals, url

from .playing import (
    button,
    count_taps,
    expect_all_sent,
    expect_hand,
    expect_total,
    save,
    score,
    tap,
)

WILDS = ["Aces", *(f"{rank}s" for rank in range(2, 11)), "Jacks", "Queens", "Kings"]


@pytest.mark.smoke
def test_a_newcomer_scores_all_thirteen_hands_in_few_taps(phone):
    page = phone("/", timezone_id="America/Los_Angeles")
    assert page.evaluate("isSecureContext") is False
    taps = count_taps(page)
    tap(page, "Start a game")
    expect(page.get_by_label("Player name")).to_be_focused()
    page.wait_for_load_state()
    for name in FOUR:
        page.keyboard.type(name + "\n")
    tap(page, "Start game")
    expect_hand(page, 1)
    assert taps() + len(FOUR) <= 6  # each Enter is a tap too

    expected = dict.fromkeys(FOUR, 0)
    for hand, wild in enumerate(WILDS, start=1):
        expect_hand(page, hand)
        expect(page.get_by_role("heading", name=f"{wild} are wild")).to_be_visible()
        dealer = FOUR[(hand - 1) % 4]
        expect(page.get_by_text(f"{dealer} deals 7 each and takes an extra card")).to_be_visible()
        others = {name: hand + 3 * at + 1 for at, name in enumerate(FOUR) if at != hand % 4}
        before = taps()
        score(page, FOUR[hand % 4], *others.values())
        assert taps() - before == 4
        expected = {name: total + others.get(name, 0) for name, total in expected.items()}

    game = Game.objects.get()
    expect(page.get_by_role("heading", name="Alex wins")).to_be_visible()
    expect(page.get_by_role("img", name="After hand 13, Alex leads")).to_be_visible()
    assert (totals(game), game.group.time_zone) == (expected, "America/Los_Angeles")
    before = taps()
    tap(page, "Rematch")
    expect(page.get_by_text("Sam deals 7 each and takes an extra card")).to_be_visible()
    assert taps() - before == 1


def test_an_old_score_in_a_finished_game_is_two_taps_away(phone, game):
    before = totals(play_through(game))
    page = phone(url("sheet", game))
    taps = count_taps(page)
    page.get_by_role("link", name="Sam, hand 2: 19").click()
    tap(page, "7")
    save(page)
    assert (taps(), totals(game)) == (2, before | {"Sam": before["Sam"] - 12})
    page.get_by_role("link", name="Running totals").click()
    expect(page.get_by_role("link", name=f"Sam, hand 13: {before['Sam'] - 12}")).to_be_visible()
    tap(page, "Undo")
    expect(page.get_by_role("link", name=f"Sam, hand 13: {before['Sam']}")).to_be_visible()
    tap(page, "Redo")
    expect(page.locator("#total-2")).to_have_text(str(before["Sam"] - 12))


def test_players_are_picked_from_the_roster_and_put_in_order(phone, game):
    page = phone(url("new_game", game.group))
    tap(page, "Clear the table", "Jo", "Lee", "Alex", "Sam", "Lee")
    page.get_by_label("Player name").fill("jo ")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Jo is already at the table.")).to_be_visible()
    page.keyboard.type("<Kim>\n")
    tap(page, "Move Sam up", "Remove Jo")
    page.locator("#seats label", has_text="Alex").click()
    button(page, "Start game").dblclick()
    expect(page.get_by_text("Alex deals 7 each and takes an extra card")).to_be_visible()
    expect_all_sent(page)
    assert list(totals(Game.objects.exclude(pk=game.pk).get())) == ["Sam", "Alex", "<Kim>"]


def test_a_game_with_a_joiner_a_leaver_and_a_seat_change(phone, group):
    game = play_through(start(group, ["Alex", "Sam", "Jo"]), 10)
    highest = max(totals(game).values())
    page = phone(url("people", game))
    page.get_by_label("Player name").fill("Kim")
    tap(page, "Add to the game")
    expect_total(page, "Kim", highest)
    score(page, "Kim", 10, 20, 30)

    page.goto(url("people", game))
    page.locator("summary", has_text="Sam").click()
    tap(page, "Leaves now")
    expect(page.get_by_text("Left after hand 11", exact=True)).to_be_visible()
    score(page, "Kim", 41, 42)

    page.goto(url("people", game))
    page.locator("summary", has_text="Kim").click()
    tap(page, "Move up")
    page.get_by_role("link", name="Scores", exact=True).click()
    score(page, "Alex", 5, 60)

    expect(page.get_by_text("Game over", exact=True)).to_be_visible()
    sheet = sheet_of(game)
    assert {seat.name: sheet.points(13, seat) for seat in sheet.seats} == {
        "Alex": 0,
        "Sam": None,
        "Kim": 5,
        "Jo": 60,
    }
    assert [sheet.dealer(hand).name for hand in range(10, 14)] == ["Alex", "Sam", "Jo", "Kim"]


def test_a_game_is_started_and_finished_without_javascript(phone, db):
    page = phone("/", java_script_enabled=False)
    tap(page, "Start a game")
    for name in ("Alex", "Sam", "Jo"):
        page.get_by_label("Player name").fill(name)
        page.keyboard.press("Enter")
        expect(button(page, f"Remove {name}")).to_be_visible()
    page.get_by_text("House rules", exact=True).click()
    page.get_by_role("radio", name="Quick").check()
    tap(page, "Start game")

    def score_by_form(alex, jo):
        page.get_by_label("Sam went out").check()
        page.get_by_label("Alex", exact=True).fill(alex)
        page.get_by_label("Jo", exact=True).fill(jo)
        tap(page, "Save hand")

    score_by_form("10+7+20", "A 7 joker")
    expect_hand(page, 2, of=7)
    assert totals(Game.objects.get()) == {"Alex": 37, "Sam": 0, "Jo": 47}
    page.get_by_role("link", name="Jo, hand 1: 47").click()
    score_by_form("37", "17")
    for hand in range(2, 8):
        expect_hand(page, hand, of=7)
        score_by_form("4", "5")
    expect(page.get_by_role("heading", name="Sam wins")).to_be_visible()
    assert totals(Game.objects.get()) == {"Alex": 61, "Sam": 0, "Jo": 47}
    tap(page, "Rematch")
    expect_hand(page, 1, of=7)
