"""The columns that are derived from a sheet. Every write stores them afresh."""

from typing import Any

from scorekeeper.rules.sheet import Sheet, SheetSeat
from scorekeeper.rules.standings import Standing, scored_hands, standings


def game_results(sheet: Sheet) -> dict[str, Any]:
    """Return the values of the `Game` columns that follow from its sheet, by name."""
    names = ("hands_played", "finished", "totals_only", "finished_early", "tie_break")
    return {name: getattr(sheet, name) for name in names}


def seat_results(sheet: Sheet) -> dict[int, dict[str, Any]]:
    """Return the values of each `Seat`'s derived columns, by seat number and then by name."""
    results, table = {}, standings(sheet)
    for row in table:
        won = sheet.finished and row.place == 1
        is_whole = sheet.plays_throughout(row.seat) and not sheet.finished_early
        measured = won and is_whole
        points = scored_hands(sheet, row.seat)
        results[row.seat.number] = {
            "total": row.total,
            "place": row.place,
            "won": won,
            "whole_game": is_whole,
            "share_beaten": _share_beaten(row, table),
            "comeback": _comeback(sheet, row.seat) if measured and not sheet.totals_only else None,
            "margin": _margin(sheet, row.seat) if measured else None,
            "hand_points": _hand_points(sheet, points) if is_whole and sheet.finished and points else "",
            **_hand_results(points),
        }
    return results


def _hand_points(sheet: Sheet, points: dict[int, int]) -> str:
    """Return "12,0,null": a player's card points in every hand of the rules, played or not."""
    return ",".join(str(points.get(hand, "null")) for hand in sheet.hands)


def _share_beaten(own: Standing, table: list[Standing]) -> float | None:
    """Return the share of the other players that one is ahead of. A tie is half, and leavers take no part."""
    rivals = [row.place for row in table if row is not own and row.place]
    if not (own.place and rivals):
        return None
    return (sum(place > own.place for place in rivals) + rivals.count(own.place) / 2) / len(rivals)


def _hand_results(points: dict[int, int]) -> dict[str, int | None]:
    """Return how often a player went out, and their worst hand, from their points by hand."""
    worst = max(points, key=points.__getitem__) if any(points.values()) else None
    return {
        "outs": list(points.values()).count(0),
        "worst_hand": worst,
        "worst_points": worst and points[worst],
    }


def _comeback(sheet: Sheet, winner: SheetSeat) -> int | None:
    """Return the most points by which the winner ever trailed, or None if they never did.

    Only those who played throughout count: passing a leaver, or a joiner's typed points, is no comeback.
    """
    rivals = [seat for seat in sheet.seats if sheet.plays_throughout(seat)]
    hands = sheet.hands[: sheet.last_hand]
    deficits = (sheet.total(winner, hand) - sheet.total(seat, hand) for hand in hands for seat in rivals)
    return max(deficits) or None


def _margin(sheet: Sheet, winner: SheetSeat) -> int | None:
    """Return the winner's lead over the runner-up, which is 0 after a tie.

    It is None if the runner-up missed hands, since part of that total was never played.
    """
    others = [seat for seat in sheet.contenders if seat != winner]
    runner_up = min(others, key=lambda seat: (sheet.total(seat), not sheet.plays_throughout(seat)))
    return sheet.total(runner_up) - sheet.total(winner) if sheet.plays_throughout(runner_up) else None
