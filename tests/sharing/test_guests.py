"""What a player's link and the group's watch link may do, and replacing any link safely."""

from copy import deepcopy

import pytest
from django.test import Client

from scorekeeper.access import access_for_key
from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.starting import rematch
from scorekeeper.models import Role
from scorekeeper.queries import group_key, owner_key
from scorekeeper.topics import Topic, current_values
from tests.commands import start_command
from tests.posting import SCRIPT, hand_form, page_data, page_state, page_text, send, stored_points
from tests.table import new_request_key, play, play_through, start, url

PURPOSES = {Role.OWNER: "owning", Role.PLAYER: "scoring", Role.WATCHER: "following"}


def client_with_cookies(group):
    """Return a client that has opened the Share page, and so has its cookies."""
    client = Client()
    client.get(url("group_share", group))
    return client


def copy_of_client(client):
    """Return a client with the same cookies. A request sent by it is one whose answer the original lost."""
    twin = Client()
    twin.cookies = deepcopy(client.cookies)
    return twin


def test_share_shows_the_players_link_first_and_the_owners_one_step_in(client, game):
    first = client.get(url("share", game))
    assert f'value="http://testserver{url("game", game, role=Role.PLAYER)}"' in first.text
    assert 'href="?for=owning"' in first.text
    further = client.get(url("share", game), {"for": "owning"})
    assert f'value="http://testserver{url("group", game.group)}"' in further.text
    assert "erase the group" in page_text(further)


def test_a_player_starts_scores_and_corrects_a_game_with_a_new_name(client, group):
    send(client, group, start_command(["Sam", "Guest"]), role=Role.PLAYER)
    game = group.games.get()
    client.post(url("hand", game, 1, role=Role.PLAYER), hand_form([0, 9]))
    client.post(url("hand", game, 1, role=Role.PLAYER), hand_form([0, 12], shown=[0, 9]))
    assert stored_points(game, 1) == [0, 12]


def test_a_player_cannot_merge_or_delete_players_rename_the_group_or_replace_a_link(client, game):
    group, key = game.group, group_key(game.group, Role.PLAYER)
    spare = url("edit_player", group, get_or_add_player(group, "Spare").pk, role=Role.PLAYER)
    attempts = [
        (spare, {"into": game.seats.first().player_id}),
        (spare, {"delete": ""}),
        (url("group_more", group, role=Role.PLAYER), {"name": "Mine"}),
        (url("group_share", group, role=Role.PLAYER), {"old": key}),
        (url("share", game, role=Role.PLAYER), {"old": key}),
    ]
    for address, form in attempts:
        response = client.post(address, form)
        assert (response.status_code, "owner’s link" in page_text(response)) == (403, True)
    assert (group.players.count(), group_key(group, Role.PLAYER)) == (5, key)
    assert not {"Merge", "Delete"} & set(page_text(client.get(spare)).split())


@pytest.mark.parametrize("roles", [(Role.OWNER, Role.PLAYER), (Role.PLAYER, Role.OWNER)])
def test_a_browser_that_opens_both_links_keeps_the_owners(client, game, roles):
    for role in roles:
        client.get(url("game", game, role=role))
    answer = client.get(url("group", game.group, role=Role.PLAYER))
    assert owner_key(game.group) not in f"{answer.cookies} {answer.text}"
    client.post(url("forget", game.group, role=Role.PLAYER))
    home = client.get("/").text
    assert (url("group", game.group) in home, group_key(game.group, Role.PLAYER) in home) == (True, False)


def test_forgetting_as_the_owner_forgets_the_players_link_too(client, group):
    client.get(url("group", group, role=Role.PLAYER))
    assert url("group", group, role=Role.PLAYER) in client.get("/").text
    client.get(url("group", group))
    client.post(url("forget", group))
    assert group.name not in client.get("/").text


def test_every_page_that_a_players_phone_keeps_opens_and_holds_no_owners_key(client, game):
    copy = client.get(url("group", game.group, role=Role.PLAYER), headers=SCRIPT).json()
    for address in copy["pages"]:
        page = client.get(address)
        assert (page.status_code, owner_key(game.group) in page.text) == (200, False), address


def test_the_groups_watch_link_follows_a_rematch_and_a_games_own_does_not(client, game):
    following = rematch(play_through(game), new_request_key())
    seen = page_state(client.get(url("game", game, role=Role.WATCHER), headers=SCRIPT))
    assert [each["uid"] for each in seen["next"]] == [str(following.uid)]
    assert page_state(client.get(url("game", game, watching=True), headers=SCRIPT))["next"] == []
    assert "Hand 1 of 13" in page_text(client.get(url("group", game.group, role=Role.WATCHER), follow=True))


def test_a_watcher_is_not_offered_a_rematch(client, game):
    pages = [
        client.get(url("plain_game", play_through(game), role=role)) for role in (Role.PLAYER, Role.WATCHER)
    ]
    assert ["Rematch" in page_text(page) for page in pages] == [True, False]


def test_share_opens_a_display_that_holds_no_scoring_key(client, game):
    group = game.group
    assert f'"{url("group_display", group, role=Role.WATCHER)}"' in client.get(url("share", game)).text
    rematch(play_through(game), new_request_key())
    assert f'"{url("display", game, role=Role.WATCHER)}"' in client.get(url("share", game)).text


@pytest.mark.parametrize("link", [{"watching": True}, {"role": Role.WATCHER}])
def test_a_deleted_games_scores_are_hidden_from_watchers(client, game, link):
    set_deleted(play(game, [0, 47, 58, 69]), new_request_key(), True)
    for name in ("game_export", "game_csv", "game_xlsx"):
        assert [client.get(url(name, game, **each)).status_code for each in (link, {})] == [404, 200]
    for name in ("plain_game", "display"):
        page = page_text(client.get(url(name, game, **link)))
        assert ("This game was deleted" in page, "58" in page) == (True, False)
    for name in ("game", "sheet", "game_files", "log"):
        seen = page_state(client.get(url(name, game, **link), follow=True))
        assert (seen["deleted"], seen["scores"], seen["seats"]) == (True, {}, [])
    seen = page_state(client.get(url("game", game, **link), headers=SCRIPT))
    assert (seen["scores"], seen["done"]) == ({}, [])
    assert "58" not in page_text(client.get(url("group_display", game.group, role=Role.WATCHER)))


@pytest.mark.parametrize("role", Role)
def test_replacing_a_link_again_shows_the_same_new_one(group, role):
    owner, address, old = client_with_cookies(group), url("group_share", group), group_key(group, role)
    others = [group_key(group, each) for each in Role if each != role]
    for client in (copy_of_client(owner), owner, owner):
        page = client.post(address, {"old": old}, follow=True)
        assert (page.status_code, page.context["purpose"]) == (200, PURPOSES[role])
        assert page.context["invitation"].key == group_key(group, role) != old
    assert group.links.count() == 4
    assert [group_key(group, each) for each in Role if each != role] == others
    assert current_values([Topic(old, group.pk)]) == {Topic(old, group.pk): None}


def test_a_second_tap_that_was_let_in_before_the_first_was_stored_gets_the_new_link(group, monkeypatch):
    owner, address, old = client_with_cookies(group), url("group_share", group), owner_key(group)
    let_in = access_for_key(old)
    first = copy_of_client(owner).post(address, {"old": old})
    monkeypatch.setattr("scorekeeper.access.access_for_key", lambda key: let_in)
    assert owner.post(address, {"old": old}).url == first.url == url("group_share", group) + "?for=owning"


def test_after_a_lost_answer_only_the_browser_that_asked_finds_the_new_link(group):
    owner, guest, old = client_with_cookies(group), client_with_cookies(group), owner_key(group)
    copy_of_client(owner).post(url("group_share", group), {"old": old})
    new = owner_key(group)
    for client in (guest, Client()):
        answers = [client.get(f"/g/{old}/"), client.post(f"/g/{old}/share/", {"old": old})]
        assert [answer.status_code for answer in answers] == [410, 410]
        assert new not in client.get("/").text
    assert new in owner.get("/").text
    assert owner.get(f"/g/{old}/history/?page=1").url == f"/g/{new}/history/?page=1"
    assert owner.get(f"/g/{old}/").status_code == 410


def test_whoever_replaced_a_link_once_is_shut_out_by_the_next_replacement(group):
    first, old = client_with_cookies(group), owner_key(group)
    copy_of_client(first).post(url("group_share", group), {"old": old})
    client_with_cookies(group).post(url("group_share", group), {"old": owner_key(group)})
    assert first.post(f"/g/{old}/share/", {"old": old}).status_code == 410
    assert owner_key(group) not in first.get("/").text


def test_a_players_code_opens_the_group(client, group):
    start(group)
    page = client.post("/join/", {"code": group_key(group, Role.PLAYER).upper()}, follow=True)
    assert len(page_data(page)["group"]["running"]) == 1
