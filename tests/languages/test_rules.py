"""House rules, refusals and a game's plain pages, in Spanish and German."""

from dataclasses import replace
from datetime import date

import pytest
from django.utils import translation
from hypothesis import given

from scorekeeper.actions.saved_rules import keep_rules
from scorekeeper.rules.dates import describe_day
from scorekeeper.rules.descriptions import automatic_name, is_unnamed, rule_labels, rules_outline, rules_title
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.rule_changes import with_hands
from tests.posting import hand_form, page_text, post, stored_points
from tests.rules.strategies import any_rules
from tests.table import play, start, url

GERMAN, SPANISH = {"Accept-Language": "de"}, {"Accept-Language": "es"}
NINE_HANDS = with_hands(STANDARD, 9)


@given(any_rules)
def test_what_is_stored_of_rules_is_the_same_in_every_language(rules):
    def stored():
        return automatic_name(rules), rules.name, rules.key, rules.to_dict(), rules.to_text()

    english = stored()
    for language in ("es", "de"):
        with translation.override(language):
            assert stored() == english
            assert HouseRules.from_text(english[-1]) == rules


@pytest.mark.parametrize(
    ("rules", "spanish", "german"),
    [
        (PRESETS["Five Crowns"], "Five Crowns", "Five Crowns"),
        (PRESETS["Countdown"], "Cuenta atrás", "Rückwärts"),
        (with_hands(STANDARD, 1), "Kings, 1 mano", "Kings, 1 Runde"),
        (replace(NINE_HANDS, saved_as="Kings, 9 hands"), "Kings, 9 manos", "Kings, 9 Runden"),
        (replace(NINE_HANDS, saved_as="Nine hands"), "Nine hands", "Nine hands"),
        (
            replace(NINE_HANDS, decks=2, ace_high=True),
            "Kings, 9 manos, 2 barajas y más",
            "Kings, 9 Runden, 2 Kartenspiele und mehr",
        ),
    ],
)
def test_a_title_follows_the_reader_unless_someone_chose_it(rules, spanish, german):
    for language, title in (("es", spanish), ("de", german)):
        with translation.override(language):
            assert rules_title(rules) == title


def test_sets_that_share_a_title_are_told_apart():
    sets = [replace(STANDARD, values=(ace, *STANDARD.values[1:])) for ace in (11, 15)]
    with translation.override("de"):
        labels = rule_labels(dict(zip("ab", sets, strict=True)))
    assert labels == {"a": "Kings, eigene Werte", "b": "Kings, eigene Werte (2)"}


def test_rules_and_days_are_described_in_the_readers_language():
    with translation.override("de"):
        assert rules_outline(PRESETS["Three Thirteen"]) == (
            "11 Runden mit 3 bis 13 Karten. Wild: 3 aufwärts bis K. Ohne Joker."
        )
        assert describe_day(date(2026, 3, 14)) == "14. März 2026"
    with translation.override("es"):
        assert describe_day(date(2026, 12, 1)) == "1 de diciembre de 2026"


def test_unnamed_rules_are_stored_in_english_and_listed_translated(client, group):
    client.post(url("own_rules", group), {"rules-preset": "Kings", "rules-hands": "9"}, headers=SPANISH)
    saved = group.saved_rules.get()
    assert (saved.name, is_unnamed(saved.house_rules)) == ("Kings, 9 hands", True)
    assert "Kings, 9 Runden" in page_text(client.get(url("rule_sets", group), headers=GERMAN))


@pytest.mark.parametrize(("typed", "stored"), [("Kings, 9 Runden", "Kings, 9 hands"), ("Neun", "Neun")])
def test_saving_an_unnamed_set_keeps_its_stored_name_unless_another_is_typed(client, group, typed, stored):
    keep_rules(group, NINE_HANDS)
    address = url("rule_set", group, group.saved_rules.get().pk)
    assert 'value="Kings, 9 Runden"' in client.get(address, headers=GERMAN).text
    client.post(address, {"rules-preset": "Kings", "rules-hands": "9", "rules-name": typed}, headers=GERMAN)
    assert group.saved_rules.get().name == stored


@pytest.mark.parametrize("never", ["nie", "Nie", "never"])
def test_a_box_takes_the_readers_word_for_no_value_or_the_english_one(client, group, never):
    fields = {"preset": "Kings", "name": "Unsere", "ends_at": never, "wild_value": "normal"}
    fields = {f"rules-{name}": text for name, text in fields.items()}
    client.post(url("new_rule_set", group), fields, headers=GERMAN)
    saved = group.saved_rules.get()
    assert saved.house_rules == replace(STANDARD, wild_value=None)
    page = client.get(url("rule_set", group, saved.pk), headers=GERMAN).text
    assert 'value="normal"' in page
    assert 'placeholder="nie"' in page


def test_a_wrong_box_is_explained_with_the_readers_word(client, group):
    fields = {"rules-preset": "Kings", "rules-ends_at": "x", "rules-hands": "99"}
    text = page_text(client.post(url("own_rules", group), fields, headers=SPANISH))
    assert "Escribe un número entero o «nunca»." in text
    assert "Una partida tiene de 1 a 52 manos." in text


@pytest.mark.parametrize(
    ("scores", "spanish", "german"),
    [
        ([0, 0], "Ana e Inés no pueden cerrar a la vez.", "Ana und Inés können nicht beide ausmachen."),
        ([0, ""], "Faltan los puntos de Inés.", "Für Inés fehlen noch die Punkte."),
        ([0, "K K K K K"], "Inés tiene 5 reyes, pero solo hay 4", "Inés hat 5 Könige, aber es sind nur 4"),
        ([0, "3,5"], "«3,5» no es una puntuación.", "„3,5“ ist keine Punktzahl."),
    ],
)
def test_a_hand_is_refused_in_the_language_of_whoever_sent_it(client, group, scores, spanish, german):
    address = url("hand", start(group, ["Ana", "Inés"]), 1)
    for language, refusal in (("es", spanish), ("de", german)):
        client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        assert refusal in page_text(post(client, address, **hand_form(scores)))


def test_the_plain_form_reads_cards_in_the_readers_language(client, group):
    game = start(group, ["Ana", "Bo"])
    client.post(url("hand", game, 1), hand_form([0, "dos reyes y 7"]), headers=SPANISH)
    assert stored_points(game, 1) == [0, 27]


def test_a_clash_is_put_to_the_second_phone_in_its_own_language(client, group):
    game = play(start(group, ["Ana", "Bo"]), [0, 12])
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "es"
    text = page_text(post(client, url("hand", game, 1), **hand_form([7, 0])))
    assert "Otro teléfono anotó: Ana cerró, Bo 12. Tú anotaste: Ana 7, Bo cerró." in text


def test_a_name_stays_text_on_the_plain_page(client, group):
    page = client.get(url("plain_game", start(group, ["<b>&", "Bo"])), headers=GERMAN).text
    assert "&lt;b&gt;&amp; gibt je 7 und nimmt eine Karte mehr" in page
