"""Leaving a game out of the statistics."""

import pytest

from scorekeeper.actions.rounds import start_tables
from scorekeeper.models import Role
from scorekeeper.rules import STANDARD
from scorekeeper.stats.records import records_broken_by
from tests.importing.samples import store
from tests.posting import (
    game_data,
    group_data,
    page_state,
    page_text,
)
from tests.table import new_request_key, play_through, url

from .games import add_season, leave_out, play_game, play_win, player_id


def post(client, name, game):
    page = client.post(url(name, game), {"request": new_request_key()}, follow=True)
    game.refresh_from_db()
    return page


def test_every_statistics_page_ignores_a_left_out_game(client, group):
    play_win(group, "Alex", "Sam")
    add_season(group)
    addresses = [url(name, group) for name in ("leaderboard", "records", "seasons")]
    addresses.append(url("player", group, player_id(group, "Sam")))

    def pages():
        texts = (client.get(address).text for address in addresses)
        return [text[text.index("<main") : text.index("</main>")] for text in texts]

    before = pages()
    game = play_game(group, "2024-06-01", Sam=[0, 0, 0], Alex=[50, 50, 50])
    counted = pages()
    assert all(old != new for old, new in zip(before, counted, strict=True))
    assert page_state(post(client, "leave_out", game))["left_out"]
    assert pages() == before
    post(client, "count_again", game)
    assert pages() == counted


def test_a_left_out_game_neither_announces_a_record_nor_blocks_one(group):
    play_win(group, "Alex", "Sam")
    best = play_game(group, Alex=[0, 0, 0], Sam=[50, 50, 50])
    next_best = play_game(group, Alex=[0, 0, 5], Sam=[20, 20, 0])
    twin = play_game(group, Alex=[0, 0, 0], Sam=[50, 50, 50])
    leave_out(twin)
    assert records_broken_by(best)
    assert not records_broken_by(next_best)
    assert not records_broken_by(leave_out(best))
    assert [(each.entry.value, each.old_value) for each in records_broken_by(next_best)] == [(5, 10)]


def test_history_lists_marks_and_finds_a_left_out_game(client, group):
    play_win(group, "Alex", "Sam")
    game = leave_out(play_win(group, "Jo", "Sam"))
    page = client.get(url("history", group))
    assert (len(page.context["page"]), page.text.count("· Not in statistics")) == (2, 1)
    assert list(client.get(url("history", group), {"show": "uncounted"}).context["page"]) == [game]


def test_leaving_out_is_logged_once_and_raises_the_revision(client, group):
    game = play_win(group, "Alex", "Sam")
    revision = game.revision
    for _ in range(2):
        post(client, "leave_out", game)
    assert game.revision == revision + 1
    assert client.get(url("log", game)).text.count("Left out of the statistics") == 1


def test_only_a_finished_game_can_be_left_out(client, game):
    assert url("leave_out", game) not in client.get(url("game_more", game)).text
    assert "This game is not over" in post(client, "leave_out", game).text
    assert not game.left_out


@pytest.mark.parametrize("change", ["leave out", "season"])
def test_phones_fetch_the_statistics_again(client, group, change):
    oldest, *_ = (play_win(group, "Alex", "Sam", f"2024-05-{day:02}") for day in range(1, 13))

    def stamp():
        copy = client.get(url("group", group), headers={"Accept": "application/json"}).json()
        return copy["pages"][url("leaderboard", group)]

    before = stamp()
    leave_out(oldest) if change == "leave out" else add_season(group)
    assert stamp() != before


def test_a_left_out_game_is_not_in_the_nights_tally_or_standings(client, group):
    start_tables(group, new_request_key(), [["Ann", "Bo"], ["Cy", "Di"]], STANDARD)
    first, second = map(play_through, group.games.order_by("pk"))
    assert len(game_data(client, second)["tonight"]) == 1
    leave_out(first)
    assert game_data(client, second)["tonight"] == []
    assert {row["name"] for row in group_data(client, group)["night"]["standings"]} == {"Cy", "Di"}


def test_the_owner_keeps_a_guest_off_the_leaderboard_and_out_of_seasons(client, group, empty_group):
    play_win(group, "Guest", "Sam")
    add_season(group)
    guest = group.players.get(name="Guest")
    fields = {"name": "Guest", "colour": guest.colour, "hidden": "on", "unranked": "on"}
    for role, is_ranked in ((Role.PLAYER, True), (Role.OWNER, False)):
        client.post(url("edit_player", group, guest.pk, role=role), fields)
        pages = [page_text(client.get(url(name, group))) for name in ("leaderboard", "seasons")]
        assert ["Guest" in page for page in pages] == [is_ranked] * 2
    assert client.get(url("player", group, guest.pk)).context["tally"].wins == 1
    store(empty_group, client.get(url("group_export", group)).getvalue())
    assert empty_group.players.get(name="Guest").unranked
