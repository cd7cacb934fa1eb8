"""The columns that are derived from a sheet. Every write stores them afresh."""

from typing import Any

from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.standings import standings


def game_results(sheet: Sheet) -> dict[str, Any]:
    return {"hands_played": sheet.hands_played, "finished": sheet.finished}


def seat_results(sheet: Sheet) -> dict[int, dict[str, Any]]:
    """By seat number."""
    return {
        row.seat.number: {"total": row.total, "place": row.place, "won": sheet.finished and row.place == 1}
        for row in standings(sheet)
    }
