"""The words for cards in the reader's language. Files and stored cards are read without them."""

from .cards import JOKER, RANKS, SUITED_LETTERS, SUITS, Glossary, glossary_key, plural, rank_name, suited_name
from .language import pgettext


def card_glossary() -> Glossary:
    """Return the reader's words, for `parse_cards`."""
    # Translators: List every form, with spaces between, as in “ein eine einen”.
    meanings = dict.fromkeys(pgettext("typed cards", "one").split(), "one")
    # Translators: List every form, with commas between, as in “ein Paar, Paar”.
    meanings |= dict.fromkeys(pgettext("typed cards", "a pair of").split(", "), "a pair of")
    meanings |= {pgettext("typed cards", "and"): "and", plural(JOKER): "jokers", rank_name(JOKER): JOKER}
    for rank, (english, name) in zip(RANKS, _rank_words().items(), strict=True):
        if plural(rank).lower() not in SUITED_LETTERS:  # the English "7s" is also the 7 of spades
            meanings[plural(rank)] = f"{rank.lower()}'s"
        meanings[name] = english
        for suit, sign in SUITS.items():
            meanings |= {suited_name(spelling, suit): rank.lower() + sign for spelling in (rank, name)}
    return {glossary_key(name): meaning for name, meaning in meanings.items()}


def _rank_words() -> dict[str, str]:
    """Return the English word for each rank from ace to king, with the reader's."""
    return {
        "ace": rank_name("A"),
        "two": pgettext("typed cards", "two"),
        "three": pgettext("typed cards", "three"),
        "four": pgettext("typed cards", "four"),
        "five": pgettext("typed cards", "five"),
        "six": pgettext("typed cards", "six"),
        "seven": pgettext("typed cards", "seven"),
        "eight": pgettext("typed cards", "eight"),
        "nine": pgettext("typed cards", "nine"),
        "ten": pgettext("typed cards", "ten"),
        "jack": rank_name("J"),
        "queen": rank_name("Q"),
        "king": rank_name("K"),
    }
