import pytest

from kingsserver.limits.sizes import MAX_REQUEST_BYTES
from scorekeeper.importing.limits import MAX_IMPORT_REQUEST_BYTES

pytestmark = [pytest.mark.django_db, pytest.mark.urls("tests.server.urls")]


def send(client, route, size):
    body = "text=".ljust(size, "x")
    return client.post(f"/try/{route}", body, content_type="application/x-www-form-urlencoded")


@pytest.mark.parametrize(
    ("route", "most", "told"),
    [("other", MAX_REQUEST_BYTES, "1 MB"), ("import", MAX_IMPORT_REQUEST_BYTES, "40 MB")],
)
def test_the_last_byte_is_read_and_one_more_is_refused(client, route, most, told):
    assert send(client, route, most).text == str(most - len("text="))
    refused = send(client, route, most + 1)
    assert refused.status_code == 413
    assert told in refused.text
