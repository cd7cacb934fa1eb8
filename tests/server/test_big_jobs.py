"""Exports, imports and erasing of many games, on the real server."""

import json
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from http.client import HTTPConnection, IncompleteRead
from io import BytesIO
from threading import Event
from urllib.parse import urlencode

import pytest
from django.utils import timezone
from openpyxl import load_workbook

from kingsserver.serving.asgi import THREADS
from scorekeeper import jobs
from scorekeeper.actions import erasing, importing
from scorekeeper.actions.groups import create_group
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.importing.plan import plan_import
from scorekeeper.models import Game, Group, Player, Score
from scorekeeper.views import exporting
from tests import table
from tests.importing.samples import read, store
from tests.importing.test_importing import MANY, PageFields
from tests.process import PATIENCE_SECONDS

from .caller import POSTING
from .conftest import wait_until

HELD_AT = jobs.FEW_GAMES + 2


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


@pytest.fixture
def turn_taken(ask, big, monkeypatch):
    """An export that has its turn until the block ends. Gives its response, and the games read so far."""
    go_on, exported, real = Event(), [], exporting.records_of

    def held_back(group, **options):
        for record in real(group, **options):
            exported.append(record)
            if len(exported) == HELD_AT:
                go_on.wait(PATIENCE_SECONDS)
            yield record

    @contextmanager
    def taken():
        monkeypatch.setattr(exporting, "records_of", held_back)
        first = ask(table.url("group_xlsx", big))
        wait_until(lambda: len(exported) == HELD_AT)
        monkeypatch.setattr(exporting, "records_of", real)
        try:
            yield first, exported
        finally:
            go_on.set()

    return taken


def read_until(response, words):
    while words not in (line := response.readline().decode()):
        assert line, f"The page ended without {words!r}."


def test_exports_take_turns_while_tables_and_small_jobs_go_on(ask, big, game, turn_taken):
    with turn_taken() as (first, exported):
        assert first.read(2) == b"PK"  # a workbook is sent as it is written
        waiting = [ask(table.url("group_export", big)) for _ in range(THREADS + 1)]
        scores = {f"score-{seat}": 10 * (seat - 1) for seat in range(1, 5)}
        shown = {f"shown-{seat}": "" for seat in range(1, 5)}
        assert (
            ask(table.url("hand", game, 1), request=table.new_request_key(), **scores, **shown).status == 302
        )
        assert json.load(ask(table.url("group_export", game.group)))["games"][0]["totals"]["Lee"] == 30
    assert load_workbook(BytesIO(b"PK" + first.read()))["Games"].max_row > 250
    assert len(exported) == 250
    assert {len(json.load(response)["games"]) for response in waiting} == {250}


def test_an_abandoned_export_stops_and_gives_up_its_turn(ask, big, turn_taken, monkeypatch):
    seen, real = [], jobs.Job.join_queue
    monkeypatch.setattr(jobs.Job, "join_queue", lambda job: seen.append(job) or real(job))
    with turn_taken() as (first, exported):
        first.leave()
        wait_until(seen[0]._is_abandoned)
    assert len(json.load(ask(table.url("group_export", big)))["games"]) == 250
    assert len(exported) == HELD_AT


def test_an_export_that_fails_does_not_look_complete(ask, big, monkeypatch):
    monkeypatch.setattr(exporting, "records_of", lambda group, **options: (1 / 0 for _ in "x"))
    with pytest.raises(IncompleteRead):
        ask(table.url("group_csv", big)).read()


def test_an_import_says_that_it_is_waiting_and_then_how_far_it_is(ask, client, group, turn_taken):
    address = table.url("import", group)
    fields = PageFields(client.post(address, {"file": BytesIO(MANY)})).fields
    del fields["csrfmiddlewaretoken"]
    with turn_taken():
        page = ask(address, **fields, confirm="", padding="x" * 40_000)
        read_until(page, "Waiting in line, with 1 ahead…")
    read_until(page, "Saving 100 of 250 games")
    read_until(page, "Imported 250 games.")
    assert group.games.filter(deleted_at=None).count() == 250


def test_erasing_closes_the_group_at_once_and_finishes_though_nobody_watches(ask, group, turn_taken):
    store(group, MANY)
    address = table.url("erase", group)
    with turn_taken():
        page = ask(address, name=group.name)
        read_until(page, "Waiting in line, with 1 ahead…")
        assert ask(address).status == 404
        page.leave()
    wait_until(lambda: not Group.objects.filter(pk=group.pk).exists())
    assert Game.objects.count() == 250


def test_a_browser_shows_each_step_as_it_arrives(phone, group, turn_taken):
    store(group, MANY)
    page = phone(table.url("erase", group))
    waiting = page.get_by_role("heading", name="Waiting in line, with 1 ahead…")
    with turn_taken():
        page.get_by_label("To confirm").fill(group.name)
        page.get_by_role("button", name="Erase for good").click(no_wait_after=True)
        waiting.wait_for()
    page.get_by_role("heading", name="The Lake House has been erased.").wait_for()
    waiting.wait_for(state="hidden")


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
