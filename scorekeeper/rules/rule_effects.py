"""What other rules would do to the scores that a game already has, for the table to see first."""

from dataclasses import dataclass

from .game_rules import change_rules, recounts
from .house_rules import HouseRules
from .sheet import Sheet, SheetSeat


@dataclass(frozen=True)
class NewTotal:
    """One player's total now, and under the new rules with and without a recount."""

    seat: SheetSeat
    now: int
    recounted: int
    kept: int


@dataclass(frozen=True)
class Recount:
    """One score whose tapped cards would count differently."""

    hand: int
    seat: SheetSeat
    cards: str
    now: int
    points: int


@dataclass(frozen=True)
class Effects:
    """Everything that a change of rules would do to a sheet."""

    totals: list[NewTotal]
    recounts: list[Recount]
    has_typed_scores: bool  # that cannot be recounted, although the cards' values change
    ends_game: bool
    reopens_game: bool


def effects_of(sheet: Sheet, rules: HouseRules) -> Effects | None:
    """Return what the rules would do to the saved scores, or None if nothing. May raise Refused."""
    recounted, kept = change_rules(sheet, rules), change_rules(sheet, rules, recount=False)
    totals = [
        NewTotal(seat, sheet.total(seat), recounted.total(seat), kept.total(seat)) for seat in sheet.seats
    ]
    cells = [
        Recount(
            hand, sheet.seat(seat), sheet.scores[hand, seat].cards, sheet.scores[hand, seat].points, points
        )
        for (hand, seat), points in recounts(sheet, rules).items()
    ]
    has_typed_scores = any(
        score.points and not score.cards and rules.card_values(hand) != sheet.rules.card_values(hand)
        for (hand, _), score in sheet.scores.items()
    )
    ends = [each.finished for each in (recounted, kept) if each.finished != sheet.finished]
    if not (cells or has_typed_scores or ends or any(each.now != each.kept for each in totals)):
        return None
    return Effects(totals, cells, has_typed_scores, ends_game=True in ends, reopens_game=False in ends)
