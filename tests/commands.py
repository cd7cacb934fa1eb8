"""The commands that the table app sends. This needs no Django, so that benchmarks can use it too."""

import secrets
from datetime import timedelta
from itertools import zip_longest
from uuid import uuid4

from scorekeeper.rules import STANDARD


def command(game, kind, **fields):
    """Return a command for the game, with a new request key."""
    return {"version": 3, "id": secrets.token_hex(16), "game": str(game.uid), "kind": kind, **fields}


def hand_command(game, hand, points, shown=(), **fields):
    """Return the command that saves a hand. `points` and `shown` are for seats 1, 2, 3, ...

    A score may be a pair of its points and its cards, or None to leave that seat out.
    """
    entries = []
    for seat, (score, was) in enumerate(zip_longest(points, shown), start=1):
        if score is not None:
            score, cards = score if isinstance(score, tuple) else (score, "")
            entries.append({"seat": seat, "points": score, "cards": cards.split(), "shown": was})
    return command(game, "hand", hand=hand, entries=entries, **fields)


def start_command(players, rules=STANDARD, dealer=1, age=timedelta(), **fields):
    """Return the command that starts a game. A player is a name, or a name and an id. `dealer` is a seat."""
    pairs = [(each, None) if isinstance(each, str) else each for each in players]
    dealt = {
        "seats": [{"name": name, "player": player} for name, player in pairs],
        "dealers": {"1": dealer},
        "rules": {"stored": rules.to_dict(), "preset": rules.preset, "saved_as": rules.saved_as},
    }
    clock = {"order": 10**12, "now": 10**12 + age // timedelta(milliseconds=1)}
    usual = {"version": 3, "id": secrets.token_hex(16), "game": str(uuid4()), "kind": "start", "dealt": dealt}
    return usual | clock | fields
