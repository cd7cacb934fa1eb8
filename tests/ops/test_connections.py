"""uvicorn as `kings` runs it."""

import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from kingsapp.limits.sizes import MAX_REQUEST_BYTES
from kingsapp.serving.clients import connection_limit
from tests.process import PATIENCE_SECONDS

from .caller import post, start_game

IMPATIENT = """
from kingsapp import cli
from kingsapp.serving import clients
clients.IDLE_SECONDS = 1
cli.main([])
"""


def connect(kings):
    return closing(HTTPConnection("127.0.0.1", kings.port, timeout=PATIENCE_SECONDS))


def poll(connection, game, **headers):
    connection.request("GET", f"{game}?since=0", headers=headers)
    response = connection.getresponse()
    response.read()
    return response.status, response.will_close


def test_over_a_thousand_phones_keep_their_connections(kings):
    if connection_limit() < 1100:
        pytest.skip("This computer allows too few open files.")
    game = start_game(kings.start())
    with ExitStack() as stack:
        phones = [stack.enter_context(connect(kings)) for _ in range(1100)]
        assert {poll(phone, game) for phone in phones + phones[::50]} == {(204, False)}
        assert poll(phones[0], game, Connection="close") == (204, True)
        assert kings.stop() == 0


def test_a_silent_connection_is_closed(kings):
    kings.program = [sys.executable, "-c", IMPATIENT]
    with socket.create_connection(("127.0.0.1", kings.start().port), PATIENCE_SECONDS) as silent:
        assert silent.recv(1) == b""
    assert kings.get("/healthz").status == 200


def test_answers_that_outgrow_the_sockets_buffers_arrive_whole(kings):
    ask = b"GET / HTTP/1.1\r\nHost: localhost\r\n%b\r\n"
    with socket.create_connection(("127.0.0.1", kings.start().port), PATIENCE_SECONDS) as slow:
        slow.sendall(ask % b"" * 499 + ask % b"Connection: close\r\n")
        assert kings.get("/healthz").status == 200
        assert slow.makefile("rb").read().count(b"</html>") == 500


def test_a_body_over_the_limit_is_explained(kings):
    refused = post(kings.start(), "/new/", name="x" * MAX_REQUEST_BYTES)
    assert (refused.status, refused.text[:26]) == (413, "A form can hold up to 1 MB")
