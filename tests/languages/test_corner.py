"""What Kings Corner's server says in Spanish and German, and what it stores."""

import pytest
from django.test import Client
from django.utils import timezone

from kingscorner.models import SavedGame
from tests.corner.matches import KEY, WINNING_MOVES, save_match, stacked_match
from tests.corner.requests import deal, finish_hand, send_action, shown_table

pytestmark = pytest.mark.django_db


def player(language, match=None):
    save_match(match or stacked_match())
    client = Client(headers={"Accept-Language": language})
    client.cookies["corner"] = KEY
    return client


@pytest.mark.parametrize(
    ("language", "action", "problem"),
    [
        ("es", "7D>N", "Esa jugada no está permitida."),
        ("de", "undo", "In diesem Zug gibt es nichts zurückzunehmen."),
    ],
)
def test_the_rules_refusals_are_translated(language, action, problem):
    assert send_action(player(language), action).json()["problem"] == problem


def test_one_saved_game_is_described_in_each_readers_language():
    won = stacked_match(actions=" ".join(WINNING_MOVES), level="sharp")
    tables = [shown_table(player(language, won)) for language in ("de", "es", "en")]
    assert [(table["names"], table["levelName"], table["result"]["why"]) for table in tables] == [
        (["Du", "Vera"], "Listig", "Du hast in 1 Zug ausgemacht."),
        (["Tú", "Vera"], "Astuto", "Cerraste en 1 turno."),
        (["You", "Vera"], "Sharp", "You went out in 1 turn."),
    ]


def test_a_wrong_date_is_written_in_the_readers_way():
    assert (
        "hoy es 5 de enero de 2021," in deal(player("es"), action="daily", day="2021-01-05").json()["problem"]
    )


def test_a_game_and_its_record_are_stored_the_same_in_every_language():
    today = timezone.now().date()
    for language in ("en", "es", "de"):
        client = Client(headers={"Accept-Language": language})
        deal(client, action="daily", day=today)
        finish_hand(client, hints=True)
    english, *others = SavedGame.objects.values("state", "record")
    assert others == [english, english]
