"""Replacing a stored game's scores with those from a file or a form."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import count
from typing import Any

from django.utils.translation import gettext

from scorekeeper.log.entries import Kind, LogEntry, date_changed, log_entry
from scorekeeper.log.wording import describe_day
from scorekeeper.models import Game
from scorekeeper.rules.endings import keep_tie_break
from scorekeeper.rules.names import name_key
from scorekeeper.rules.patches import apply_patch, make_patch
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat

from .roster import get_or_add_player
from .write_path import Outcome, write

Snapshot = dict[str, Any]


@dataclass(frozen=True)
class GameUpdate:
    """What a file has for a game that the group has already. A deleted game is restored by it."""

    game: Game
    sheet: Sheet | None = None  # its seats have only names; None leaves the scores as they are
    day: date | None = None
    scores_only: bool = (
        False  # the sheet's rules, dealers and seat order are guesses, so the game keeps its own
    )


def update_game(update: GameUpdate, request_key: str) -> Snapshot | None:
    """Update a game, and return how it was before, or None if nothing changed."""
    before = None

    def decide(game: Game, old: Sheet) -> Outcome | None:
        nonlocal before
        sheet = match_seats(update.sheet, old, game, renamed=not update.scores_only) if update.sheet else old
        sheet = _keep_ending(_keep_known_details(sheet, old), old) if update.scores_only else sheet
        if sheet == old and update.day in (None, game.played_on) and not game.deleted_at:
            return None
        before, day = snapshot(game, old), update.day or game.played_on
        entry = log_entry(Kind.RESTORED) if game.deleted_at else date_changed(game.played_on, day)
        game.played_on, game.deleted_at = day, None
        if sheet == old:
            return Outcome(entry)
        game.stopped = game.stopped and not sheet.finished
        return Outcome(log_entry(Kind.UPDATED_FROM_FILE), sheet)

    write(update.game, request_key, decide, even_if_deleted=True)
    return before


def snapshot(game: Game, sheet: Sheet) -> Snapshot:
    """Return all that an update can change, as JSON. It is stored, so `put_back` must go on reading it."""
    patch = make_patch(Sheet(sheet.rules, (), {}), sheet)
    for seat in patch["seats"]:
        seat["player_id"] = 0
    return {
        "sheet": patch | {"rules": [sheet.rules.to_dict(), sheet.rules.preset, sheet.rules.saved_as]},
        "names": [seat.name for seat in sheet.seats],
        "totals_only": sheet.totals_only,
        "played_on": game.played_on.isoformat(),
        "stopped": game.stopped,
        "deleted_at": game.deleted_at and game.deleted_at.isoformat(),
    }


def put_back(game: Game, request_key: str, before: Snapshot, entry: LogEntry) -> None:
    """Make a game what it was in a snapshot. A seat that is still there keeps its player, renamed or not."""

    def decide(game: Game, now: Sheet) -> Outcome:
        sheet = apply_patch(Sheet(now.rules, (), {}, totals_only=before["totals_only"]), before["sheet"])
        players = {seat.number: seat.player_id for seat in now.seats}
        seats = tuple(
            replace(
                seat, name=name, player_id=players.get(seat.number) or get_or_add_player(game.group, name).pk
            )
            for seat, name in zip(sheet.seats, before["names"], strict=True)
        )
        if len({seat.player_id for seat in seats}) < len(seats):
            problem = gettext(
                "Two players in the game of %(day)s have been merged since, "
                "so it cannot be put back as it was."
            )
            raise Refused(problem % {"day": describe_day(game.played_on)})
        game.played_on, game.stopped = date.fromisoformat(before["played_on"]), before["stopped"]
        game.deleted_at = (
            datetime.fromisoformat(before["deleted_at"]) if before["deleted_at"] else game.deleted_at
        )
        sheet = replace(sheet, seats=seats)
        return Outcome(entry) if sheet == now else Outcome(entry, sheet)

    write(game, request_key, decide, even_if_deleted=True)


def match_seats(new: Sheet, old: Sheet, game: Game, *, renamed: bool = False) -> Sheet:
    """Return `new` with the seat numbers and players of `old`, adding anyone else to the roster.

    With `renamed`, a name that the game lacks takes the seat of whoever sits in that place, if it is free.
    """
    names = {name_key(seat.name) for seat in new.seats}
    by_name = {name_key(seat.name): seat for seat in old.seats}
    spare = {at: seat for at, seat in enumerate(old.seats) if renamed and name_key(seat.name) not in names}
    # A number is never used again, since the log and open forms still mean its earlier player by it.
    logged = game.changes.filter(before__has_key="seats").values_list("before", flat=True)
    taken = {seat.number for seat in old.seats} | {
        seat["number"] for patch in logged for seat in patch["seats"]
    }
    roster = dict(game.group.players.values_list("name_key", "pk"))
    free = (number for number in count(1) if number not in taken)
    seats: dict[int, SheetSeat] = {}
    for at, seat in enumerate(new.seats):
        if same := by_name.get(name_key(seat.name)) or spare.get(at):
            seats[seat.number] = replace(seat, number=same.number, player_id=same.player_id)
        else:
            player_id = roster.get(name_key(seat.name)) or get_or_add_player(game.group, seat.name).pk
            seats[seat.number] = replace(seat, number=next(free), player_id=player_id)
    return replace(
        new,
        seats=tuple(seats.values()),
        dealers={hand: seats[number].number for hand, number in new.dealers.items()},
        scores={(hand, seats[number].number): score for (hand, number), score in new.scores.items()},
        tie_break=new.tie_break and seats[new.tie_break].number,
    )


def _keep_ending(new: Sheet, old: Sheet) -> Sheet:
    """Return `new` finished early and with a tie-break as `old` was, where those still apply."""
    if old.finished_early and new.hands_played == old.hands_played and not new.finished:
        new = replace(new, finished_early=True)
    return new if new.tie_break else keep_tie_break(old, new)


def _known_score(new: SheetScore, old: SheetScore) -> SheetScore:
    """Return a file's score with the stored adjustments if it has none, and the cards if they still fit."""
    return replace(old if old.points == new.points else new, adjustments=new.adjustments or old.adjustments)


def _keep_known_details(new: Sheet, old: Sheet) -> Sheet:
    """Return `new` with what `old` knows of each score, and its rules, seat order and dealers if they fit."""
    scores = {place: _known_score(score, old.scores.get(place, score)) for place, score in new.scores.items()}
    fits = max(scores, default=(0, 0))[0] <= old.rules.hands and old.rules.last_turn >= new.rules.last_turn
    if not fits or old.totals_only != new.totals_only:
        return replace(new, scores=scores)
    order = {seat.number: at for at, seat in enumerate(old.seats)}
    seats = tuple(sorted(new.seats, key=lambda seat: order.get(seat.number, len(order))))
    sheet = replace(new, rules=old.rules, seats=seats, scores=scores)
    kept = {hand: at for hand, at in old.dealers.items() if any(s.number == at for s in sheet.playing(hand))}
    sheet = replace(sheet, dealers={1: new.dealers[1]} | kept)
    return replace(
        sheet,
        dealers={hand: sheet.dealer(hand).number for hand in {*new.dealers, *kept} if hand in sheet.hands},
    )
