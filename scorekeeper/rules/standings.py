"""Who is ahead, and by how much."""

from dataclasses import dataclass

from .sheet import Sheet, SheetSeat


@dataclass(frozen=True)
class Standing:
    """One player's total and place in a game."""

    seat: SheetSeat
    total: int
    place: int | None  # None for a player who left
    gap: int  # points behind the leader


def standings(sheet: Sheet) -> list[Standing]:
    """Return the players by lowest total, with leavers last. `Sheet.place` gives the places."""
    lead = min(map(sheet.total, sheet.contenders))
    table = (
        Standing(seat, sheet.total(seat), sheet.place(seat), sheet.total(seat) - lead) for seat in sheet.seats
    )
    return sorted(table, key=lambda row: (row.place is None, row.total, row.place))


def winners(sheet: Sheet) -> list[SheetSeat]:
    """Return everyone in first place, or nobody if the game is not finished."""
    return [row.seat for row in standings(sheet) if row.place == 1] if sheet.finished else []


def gaps_to_leader(sheet: Sheet, hand: int) -> dict[int, int]:
    """Return how far each player of `hand` is behind the leader after it, by seat number."""
    totals = {seat.number: sheet.total(seat, hand) for seat in sheet.playing(hand)}
    lead = min(totals.values())
    return {number: total - lead for number, total in totals.items()}


def scored_hands(sheet: Sheet, seat: SheetSeat) -> dict[int, int]:
    """Return one player's card points by hand, for the hands that count and in which they have a score."""
    hands = sheet.hands[: sheet.last_hand]
    return {hand: points for hand in hands if (points := sheet.points(hand, seat)) is not None}
