"""The counter's script reads typed cards exactly as `parse_cards` does."""

import random
from itertools import product
from pathlib import Path

import pytest
from django.urls import reverse
from django.utils import translation

from scorekeeper.rules import cards as spellings
from scorekeeper.rules.card_glossary import card_glossary
from scorekeeper.rules.cards import card_name, parse_cards, reading_doubt, write_cards
from tests.offline.node import NodeModule

# From the parser's own tables, so that a spelling added there is asked of the script too.
RANKS = [*spellings._RANK_SPELLINGS]
WORDS = [*RANKS, *spellings._PLURALS, *spellings._COUNTS, *spellings._SUIT_WORDS]
SUITED = [rank + suit for rank, suit in product(RANKS, spellings._SUIT_SPELLINGS)]
JUNK = ["11", "0", "sixs", "ones", "of", "and", "constructor", "<b>", "x" * 30, "🂡" * 25, "²", "Q.", "İ"]
GAPS = [" ", ",", ", ", " + ", "\t", "\u00a0", "\ufe0f ", " and "]


def sample_texts(glossary):
    yield from ["", " , ", *WORDS, *SUITED, *JUNK]
    counted = [*spellings._PLURALS, *spellings._PLURALS_OR_SPADES, *RANKS]
    yield from map(" ".join, product([*spellings._COUNTS, "11", "0", "a", "A", "an", "a pair of"], counted))
    around_an_ace = ["a", "A", "an", "as", "AS", "pair of", "2", "7s", "k", "king", "kings", "joker", "two"]
    yield from map(" ".join, product(around_an_ace, repeat=3))
    yield from ["a 7 of clubs", "a king a 7", "a 7 a 8 2 kings", "a 7 two 9s"]
    yield from map(" of ".join, product(RANKS, [*spellings._SUIT_WORDS, "cups"]))
    yield from [*glossary, *(name.replace(" ", "-") for name in glossary), "2 Joker", "3 JOKER", "König"]
    short = [name for name in glossary if " " not in name]
    yield from map(" ".join, product([*short, "2"], short))
    rng = random.Random(10)
    for _ in range(1500):
        words = [
            rng.choice(rng.choices([WORDS, [*glossary], SUITED, JUNK], [12, 8, 6, 1])[0]) for _ in range(3)
        ]
        text = "".join(word + rng.choice(GAPS) for word in words)
        yield rng.choice([str.lower, str.upper, str.title])(text)


def parse_in_python(text, glossary):
    """Return the cards as text, their names, the error and the doubt, as read_all.js does for the script."""
    doubt = reading_doubt(text, glossary)
    try:
        cards = parse_cards(text, glossary)
    except ValueError as error:
        return ["", [], str(error), doubt]
    return [write_cards(cards), [card_name(card) for card in cards], "", doubt]


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_the_script_agrees_with_parse_cards(client, language):
    catalogue = "" if language == "en" else client.get(reverse("catalogue", args=[language])).text
    with translation.override(language):
        glossary = card_glossary()
        expected = {text: parse_in_python(text, glossary) for text in sample_texts(glossary)}
    with NodeModule(Path(__file__).with_name("read_all.js")) as script:
        answers = dict(zip(expected, script.readAll(catalogue, list(expected)), strict=True))
    assert answers == expected
    refused = sum(bool(error) for _, _, error, _ in answers.values())
    assert min(refused, len(answers) - refused) > 500
