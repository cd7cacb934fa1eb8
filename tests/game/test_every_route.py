"""Each route as a scorer, a watcher and a stranger."""

from io import BytesIO
from zipfile import ZipFile, is_zipfile

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from scorekeeper import keys
from scorekeeper.actions.games import set_details
from scorekeeper.actions.groups import create_group, rename_group
from scorekeeper.actions.starting import rematch
from scorekeeper.queries import scoring_key, watch_key
from tests.routes import KEYED, ROUTES
from tests.table import new_key, play_through, start

from .posting import SCRIPT, hand_form

MARKUP = "<b x='1'>\"&"
ANY_WRITE = hand_form(
    [0, 9], shown=[3, 0], start="", player=["A", "B"], name="Kim", change=1, seat=1, old="x"
)


@pytest.fixture
def game(group):
    """Finished and rematched, so that its pages have every kind of link on them."""
    rename_group(group, MARKUP)
    game = play_through(start(group, [MARKUP, "Sam"]))
    rematch(set_details(game, new_key(), MARKUP, MARKUP, game.played_on), new_key())
    return game


def everything_stored():
    return [
        list(model.objects.order_by("pk").values())
        for model in apps.get_app_config("scorekeeper").get_models()
    ]


def all_that_was_sent(response):
    body = response.getvalue()
    if is_zipfile(BytesIO(body)):
        with ZipFile(BytesIO(body)) as workbook:
            body = b"".join(map(workbook.read, workbook.namelist()))
    return f"{response.headers} {response.cookies} {body.decode(errors='replace')}"


def test_every_route_has_a_policy_that_fits_its_address():
    assert len(KEYED) > 30
    for route in ROUTES:
        assert route.policy in (("scorers", "watchers") if route in KEYED else ("public",)), route


@pytest.mark.parametrize("route", KEYED, ids=str)
def test_scorer_watcher_and_stranger(route, game):
    before, secret = everything_stored(), scoring_key(game.group)

    response = Client().get(route.address(secret, game))
    assert response.status_code in (200, 204, 302, 405)
    assert "noindex" in response["X-Robots-Tag"]
    if response.status_code != 204:
        assert "default-src 'none'" in response["Content-Security-Policy"]
        assert "unsafe" not in response["Content-Security-Policy"]
    if "html" in response["Content-Type"]:
        assert MARKUP not in all_that_was_sent(response)
    assert Client(enforce_csrf_checks=True).post(route.address(secret, game), ANY_WRITE).status_code == 403

    watched = route.address(watch_key(game), game)
    for headers in ({}, SCRIPT):
        response = Client().get(watched, {"for": "scoring"}, headers=headers, follow=True)
        allowed = 204 if route.name.endswith("_events") else 200
        assert response.status_code == (allowed if route.policy == "watchers" else 403)
        assert secret not in all_that_was_sent(response)
        assert Client().post(watched, ANY_WRITE, headers=headers).status_code == 403
    assert everything_stored() == before

    strangers = [keys.new_key()]
    if {"game_id", "player_id"} & set(route.arguments):
        strangers.append(create_group("Next door").key)
    if "game_id" in route.arguments:
        strangers.append(watch_key(game.rematches.get()))
    for key in strangers:
        address = route.address(key, game)
        assert Client().get(address, {"since": game.revision + 2}).status_code == 404
        assert Client().post(address, ANY_WRITE).status_code in (404, 405)


def test_no_page_asks_more_of_the_database_as_the_group_grows(game):
    def queries():
        counts = {}
        for route in KEYED:
            address = route.address(scoring_key(game.group), game)
            with CaptureQueriesContext(connection) as captured:
                Client().get(address).getvalue()
            counts[route.name] = len(captured)
        return counts

    play_through(start(game.group, [MARKUP, "Sam"]))
    few = queries()
    for extra in range(4):
        play_through(start(game.group, [MARKUP, "Sam", f"Guest {extra}"]), 13 - extra % 2)
    assert queries() == few
