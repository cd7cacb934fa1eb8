"""Which host names are answered. They are only ever Host headers, given to the test client."""

import pytest
from django.db import OperationalError, connection

HOME = ["localhost", "table.local:8000", "Table.LOCAL.", "192.168.1.20:8000", "10.0.0.7", "172.20.3.4"]
ALSO_HOME = ["100.64.0.9", "[::1]:8000", "[fd00::5]"]
OTHERS = ["kings.example", "192.168.1.20.example", "local.example", "notlocal", "172.32.0.1", "*", "a b"]


@pytest.mark.parametrize("host", HOME + ALSO_HOME)
def test_home_names_and_private_addresses_are_answered(db, client, host):
    assert client.get("/", headers={"host": host}).status_code == 200


@pytest.mark.parametrize("host", [*OTHERS, "kings_web_1:8000"])
def test_the_health_check_answers_to_any_name(db, client, host):
    assert client.get("/healthz", headers={"host": host}).text == "ok\n"


@pytest.mark.parametrize("host", OTHERS)
def test_other_names_are_refused_with_the_way_out(client, host):
    response = client.get("/", headers={"host": host})
    assert response.status_code == 400
    assert "KINGS_PUBLIC_URL" in response.text


def test_the_public_name_is_answered(kings):
    kings.settings["KINGS_PUBLIC_URL"] = "http://kings.example"
    code = "from django.test import Client; print(Client(HTTP_HOST='kings.example').get('/').status_code)"
    assert kings.python(code) == "200"


def test_health_reflects_the_database(db, client, django_assert_num_queries):
    def gone(*query):
        raise OperationalError("the database has gone")

    with django_assert_num_queries(1):
        assert client.get("/healthz").text == "ok\n"
    with connection.execute_wrapper(gone):
        assert client.get("/healthz").status_code == 503
