"""Every write. A request names the state it follows, so it takes effect once or not at all."""

import secrets
from collections.abc import Callable
from random import Random, SystemRandom
from typing import NamedTuple

from django.utils import timezone

from .match import FORMAT, Match
from .models import SavedGame
from .rules import IllegalMove, Options

randomness: Callable[[], Random] = SystemRandom


class Saved(NamedTuple):
    key: str
    token: str
    match: Match


class Ticket(NamedTuple):
    id: str  # chosen by the browser, and repeated when it retries
    after: str  # the token of the table that the browser was looking at


class Refused(Exception):
    """Nothing was changed. The message is written for the player."""


def load(key: str) -> Saved | None:
    row = SavedGame.objects.filter(key=key).first()
    if row is None or row.state.get("format") != FORMAT:
        return None
    return Saved(row.key, row.token, Match.from_dict(row.state))


def start_game(saved: Saved | None, ticket: Ticket, level: str, options: Options) -> Saved:
    match = Match.start(level, options, randomness())
    if saved:
        return _change(saved, ticket, lambda _: match)
    key = secrets.token_hex(16)
    SavedGame.objects.create(key=key, token=ticket.id, state=match.to_dict(), touched=timezone.now())
    return Saved(key, ticket.id, match)


def deal_next_hand(saved: Saved | None, ticket: Ticket) -> Saved:
    return _change(saved, ticket, lambda match: match.next_hand(randomness()))


def play(saved: Saved | None, ticket: Ticket, action: str) -> Saved:
    return _change(saved, ticket, lambda match: match.play(action, randomness()))


def _change(saved: Saved | None, ticket: Ticket, change: Callable[[Match], Match]) -> Saved:
    if saved and saved.token == ticket.after != ticket.id:
        try:
            match = change(saved.match)
        except IllegalMove as refusal:
            raise Refused(str(refusal)) from refusal
        # Of requests racing from one state, only one still finds the old token. No lock is held meanwhile.
        unchanged = SavedGame.objects.filter(key=saved.key, token=saved.token)
        if unchanged.update(token=ticket.id, state=match.to_dict(), touched=timezone.now()):
            return Saved(saved.key, ticket.id, match)
        saved = load(saved.key)
    if saved is None:
        raise Refused("That game is no longer saved. Deal a new one.")
    if saved.token != ticket.id:
        raise Refused("The game had moved on, perhaps in another tab. Look again before you play.")
    return saved
