import json
import resource

import pytest
from django.db import OperationalError, connection

from tests import table

from .caller import sams_total, save, start_game


def test_a_database_restart_loses_nothing_and_needs_no_help(hosted, postgres):
    game = start_game(hosted.start())
    assert save(hosted, game, 1, 20).status == 200
    postgres.stop()
    try:
        refused = save(hosted, game, 2, 17)
        assert (refused.status, refused.headers["Retry-After"]) == (503, "3")
        assert json.loads(refused.text)["reason"].startswith("Not saved")
        assert [hosted.get(path).status for path in ("/healthz", game, f"{game}?since=1")] == [503] * 3
    finally:
        postgres.start()
    assert save(hosted, game, 2, 17).status == 200
    assert sams_total(hosted, game) == 37

    # Every thread now holds a connection, and a quick restart leaves them all dead.
    for path, status in (("/healthz", 200), (f"{game}?since=2", 204)):
        assert {hosted.get(path).status for _ in range(30)} == {status}
        postgres.stop()
        postgres.start()
        assert {hosted.get(path).status for _ in range(30)} == {status}

    assert "Service Unavailable: /g/[hidden]/" in hosted.output
    assert game.split("/")[2] not in hosted.output


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_disk_that_takes_no_more_loses_nothing_and_needs_no_help(kings):
    game = start_game(kings.start())
    assert save(kings, game, 1, 20).status == 200
    _, most = roomy = resource.prlimit(kings.process.pid, resource.RLIMIT_FSIZE)
    written = (kings.data / "kings.sqlite3-wal").stat().st_size
    for room in (0, 10_000):  # no room at all, then room to count the request but not to save it
        resource.prlimit(kings.process.pid, resource.RLIMIT_FSIZE, (written + room, most))
        refused = save(kings, game, 2, 17)
        assert (refused.status, json.loads(refused.text)["reason"][:9]) == (503, "Not saved")
        assert sams_total(kings, game) == 20
    resource.prlimit(kings.process.pid, resource.RLIMIT_FSIZE, roomy)
    assert save(kings, game, 2, 17).status == 200
    assert sams_total(kings, game) == 37


def test_without_javascript_the_form_is_offered_again(client, game):
    def full(*query):
        raise OperationalError("database or disk is full")

    path = table.url("hand", game, 1)
    with connection.execute_wrapper(full):
        page = client.post(
            path, {"score-2": "37"}, headers={"host": "localhost", "origin": "http://localhost"}
        )
    assert page.status_code == 503
    assert 'name="score-2" value="37"' in page.text
