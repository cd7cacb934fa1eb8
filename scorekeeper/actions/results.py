"""The columns that are derived from a sheet. Every write stores them afresh."""

from typing import Any

from scorekeeper.rules.sheet import Seat, Sheet
from scorekeeper.rules.standings import scored_hands, standings


def game_results(sheet: Sheet) -> dict[str, Any]:
    return {"hands_played": sheet.hands_played, "finished": sheet.finished}


def seat_results(sheet: Sheet) -> dict[int, dict[str, Any]]:
    """By seat number."""
    results = {}
    for row in standings(sheet):
        won = sheet.finished and row.place == 1
        measured = won and row.seat.plays_throughout
        results[row.seat.number] = {
            "total": row.total,
            "place": row.place,
            "won": won,
            "comeback": _comeback(sheet, row.seat) if measured else None,
            "margin": _margin(sheet, row.seat) if measured else None,
            **_hand_results(scored_hands(sheet, row.seat)),
        }
    return results


def _hand_results(points: dict[int, int]) -> dict[str, int | None]:
    worst = max(points, key=points.__getitem__) if any(points.values()) else None
    return {
        "outs": list(points.values()).count(0),
        "worst_hand": worst,
        "worst_points": worst and points[worst],
    }


def _comeback(sheet: Sheet, winner: Seat) -> int | None:
    """Overtaking a leader who went home, or a joiner's typed points, is no comeback."""
    rivals = [seat for seat in sheet.seats if seat.plays_throughout]
    deficits = (
        sheet.total(winner, hand) - sheet.total(seat, hand) for hand in sheet.hands for seat in rivals
    )
    return max(deficits) or None


def _margin(sheet: Sheet, winner: Seat) -> int | None:
    """0 for a shared win. None when the runner-up joined late, since part of that total was never played."""
    others = [seat for seat in sheet.seats if seat != winner and not seat.left]
    runner_up = min(others, key=lambda seat: (sheet.total(seat), not seat.plays_throughout))
    return sheet.total(runner_up) - sheet.total(winner) if runner_up.plays_throughout else None
