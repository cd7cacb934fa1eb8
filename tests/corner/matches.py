"""Saved games with known cards."""

from dataclasses import replace
from datetime import date
from functools import reduce

from django.utils import timezone

from kingscorner.daily import deal_of_the_day
from kingscorner.match import Match, parse_action
from kingscorner.models import SavedGame
from kingscorner.rules import DECK, Game, Options
from kingscorner.rules.cards import card_names
from tests.corner.positions import cards

KEY = "ab" * 16
TOKEN = "dealt"

# The person goes out with these moves. The opponent can play KC and then QH.
HAND, RIVAL, SIDES = "KH QS 8S 7D 4C 3H AD", "KC QH AS AC AH 4D 4H", "9H 10C 5D 2S"
WINNING_MOVES = ["KH>NE", "QS>NE", "8S>N", "N>E", "7D>E", "4C>S", "3H>S", "AD>W"]


def stacked_match(*hands, sides=SIDES, stock="", actions="", level="smart", scored=(), **options):
    """Return a match whose deck starts with these cards, after the given actions by every seat."""
    hands = hands or (HAND, RIVAL)
    top = cards(" ".join((*hands, sides, stock)))
    deck = top + tuple(card for card in DECK if card not in top)
    assert len(deck) == len(DECK)
    game = Game.deal(Options(len(hands), **options), deck, scored)
    return Match(level, reduce(Game.act, map(parse_action, actions.split()), game))


def crowded_match():
    """Return a match in which the stock is gone, the person holds 24 cards, and one corner holds 13."""
    ladder = card_names(cards("KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS"))
    theirs, yours = ladder[7:], card_names(cards("KH KD 10D 10C 10S JD"))
    plays = [" ".join(f"{card}>NE" for card in ladder[:6]), *(f"{card}>NE" for card in ladder[6:])]
    rounds = " ".join(f"end {play} end" for play in plays + [""] * (17 - len(plays)))
    stock = " ".join(card for pair in zip(yours, theirs, strict=True) for card in pair)
    return stacked_match(
        "AH AD AC 2S 2C 2D 3H", " ".join(ladder[:7]), sides="9H 9D 5D 5H", stock=stock, actions=rounds
    )


def save_match(match, key=KEY):
    state = {"token": TOKEN, "state": match.to_dict(), "touched": timezone.now()}
    SavedGame.objects.update_or_create(key=key, defaults=state)


def stored_match():
    """Return the one match in the database."""
    return Match.from_dict(SavedGame.objects.get().state)


def known_deal(day):
    """Return a deal of the day that has the same cards on any date, and outlasts the first turn."""
    return replace(deal_of_the_day(date(2026, 12, 31)), day=day)
