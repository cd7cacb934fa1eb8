"""Server-sent events, from the real server."""

import asyncio
import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from kingsserver.live import streams, watcher
from scorekeeper.actions import editing_players, games, groups, roster
from scorekeeper.actions.erasing import close_group, purge_group
from scorekeeper.keys import new_key
from scorekeeper.queries import owner_key, watch_key
from scorekeeper.topics import Topic
from scorekeeper.views.events import TOPIC
from tests import table

from .caller import post, save, start_game
from .conftest import wait_until
from .stream import Stream

NO_SWEEPS = """
import django, os
os.environ["DJANGO_SETTINGS_MODULE"] = "kingsapp.settings"
django.setup()
from kingsapp import cli
from kingsserver.live import watcher
watcher._SWEEP_SECONDS = 3600
cli.main([])
"""


@pytest.fixture
def follow(monkeypatch, request):
    monkeypatch.setattr(watcher, "_SWEEP_SECONDS", 0.02)
    server = request.getfixturevalue("server")
    with ExitStack() as stack:
        yield lambda path: stack.enter_context(Stream(server.port, path))


@pytest.fixture
def db(transactional_db):
    """Commit what a test stores, so that the server's threads see it."""


@pytest.mark.parametrize("watching", [False, True])
def test_a_game_sends_its_revision_at_once_and_after_each_change(game, follow, watching):
    stream = follow(table.url("game_events", game, watching=watching))
    headers = stream.response.headers
    assert (headers.get_content_type(), headers["Cache-Control"]) == ("text/event-stream", "no-store")
    assert (headers["Content-Encoding"], headers["X-Accel-Buffering"]) == (None, "no")
    assert stream.event() == {"data": "0"}
    table.play(table.start(game.group), [0, 5, 6, 7], [0, 5, 6, 7])
    table.play(game, [0, 5, 6, 7])
    assert stream.next_value() == "1"


@pytest.mark.parametrize("watching", [False, True])
def test_a_change_comes_with_the_game_as_that_link_may_see_it(client, game, follow, watching):
    stream = follow(table.url("game_events", game, watching=watching))
    assert stream.event() == {"data": "0"}
    table.play(game, [0, 5, 6, 7])
    sent = stream.event()
    fetched = client.get(table.url("game", game, watching=watching), headers={"Accept": "application/json"})
    assert (sent["event"], json.loads(sent["data"]) | {"me": None}) == ("game", fetched.json())
    assert stream.event() == {"data": "1"}


def test_a_game_that_cannot_be_described_still_sends_its_revision(game, follow, monkeypatch):
    monkeypatch.setattr(watcher, "shared_game_data", lambda *_: 1 / 0)
    stream = follow(table.url("game_events", game))
    assert stream.event() == {"data": "0"}
    table.play(game, [0, 5, 6, 7])
    assert stream.event() == {"data": "1"}


def test_a_group_sends_a_new_stamp_after_every_kind_of_change(game, group, follow):
    stream = follow(table.url("group_events", group))
    stamps = [stream.next_value()]
    for change in (
        lambda: table.play(game, [0, 5, 6, 7]),
        lambda: table.start(group),
        lambda: games.set_deleted(game, table.new_request_key(), True),
        lambda: roster.get_or_add_player(group, "Priya"),
        lambda: editing_players.edit_player(group.players.get(name="Priya"), "Priya", "P", hidden=True),
        lambda: groups.rename_group(group, "The Cabin"),
    ):
        change()
        while (stamp := stream.next_value()) in stamps:
            pass
        stamps.append(stamp)
    assert None not in stamps
    assert "gone" not in stamps


def test_a_quiet_stream_has_heartbeats(game, follow, monkeypatch):
    monkeypatch.setattr(streams, "BEAT_SECONDS", 0.01)
    stream = follow(table.url("game_events", game))
    assert stream.event() in ({"data": "0"}, {"event": "beat", "data": "."})
    assert {"event": "beat", "data": "."} in [stream.event(), stream.event()]


def test_only_a_replaced_links_streams_end(game, group, follow):
    old = table.url("game_events", game)
    scorer, whole = follow(old), follow(table.url("group_events", group))
    onlooker = follow(table.url("game_events", game, watching=True))
    assert all(stream.next_value() for stream in (scorer, whole, onlooker))
    groups.replace_link(group, owner_key(group))
    assert [scorer.next_value(), scorer.next_value(), whole.next_value(), whole.next_value()] == [
        "gone",
        None,
        "gone",
        None,
    ]
    assert follow(old).response.status == 410
    table.play(game, [0, 5, 6, 7])
    assert onlooker.next_value() == "1"


def test_erasing_the_group_ends_its_streams(game, group, follow):
    path = table.url("game_events", game, watching=True)
    stream = follow(path)
    assert stream.next_value() == "0"
    close_group(group, group.name)
    list(purge_group(group))
    assert [stream.next_value(), stream.next_value()] == ["gone", None]
    assert follow(path).response.status == 404


def test_a_stream_needs_the_access_that_its_page_needs(game, group, follow):
    other = table.start(group)
    assert follow(f"/g/{new_key()}/games/{game.pk}/events/").response.status == 404
    assert follow(f"/g/{watch_key(other)}/games/{game.pk}/events/").response.status == 404
    assert follow(f"/g/{watch_key(game)}/events/").response.status == 403


def test_no_stream_is_kept_for_a_page_that_left_while_it_was_let_in():
    """Hypercorn reports a disconnection only once, so a stream that began after it would never end."""
    scope, sent = {"type": "http"}, []

    async def django(scope, receive, send):
        await receive()
        scope[TOPIC] = Topic("key", 1)
        await send({"type": "http.response.start", "status": 204, "headers": []})

    async def receive():
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message.get("status"))

    with ThreadPoolExecutor(1) as thread:  # Playwright may be running an event loop in this one
        thread.submit(asyncio.run, streams.Streams(django, watcher.Watcher())(scope, receive, send)).result()
    assert sent == [204]


@pytest.fixture
def few_files(monkeypatch):
    monkeypatch.setattr(streams, "allow_many_files", lambda: 1)


def test_pages_are_told_to_poll_under_wsgi_and_when_the_server_is_full(few_files, game, client, follow):
    path = table.url("game_events", game)
    assert client.get(path).status_code == 204
    with follow(path) as first:
        assert first.next_value() == "0"
        assert follow(path).response.status == 204
    wait_until(lambda: follow(path).response.status == 200)


def test_a_save_is_pushed_without_waiting_for_a_sweep_even_by_another_process(either_database):
    either_database.program = [either_database.program[0], "-c", NO_SWEEPS]
    either_database.settings["KINGS_WORKERS"] = "1"
    game = start_game(either_database.start())
    with ExitStack() as stack:
        saver = either_database
        if "DATABASE_URL" in either_database.settings:
            saver = stack.enter_context(
                type(either_database)(either_database.folder / "second", **either_database.settings)
            ).start()
        stream = stack.enter_context(Stream(either_database.port, f"{game}events/"))
        assert stream.next_value() == "0"
        save(saver, game, 1, 20)
        assert stream.next_value() == "1"
        post(saver, f"{game}share/", old=game.split("/")[2])
        assert stream.next_value() == "gone"


def test_a_restore_is_noticed_and_ctrl_c_ends_streams_quietly(either_database):
    game = start_game(either_database.start())
    either_database.do("backup", "before.sqlite3")
    save(either_database, game, 1, 20)
    with ExitStack() as stack:
        phones = [stack.enter_context(Stream(either_database.port, f"{game}events/")) for _ in range(20)]
        assert {phone.next_value() for phone in phones} == {"1"}
        either_database.do("restore", "before.sqlite3")
        assert {phone.next_value() for phone in phones} == {"0"}
        printed = either_database.output
        assert either_database.stop() == 0
        assert {phone.next_value() for phone in phones} == {None}
    assert either_database.output == printed


def test_streams_outlast_a_restart_of_postgresql(hosted, postgres):
    game = start_game(hosted.start())
    with Stream(hosted.port, f"{game}events/") as stream:
        assert stream.next_value() == "0"
        postgres.stop()
        postgres.start()
        assert save(hosted, game, 1, 20).status == 200
        assert stream.next_value() == "1"


def test_workers_do_not_outlive_a_killed_supervisor(hosted):
    assert hosted.start().get("/healthz").status == 200
    pid = hosted.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert len(children) >= 2
    os.kill(pid, signal.SIGKILL)
    wait_until(lambda: not any(map(is_running, children)))


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
