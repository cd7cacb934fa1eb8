"""Exports, imports and erasing of many games, on the real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import timedelta
from http.client import HTTPConnection, IncompleteRead
from io import BytesIO
from threading import Event
from urllib.parse import urlencode

import pytest
from django.utils import timezone

from kingsserver.serving.asgi import EXPORTS_AT_ONCE, READING_THREADS
from scorekeeper.actions import erasing, importing
from scorekeeper.actions.groups import create_group
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.importing.plan import plan_import
from scorekeeper.models import Game, Group, Player, Score
from scorekeeper.views import exporting
from scorekeeper.views.app import screens
from tests import table
from tests.importing.samples import read, store
from tests.importing.test_importing import MANY, PageFields
from tests.posting import hand_form
from tests.process import PATIENCE_SECONDS

from .caller import POSTING
from .conftest import wait_until


@pytest.fixture
def db(transactional_db):
    """Commit what a test stores, so that the server's threads see it."""


@pytest.fixture
def big(db):
    group = create_group("The Big House").group
    store(group, MANY)
    return group


@pytest.fixture
def ask(server):
    """Sends a request, and returns its response as soon as the headers are in."""
    with ExitStack() as stack:

        def send(path, **fields):
            connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
            stack.enter_context(closing(connection))
            connection.request("POST" if fields else "GET", path, urlencode(fields, doseq=True), POSTING)
            response = connection.getresponse()
            response.leave = connection.close
            return response

        yield send


def read_until(response, words):
    while words not in (line := response.readline().decode()):
        assert line, f"The page ended without {words!r}."


def test_only_a_few_exports_run_at_once_and_tables_go_on(ask, server, big, game, monkeypatch):
    go_on, begun, real = Event(), [], exporting.records_of

    def held_back(group, **options):
        begun.append(group)
        go_on.wait(PATIENCE_SECONDS)
        yield from real(group, **options)

    monkeypatch.setattr(exporting, "records_of", held_back)
    address = table.url("group_export", big)
    with ThreadPoolExecutor(READING_THREADS + 1) as pool:
        exports = [pool.submit(lambda: json.load(ask(address))) for _ in range(READING_THREADS + 1)]
        try:
            wait_until(lambda: len(begun) == EXPORTS_AT_ONCE)
            assert ask(table.url("hand", game, 1), **hand_form([0, 10, 20, 30])).status == 302
            assert len(begun) == EXPORTS_AT_ONCE
            with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)) as other:
                other.request("GET", address, headers={"Content-Length": "500000000"})
                assert other.getresponse().status == 413
            with closing(HTTPConnection("127.0.0.1", server.port)) as leaver:
                leaver.request("GET", address)
            assert ask("/healthz").status == 200
        finally:
            go_on.set()
    assert {len(export.result()["games"]) for export in exports} == {250}
    ask(address).read()
    assert len(begun) == len(exports) + 1


def test_a_server_swamped_with_readers_still_saves_and_skips_those_who_left(ask, server, game, monkeypatch):
    go_on, begun, real = Event(), [], screens.game_data

    def held_back(*arguments):
        begun.append(arguments)
        go_on.wait(PATIENCE_SECONDS)
        return real(*arguments)

    monkeypatch.setattr(screens, "game_data", held_back)
    address = table.url("game", game)
    with ThreadPoolExecutor(READING_THREADS) as pool:
        pages = [pool.submit(ask, address) for _ in range(READING_THREADS)]
        try:
            wait_until(lambda: len(begun) == READING_THREADS)
            with closing(HTTPConnection("127.0.0.1", server.port)) as leaver:
                leaver.request("GET", address)
            assert ask(table.url("hand", game, 1), **hand_form([0, 10, 20, 30])).status == 302
        finally:
            go_on.set()
    assert {page.result().status for page in pages} | {ask(address).status} == {200}
    assert len(begun) == READING_THREADS + 1


def test_an_export_that_fails_does_not_look_complete(ask, big, monkeypatch):
    monkeypatch.setattr(exporting, "records_of", lambda group, **options: (1 / 0 for _ in "x"))
    with pytest.raises(IncompleteRead):
        ask(table.url("group_csv", big)).read()


def test_an_import_says_how_far_it_is(ask, client, group):
    address = table.url("import", group)
    fields = PageFields(client.post(address, {"file": BytesIO(MANY)})).fields
    del fields["csrfmiddlewaretoken"]
    page = ask(address, **fields, confirm="")
    read_until(page, "Saving 100 of 250 games")
    read_until(page, "Imported 250 games.")
    assert group.games.filter(deleted_at=None).count() == 250


def test_erasing_closes_the_group_at_once_and_finishes_though_nobody_watches(ask, big, group):
    store(group, MANY)
    address = table.url("erase", group)
    page = ask(address, name=group.name)
    assert ask(address).status == 404
    page.leave()
    wait_until(lambda: not Group.objects.filter(pk=group.pk).exists())
    assert Game.objects.count() == 250


def test_a_browser_shows_each_step_as_it_arrives(phone, big, monkeypatch):
    go_on, real = Event(), erasing._delete_games
    monkeypatch.setattr(erasing, "_delete_games", lambda ids: go_on.wait(PATIENCE_SECONDS) and real(ids))
    page = phone(table.url("erase", big))
    first = page.get_by_role("heading", name="Erasing 0 of 250 games…")
    page.get_by_label("To confirm").fill(big.name)
    try:
        page.get_by_role("button", name="Erase for good").click(no_wait_after=True)
        first.wait_for()
    finally:
        go_on.set()
    page.get_by_role("heading", name="The Big House has been erased.").wait_for()
    first.wait_for(state="hidden")


def test_erasing_shows_its_progress(client, big):
    page = client.post(table.url("erase", big), {"name": big.name}).getvalue().decode()
    assert page.index("Erasing 100 of 250 games") < page.index("The Big House has been erased.")
    assert (Group.objects.count(), Score.objects.count()) == (0, 0)


def test_an_unfinished_import_is_invisible_and_holds_no_lock(ask, client, group):
    al = get_or_add_player(group, "Al")
    page = table.url("player", group, al.pk)
    before = client.get(page).text.count("/games/")
    counts = plan_import(group, read(MANY)).carry_out()
    assert next(counts) == 100
    assert (group.games.count(), group.players.count()) == (0, 1)
    assert client.get(page).text.count("/games/") == before
    # Another connection writes meanwhile, and enrols a player whom the import was about to add.
    started = ask(
        table.url("plain_group", group), request=table.new_request_key(), player=["Al", "jo"], start="1"
    )
    assert started.status == 302
    assert list(counts) == [200, 250]
    assert {player.name: player.seats.count() for player in Player.objects.all()} == {"Al": 251, "jo": 251}
    assert (Group.objects.count(), group.links.count()) == (1, 254)


def test_the_same_import_sent_twice_at_once_adds_its_games_once(group):
    first, second = (plan_import(group, read(MANY)).carry_out() for _ in range(2))
    assert (next(first), next(second)) == (100, 100)
    assert (list(first)[-1], list(second)[-1]) == (250, 0)
    assert (Game.objects.count(), Player.objects.count(), Group.objects.count()) == (250, 2, 1)


def test_what_a_crash_leaves_is_cleared_away_but_not_a_running_import(big, game, monkeypatch):
    erasing.close_group(big, big.name)
    monkeypatch.setattr(importing, "purge_group", lambda staging: [])
    next(plan_import(game.group, read(MANY)).carry_out())
    erasing.purge_leftovers()
    assert (Group.objects.count(), Game.objects.count()) == (2, 101)
    later = timezone.now() + timedelta(hours=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    erasing.purge_leftovers()
    assert (Group.objects.get(), Game.objects.get(), Player.objects.count()) == (game.group, game, 4)
