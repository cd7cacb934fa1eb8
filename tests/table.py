"""Setting up games through the real write path, and finding their addresses."""

import secrets

from django.db.models import F
from django.urls import reverse

from scorekeeper.actions.hands import save_hand
from scorekeeper.actions.starting import start_game
from scorekeeper.models import Game, Role
from scorekeeper.models.game import OPEN_FOR
from scorekeeper.queries import group_key, sheet_of, watch_key
from scorekeeper.rules import STANDARD
from scorekeeper.rules.sheet import SheetScore
from scorekeeper.rules.submissions import Entry, Submission

FOUR = ["Alex", "Sam", "Jo", "Lee"]
SIX_LONG = [
    "Christopher Anderson",
    "Christopher Andrews",
    "Grandma Josephine",
    "Christine",
    "Anne-Marie",
    "Maximilian",
]


def new_request_key():
    return secrets.token_hex(16)


def start(group, names=FOUR, rules=STANDARD, dealer=0):
    """Start a game in the group. `dealer` is an index into `names`."""
    return start_game(group, new_request_key(), names, dealer, rules)


def play(game, *hands):
    """Score the next hands, each a list of points in seat order."""
    for points in hands:
        game = correct_hand(game, sheet_of(game).current_hand, points)
    return game


def correct_hand(game, hand, points):
    """Save these points, in seat order, over whatever that hand has. Return the game as it is now."""
    sheet = sheet_of(game)
    seats = zip(sheet.playing(hand), points, strict=True)
    entries = [Entry(seat.number, SheetScore(score), sheet.points(hand, seat)) for seat, score in seats]
    return save_hand(game, new_request_key(), Submission(hand, entries, confirmed=True))


def play_through(game, last_hand=None):
    """Play on to `last_hand`, or to the end, with varied scores and each seat going out in turn."""
    sheet = sheet_of(game)
    for hand in range(sheet.hands_played + 1, (last_hand or sheet.rules.hands) + 1):
        seats = range(len(sheet.playing(hand)))
        game = play(game, [0 if at == hand % len(seats) else 3 + (hand * 17 + at * 29) % 47 for at in seats])
    return game


def totals(game):
    """Return each player's total, by name."""
    sheet = sheet_of(game)
    return {seat.name: sheet.total(seat) for seat in sheet.seats}


def url(name, owner, *args, watching=False, role=Role.OWNER):
    """Return a group's or a game's address, by the group's link for `role` or the game's watch link."""
    if isinstance(owner, Game):
        key = watch_key(owner) if watching else group_key(owner.group, role)
        return reverse(name, args=[key, owner.pk, *args])
    return reverse(name, args=[group_key(owner, role), *args])


def close(game):
    """Make it a day since the game first finished, and return it."""
    Game.objects.filter(pk=game.pk).update(finished_at=F("finished_at") - OPEN_FOR)
    game.refresh_from_db()
    return game
