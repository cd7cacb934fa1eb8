"""Knowing a game again when its file gives it no id."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from uuid import UUID, uuid5

from scorekeeper.exporting.records import GameRecord
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

# Ids made this way are stored, so neither this nor the recipe below may change.
_NAMESPACE = UUID("6b1f0c0e-3a57-4d0b-9c13-52e7a1d4c913")


def uid_from_content(sheet: Sheet, written_names: Sequence[str], day: date | None) -> UUID:
    """Return an id made from a game's scores and the file's own names and date, which no choice alters."""
    columns = [
        (
            name_key(name),
            [(hand, points) for hand in sheet.hands if (points := sheet.points(hand, seat)) is not None],
            *([seat.starting_points] if sheet.totals_only else []),
        )
        for seat, name in zip(sheet.seats, written_names, strict=True)
    ]
    return uuid5(_NAMESPACE, ascii((day and day.isoformat(), sorted(columns))))


def with_unique_ids(games: list[GameRecord]) -> list[GameRecord]:
    """Return the games with a new id for each that repeats an earlier one's."""
    seen = Counter[UUID]()
    apart = []
    for game in games:
        apart.append(replace(game, uid=uuid5(game.uid, str(seen[game.uid]))) if seen[game.uid] else game)
        seen[game.uid] += 1
    return apart
