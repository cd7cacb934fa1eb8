"""The Share page, and what another phone gets by its links."""

import pytest
import segno
from django.test import Client

from scorekeeper.models import Role
from scorekeeper.queries import group_key, owner_key, watch_key
from tests.posting import (
    SCRIPT,
    page_state,
    page_text,
)
from tests.table import play, url


@pytest.mark.parametrize("watching", [False, True])
def test_an_invitation_works_in_two_fresh_browsers(client, game, watching):
    page = client.get(url("share", game), {"for": "watching" if watching else "scoring"})
    link = "http://testserver" + url("game", game, watching=watching, role=Role.PLAYER)
    assert f'value="{link}"' in page.text
    assert segno.make(link, micro=False).svg_inline(lineclass=None).split("<path")[-1] in page.text
    assert (watch_key(game) if watching else group_key(game.group, Role.PLAYER)) in page_text(page)
    for _ in range(2):
        assert page_state(Client().get(link))["scorer"] != watching


def test_a_laptop_at_localhost_shares_an_address_that_phones_can_reach(client, game, settings, monkeypatch):
    monkeypatch.setattr("scorekeeper.addresses._home_addresses", lambda: ["192.168.1.20"])
    settings.KINGS_HOST = "0.0.0.0"
    assert (
        "http://192.168.1.20:8000/g/"
        in client.get(url("share", game), headers={"Host": "localhost:8000"}).text
    )
    settings.KINGS_HOST = "127.0.0.1"
    assert "Only this computer" in client.get(url("share", game), headers={"Host": "localhost:8000"}).text


def test_replacing_the_scoring_link_leaves_watchers_alone(client, game):
    old, watch = url("game", game), url("game", game, watching=True)
    assert client.get(client.post(url("share", game), {"old": owner_key(game.group)}).url).status_code == 200
    assert [client.get(address, {"since": 0}).status_code for address in (old, watch)] == [410, 204]
    assert "been replaced" in page_text(client.post("/join/", {"code": old}))
    assert url("group", game.group) in client.get("/").text


def test_replacing_a_watch_link_twice_by_one_form_replaces_it_once(client, game):
    old, form = url("game", game, watching=True), {"old": watch_key(game)}
    for _ in range(2):
        client.post(url("share", game) + "?for=watching", form)
    assert (client.get(old).status_code, game.links.count()) == (410, 2)


def test_an_unchanged_poll_is_one_query_and_no_body(client, game, django_assert_num_queries):
    address = url("game", game, watching=True)
    with django_assert_num_queries(1):
        unchanged = client.get(address, {"since": 0}, headers=SCRIPT)
    assert (unchanged.status_code, unchanged.content) == (204, b"")
    play(game, [0, 4, 5, 6])
    changed = client.get(address, {"since": 0}, headers=SCRIPT)
    assert page_state(changed)["revision"] == 1
    assert "<html" not in changed.text
    assert "Accept" in changed["Vary"]


def test_the_home_screen_app_opens_on_its_own_link(client, game):
    assert client.get(url("manifest", game.group)).json()["start_url"] == url("group", game.group)
    watcher = client.get(f"/g/{watch_key(game)}/app.webmanifest").json()
    assert watcher["start_url"] == url("game", game, watching=True)


def test_phones_share_one_reading_of_a_change_but_not_a_seat(game, django_assert_num_queries):
    own, address = Client(), url("game", game)
    sam = game.seats.get(number=2).player_id
    own.cookies["kings_me"] = f"{game.group.pk}:{sam}"
    assert page_state(own.get(address, headers=SCRIPT))["me"] == sam
    with django_assert_num_queries(2):
        assert page_state(Client().get(address, headers=SCRIPT))["me"] is None
