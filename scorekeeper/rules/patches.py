"""The difference between two sheets as JSON. The change log stores these, so the shape is a stored format.

{"scores": {"<hand>:<seat>": [points, cards] or [points, cards, [{"points", "reason"}, ...]] or null},
 "dealers": {"<hand>": seat or null},
 "seats": [{"number", "player_id", "first_hand", "last_hand", "starting_points", "breaks"}, ...],
 "rules": [house rules, preset, saved name], "totals_only": true or false,
 "finished_early": true or false, "tie_break": seat or null,
 "stopped": true or false, "details": {"<field of the game>": value}, "usual_rules": the group's, by name}

All but the first two are present only when they changed. "seats" then lists them all, in order. The last
three are not about the sheet, so the write path adds them. A change of details alone has no other key.
Older patches have no "breaks".
"""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any, TypeVar

from .house_rules import HouseRules
from .sheet import Break, Sheet, SheetScore, SheetSeat

Patch = dict[str, Any]
Key = TypeVar("Key")
Value = TypeVar("Value")

_SEAT_FIELDS = ("number", "player_id", "first_hand", "last_hand", "starting_points")
_ENDING_FIELDS = ("totals_only", "finished_early", "tie_break")


def differences(old: Mapping[Key, Value], new: Mapping[Key, Value]) -> dict[Key, Value | None]:
    """Return what `new` holds wherever it differs from `old`, with None for a key that it lacks."""
    return {key: new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}


def make_patch(old: Sheet, new: Sheet) -> Patch:
    """Return the patch that turns `old` into `new`."""
    patch: Patch = {
        "scores": {
            f"{hand}:{seat}": score and score.to_json()
            for (hand, seat), score in differences(old.scores, new.scores).items()
        },
        "dealers": {str(hand): seat for hand, seat in differences(old.dealers, new.dealers).items()},
    }
    if old.seats != new.seats:
        patch["seats"] = [
            {name: getattr(seat, name) for name in _SEAT_FIELDS} | {"breaks": list(map(asdict, seat.breaks))}
            for seat in new.seats
        ]
    if old.rules != new.rules or old.rules.saved_as != new.rules.saved_as:
        patch["rules"] = [new.rules.to_dict(), new.rules.preset, new.rules.saved_as]
    for name in _ENDING_FIELDS:
        if getattr(old, name) != getattr(new, name):
            patch[name] = getattr(new, name)
    return patch


def apply_patch(sheet: Sheet, patch: Patch) -> Sheet:
    """Return the sheet with the patch's changes made."""
    scores: dict[tuple[int, int], SheetScore | None] = dict(sheet.scores)
    for cell, score in patch["scores"].items():
        hand, seat = map(int, cell.split(":"))
        scores[hand, seat] = score and SheetScore.from_json(score)
    dealers = {**sheet.dealers, **{int(hand): seat for hand, seat in patch["dealers"].items()}}
    # Names live in the roster, not the log: a seat that comes back is nameless until the sheet is read again.
    known = {seat.number: seat for seat in sheet.seats}
    seats = [
        replace(
            known.get(seat["number"], SheetSeat(0, "")),
            **seat | {"breaks": tuple(Break(**away) for away in seat.get("breaks", ()))},
        )
        for seat in patch.get("seats", [])
    ]
    return Sheet(
        rules=HouseRules.from_dict(*patch["rules"]) if "rules" in patch else sheet.rules,
        seats=tuple(seats) or sheet.seats,
        dealers={hand: seat for hand, seat in dealers.items() if seat is not None},
        scores={cell: score for cell, score in scores.items() if score is not None},
        **{name: patch.get(name, getattr(sheet, name)) for name in _ENDING_FIELDS},
    )
