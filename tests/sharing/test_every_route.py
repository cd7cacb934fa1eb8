"""Each route as an owner, a player, both kinds of watcher and a stranger."""

import re
from datetime import date
from functools import partial
from html import unescape
from io import BytesIO
from itertools import product
from zipfile import ZipFile, is_zipfile

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from scorekeeper import keys
from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.games import set_deleted, set_details
from scorekeeper.actions.groups import create_group, rename_group
from scorekeeper.actions.hands import undo
from scorekeeper.actions.past_games import add_past_game, correct_past_game
from scorekeeper.actions.rounds import start_tables
from scorekeeper.actions.starting import rematch
from scorekeeper.models import Game, Player, Role
from scorekeeper.models.change import IDLE
from scorekeeper.queries import group_key, owner_key, sheet_of, undo_and_redo, watch_key
from scorekeeper.rules import STANDARD
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.views.app.group_data import RECENT_GAMES
from tests.commands import command, hand_command
from tests.posting import SCRIPT, hand_form, post, send, stored_points
from tests.routes import KEYED_ROUTES, ROUTES
from tests.table import close, correct_hand, new_request_key, play, play_through, start, url

# Each lets in one more kind of link.
POLICIES = (
    "owner_required",
    "player_required",
    "group_watcher_required",
    "watcher_required",
)
OWNERS_ONLY = {
    *("erase", "import", "changes", "settle_proposal", "delete", "restore"),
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


def history_of(game):
    """Return all that is stored about a game and its players, apart from its revision and idle requests."""
    games = Game.objects.filter(pk=game.pk).values(
        "title", "note", "played_on", "left_out", "deleted_at", "stopped"
    )
    players = Player.objects.filter(seats__game=game).order_by("pk").values()
    return sheet_of(games.model.objects.get(pk=game.pk)), *map(
        list, (games, players, game.changes.exclude(IDLE).values())
    )


def every_write(game):
    """Return a form for each change that any page can make to a game or to its first player."""
    done, undone = (game.changes.filter(status=status).last() for status in ("done", "undone"))
    shown = [sheet_of(game).points(1, seat) for seat in sheet_of(game).seats]
    details = game.changes.filter(after__has_key="details", status="noted").earliest("pk")
    return [
        hand_form([9, 0], shown=["" if each is None else each for each in shown], confirmed=1),
        {"title": "", "note": "", "played_on": "2020-01-01"},
        {"played_on": "2020-01-01", "rules": "Kings", "name1": "Al", "total1": 1, "name2": "Bo", "total2": 2},
        {"step": "undo", "change": done.pk},
        {"step": "redo", "change": undone.pk},
        {"step": "undo details", "change": details.pk},
        {"change": game.group.group_changes.get().pk},
        {"hands": 14},
        {"start": 1, "hand": 1, "points": 50},
        {"name": "Kim", "colour": 3},
        {"into": sheet_of(game).seat(2).player_id},
    ]


@pytest.fixture(params=["with hands", "totals only"])
def old_game(request, group):
    """A finished game with a title, a renamed player, and a change each to undo and to redo."""
    if request.param == "with hands":
        game = correct_hand(play_through(start(group, ["Al", "Bo"])), 2, [0, 77])
    else:
        sheets = [past_sheet(STANDARD, [("Al", total), ("Bo", 300)]) for total in (100, 110, 120)]
        game = add_past_game(group, new_request_key(), sheets[0], date(2024, 5, 4))
        for sheet in sheets[1:]:
            game = correct_past_game(game, new_request_key(), sheet, game.played_on)
    undo(game, new_request_key(), undo_and_redo(game)[0].id)
    edit_player(group.players.get(name="Al"), "Alan", "", hidden=False)
    return set_details(game, new_request_key(), "Christmas", "Snow", game.played_on)


def routes_that_change(game, role):
    """Send every write to every route by that link, and return the names of those that changed the game."""
    before, changed = history_of(game), set()
    commands = [
        hand_command(game, 1, [9, 0], shown=stored_points(game, 1)),
        command(game, "undo", change=undo_and_redo(game)[0].id),
        command(game, "redo", change=undo_and_redo(game)[1].id),
        command(game, "length", hands=14),
    ]
    key, client = group_key(game.group, role), Client()
    tries = [("command", partial(send, client, game.group, sent, role=role)) for sent in commands]
    for route, form in product(KEYED_ROUTES, every_write(game)):
        tries.append((route.name, partial(post, client, route.address(key, game), **form)))
    for name, attempt in tries:
        with transaction.atomic():
            if attempt().status_code not in (400, 403, 405) and history_of(game) != before:
                changed.add(name)
            transaction.set_rollback(True)
    return changed


@pytest.mark.slow
def test_a_players_link_changes_a_game_until_it_closes_and_then_by_no_route(old_game):
    while_open = {"game_details", "step", "edit_player", "undo_in_group"}
    while_open |= (
        {"correct_past_game"} if old_game.totals_only else {"command", "hand", "people", "game_rules"}
    )
    assert routes_that_change(old_game, Role.PLAYER) == while_open
    assert routes_that_change(close(old_game), Role.PLAYER) == set()
    assert routes_that_change(old_game, Role.OWNER) >= while_open


@pytest.mark.parametrize("totals_only", [False, True])
def test_no_route_shows_a_watcher_a_deleted_games_title_or_note(group, totals_only):
    game = play_through(start(group))
    set_deleted(
        set_details(game, new_request_key(), "Secret", "Secret", game.played_on), new_request_key(), True
    )
    group.games.update(totals_only=totals_only)
    for key, route, headers in product(links_strongest_first(game)[2:], KEYED_ROUTES, ({}, SCRIPT)):
        assert "ecret" not in response_as_text(Client().get(route.address(key, game), headers=headers)), route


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
