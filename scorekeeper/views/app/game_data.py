"""A game as data for the phone. static/js/core/types.ts has its shape."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from functools import partial
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest
from django.template.loader import render_to_string

from scorekeeper import queries
from scorekeeper.access import Access
from scorekeeper.models import Game, Group
from scorekeeper.nights import games_in_play_after
from scorekeeper.release import release_hash
from scorekeeper.rules.labels import labels
from scorekeeper.rules.patches import Patch
from scorekeeper.rules.seating import FIRST_JOINER_NUMBER
from scorekeeper.rules.sheet import Sheet
from scorekeeper.stats.history import summarise_games
from scorekeeper.stats.records import records_broken_by
from scorekeeper.views import cookies
from scorekeeper.views.game.board import LABEL_WIDTH, headings

from .schedule import schedule

DATA_VERSION = 3
_MOST_GAMES_IN_A_NIGHT = 50
_CACHE_SECONDS = 5


def game_data(request: HttpRequest, access: Access, game: Game) -> dict[str, Any]:
    """Return the game as this link and this browser may see it."""
    return shared_game_data(access, game) | _own_player(request, access)


def shared_game_data(access: Access, game: Game) -> dict[str, Any]:
    """Return the game as every phone with this link sees it."""

    def describe() -> dict[str, Any]:
        return _describe_all(access, [game])[0]

    # Every phone at a table asks for the same revision within seconds. An ending tells of other games too.
    cache_key = f"{access.key}:{game.uid}:{game.revision}:{game.changed_at.timestamp()}:{release_hash()}"
    cached = cache.get_or_set(cache_key, describe, _CACHE_SECONDS) if game.is_running else None
    return cached or describe()


def games_data(request: HttpRequest, access: Access, games: Sequence[Game]) -> list[dict[str, Any]]:
    """Return several games as this link may see them. More running games take no more queries."""
    return [data | _own_player(request, access) for data in _describe_all(access, games)]


def _own_player(request: HttpRequest, access: Access) -> dict[str, int | None]:
    """Return the player whom this browser's cookie names as "me"."""
    return {"me": cookies.remembered_player_id(request, access.group) if access.can_score else None}


def _describe_all(access: Access, games: Sequence[Game]) -> list[dict[str, Any]]:
    """Return what every phone with this link is told. Scorers are told more."""
    described = list(map(partial(_describe, access), games, queries.sheets_of(games)))
    if not access.can_score:
        return described
    stacks, winners = queries.undo_stacks(games), _winners_by_day(access.group, games)
    merged = dict(access.group.former_players.values_list("number", "merged_into"))
    proposed = list(queries.waiting_proposals(access.group))
    for game, data in zip(games, described, strict=True):
        if not game.deleted_at:
            data["done"], data["undone"] = (list(map(_step_state, stack)) for stack in stacks[game.pk])
            data["merged"] = merged
            data["proposed"] = [each.description for each in proposed if each.game_id == game.pk]
            data["tonight"] = [each for each in winners[game.played_on] if each["uid"] != data["uid"]]
            data["records"] = _broken_record_lines(game) if game.finished else []
    return described


def _describe(access: Access, game: Game, sheet: Sheet) -> dict[str, Any]:
    """Return what a watcher is told. A deleted game shows no seats or scores."""
    data = {
        "version": DATA_VERSION,
        "release": release_hash(),
        "key": access.key,
        "scorer": access.can_score,
        "owner": access.is_owner,
        "group": access.group.uid,
        "uid": str(game.uid),
        "id": game.pk,
        "revision": game.revision,
        "day": game.played_on.isoformat(),
        "stopped": game.stopped,
        "deleted": bool(game.deleted_at),
        "left_out": game.left_out,
        "totals_only": game.totals_only,
        "closed": access.can_score and not access.may_change(game),
        "in_round": bool(game.round_number),
        "rules": schedule(sheet.rules),
        **dict.fromkeys(("title", "note"), ""),
        **{name: {} for name in ("dealers", "scores", "merged")},
        **{name: [] for name in ("seats", "done", "undone", "next", "records", "tonight", "proposed")},
    }
    if game.deleted_at:
        return data
    data |= {"title": game.display_title, "note": game.note, **sheet_state(sheet)}
    if game.title != data["title"]:
        data["stored_title"] = game.title
    if access.sees_group and not game.is_running:
        data["next"] = [
            {"uid": str(later.uid), "players": sorted(later.players), "same_table": later.same_table}
            for later in games_in_play_after(game)
        ]
    return data


def sheet_state(sheet: Sheet) -> dict[str, Any]:
    """Return a sheet's seats, dealers, scores and ending as JSON data."""
    label, heading = labels(sheet, LABEL_WIDTH), headings(sheet)
    seats = [
        {
            "number": seat.number,
            "player": seat.player_id,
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
    scores = {f"{hand}:{seat}": score.to_json() for (hand, seat), score in sheet.scores.items()}
    ending = {"finished_early": sheet.finished_early, "tie_break": sheet.tie_break}
    return {"seats": seats, "dealers": dict(sheet.dealers), "scores": scores, **ending}


def _step_state(step: queries.UndoStep) -> dict[str, Any]:
    """Return an undo or redo step as JSON data, with its patch if the phone can apply that by itself."""
    patch = step.patch if _phone_can_apply(step.patch) else None
    return {"id": step.id, "text": step.description, "patch": patch}


def _phone_can_apply(patch: Patch) -> bool:
    """Return whether the patch changes nothing that only the server can, such as seats or rules."""
    return patch.keys() <= {"scores", "dealers", "stopped", "finished_early", "tie_break"}


def _winners_by_day(group: Group, games: Sequence[Game]) -> dict[date, list[dict[str, Any]]]:
    """Return who won the group's games on the days of these games. Those left out do not count."""
    days: dict[date, list[dict[str, Any]]] = {game.played_on: [] for game in games}
    finished = queries.undeleted_games(group).filter(played_on__in=days, finished=True, left_out=False)
    for row in summarise_games(finished.only("uid", "group", "played_on")[:_MOST_GAMES_IN_A_NIGHT]):
        days[row.game.played_on].append({"uid": str(row.game.uid), "winners": row.winners})
    return days


def _broken_record_lines(game: Game) -> list[str]:
    """Return a sentence for each of the group's records that this game broke."""
    records = (
        render_to_string("stats/_broken_record.txt", {"record": record}) for record in records_broken_by(game)
    )
    return [" ".join(text.split()) for text in records]
