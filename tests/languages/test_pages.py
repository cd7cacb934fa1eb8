"""The pages around the game, in Spanish and German."""

import re

import pytest

from scorekeeper.actions.groups import create_group
from scorekeeper.models import Group
from tests.posting import page_text
from tests.stats.games import play_game, player_id
from tests.table import new_request_key, url

GERMAN, SPANISH = {"Accept-Language": "de"}, {"Accept-Language": "es"}


@pytest.fixture
def played(group):
    play_game(group, Jo=[0, 0, 5], Lee=[9, 9, 0])
    return play_game(group, Jo=[0, 0, 4], Lee=[9, 10, 0])


def test_history_counts_and_dates_its_games(client, group, played):
    text = page_text(client.get(url("history", group), {"show": "finished"}, headers=GERMAN))
    assert "2 beendete Spiele gefunden" in text
    assert "Mi, 1. Mai 2024" in text
    assert "Jo hat gewonnen" in text


def test_a_decimal_comma_is_in_the_text_and_never_in_a_chart(client, group, played):
    page = client.get(url("player", group, player_id(group, "Jo")), headers=GERMAN)
    assert "<dd>4,5</dd>" in page.text
    lengths = re.findall(r' (?:c?[xy][12]?|width|height)="([^"]*%)"', page.text)
    assert any("." in length for length in lengths)
    assert not [length for length in lengths if "," in length]


def test_one_server_answers_each_reader_in_their_own_language(client, group, played):
    for headers, summary in [(GERMAN, "Nach Siegen"), (SPANISH, "Por victorias"), ({}, "By wins")]:
        assert summary in page_text(client.get(url("leaderboard", group), headers=headers))


def test_a_new_record_is_announced(client, played):
    game = client.get(url("game", played), headers=GERMAN).text
    assert "Neuer Rekord: die niedrigste Summe. Jo, 4 Punkte. Der alte Rekord lag bei 5." in game


def test_the_text_for_a_chat_is_translated(client, played):
    text = client.get(url("game_files", played), headers=SPANISH).context["text"]
    assert text.splitlines() == ["Kings, 1 de mayo de 2024", "¡Gana Jo!", "1. Jo 4", "2. Lee 19"]


@pytest.mark.parametrize("route", ["group_csv", "group_export", "game_csv", "game_export"])
def test_a_file_is_the_same_in_every_language(client, group, played, route):
    address = url(route, group if route.startswith("group") else played)
    assert client.get(address, headers=GERMAN).getvalue() == client.get(address).getvalue()


def test_a_name_in_a_translated_sentence_stays_text(client, group):
    play_game(group, **{"<b>&": [0, 0, 0], "Lee": [9, 9, 9]})
    assert "&lt;b&gt;&amp; hat gewonnen" in client.get(url("history", group), headers=GERMAN).text


def test_a_tables_title_is_stored_in_english_and_shown_translated_until_it_is_changed(client, group):
    seating = {"player": ["Ann", "Bo", "Cy", "Di"], "rules": "Kings", "start": ""}
    client.post(url("split", group), seating | {"request": new_request_key()}, headers=GERMAN)
    assert sorted(group.games.values_list("title", flat=True)) == ["Table 1", "Table 2"]
    group.games.filter(table_number=2).update(title="Kitchen")
    text = page_text(client.get(url("history", group), headers=SPANISH))
    assert "Mesa 1" in text
    assert "Kitchen" in text


def test_an_unnamed_group_is_erased_by_the_name_that_the_reader_sees(client, db):
    group = create_group("").group
    assert "„Unser Tisch“" in page_text(client.get(url("erase", group), headers=GERMAN))
    client.post(url("erase", group), {"name": "Unser Tisch"}, headers=GERMAN)
    assert not Group.objects.exists()


def test_a_refusal_is_a_whole_sentence(client, group):
    refused = client.post(url("group_more", group), {"name": "x" * 61}, headers=SPANISH)
    assert "El nombre de un grupo puede tener hasta 60 caracteres; este tiene 61." in page_text(refused)


def test_an_unknown_host_is_refused_in_the_readers_language(client):
    refused = client.get("/", headers=GERMAN | {"Host": "elsewhere.example"})
    assert refused.status_code == 400
    assert refused.text.startswith("Kings ist unter diesem Namen nicht erreichbar.")
