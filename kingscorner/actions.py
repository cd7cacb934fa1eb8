"""Every write to a saved game. A request names the state it follows, so it takes effect at most once."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from random import Random, SystemRandom
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from .daily import deal_of_the_day
from .match import READABLE_FORMATS, Match
from .models import COOKIE_LIFETIME, SavedGame
from .record import Record
from .rules import IllegalMove, Options

GAME_GONE = gettext_lazy("That game is no longer saved. Deal a new one.")

make_rng: Callable[[], Random] = SystemRandom  # tests put a seeded one here


class SavedState(NamedTuple):
    """A browser's `SavedGame` row, parsed."""

    key: str
    token: str
    match: Match | None  # None when only the record is kept
    record: Record


class RequestIds(NamedTuple):
    """The ids that tell a new request from a retry, and from one sent by a page that is out of date."""

    id: str  # chosen by the browser, and repeated when it retries
    after: str  # the token of the table that the browser was looking at


class ActionRefused(Exception):
    """Raised for an illegal or stale action, which changes nothing. The message is written for the player."""


def load_state(key: str) -> SavedState | None:
    """Return what is saved under this key, or None if there is nothing that this version can read."""
    row = SavedGame.objects.filter(key=key).first()
    if row is None or (row.state and row.state.get("format") not in READABLE_FORMATS):
        return None
    match = Match.from_dict(row.state) if row.state else None
    return SavedState(row.key, row.token, match, Record.from_dict(row.record) if row.record else Record())


def start_game(saved: SavedState | None, ids: RequestIds, level: str, options: Options) -> SavedState:
    """Deal a new game in place of the saved one."""
    return _replace_match(saved, ids, Match.start(level, options, make_rng()))


def start_daily(saved: SavedState | None, ids: RequestIds, day: date) -> SavedState:
    """Deal the day's cards in place of the saved game, or resume them where they were left.

    Only the first try counts, so it can never be restarted. Once it is finished, the deal is practice.
    """
    record = saved.record.with_daily_paused(saved.match) if saved else Record()
    if record.paused_daily and record.paused_daily.day == day:
        return _replace_match(saved, ids, record.paused_daily)
    return _replace_match(saved, ids, replace(deal_of_the_day(day), practice=record.has_finished_daily(day)))


def deal_next_hand(saved: SavedState | None, ids: RequestIds) -> SavedState:
    """Deal the next hand of a points game."""
    return _change_match(saved, ids, lambda match: match.next_hand(make_rng()))


def deal_another_game(saved: SavedState | None, ids: RequestIds) -> SavedState:
    """Deal a new game with the level and options of the one just finished."""
    return _change_match(saved, ids, lambda match: match.another_game(make_rng()))


def deal_same_cards(saved: SavedState | None, ids: RequestIds) -> SavedState:
    """Deal the finished hand's cards again, as practice."""
    return _change_match(saved, ids, Match.same_deal)


def play(saved: SavedState | None, ids: RequestIds, action: str) -> SavedState:
    """Save the person's action (a move, "end" or "undo"), and any computer turns that follow it."""
    return _change_match(saved, ids, lambda match: match.play(action))


def merge_record(saved: SavedState | None, copy: Record) -> SavedState:
    """Merge a browser's copy into the saved record. The token stays, so no move on its way is refused."""
    if saved is None:
        return _create_row("", None, copy)
    record = saved.record.merged_with(copy)
    if SavedGame.objects.filter(key=saved.key, token=saved.token).update(record=_record_column(record)):
        return saved._replace(record=record)
    return merge_record(load_state(saved.key), copy)  # a move came in between, and may have ended a hand


def reset_record(saved: SavedState | None) -> SavedState | None:
    """Erase the wins and the streak, and keep the game in play."""
    if saved is None:
        return None
    SavedGame.objects.filter(key=saved.key).update(record=None)
    return saved._replace(record=Record())


def prune_games(before: datetime) -> int:
    """Remove the games with no move or deal since `before`, and return how many there were.

    A record outlives its game for as long as a browser can still hold its key.
    """
    abandoned = SavedGame.objects.filter(touched__lt=before)
    removed = abandoned.exclude(state={}).update(state={})
    abandoned.filter(Q(record__isnull=True) | Q(touched__lt=timezone.now() - COOKIE_LIFETIME)).delete()
    return removed


def _replace_match(saved: SavedState | None, ids: RequestIds, match: Match) -> SavedState:
    """Save `match` in place of the browser's game. An unfinished deal of the day is paused, not lost."""
    if saved is None:
        return _create_row(ids.id, match, Record())
    if saved.match is None:  # there is no game to lose, whatever the browser was looking at
        ids = ids._replace(after=saved.token)
    if not _is_next_request(saved, ids):
        return _answer_retry(saved, ids)
    return _update_row(saved, ids, match, saved.record.with_daily_paused(saved.match))


def _change_match(saved: SavedState | None, ids: RequestIds, change: Callable[[Match], Match]) -> SavedState:
    """Save what `change` makes of the browser's game. Raise ActionRefused if the rules forbid it."""
    if saved is None or saved.match is None:
        raise ActionRefused(GAME_GONE)
    if not _is_next_request(saved, ids):
        return _answer_retry(saved, ids)
    try:
        return _update_row(saved, ids, change(saved.match), saved.record)
    except IllegalMove as refusal:
        raise ActionRefused(gettext(str(refusal))) from refusal


def _create_row(token: str, match: Match | None, record: Record) -> SavedState:
    """Save a browser's first game or record, under a new random key."""
    key, state = secrets.token_hex(16), match.to_dict() if match else {}
    SavedGame.objects.create(
        key=key, token=token, state=state, record=_record_column(record), touched=timezone.now()
    )
    return SavedState(key, token, match, record)


def _update_row(saved: SavedState, ids: RequestIds, match: Match, record: Record) -> SavedState:
    """Save the match, and the record with its result if it has one, unless another request got in first."""
    # With its cookie cleared, a browser can be dealt a day's cards before its copy says that it played them.
    if match.day and record.has_finished_daily(match.day):
        match = replace(match, practice=True)
    record = record.with_result(match)
    columns = {"token": ids.id, "state": match.to_dict(), "touched": timezone.now()}
    if record != saved.record:  # otherwise an ordinary move could undo a merge or a reset
        columns["record"] = _record_column(record)
    # Of requests racing from one state, only one still finds the old token. No lock is held meanwhile.
    if SavedGame.objects.filter(key=saved.key, token=saved.token).update(**columns):
        return SavedState(saved.key, ids.id, match, record)
    return _answer_retry(load_state(saved.key), ids)


def _is_next_request(saved: SavedState, ids: RequestIds) -> bool:
    """Return whether the request follows the saved state, and has not been carried out yet."""
    return saved.token == ids.after != ids.id


def _answer_retry(saved: SavedState | None, ids: RequestIds) -> SavedState:
    """Return the state that this same request already made. Raise ActionRefused for any other request."""
    if saved is None:
        raise ActionRefused(GAME_GONE)
    if saved.token != ids.id:
        raise ActionRefused(
            gettext("The game had moved on, perhaps in another tab. Look again before you play.")
        )
    return saved


def _record_column(record: Record) -> dict[str, Any] | None:
    """Return the record as it is stored. An empty one is NULL, so that pruning can tell."""
    return None if record == Record() else record.to_dict()
