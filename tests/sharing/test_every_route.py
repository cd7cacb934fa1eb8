"""Each route as an owner, a player, both kinds of watcher and a stranger."""

import re
from html import unescape
from io import BytesIO
from itertools import product
from zipfile import ZipFile, is_zipfile

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from scorekeeper import keys
from scorekeeper.actions.games import set_deleted, set_details
from scorekeeper.actions.groups import create_group, rename_group
from scorekeeper.actions.rounds import start_tables
from scorekeeper.actions.starting import rematch
from scorekeeper.models import Role
from scorekeeper.queries import group_key, owner_key, watch_key
from scorekeeper.rules import STANDARD
from scorekeeper.views.app.group_data import RECENT_GAMES
from tests.posting import SCRIPT, hand_form
from tests.routes import KEYED_ROUTES, ROUTES
from tests.table import new_request_key, play, play_through, start, url

# Each lets in one more kind of link.
POLICIES = (
    "owner_required",
    "player_required",
    "group_watcher_required",
    "watcher_required",
)
OWNERS_ONLY = {
    *("erase", "import", "files", "group_export", "group_csv", "group_xlsx", "delete", "restore"),
    *("rule_sets", "new_rule_set", "rule_set", "delete_rule_set"),
    *("new_season", "edit_season", "delete_season", "leave_out", "count_again", "take_back_import"),
}
MARKUP = "<b x='1'>\"&"
ANY_WRITE = hand_form(
    [0, 9], shown=[3, 0], start="", player=["A", "B"], name="Kim", change=1, seat=1, old="x"
)


@pytest.fixture
def game(group):
    """Return a finished and rematched game, whose pages have every kind of link on them."""
    rename_group(group, MARKUP)
    game = play_through(start(group, [MARKUP, "Sam"]))
    rematch(set_details(game, new_request_key(), MARKUP, MARKUP, game.played_on), new_request_key())
    return game


def database_rows():
    return [
        list(model.objects.order_by("pk").values())
        for model in apps.get_app_config("scorekeeper").get_models()
    ]


def links_strongest_first(game):
    return [*(group_key(game.group, role) for role in Role), watch_key(game)]


def response_as_text(response):
    """Return a response's headers, cookies and body, with a workbook unzipped."""
    body = response.getvalue()
    if is_zipfile(BytesIO(body)):
        with ZipFile(BytesIO(body)) as workbook:
            body = b"".join(map(workbook.read, workbook.namelist()))
    return f"{response.headers} {response.cookies} {body.decode(errors='replace')}"


def test_every_route_has_a_policy_that_fits_its_address():
    assert len(KEYED_ROUTES) > 30
    for route in ROUTES:
        assert route.policy in (POLICIES if route in KEYED_ROUTES else ("public",)), route
    assert {route.name for route in KEYED_ROUTES if route.policy == "owner_required"} == OWNERS_ONLY


@pytest.mark.parametrize("route", KEYED_ROUTES, ids=str)
def test_a_route_admits_only_its_roles_and_holds_no_stronger_key(route, game):
    before, secret = database_rows(), owner_key(game.group)

    response = Client().get(route.address(secret, game))
    assert response.status_code in (200, 204, 302, 405)
    assert "noindex" in response["X-Robots-Tag"]
    if response.status_code != 204:
        assert "default-src 'none'" in response["Content-Security-Policy"]
        assert "unsafe" not in response["Content-Security-Policy"]
    if "html" in response["Content-Type"]:
        assert MARKUP not in response_as_text(response)
    assert Client(enforce_csrf_checks=True).post(route.address(secret, game), ANY_WRITE).status_code == 403

    links = links_strongest_first(game)
    allowed = (204,) if route.name.endswith("_events") else (200,)
    for weakness, key in list(enumerate(links))[1:]:
        address, is_player = route.address(key, game), weakness == 1
        let_in = POLICIES.index(route.policy) >= weakness
        purposes = ("scoring", "owning", "following") if "share" in route.name else ("",)
        for headers, purpose in product(({}, SCRIPT), purposes):
            response = Client().get(address, {"for": purpose}, headers=headers, follow=True)
            assert response.status_code in ((*allowed, *[405] * is_player) if let_in else (403,))
            sent = f"{response.redirect_chain} {response_as_text(response)}"
            assert [stronger for stronger in links[:weakness] if stronger in sent] == []
            if not (is_player and let_in):
                assert Client().post(address, ANY_WRITE, headers=headers).status_code == 403
    assert database_rows() == before

    strangers = [keys.new_key()]
    if {"game_id", "player_id"} & set(route.arguments):
        strangers.append(create_group("Next door").key)
    if "game_id" in route.arguments:
        strangers.append(watch_key(game.rematches.get()))
    for key in strangers:
        address = route.address(key, game)
        assert Client().get(address, {"since": game.revision + 2}).status_code == 404
        assert Client().post(address, ANY_WRITE).status_code in (404, 405)


@pytest.mark.parametrize("role", [Role.PLAYER, Role.WATCHER])
def test_no_page_offers_what_its_link_may_not_do(game, role):
    set_deleted(play(start(game.group), [0, 4, 5, 6]), new_request_key(), True)
    start_tables(game.group, new_request_key(), [["Ann", "Bo"], ["Cy", "Di"]], STANDARD)
    key, client = group_key(game.group, role), Client()
    owners_only = {route.name for route in KEYED_ROUTES if route.policy == "owner_required"}
    pages = {route.address(key, game) for route in KEYED_ROUTES} | {
        url("history", game.group, role=role) + "?show=deleted"
    }
    offered = set()
    for page in pages:
        if (response := client.get(page)).status_code == 200 and "html" in response["Content-Type"]:
            offered |= set(re.findall(r'(?:href|action)="(/g/[^"?#]*)', response.text))
    assert len(offered) > 10
    for address in map(unescape, offered):
        assert resolve(address).url_name not in owners_only
        assert client.get(address).status_code != 403, address


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["table", "deleted", "totals only"])
def test_no_other_kind_of_game_gives_a_stronger_key_away(group, kind):
    start_tables(group, new_request_key(), [["Ann", "Bo"], ["Cy", "Di"]], STANDARD)
    game = play_through(group.games.earliest("pk"))
    if kind == "deleted":
        set_deleted(game, new_request_key(), True)
    group.games.filter(pk=game.pk).update(totals_only=kind == "totals only")
    links = links_strongest_first(game)
    for weakness, route, headers in product((1, 2, 3), KEYED_ROUTES, ({}, SCRIPT)):
        response = Client().get(route.address(links[weakness], game), headers=headers)
        sent = response_as_text(response)
        assert [stronger for stronger in links[:weakness] if stronger in sent] == [], route


def test_no_page_asks_more_of_the_database_as_the_group_grows(game):
    def queries():
        counts = {}
        for route in KEYED_ROUTES:
            address = route.address(owner_key(game.group), game)
            with CaptureQueriesContext(connection) as captured:
                Client().get(address).getvalue()
            counts[route.name] = len(captured)
        return counts

    for _ in range(RECENT_GAMES):
        play_through(start(game.group, [MARKUP, "Sam"]))
    few = queries()
    for extra in range(4):
        play_through(start(game.group, [MARKUP, "Sam", f"Guest {extra}"]), 13 - extra % 2)
    assert queries() == few
