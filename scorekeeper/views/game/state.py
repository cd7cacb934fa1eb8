"""A game as data for the phone. static/js/core/types.js has its shape."""

from dataclasses import asdict
from typing import Any

from django.template.loader import render_to_string
from django.utils.dateformat import format as format_date

from scorekeeper import queries
from scorekeeper.access import Access
from scorekeeper.models import Game
from scorekeeper.rules.labels import labels
from scorekeeper.rules.patches import Patch
from scorekeeper.rules.seating import FIRST_JOINER_NUMBER
from scorekeeper.rules.sheet import Sheet
from scorekeeper.stats.history import summarise_games
from scorekeeper.stats.records import records_broken_by
from scorekeeper.views.offline.installing import release_hash
from scorekeeper.views.offline.schedule import schedule

from .board import LABEL_WIDTH, headings

STATE_VERSION = 2
_MOST_GAMES_IN_A_NIGHT = 50


def game_state(access: Access, game: Game, sheet: Sheet) -> dict[str, Any]:
    """Return what every phone with this link is told. A deleted game shows no seats or scores."""
    state = {
        "version": STATE_VERSION,
        "release": release_hash(),
        "key": access.key,
        "scorer": access.can_score,
        "group": access.group.uid,
        "uid": str(game.uid),
        "id": game.pk,
        "revision": game.revision,
        "day": game.played_on.isoformat(),
        "date": format_date(game.played_on, "j F Y"),
        "title": game.title,
        "stopped": game.stopped,
        "deleted": bool(game.deleted_at),
        "rules": schedule(sheet.rules),
        **({"seats": [], "dealers": {}, "scores": {}} if game.deleted_at else sheet_state(sheet)),
        **{name: [] for name in ("done", "undone", "rematches", "records", "tonight")},
    }
    if access.can_score and not game.deleted_at:
        done, undone = queries.undo_stacks(game)
        state |= {"done": list(map(_step_state, done)), "undone": list(map(_step_state, undone))}
        state["tonight"] = _same_day_winners(game)
        state["records"] = _broken_record_lines(game) if sheet.finished else []
    if access.sees_group and sheet.finished and not game.deleted_at:
        state["rematches"] = _rematches(game)
    if game.round_number:
        state["in_round"] = True
    if access.is_owner and game.deleted_at:
        state["restorable"] = True
    return state


def sheet_state(sheet: Sheet) -> dict[str, Any]:
    """Return a sheet's seats, dealers and scores as JSON data."""
    label, heading = labels(sheet, LABEL_WIDTH), headings(sheet)
    seats = [
        {
            "number": seat.number,
            "name": seat.name,
            "label": label[seat.number],
            "heading": heading[seat.number],
            "colour": seat.colour,
            "mark": seat.mark,
            "first_hand": seat.first_hand,
            "last_hand": seat.last_hand,
            "starting_points": seat.starting_points,
            "breaks": list(map(asdict, seat.breaks)),
            "joined": seat.number >= FIRST_JOINER_NUMBER,
        }
        for seat in sheet.seats
    ]
    scores = {f"{hand}:{seat}": [score.points, score.cards] for (hand, seat), score in sheet.scores.items()}
    return {"seats": seats, "dealers": dict(sheet.dealers), "scores": scores}


def _step_state(step: queries.UndoStep) -> dict[str, Any]:
    """Return an undo or redo step as JSON data, with its patch if the phone can apply that by itself."""
    return {"id": step.id, "text": step.text, "patch": step.patch if _phone_can_apply(step.patch) else None}


def _phone_can_apply(patch: Patch) -> bool:
    """Return whether the patch leaves the seats and rules alone, since only the server changes those."""
    return not ("seats" in patch or "rules" in patch)


def _same_day_winners(game: Game) -> list[dict[str, Any]]:
    """Return who won the group's other games of the same day."""
    same_day = (
        queries.undeleted_games(game.group)
        .filter(played_on=game.played_on, finished=True)
        .exclude(pk=game.pk)
    )
    return [
        {"uid": str(row.game.uid), "winners": row.winners}
        for row in summarise_games(same_day.only("uid", "group")[:_MOST_GAMES_IN_A_NIGHT])
    ]


def _rematches(game: Game) -> list[dict[str, Any]]:
    """Return the uid of each rematch that is not deleted, and whether it is still running."""
    rematches = game.rematches.filter(deleted_at=None).order_by("pk")
    return [{"uid": str(each.uid), "open": not (each.finished or each.stopped)} for each in rematches]


def _broken_record_lines(game: Game) -> list[str]:
    """Return a sentence for each of the group's records that this game broke."""
    records = (
        render_to_string("stats/_broken_record.txt", {"record": record}) for record in records_broken_by(game)
    )
    return [" ".join(text.split()) for text in records]
