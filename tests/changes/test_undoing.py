"""Taking back changes to history: details, past games, updates from files, and players."""

import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from scorekeeper.actions import seating
from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.games import set_deleted, set_details, set_left_out
from scorekeeper.actions.group_changes import undo_group_change
from scorekeeper.actions.past_games import add_past_game, correct_past_game
from scorekeeper.actions.removing_players import delete_player, merge_players
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.models import Role
from scorekeeper.queries import sheet_of, undo_and_redo
from scorekeeper.rules import STANDARD
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Break
from tests.commands import command
from tests.importing.samples import NAMES, TOTALS, sheet_rows, store
from tests.posting import page_text, post, press, press_undo_or_redo, send, stored_points
from tests.table import FOUR, close, correct_hand, new_request_key, play, play_through, start, totals, url


def player(group, name):
    return group.players.get(name=name)


def rename(group, old, new):
    edit_player(player(group, old), new, "", hidden=False)


def undo_last(group):
    undo_group_change(group.group_changes.filter(undone_at=None).latest("pk"))


def as_played(game):
    """Return a game's sheet with its players named, since one who is brought back has a new id."""
    sheet = sheet_of(game)
    seats = [(seat.name, seat.colour, seat.mark, replace(seat, player_id=0)) for seat in sheet.seats]
    return seats, sheet.scores, sheet.dealers


def test_blanked_details_come_back_whatever_was_scored_since(client, game):
    note = "A long night. " * 20
    set_details(play_through(game), new_request_key(), "Christmas", note, date(2024, 12, 25))
    post(client, url("game_details", game, role=Role.PLAYER), title="", note="", played_on="2024-01-01")
    correct_hand(game, 1, [0, 4, 5, 6])
    log = page_text(client.get(url("log", game)))
    assert "Title removed: “Christmas”" in log
    assert note.strip() in log
    press(client, url("game_details", game, role=Role.PLAYER), "Undo")
    game.refresh_from_db()
    assert (game.title, game.note, game.played_on) == ("Christmas", note, date(2024, 12, 25))
    assert stored_points(game, 1) == [0, 4, 5, 6]


def test_details_are_undone_and_redone_step_by_step(client, game):
    for title in ("Christmas", "oops", "oops2"):
        set_details(game, new_request_key(), title, "", game.played_on)
    for step, title in (
        ("Undo", "oops"),
        ("Undo", "Christmas"),
        ("Redo", "oops"),
        ("Undo", "Christmas"),
        ("Undo", ""),
    ):
        assert press(client, url("game_details", game), step).context["game"].title == title


def test_a_players_link_cannot_undo_an_old_unfinished_game_away(client, game):
    play_through(game, 11).changes.update(made_at=game.created_at - timedelta(days=31))
    for role, played in ((Role.PLAYER, 11), (Role.OWNER, 10)):
        send(client, game.group, command(game, "undo", change=undo_and_redo(game)[0].id), role=role)
        assert sheet_of(game).hands_played == played


def test_details_that_have_changed_again_are_not_undone(client, game):
    for title in ("One", "Two"):
        set_details(game, new_request_key(), title, "", game.played_on)
    first = game.changes.earliest("pk")
    answer = client.get(
        post(client, url("step", game), step="undo details", change=first.pk, back=url("log", game)).url
    )
    game.refresh_from_db()
    assert ("there is a newer change" in page_text(answer), game.title) == (True, "Two")


def test_only_the_owner_undoes_leaving_a_game_out(client, game):
    change = set_left_out(play_through(game), new_request_key(), True).changes.latest("pk")
    for role, left_out in ((Role.PLAYER, True), (Role.OWNER, False)):
        answer = post(
            client, url("step", game, role=role), step="undo details", change=change.pk, back="//example.com"
        )
        game.refresh_from_db()
        assert (game.left_out, answer.url) == (left_out, url("group", game.group, role=role))


def test_an_update_from_a_file_is_undone_even_if_it_gave_a_past_game_its_hands(client, group):
    store(group, [NAMES, TOTALS], scores="totals", accept=True)
    before = sheet_of(group.games.get())
    store(group, sheet_rows(), changed="update")
    after = sheet_of(group.games.get())
    assert "Updated from a file" in page_text(press(client, url("changes", group), "Undo"))
    assert sheet_of(group.games.get()) == before != after
    press(client, url("changes", group), "Redo")
    assert sheet_of(group.games.get()) == after


def test_the_owners_page_lists_changes_to_closed_games_and_players_only(client, game):
    correct_hand(play_through(game), 1, [0, 4, 5, 6])
    correct_hand(close(game), 1, [0, 9, 5, 6])
    set_deleted(game, new_request_key(), True)
    rename(game.group, "Jo", "Joanna")
    page = page_text(client.get(url("changes", game.group)))
    assert re.findall(r"Jo: renamed Joanna|Game deleted|Hand \d+: [^\d]+\d+ → \d+", page) == [
        "Jo: renamed Joanna",
        "Game deleted",
        "Hand 1: Sam 4 → 9",
    ]
    for _ in range(3):
        press(client, url("changes", game.group), "Undo")
    game.refresh_from_db()
    assert (game.deleted_at, stored_points(game, 1), list(totals(game))) == (None, [0, 4, 5, 6], FOUR)


def test_three_renames_that_swap_two_players_are_logged_and_undone(client, game):
    before = as_played(play_through(game))
    for old, new in (("Sam", "X"), ("Jo", "Sam"), ("X", "Jo")):
        edited = player(game.group, old)
        address = url("edit_player", game.group, edited.pk, role=Role.PLAYER)
        post(client, address, name=new, colour=edited.colour, mark=edited.mark)
    assert page_text(client.get(url("changes", game.group))).count("made with the player’s link") == 3
    assert "Undo that first" in page_text(press(client, url("changes", game.group), "Undo", 2))
    for _ in range(3):
        press(client, url("changes", game.group), "Undo")
    assert as_played(game) == before


def test_a_merge_is_undone_with_its_games_its_log_and_its_links(client, group, game):
    other = seating.reorder(play(start(group, ["Sammy", "Jo"]), [0, 5]), new_request_key(), [2, 1])
    before, sammy = as_played(other), player(group, "Sammy")
    merge_players(sammy, player(group, "Sam"))
    rename(group, "Sam", "Samuel")
    merge_players(player(group, "Samuel"), get_or_add_player(group, "Dad"))
    first = group.group_changes.earliest("pk")
    with pytest.raises(Refused, match="merged or deleted since"):
        undo_group_change(first)
    undo_last(group)
    for _ in range(2):
        undo_group_change(first)
    assert (as_played(other), list(totals(game))) == (before, ["Alex", "Samuel", "Jo", "Lee"])
    press_undo_or_redo(client, other, "undo")
    assert list(totals(other)) == ["Sammy", "Jo"]
    assert client.get(url("player", group, sammy.pk)).url == url("player", group, player(group, "Sammy").pk)


def test_a_merge_is_not_undone_onto_a_name_that_is_taken(group):
    merge_players(get_or_add_player(group, "Jon"), get_or_add_player(group, "John"))
    get_or_add_player(group, "jon")
    with pytest.raises(Refused, match="Another player is now called Jon"):
        undo_last(group)
    assert group.group_changes.get().undone_at is None


@pytest.fixture
def jon_and_john(group):
    """A function that returns a game in which Jon left after hand 2, and John joined after `missed` more."""

    def game_with_both(missed, points=None):
        game = seating.leave(
            play(start(group, ["Al", "Jon", "Bo"]), [0, 10, 30], [40, 0, 30]), new_request_key(), 2
        )
        game = seating.join(play(game, *[[0, 7]] * missed), new_request_key(), "John", points)
        return play(game, [0, 5, 6])

    return game_with_both


@pytest.mark.parametrize("kept", ["Jon", "John"])
@pytest.mark.parametrize(
    ("missed", "points", "breaks", "total"),
    [(2, None, (Break(3, 4),), 80), (1, 50, (Break(3, 3, 50),), 56), (0, None, (), 16)],
)
def test_two_who_sat_in_one_game_at_different_times_become_one_with_a_break(
    group, jon_and_john, kept, missed, points, breaks, total
):
    game = jon_and_john(missed, points)
    before = as_played(game)
    merge_players(player(group, "John" if kept == "Jon" else "Jon"), player(group, kept))
    seat = sheet_of(game).seats[-1]
    assert (seat.name, seat.first_hand, seat.last_hand, seat.breaks) == (kept, 1, None, breaks)
    assert (totals(game)[kept], len(totals(game)), sheet_of(game).dealer(2).name) == (total, 3, kept)
    undo_last(group)
    assert as_played(game) == before


def test_hands_played_after_such_a_merge_survive_its_undoing(client, group, empty_group, jon_and_john):
    game = jon_and_john(2)
    merge_players(player(group, "John"), player(group, "Jon"))
    play_through(correct_hand(game, 1, [0, 30, 11]))
    store(empty_group, client.get(url("game_export", game)).content)
    assert totals(empty_group.games.get()) == totals(game)
    john = totals(game)["Jon"]
    undo_last(group)
    assert (totals(game)["Jon"], totals(game)["John"], sheet_of(game).finished) == (11, john, True)


def test_a_merge_leaves_a_deleted_game_in_which_both_played_whole(group):
    mistake = set_deleted(play(start(group, ["Pat", "Patt"]), [0, 5]), new_request_key(), True)
    other, before = start(group, ["Patt", "Jo"]), as_played(mistake)
    for _ in range(2):
        merge_players(player(group, "Patt"), player(group, "Pat"))
    assert (as_played(mistake), list(totals(other)), player(group, "Patt").hidden) == (
        before,
        ["Pat", "Jo"],
        True,
    )
    undo_group_change(group.group_changes.get())
    assert (list(totals(other)), player(group, "Patt").hidden) == (["Patt", "Jo"], False)


def test_a_deleted_player_comes_back(client, group):
    edit_player(get_or_add_player(group, "Kim"), "Kim", "K2", hidden=True)
    delete_player(player(group, "Kim"))
    press(client, url("roster", group), "Undo")
    assert (player(group, "Kim").short_name, player(group, "Kim").hidden) == ("K2", True)


def test_two_merges_that_joined_seats_are_undone_newest_first(client, group, jon_and_john):
    game, dad = jon_and_john(2), get_or_add_player(group, "Dad")
    before, undo = as_played(game), undo_and_redo(game)[0].id
    for name in ("Jon", "John"):
        answer = post(client, url("edit_player", group, player(group, name).pk), into=dad.pk)
    assert "where Dad now has 80 in all" in page_text(client.get(answer.url))
    with pytest.raises(Refused, match="in the way: John merged into Dad"):
        undo_group_change(group.group_changes.earliest("pk"))
    undo_last(group)
    undo_last(group)
    assert (as_played(game), undo_and_redo(game)[0].id) == (before, undo)
    for _ in range(5):
        press_undo_or_redo(client, game, "undo")
    assert totals(game) == {"Al": 40, "Jon": 10, "Bo": 60}


def past_game(group, *corrections):
    """Return a past game of Al, Bo and Cy, corrected to have each of these lists of names in turn."""
    first, *later = (
        past_sheet(STANDARD, [(name, 7) for name in names]) for names in (["Al", "Bo", "Cy"], *corrections)
    )
    game = add_past_game(group, new_request_key(), first, date(2020, 1, 1))
    for sheet in later:
        correct_past_game(game, new_request_key(), sheet, game.played_on)
    return game


def test_undoing_a_merge_leaves_the_kept_player_a_seat_that_they_took_over(group):
    game = past_game(group, ["Al", "Bo"], ["Al", "Bo", "Dad"])
    merge_players(player(group, "Cy"), player(group, "Dad"))
    undo_last(group)
    assert list(totals(game)) == ["Al", "Bo", "Dad"]


def test_undoing_a_deletion_brings_back_the_undo_that_it_took(client, group):
    game = past_game(group, ["Al", "Bo", "Di"])
    delete_player(player(group, "Cy"))
    undo_last(group)
    press(client, url("past_game", game), "Undo")
    assert list(totals(game)) == ["Al", "Bo", "Cy"]
