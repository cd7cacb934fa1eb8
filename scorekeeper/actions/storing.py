"""Sheets to rows. Callers hold the transaction and have checked the sheets."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F

from scorekeeper.models import Game, Hand, Link, Score, Seat
from scorekeeper.rules.patches import differences
from scorekeeper.rules.sheet import Sheet

from .results import game_results, seat_results

_PAST_EVERY_POSITION = 10_000


def store_new_games(games: Sequence[tuple[Game, Sheet]]) -> None:
    """Save unsaved games with their rules, sheets, results and watch links. Pass a few hundred at a time."""
    for game, sheet in games:
        game.rules, game.rules_key = sheet.rules.to_dict(), sheet.rules.key
        _assign(game, game_results(sheet))
    Game.objects.bulk_create(game for game, _ in games)
    Link.objects.bulk_create(Link(group_id=game.group_id, game=game) for game, _ in games)
    seats = Seat.objects.bulk_create(
        Seat(game=game, number=number, **columns)
        for game, sheet in games
        for number, columns in _seat_columns(sheet).items()
    )
    seat_ids = {(seat.game_id, seat.number): seat.pk for seat in seats}
    hands = Hand.objects.bulk_create(
        Hand(game_id=game.pk, number=number, dealer_id=seat_ids[game.pk, dealer])
        for game, sheet in games
        for number, dealer in sheet.dealers.items()
    )
    hand_ids = {(hand.game_id, hand.number): hand.pk for hand in hands}
    Score.objects.bulk_create(
        Score(hand_id=hand_ids[game.pk, hand], seat_id=seat_ids[game.pk, seat], **vars(score))
        for game, sheet in games
        for (hand, seat), score in sheet.scores.items()
    )


def store_changes(game: Game, old: Sheet, new: Sheet) -> None:
    """Bring the rows from `old` to `new`. The game's own results are set, for the caller to save."""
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
        Score(hand_id=hand_ids[hand], seat_id=seat_ids[seat], **vars(score))
        for (hand, seat), score in scores.items()
        if score is not None
    )
    if old.seats != new.seats:
        game.seats.exclude(number__in=[seat.number for seat in new.seats]).delete()
    _assign(game, game_results(new))


def _store_seats(game: Game, old: Sheet, new: Sheet) -> dict[int, int]:
    """Returns row ids by seat number, including seats that are about to go."""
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
    results = seat_results(sheet)
    return {
        seat.number: {
            "player_id": seat.player_id,
            "position": position,
            "first_hand": seat.first_hand,
            "last_hand": seat.last_hand,
            "starting_points": seat.starting_points,
            **results[seat.number],
        }
        for position, seat in enumerate(sheet.seats)
    }


def _assign(game: Game, columns: dict[str, Any]) -> None:
    for name, value in columns.items():
        setattr(game, name, value)
