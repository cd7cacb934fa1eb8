"""Making, joining, naming and forgetting a group, and its front page."""

import math
import re

import pytest
from django.test import Client

from scorekeeper import keys
from scorekeeper.actions.groups import create_group
from scorekeeper.models import Group
from scorekeeper.queries import owner_key
from tests.posting import (
    group_data,
    page_text,
    post,
)
from tests.table import new_request_key, play_through, start, url


def test_keys_are_long_and_hard_to_misread():
    assert keys.LENGTH * math.log2(len(set(keys.ALPHABET))) >= 80
    assert not set(keys.ALPHABET) & set("0o1il5s2z8b")
    assert re.fullmatch(r"(\w{4}-){4}\w{4}", keys.new_key())


@pytest.mark.django_db
@pytest.mark.parametrize(("fields", "name"), [({}, "Our table"), ({"name": "Cousins"}, "Cousins")])
def test_a_new_group_is_made_once_and_remembered(client, fields, name):
    key = new_request_key()
    first, second = (post(client, "/new/", **fields, request=key) for _ in range(2))
    group = Group.objects.get()
    assert (first.url, second.url) == (url("new_game", group),) * 2
    cookie = first.cookies["kings_groups"]
    assert (cookie["samesite"], cookie["httponly"]) == ("Lax", True)
    assert f'href="{url("group", group)}"' in client.get("/").text
    assert name in client.get("/").text
    assert name not in Client().get("/").text
    client.post(url("forget", group))
    assert name not in client.get("/").text


def test_someone_with_a_group_sees_it_first_and_starts_games_in_it(client, game):
    client.get(url("group", game.group))
    response = client.get("/")
    page = page_text(response)
    assert page.index("The Lake House") < page.index("Alex, Sam, Jo, Lee") < page.index("Start a game")
    assert f'action="{url("new_game", game.group)}"' in response.text


def test_a_group_that_has_played_is_invited_to_take_a_name(client, db):
    group = start(create_group("").group).group
    assert group_data(client, group)["unnamed"]
    client.post(url("group_more", group), {"name": "Cousins"})
    assert not group_data(client, group)["unnamed"]


@pytest.mark.parametrize(
    "spelling", [str.upper, lambda key: key.replace("-", " "), "http://x.local/g/{}/games/3/".format]
)
def test_a_code_can_be_typed_any_way(client, group, spelling):
    assert client.post("/join/", {"code": spelling(owner_key(group))}).url == url("group", group)


def test_a_link_works_in_any_letter_case(client, group):
    assert client.get(f"/g/{owner_key(group).upper().replace('-', '')}/").status_code == 200


@pytest.mark.parametrize(
    ("code", "why"), [("abc\0", "five groups of four"), ("aaaa" * 5, "No group has that code")]
)
def test_a_wrong_code_says_why_and_stays(client, db, code, why):
    response = client.post("/join/", {"code": code})
    assert why in page_text(response)
    assert f'value="{code}"' in response.text


def test_a_game_in_progress_comes_first_and_home_continues_it(client, group, game):
    play_through(game, 3)
    play_through(start(group))
    data = group_data(client, group)
    assert (data["running"], data["recent"][0]["winners"]) == ([str(game.uid)], ["Lee"])
    home = client.get("/")
    assert "Continue Hand 4 of 13 · Lee leads on" in page_text(home)
    assert f'href="{url("game", game)}"' in home.text


def test_a_group_takes_a_new_name_of_up_to_60_characters(client, group):
    assert "up to 60" in page_text(client.post(url("group_more", group), {"name": "x" * 61}))
    client.post(url("group_more", group), {"name": "Cousins"})
    assert Group.objects.get().name == "Cousins"


@pytest.mark.parametrize("name", ["", "  ", "\u200b"])
def test_an_empty_name_is_refused(client, group, name):
    assert "Type a name for the group" in page_text(client.post(url("group_more", group), {"name": name}))
    assert Group.objects.get().name == "The Lake House"
