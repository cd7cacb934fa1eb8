"""Writing sheets to the database. Callers hold the transaction and have checked the sheets."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from django.db import connection
from django.db.models import F, Model
from django.utils import timezone

from scorekeeper.models import Game, Hand, Link, Score, Seat
from scorekeeper.rules.adjustments import adjustments_to_json
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.patches import differences
from scorekeeper.rules.sheet import Sheet, SheetScore

from .results import game_results, seat_results

_PAST_EVERY_POSITION = 10_000


class PreparedGame:
    """An unsaved game with its rows worked out, so that storing it holds the write lock only briefly."""

    def __init__(self, game: Game, sheet: Sheet) -> None:
        scratch = replace(sheet)  # what the results make it cache goes with it
        _set_results(game, scratch)
        self.game, self.sheet = game, sheet
        self.link = Link(group_id=game.group_id, game=game)
        self.seats = _seat_columns(scratch)


def store_new_games(games: Sequence[tuple[Game, Sheet]]) -> None:
    """Save unsaved games with their rules, sheets, results and watch links. Pass a few hundred at a time."""
    store_batch([PreparedGame(game, sheet) for game, sheet in games])


def store_batch(batch: Sequence[PreparedGame]) -> None:
    """Save prepared games, with a few queries however many there are."""
    Game.objects.bulk_create(one.game for one in batch)
    Link.objects.bulk_create(one.link for one in batch)
    _insert(
        Seat,
        [
            {"game_id": one.game.pk, "number": number, **columns, "breaks": _as_json(columns["breaks"])}
            for one in batch
            for number, columns in one.seats.items()
        ],
    )
    sheets = {one.game.pk: one.sheet for one in batch}
    seats = _row_ids(Seat, sheets)
    _insert(
        Hand,
        [
            {"game_id": game, "number": hand, "dealer_id": seats[game, dealer]}
            for game, sheet in sheets.items()
            for hand, dealer in sheet.dealers.items()
        ],
    )
    hands = _row_ids(Hand, sheets)
    _insert(
        Score,
        [
            {
                "hand_id": hands[game, hand],
                "seat_id": seats[game, seat],
                "points": score.points,
                "cards": score.cards,
                "adjustments": _as_json(_adjustments_column(score)),
            }
            for game, sheet in sheets.items()
            for (hand, seat), score in sheet.scores.items()
        ],
    )


def _as_json(value: object) -> str | None:
    """Return the value as JSON text, or None for None, which is stored as NULL."""
    return None if value is None else json.dumps(value)


def _adjustments_column(score: SheetScore) -> list[dict[str, Any]] | None:
    return adjustments_to_json(score.adjustments) if score.adjustments else None


def _row_ids(model: type[Seat] | type[Hand], games: Iterable[int]) -> dict[tuple[int, int], int]:
    """Return the ids of these games' seats or hands, by game and number."""
    rows = model.objects.filter(game__in=list(games)).values_list("game", "number", "pk")
    return {(game, number): pk for game, number, pk in rows}


def _insert(model: type[Model], rows: Sequence[dict[str, Any]]) -> None:
    """Insert rows with plain SQL: an import has up to half a million, and every other save waits for it."""
    if not rows:
        return
    table, *names = map(connection.ops.quote_name, (model._meta.db_table, *rows[0]))
    statement = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})"
    with connection.cursor() as cursor:
        cursor.executemany(statement, [tuple(row.values()) for row in rows])


def store_changes(game: Game, old: Sheet, new: Sheet) -> None:
    """Change a game's rows from `old` to `new`, and set its own results for the caller to save."""
    numbers = {seat.player_id: seat.number for seat in old.seats}
    if any(numbers.get(seat.player_id, seat.number) != seat.number for seat in new.seats):
        # A player is moving to another seat, and cannot have both for a moment. So every row is made anew.
        game.hands.all().delete()
        game.seats.all().delete()
        old = Sheet(old.rules, (), {})
    seat_ids = _store_seats(game, old, new)
    hand_ids = dict(game.hands.values_list("number", "pk"))
    scores = differences(old.scores, new.scores)
    # Old scores go first: one player's 0 must be gone before another's arrives.
    for hand in {hand for hand, _ in scores}:
        replaced = [seat_ids[seat] for at, seat in scores if at == hand and (at, seat) in old.scores]
        if replaced:
            Score.objects.filter(hand=hand_ids[hand], seat__in=replaced).delete()
    for hand, dealer in differences(old.dealers, new.dealers).items():
        if dealer is None:
            Hand.objects.filter(pk=hand_ids[hand]).delete()
        elif hand in hand_ids:
            Hand.objects.filter(pk=hand_ids[hand]).update(dealer=seat_ids[dealer])
        else:
            hand_ids[hand] = Hand.objects.create(game=game, number=hand, dealer_id=seat_ids[dealer]).pk
    Score.objects.bulk_create(
        Score(
            hand_id=hand_ids[hand],
            seat_id=seat_ids[seat],
            points=score.points,
            cards=score.cards,
            adjustments=_adjustments_column(score),
        )
        for (hand, seat), score in scores.items()
        if score is not None
    )
    if old.seats != new.seats:
        game.seats.exclude(number__in=[seat.number for seat in new.seats]).delete()
    _set_results(game, new)


def _store_seats(game: Game, old: Sheet, new: Sheet) -> dict[int, int]:
    """Save the new seats, and return row ids by seat number, including seats that are about to go."""
    if old.seats != new.seats:
        # SQLite checks uniqueness row by row, so positions are cleared before they are dealt out again.
        game.seats.update(position=F("position") + _PAST_EVERY_POSITION)
    rows = [Seat(game=game, number=number, **columns) for number, columns in _seat_columns(new).items()]
    changing = [field.name for field in Seat._meta.fields if field.name not in ("id", "game", "number")]
    Seat.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["game", "number"], update_fields=changing
    )
    return dict(game.seats.values_list("number", "pk"))


def _seat_columns(sheet: Sheet) -> dict[int, dict[str, Any]]:
    """Return each seat's column values, by seat number."""
    results = seat_results(sheet)
    return {
        seat.number: {
            "player_id": seat.player_id,
            "position": position,
            "first_hand": seat.first_hand,
            "last_hand": seat.last_hand,
            "starting_points": seat.starting_points,
            "breaks": list(map(asdict, seat.breaks)) or None,
            **results[seat.number],
        }
        for position, seat in enumerate(sheet.seats)
    }


def _rules_columns(rules: HouseRules) -> dict[str, Any]:
    """Return the column values that hold a game's rules."""
    return {
        "rules": rules.to_dict(),
        "rules_key": rules.key,
        "preset": rules.preset,
        "rules_name": rules.saved_as,
    }


def _set_results(game: Game, sheet: Sheet) -> None:
    """Set the game's fields that follow from its sheet."""
    for name, value in (game_results(sheet) | _rules_columns(sheet.rules)).items():
        setattr(game, name, value)
    if game.finished and not game.finished_at:
        game.finished_at = timezone.now()
