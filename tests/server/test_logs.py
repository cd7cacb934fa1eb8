import io
import logging

import pytest
from django.test import Client

from kingsserver.config.logs import WithoutKeys
from scorekeeper.keys import new_key

KEY = "3467-9acd-efgh-jkmn-pqrt"


def logged(message):
    return WithoutKeys().format(logging.makeLogRecord({"msg": message}))


@pytest.mark.parametrize(
    "message",
    [
        f"Not Found: /g/{KEY}/games/3/",
        f"Not Found: /g/{KEY.replace('c', 'o')}/",
        f"Not Found: /G/{KEY.upper()}",
        f"Not Found: /{KEY.replace('-', '')}",
        f"Error handling request /join/?code={KEY.replace('-', '_')}",
        f"could not open {KEY.replace('-', ' ')}",
    ],
)
def test_a_key_is_hidden_however_it_was_typed(message):
    assert "efgh" not in logged(message).lower()


def test_the_rest_of_the_line_stays():
    assert logged(f"Gone: /g/{new_key()}/games/3/") == "Gone: /g/[hidden]/games/3/"


@pytest.mark.urls("tests.server.urls")
def test_a_traceback_is_logged_without_its_key(monkeypatch):
    (handler,) = (handler for handler in logging.root.handlers if handler.name == "stderr")
    monkeypatch.setattr(handler, "stream", log := io.StringIO())
    assert Client(raise_request_exception=False).get(f"/g/{KEY}/crash").status_code == 500
    assert "RuntimeError: Key (key)=([hidden])" in log.getvalue()
    assert "efgh" not in log.getvalue()
