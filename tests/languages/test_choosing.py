"""Which language a phone gets."""

import pytest
from django.urls import reverse

from tests.table import url


@pytest.mark.parametrize(
    ("asked", "given"),
    [("de-AT,de;q=0.9,en;q=0.5", "de"), ("es-419", "es"), ("fr,es;q=0.5", "es"), ("fr", "en")],
)
def test_the_phones_language_decides(client, db, asked, given):
    assert f'<html lang="{given}"' in client.get("/", headers={"Accept-Language": asked}).text


def test_a_choice_on_home_overrides_the_phone(client, game):
    german = {"Accept-Language": "de"}
    assert 'name="language" value="es"' in client.get("/", headers=german).text
    assert client.post(reverse("choose_language"), {"language": "es", "next": "/"}).url == "/"
    assert '<html lang="es"' in client.get(url("game", game), headers=german).text


@pytest.mark.parametrize("page", ["/", "/worker.js", "/corner/"])
def test_only_a_phone_in_another_language_gets_a_catalogue(client, db, page):
    assert ".js?release=" not in client.get(page, headers={"Accept-Language": "en-US"}).text
    assert "/language/de.js?release=" in client.get(page, headers={"Accept-Language": "de"}).text


def test_a_catalogue_has_what_scripts_say_and_no_more(client):
    script = client.get(reverse("catalogue", args=["es"]), headers={"Accept-Language": "de"})
    assert ('"Anotar mano"' in script.text, "Erase for good" in script.text) == (True, False)
    assert "immutable" in script["Cache-Control"]
    assert client.get(reverse("catalogue", args=["xx"])).status_code == 404


def test_a_games_data_is_in_each_phones_language(client, game):
    def wilds(language):
        headers = {"Accept": "application/json", "Accept-Language": language}
        return client.get(url("game", game), headers=headers).json()["rules"]["cards"][0]["plural"]

    assert list(map(wilds, ("de", "en", "es"))) == ["Asse", "aces", "ases"]


def test_fetching_a_group_that_is_not_on_show_sets_no_cookie(client, group):
    as_data = {"Accept": "application/json"}
    assert not client.get(url("group", group) + "?unseen", headers=as_data).cookies
    assert client.get(url("group", group), headers=as_data).cookies
