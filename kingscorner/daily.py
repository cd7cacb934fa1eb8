"""The deal of the day: the same cards and the same opponents for everyone, on any server."""

from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count
from random import Random

from .match import END_TURN, PERSON, Match
from .players import LEVELS
from .rules import DECK, Game, Options
from .rules.cards import Cards

LEVEL = "smart"
OPTIONS = Options(players=3)
FEWEST_TURNS = 4


@lru_cache(maxsize=8)
def deal_of_the_day(day: date) -> Match:
    """Return the first of the day's shuffles that can be won, and takes a few turns to win."""
    deals = (Match(LEVEL, Game.deal(OPTIONS, _seeded_deck(f"{day} {attempt}")), day) for attempt in count())
    return next(filter(_is_worth_playing, deals))


def _seeded_deck(seed: str) -> Cards:
    """Return the deck in an order set by `seed`. A hash gives the same order in every version of Python."""
    return tuple(sorted(DECK, key=lambda card: sha256(f"{seed} {card}".encode()).digest()))


def _is_worth_playing(match: Match) -> bool:
    """Return whether Sharp, in the person's seat, wins this deal and needs `FEWEST_TURNS` or more."""
    while not match.game.table.over:
        for move in LEVELS["sharp"](match.game.view, Random(0)):
            match = match.play(str(move))
        if not match.game.table.over:
            match = match.play(END_TURN)
    return PERSON in match.game.winners and len(match.game.turn_starts(PERSON)) >= FEWEST_TURNS
