"""uvicorn as `kings` runs it."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from kingsserver.limits.sizes import MAX_REQUEST_BYTES
from kingsserver.live.open_files import allow_many_files
from kingsserver.serving.slow_clients import IDLE_SECONDS
from tests.postgres import free_port
from tests.process import PATIENCE_SECONDS
from tests.table import new_request_key

from .caller import POSTING, post, save, start_game
from .conftest import wait_until
from .stream import Stream

IMPATIENT = """
from kingsapp import cli
from kingsserver.serving import slow_clients
slow_clients.IDLE_SECONDS = 1
cli.main([])
"""
ENDLESS_EXPORT = """
import django, os, time
os.environ["DJANGO_SETTINGS_MODULE"] = "kingsapp.settings"
django.setup()
from kingsapp import cli
from scorekeeper.views import exporting
exporting.records_of = lambda *group, **options: map(time.sleep, [3600])
raise SystemExit(cli.main([]))
"""
STALLS = [
    b"",
    b"GET / HTTP/1.1\r\nHost: local",
    b"POST /new/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 500\r\n\r\nname=",
    b"POST /g/x/import/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 500\r\n\r\npasted=",
]


def connect(kings):
    return closing(HTTPConnection("127.0.0.1", kings.port, timeout=PATIENCE_SECONDS))


def poll(connection, game, **headers):
    connection.request("GET", f"{game}?since=0", headers=headers)
    response = connection.getresponse()
    response.read()
    return response.status, response.will_close


def test_over_a_thousand_phones_keep_their_connections(kings):
    if allow_many_files() < 1500:
        pytest.skip("This computer allows too few open files.")
    game = start_game(kings.start())
    with ExitStack() as stack:
        phones = [stack.enter_context(connect(kings)) for _ in range(1100)]
        assert {poll(phone, game) for phone in phones + phones[::50]} == {(204, False)}
        assert poll(phones[0], game, Connection="close") == (204, True)
        assert kings.stop() == 0


def stall(kings, stack, sent):
    stalled = stack.enter_context(socket.create_connection(("127.0.0.1", kings.port), PATIENCE_SECONDS))
    stalled.sendall(sent)
    return stalled


def test_clients_that_stall_while_sending_a_body_are_dropped(kings):
    kings.program = [sys.executable, "-c", IMPATIENT]
    kings.start()
    with ExitStack() as stack:
        for stalled in [stall(kings, stack, sent) for sent in STALLS[2:]]:
            assert stalled.makefile("rb").read().startswith(b"HTTP/1.1 408")
    assert kings.get("/healthz").status == 200


def test_an_upload_that_stalls_is_refused_in_its_phones_language(kings):
    kings.program = [sys.executable, "-c", IMPATIENT]
    with ExitStack() as stack:
        stalled = stall(kings.start(), stack, STALLS[3].replace(b"Host", b"Accept-Language: de\r\nHost"))
        assert b"Nicht gespeichert" in stalled.makefile("rb").read()


def test_stalled_clients_hold_up_neither_a_save_nor_ctrl_c(kings):
    game = start_game(kings.start())
    never_read = f"GET {game} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 400
    printed = kings.output
    with ExitStack() as stack:
        for sent in [*STALLS * 20, *[never_read] * 5]:
            stall(kings, stack, sent)
        assert save(kings, game, 1, 20).status == 200
        kings.process.send_signal(signal.SIGINT)
        assert kings.process.wait(IDLE_SECONDS / 2) == 0
    assert kings.output == printed


def test_a_chunked_form_is_read_and_a_forged_header_is_not(kings):
    form = urlencode({"request": new_request_key(), "name": "Chunks"}).encode()
    made = kings.start().request("POST", "/new/", iter([form[:9], form[9:]]), POSTING)
    assert "Chunks" in kings.get(made.headers["Location"]).text
    underscored = {name.replace("X-C", "X_C"): value for name, value in POSTING.items()}
    assert kings.request("POST", "/new/", form, underscored).status == 403


def test_answers_that_outgrow_the_sockets_buffers_arrive_whole(kings):
    ask = b"GET / HTTP/1.1\r\nHost: localhost\r\n%b\r\n"
    with socket.create_connection(("127.0.0.1", kings.start().port), PATIENCE_SECONDS) as slow:
        slow.sendall(ask % b"" * 499 + ask % b"Connection: close\r\n")
        assert kings.get("/healthz").status == 200
        assert slow.makefile("rb").read().count(b"</html>") == 500


def test_a_body_over_the_limit_is_explained(kings):
    refused = post(kings.start(), "/new/", name="x" * MAX_REQUEST_BYTES)
    assert (refused.status, json.loads(refused.text)["reason"][:26]) == (413, "A form can hold up to 1 MB")


@pytest.mark.parametrize(
    "rest",
    [b"\r\n", b"\r\nname=Alex", b"Expect: 100-continue\r\n\r\n"],
    ids=["nothing sent", "partly sent", "asks first"],
)
def test_a_body_that_is_declared_too_large_is_refused_before_it_is_sent(server, rest):
    head = b"POST /new/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 500000000\r\n"
    with ExitStack() as stack:
        assert stall(server, stack, head + rest).recv(12) == b"HTTP/1.1 413"


def test_a_chunked_body_is_refused_once_it_is_too_large(kings):
    chunks = (b"x" * 100_000 for _ in range(12))
    assert kings.start().request("POST", "/new/", chunks, POSTING).status == 413


def test_ctrl_c_is_quiet_with_several_workers_and_a_stalled_upload(hosted):
    game = start_game(hosted.start())
    with ExitStack() as stack:
        stall(hosted, stack, STALLS[2])
        stack.enter_context(Stream(hosted.port, f"{game}events/")).next_value()
        wait_until(lambda: hosted.get("/healthz").status == 200)
        printed = hosted.output
        assert hosted.stop(signal.SIGTERM) == 0
    assert hosted.output == printed


def test_ctrl_c_does_not_wait_for_a_long_job(kings):
    kings.program = [sys.executable, "-c", ENDLESS_EXPORT]
    group = start_game(kings.start()).partition("games/")[0]
    printed = kings.output
    with ExitStack() as stack:
        export = stall(kings, stack, f"GET {group}export.csv HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert export.recv(12) == b"HTTP/1.1 200"
        assert kings.stop() == 0
    assert kings.output == printed


def test_plain_uvicorn_serves_the_whole_product_and_logs_no_key(new_install):
    kings, port = new_install, free_port()
    command = [sys.executable, "-m", "uvicorn", "kingsapp.asgi:application", f"--port={port}"]
    options = {
        "env": kings.environment(),
        "cwd": kings.folder,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
    }
    with subprocess.Popen(command, **options, text=True) as server:
        try:
            wait_until(lambda: is_listening(port))
            kings.port = port
            game = start_game(kings)
            with Stream(port, f"{game}events/") as stream:
                assert stream.next_value() == "0"
                save(kings, game, 1, 20)
                assert stream.next_value() == "1"
                server.terminate()
                assert stream.next_value() is None
        finally:
            server.terminate()
        output = server.stdout.read()
    assert (game.split("/")[2] in output, "Traceback" in output) == (False, False)
    assert len(list((kings.data / "backups").glob("*-daily.sqlite3"))) == 1


def is_listening(port):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))
