"""Who is ahead, and by how much."""

from dataclasses import dataclass

from .sheet import Sheet, SheetSeat


@dataclass(frozen=True)
class Standing:
    seat: SheetSeat
    total: int
    place: int | None  # None for a player who left
    gap: int  # points behind the leader


def standings(sheet: Sheet) -> list[Standing]:
    """Lowest total first, and those who left last. Equal totals share a place: 1, 1, 3."""
    rivals = [sheet.total(seat) for seat in sheet.seats if not seat.left]
    table = []
    for seat in sorted(sheet.seats, key=lambda seat: (seat.left, sheet.total(seat))):
        total = sheet.total(seat)
        place = None if seat.left else 1 + sum(rival < total for rival in rivals)
        table.append(Standing(seat, total, place, total - min(rivals)))
    return table


def winners(sheet: Sheet) -> list[SheetSeat]:
    return [row.seat for row in standings(sheet) if row.place == 1] if sheet.finished else []


def gaps_to_leader(sheet: Sheet, hand: int) -> dict[int, int]:
    """Points behind the leader after `hand`, by seat number, for those who played it."""
    totals = {seat.number: sheet.total(seat, hand) for seat in sheet.playing(hand)}
    lead = min(totals.values())
    return {number: total - lead for number, total in totals.items()}


def scored_hands(sheet: Sheet, seat: SheetSeat) -> dict[int, int]:
    """One player's points by hand."""
    return {hand: points for hand in sheet.hands if (points := sheet.points(hand, seat)) is not None}
