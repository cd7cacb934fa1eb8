import math
import re

import pytest
from django.test import Client

from scorekeeper import keys
from scorekeeper.models import Group
from scorekeeper.queries import scoring_key
from tests.table import new_key, play_through, start, url

from .posting import post, words


def test_keys_are_long_and_hard_to_misread():
    assert keys.LENGTH * math.log2(len(set(keys.ALPHABET))) >= 80
    assert not set(keys.ALPHABET) & set("0o1il5s2z8b")
    assert re.fullmatch(r"(\w{4}-){4}\w{4}", keys.new_key())


@pytest.mark.django_db
def test_a_new_group_is_made_once_and_remembered(client):
    key = new_key()
    first, second = (post(client, "/new/", name="Cousins", request=key) for _ in range(2))
    assert (first.url, Group.objects.count()) == (second.url, 1)
    cookie = client.get(first.url).cookies["kings_groups"]
    assert (cookie["samesite"], cookie["httponly"]) == ("Lax", True)
    assert first.url in client.get("/").text
    assert "Cousins" not in Client().get("/").text
    client.post(first.url + "forget/")
    assert "Cousins" not in client.get("/").text


@pytest.mark.parametrize(
    "spelling", [str.upper, lambda key: key.replace("-", " "), "http://x.local/g/{}/games/3/".format]
)
def test_a_code_can_be_typed_any_way(client, group, spelling):
    assert client.post("/join/", {"code": spelling(scoring_key(group))}).url == url("group", group)


def test_a_link_works_in_any_letter_case(client, group):
    assert client.get(f"/g/{scoring_key(group).upper().replace('-', '')}/").status_code == 200


@pytest.mark.parametrize(
    ("code", "why"), [("abc\0", "five groups of four"), ("aaaa" * 5, "No group has that code")]
)
def test_a_wrong_code_says_why_and_stays(client, db, code, why):
    response = client.post("/join/", {"code": code})
    assert why in words(response)
    assert f'value="{code}"' in response.text


def test_a_game_in_progress_comes_first(client, group, game):
    play_through(game, 3)
    play_through(start(group))
    page = words(client.get(url("group", group)))
    assert page.index("Hand 4 of 13") < page.index("New game") < page.index("Lee won")


def test_renaming(client, group):
    assert "up to 60" in words(client.post(url("group_more", group), {"name": "x" * 61}))
    client.post(url("group_more", group), {"name": "Cousins"})
    assert Group.objects.get().name == "Cousins"
