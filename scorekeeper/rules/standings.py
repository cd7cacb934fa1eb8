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
    """Return the players by lowest total, with leavers last. Equal totals share a place: 1, 1, 3."""
    rivals = [sheet.total(seat) for seat in sheet.seats if not seat.left]
    table = []
    for seat in sorted(sheet.seats, key=lambda seat: (seat.left, sheet.total(seat))):
        total = sheet.total(seat)
        place = None if seat.left else 1 + sum(rival < total for rival in rivals)
        table.append(Standing(seat, total, place, total - min(rivals)))
    return table


def winners(sheet: Sheet) -> list[SheetSeat]:
    """Return everyone in first place, or nobody if the game is not finished."""
    return [row.seat for row in standings(sheet) if row.place == 1] if sheet.finished else []


def gaps_to_leader(sheet: Sheet, hand: int) -> dict[int, int]:
    """Return how far each player of `hand` is behind the leader after it, by seat number."""
    totals = {seat.number: sheet.total(seat, hand) for seat in sheet.playing(hand)}
    lead = min(totals.values())
    return {number: total - lead for number, total in totals.items()}


def scored_hands(sheet: Sheet, seat: SheetSeat) -> dict[int, int]:
    """Return one player's points by hand, for the hands in which they have a score."""
    return {hand: points for hand in sheet.hands if (points := sheet.points(hand, seat)) is not None}
