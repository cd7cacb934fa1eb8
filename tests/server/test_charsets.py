"""Requests that try to send a lone surrogate, which can be neither stored nor shown."""

import pytest

from scorekeeper.models import Player
from tests import table


def multipart(name):
    fields = {b"request": table.new_request_key().encode(), b"player": name, b"name": name, b"pasted": name}
    part = b'--x\r\nContent-Disposition: form-data; name="%b"\r\n\r\n%b\r\n'
    return b"".join(part % field for field in fields.items()) + b"--x--\r\n"


@pytest.mark.parametrize("route", ["plain_group", "erase", "import"])
@pytest.mark.parametrize(("charset", "half"), [("utf-7", b"+2AA-"), ("unicode_escape", rb"\ud800")])
def test_a_form_in_a_charset_that_can_spell_a_lone_surrogate_is_refused(client, group, route, charset, half):
    kind = f"multipart/form-data; boundary=x; charset={charset}"
    response = client.generic("POST", table.url(route, group), multipart(b"Sam" + half), kind)
    assert (response.status_code, "UTF-8" in response.text) == (400, True)
    assert not Player.objects.exists()


def test_a_query_in_another_charset_is_refused(client, game):
    address = table.url("history", game.group) + "?q=%2B2AA-"
    assert client.get(address, CONTENT_TYPE="text/plain; charset=utf-7").status_code == 400


@pytest.mark.parametrize("route", ["plain_group", "erase", "import"])
def test_a_lone_surrogates_bytes_are_not_read_as_one_in_utf_8(client, group, route):
    kind = "multipart/form-data; boundary=x; charset=UTF8"
    response = client.generic("POST", table.url(route, group), multipart(b"Sam\xed\xa0\x80"), kind)
    assert response.status_code in (200, 422)
