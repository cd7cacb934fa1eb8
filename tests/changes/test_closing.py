"""When a game closes, and what becomes of a correction that arrives afterwards."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper.actions import proposals
from scorekeeper.actions.games import set_deleted
from scorekeeper.models import Role
from scorekeeper.queries import sheet_of, undo_and_redo
from tests.browser.checks import assert_well_made
from tests.browser.playing import (
    go_offline,
    tap,
)
from tests.commands import command, hand_command, start_command
from tests.importing.samples import sheet_rows, store
from tests.posting import game_data, group_data, page_text, press, press_undo_or_redo, send, stored_points
from tests.table import FOUR, close, new_request_key, play_through, start, totals, url

PLAYER = {"role": Role.PLAYER}


def correction(game, points):
    """Return the command that gives Sam these points in hand 2."""
    shown = stored_points(game, 2)
    return hand_command(game, 2, [shown[0], points, *shown[2:]], shown)


@pytest.fixture
def closed(game):
    return close(play_through(game))


def test_a_game_closes_a_day_after_it_first_finished(client, game, monkeypatch):
    finished = play_through(game).finished_at
    monkeypatch.setattr("django.utils.timezone.now", lambda: finished + timedelta(hours=23, minutes=59))
    for step in ("undo", "redo"):
        change = undo_and_redo(game)[step == "redo"].id
        assert (
            send(client, game.group, command(game, step, change=change), **PLAYER).json()["answer"] == "done"
        )
    assert not game_data(client, game, **PLAYER)["closed"]
    monkeypatch.setattr("django.utils.timezone.now", lambda: finished + timedelta(hours=24))
    assert [game_data(client, game, **link)["closed"] for link in (PLAYER, {})] == [True, False]


def test_a_game_that_was_reopened_in_time_can_be_finished_next_week(client, game):
    press_undo_or_redo(client, play_through(game), "undo")
    send(client, game.group, hand_command(close(game), 13, [0, 4, 5, 6]), **PLAYER)
    assert stored_points(game, 13) == [0, 4, 5, 6]


def test_a_closed_game_stays_closed_while_its_owner_changes_it(client, closed):
    press_undo_or_redo(client, closed, "undo")
    answer = send(client, closed.group, command(closed, "undo", change=undo_and_redo(closed)[0].id), **PLAYER)
    assert "only the group’s owner" in answer.json()["reason"]
    assert sheet_of(closed).hands_played == 12


def test_an_imported_game_is_closed_from_the_start(client, group):
    store(group, sheet_rows())
    assert game_data(client, group.games.get(), **PLAYER)["closed"]


def test_a_phone_that_was_offline_for_a_week_delivers_a_whole_game_and_its_corrections(client, group):
    send(client, group, start_command(FOUR, age=timedelta(days=7)), **PLAYER)
    game = group.games.get()
    for hand in range(1, 14):
        send(client, group, hand_command(game, hand, [0, 4, 5, 6]), **PLAYER)
    send(client, group, correction(game, 9), **PLAYER)
    assert (totals(game)["Sam"], game.proposals.count()) == (57, 0)


def test_a_late_correction_waits_once_for_the_owner_who_accepts_it(client, closed):
    sent, before = correction(closed, 7), sheet_of(closed)
    answers = [send(client, closed.group, sent, **PLAYER).json() for _ in range(2)]
    assert [(each["answer"], each["game"]["proposed"]) for each in answers] == [
        ("done", ["Hand 2: Sam 19 → 7"])
    ] * 2
    assert (sheet_of(closed), group_data(client, closed.group)["proposed"]) == (before, 1)
    assert "Accepted. Hand 2: Sam 19 → 7" in page_text(press(client, url("changes", closed.group), "Accept"))
    assert stored_points(closed, 2)[1] == 7
    press(client, url("changes", closed.group), "Undo")
    send(client, closed.group, sent, **PLAYER)
    assert (sheet_of(closed), group_data(client, closed.group)["proposed"]) == (before, 0)


def test_a_late_correction_is_declined_or_taken_back(client, closed):
    first, second, before = correction(closed, 7), correction(closed, 8), sheet_of(closed)
    for sent in (first, second, command(closed, "take back", taken=second)):
        send(client, closed.group, sent, **PLAYER)
    assert game_data(client, closed)["proposed"] == ["Hand 2: Sam 19 → 7"]
    press(client, url("changes", closed.group), "Decline")
    assert (sheet_of(closed), game_data(client, closed)["proposed"]) == (before, [])


@pytest.mark.parametrize(("then", "proposed"), [(19, []), (8, ["Hand 2: Sam 19 → 8"])])
def test_a_late_correction_of_a_late_correction_takes_its_place(client, closed, then, proposed):
    first, second = correction(closed, 7), correction(closed, then)
    second["entries"][1]["shown"] = 7
    answers = [send(client, closed.group, sent, **PLAYER).json() for sent in (first, second, first, second)]
    assert ({each["answer"] for each in answers}, answers[-1]["game"]["proposed"]) == ({"done"}, proposed)


def test_accepting_never_overwrites_the_owners_own_correction_unasked(client, closed):
    send(client, closed.group, correction(closed, 7), **PLAYER)
    send(client, closed.group, correction(closed, 50))
    page = page_text(press(client, url("changes", closed.group), "Accept"))
    assert ("corrected since" in page, "Sam 50 → 7" in page, stored_points(closed, 2)[1]) == (True, True, 50)
    press(client, url("changes", closed.group), "Accept")
    assert stored_points(closed, 2)[1] == 7
    again = client.post(
        url("settle_proposal", closed.group), {"proposal": closed.proposals.get().pk}, follow=True
    )
    assert "already been dealt with" in page_text(again)


def test_a_late_hand_that_agrees_with_the_game_needs_no_owner(client, closed):
    answer = send(client, closed.group, hand_command(closed, 13, stored_points(closed, 13)), **PLAYER).json()
    assert (answer["answer"], answer["game"]["proposed"]) == ("done", [])


def test_past_the_limit_a_late_correction_stays_on_the_phone(client, closed, monkeypatch):
    monkeypatch.setattr(proposals, "MOST_WAITING", 1)
    answers = [send(client, closed.group, correction(closed, points), **PLAYER).json() for points in (7, 8)]
    assert [each["answer"] for each in answers] == ["done", "refused"]


def test_a_player_exports_the_group_without_its_deleted_games(client, game):
    set_deleted(start(game.group), new_request_key(), True)
    files = [client.get(url("group_export", game.group, **link), {"deleted": 1}) for link in (PLAYER, {})]
    assert [len(json.loads(file.getvalue())["games"]) for file in files] == [1, 2]


def test_a_phone_that_was_offline_is_told_and_the_owner_accepts(phone, game):
    guest = phone(url("sheet", play_through(game), **PLAYER))
    go_offline(guest)
    guest.get_by_role("link", name="Sam, hand 2: 19").click()
    tap(guest, "7", "Save hand")
    owner = phone(url("group", close(game).group))
    guest.context.set_offline(False)
    expect(guest.get_by_text("the owner has been asked to accept this. Hand 2: Sam 19 → 7")).to_be_visible()
    expect(guest.locator("#sheet a[aria-label], #undo")).to_have_count(0)
    assert_well_made(guest)
    owner.get_by_role("link", name="Have a look").click()
    assert_well_made(owner)
    tap(owner, "Accept")
    expect(guest.get_by_text("the owner has been asked")).to_have_count(0)
    assert stored_points(game, 2)[1] == 7
    assert_well_made(owner)
