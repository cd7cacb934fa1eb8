"""Every write. A request names the state it follows, so it takes effect once or not at all."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random, SystemRandom
from typing import Any, NamedTuple

from django.utils import timezone

from .daily import deal_of_the_day
from .match import READABLE_FORMATS, Match
from .models import SavedGame
from .record import Record
from .rules import IllegalMove, Options

GONE = "That game is no longer saved. Deal a new one."

randomness: Callable[[], Random] = SystemRandom


class Saved(NamedTuple):
    key: str
    token: str
    match: Match | None  # None when only the record is kept
    record: Record


class Ticket(NamedTuple):
    id: str  # chosen by the browser, and repeated when it retries
    after: str  # the token of the table that the browser was looking at


class Refused(Exception):
    """Nothing was changed. The message is written for the player."""


def load(key: str) -> Saved | None:
    row = SavedGame.objects.filter(key=key).first()
    if row is None or (row.state and row.state.get("format") not in READABLE_FORMATS):
        return None
    match = Match.from_dict(row.state) if row.state else None
    return Saved(row.key, row.token, match, Record.from_dict(row.record) if row.record else Record())


def start_game(saved: Saved | None, ticket: Ticket, level: str, options: Options) -> Saved:
    return _start(saved, ticket, Match.start(level, options, randomness()))


def start_daily(saved: Saved | None, ticket: Ticket, day: date) -> Saved:
    """A day's deal counts once. After that it is practice."""
    practice = saved is not None and saved.record.has_played(day)
    return _start(saved, ticket, replace(deal_of_the_day(day), practice=practice))


def deal_next_hand(saved: Saved | None, ticket: Ticket) -> Saved:
    return _change(saved, ticket, lambda match: match.next_hand(randomness()))


def deal_another_game(saved: Saved | None, ticket: Ticket) -> Saved:
    return _change(saved, ticket, lambda match: match.another_game(randomness()))


def deal_same_cards(saved: Saved | None, ticket: Ticket) -> Saved:
    return _change(saved, ticket, Match.same_deal)


def play(saved: Saved | None, ticket: Ticket, action: str) -> Saved:
    return _change(saved, ticket, lambda match: match.play(action))


def merge_record(saved: Saved | None, copy: Record) -> Saved:
    """Take in what a browser holds. The token stays, so that no move on its way is refused."""
    if saved is None:
        return _create("", None, copy)
    record = saved.record.merged(copy)
    if SavedGame.objects.filter(key=saved.key, token=saved.token).update(record=_stored(record)):
        return saved._replace(record=record)
    return merge_record(load(saved.key), copy)  # a move came in between, and may have ended a hand


def reset_record(saved: Saved | None) -> Saved | None:
    if saved is None:
        return None
    SavedGame.objects.filter(key=saved.key).update(record=None)
    return saved._replace(record=Record())


def _start(saved: Saved | None, ticket: Ticket, match: Match) -> Saved:
    if saved is None:
        return _create(ticket.id, match, Record())
    if saved.match is None:  # there is no game to lose, whatever the browser was looking at
        ticket = ticket._replace(after=saved.token)
    return _store(saved, ticket, match)


def _create(token: str, match: Match | None, record: Record) -> Saved:
    key, state = secrets.token_hex(16), match.to_dict() if match else {}
    SavedGame.objects.create(
        key=key, token=token, state=state, record=_stored(record), touched=timezone.now()
    )
    return Saved(key, token, match, record)


def _change(saved: Saved | None, ticket: Ticket, change: Callable[[Match], Match]) -> Saved:
    if saved is None or saved.match is None:
        raise Refused(GONE)
    if not _is_next(saved, ticket):
        return _repeated(saved, ticket)
    try:
        return _store(saved, ticket, change(saved.match))
    except IllegalMove as refusal:
        raise Refused(str(refusal)) from refusal


def _store(saved: Saved, ticket: Ticket, match: Match) -> Saved:
    if not _is_next(saved, ticket):
        return _repeated(saved, ticket)
    record = saved.record.counting(match)
    counted = {} if record == saved.record else {"record": _stored(record)}
    # Of requests racing from one state, only one still finds the old token. No lock is held meanwhile.
    unchanged = SavedGame.objects.filter(key=saved.key, token=saved.token)
    if unchanged.update(token=ticket.id, state=match.to_dict(), touched=timezone.now(), **counted):
        return Saved(saved.key, ticket.id, match, record)
    return _repeated(load(saved.key), ticket)


def _is_next(saved: Saved, ticket: Ticket) -> bool:
    return saved.token == ticket.after != ticket.id


def _repeated(saved: Saved | None, ticket: Ticket) -> Saved:
    """Return the state that this same request already made. Refuse any other request as stale."""
    if saved is None:
        raise Refused(GONE)
    if saved.token != ticket.id:
        raise Refused("The game had moved on, perhaps in another tab. Look again before you play.")
    return saved


def _stored(record: Record) -> dict[str, Any] | None:
    return None if record == Record() else record.to_dict()
