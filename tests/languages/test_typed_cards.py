"""Cards that are typed in Spanish and German."""

import re
from itertools import product

import pytest
from django.utils import translation

from scorekeeper.rules.card_glossary import card_glossary
from scorekeeper.rules.cards import (
    JOKER,
    RANKS,
    SUITS,
    Card,
    card_name,
    parse_cards,
    reading_doubt,
    write_cards,
)
from tests.guide.page_text import guide_text

EVERY_CARD = (Card(JOKER), *(Card(rank, suit) for rank in RANKS for suit in (*SUITS, None)))


def read(language, text):
    with translation.override(language):
        return write_cards(parse_cards(text, card_glossary()))


@pytest.mark.parametrize(
    ("language", "text", "cards"),
    [
        ("es", "reina, siete y joker", "Q 7 joker"),
        ("es", "As de corazones 7 de treboles DIEZ DE PICAS", "AH 7C 10S"),
        ("es", "dos reyes, un as y 3 sietes", "K K A 7 7 7"),
        ("es", "dos siete de picas", "2 7S"),
        ("es", "as", "A"),
        ("es", "As, rey y 7", "A K 7"),
        ("es", "AS", "AS"),
        ("es", "as 2s 3s", "AS 2S 3S"),
        ("es", "una reina de picas y un par de sietes", "QS 7 7"),
        ("en", "as", "AS"),
        ("de", "eine Herz 7 und ein Paar Joker", "7H joker joker"),
        ("de", "Dame, Sieben und Joker", "Q 7 joker"),
        ("de", "Herz 7 Pik-Ass KREUZ KÖNIG Stern Neun", "7H AS KC 9*"),
        ("de", "zwei Könige, eine Dame und 2 7er", "K K Q 7 7"),
    ],
)
def test_the_readers_words_are_read(language, text, cards):
    assert read(language, text) == cards


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_letters_english_words_and_spoken_names_are_read_in_every_language(language):
    written = write_cards(EVERY_CARD)
    assert read(language, written) == read(language, written.lower()) == written
    assert read(language, "two kings and 9 of clubs") == "K K 9C"
    suited = [card for card in EVERY_CARD if card.suit]
    with translation.override(language):
        assert read(language, " ".join(map(card_name, suited))) == write_cards(suited)


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_any_two_tapped_cards_are_read_back_as_they_were(language):
    with translation.override(language):
        glossary = card_glossary()
    for cards in product(EVERY_CARD, repeat=2):
        assert parse_cards(write_cards(cards), glossary) == cards


def test_without_scripts_a_tapped_card_does_not_join_a_typed_word(client):
    assert client.get("/rules/meld/?cards=a&add=7").context["picked"].text == "A 7"


def test_without_a_glossary_the_readers_language_changes_nothing():
    with translation.override("de"), pytest.raises(ValueError, match="„Dame“ ist keine Karte"):
        parse_cards("Dame")


def test_a_mistake_is_quoted_as_it_was_typed():
    with pytest.raises(ValueError, match="Escribe la cantidad de reyes, como en «2 reyes»"):
        read("es", "reyes")


@pytest.mark.parametrize(
    ("text", "is_doubted"), [("2 Joker", True), ("zwei Joker", True), ("2 joker", False)]
)
def test_jokers_that_may_be_several_are_doubted_unless_they_were_tapped(text, is_doubted):
    with translation.override("de"):
        assert ("Meinst du „joker joker“" in reading_doubt(text, card_glossary())) is is_doubted


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_the_examples_in_the_meld_checkers_hint_work(client, language):
    page = client.get("/rules/meld/", headers={"Accept-Language": language})
    letters, words = re.search(r": (5H [^.]*)\. C .*?[“«„](.*?)[”»“]", guide_text(page)).groups()
    assert read(language, f"{letters}, {words}") == "5H 7H joker QS"
