"""The plain page's form for a hand."""

from collections.abc import Iterable
from typing import Any, Self

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusals import Clash, Conflict, Refused
from scorekeeper.rules.score_parsing import parse_score
from scorekeeper.rules.sheet import Sheet, SheetScore
from scorekeeper.rules.submissions import Entry, Submission

from .common import FlagField, RawTextField, TextListField
from .hidden_fields import HiddenNumberField, HiddenNumberListField, cleaned_data_or_400

NOBODY = "nobody"


class HandForm(forms.Form):
    """One hand's scores.

    Each seat N adds two fields: `score-N` as typed, and `shown-N`, the points that the form began with.
    """

    out = TextListField()  # seat numbers, or "nobody"
    confirmed = FlagField()

    def __init__(self, data: QueryDict | None, hand: int, initial: dict[str, Any] | None = None) -> None:
        seats = _posted_seats(data or ())
        super().__init__(data and _apply_clash_answers(data, seats), initial=initial)
        self.hand = hand
        self.seats: list[int] = []
        self.clashes: dict[int, Clash] = {}
        for seat in seats:
            self._add_seat(seat)

    @classmethod
    def from_sheet(cls, sheet: Sheet, hand: int) -> Self:
        """Return an unbound form with the hand's stored scores."""
        stored = {seat.number: sheet.points(hand, seat) for seat in sheet.playing(hand)}
        out = [str(seat) for seat, points in stored.items() if points == 0]
        form = cls(None, hand, {"out": [NOBODY] if sheet.is_stuck(hand) else out})
        for seat, points in stored.items():
            form._add_seat(seat, str(points or ""), points)
        return form

    def _add_seat(self, seat: int, score: str = "", shown: int | None = None) -> None:
        """Add a seat's fields with these initial values, unless the form has them."""
        if seat not in self.seats:
            self.seats.append(seat)
            self.fields[f"score-{seat}"] = RawTextField()
            self.fields[f"shown-{seat}"] = HiddenNumberField("earlier score", required=False)
            self.initial = {**self.initial, f"score-{seat}": score, f"shown-{seat}": shown}

    def submission(self, rules: HouseRules) -> Submission:
        """Return the scores to save. Raise Refused, with a message for each that cannot be read."""
        data = cleaned_data_or_400(self)
        if not 1 <= self.hand <= rules.hands:
            return Submission(self.hand, [])  # which is refused with the reason
        entries, errors = [], {}
        for seat in self.seats:
            try:
                entries.append(Entry(seat, self._parse_score(seat, rules), data[f"shown-{seat}"]))
            except Refused as refusal:
                errors[seat] = str(refusal)
        if errors:
            raise Refused("Not saved yet: a score needs another look.", errors)
        return Submission(self.hand, entries, stuck=NOBODY in data["out"], confirmed=data["confirmed"])

    def _parse_score(self, seat: int, rules: HouseRules) -> SheetScore | None:
        """Return one seat's score, or None if it was left blank."""
        text = self.cleaned_data[f"score-{seat}"]
        score = parse_score(text, rules, self.hand) if text.strip() else None
        if str(seat) not in self.cleaned_data["out"]:
            return score
        if score and score.points:
            raise Refused("Whoever went out scores 0. Clear this score, or choose who else went out.")
        return SheetScore(0)

    def add_refusal(self, refusal: Refused) -> None:
        """Put a refusal's messages and clashes beside their seats. A player who joined since gets a box."""
        for seat, message in refusal.seats.items():
            self._add_seat(seat)
            self.add_error(f"score-{seat}", message)
        if isinstance(refusal, Conflict):
            self.clashes = {clash.seat: clash for clash in refusal.clashes}

    def rows(self, sheet: Sheet) -> list[dict[str, Any]]:
        """Return the seat, bound fields and clash of each player on the form, in seat order."""
        return [
            {
                "seat": seat,
                "score": self[f"score-{seat.number}"],
                "shown": self[f"shown-{seat.number}"],
                "clash": self.clashes.get(seat.number),
            }
            for seat in sheet.playing(self.hand)
            if seat.number in self.seats
        ]


def _posted_seats(names: Iterable[str]) -> list[int]:
    """Return the numbers of the seats that have a `shown-N` field. Raise BadRequest if an N is no number."""
    seats = [name.removeprefix("shown-") for name in names if name.startswith("shown-")]
    try:
        return HiddenNumberListField("seat").to_python(seats)
    except forms.ValidationError as error:
        raise BadRequest(error.messages[0]) from None


def _apply_clash_answers(posted: QueryDict, seats: Iterable[int]) -> QueryDict:
    """Return the fields as if the form had begun with the other phone's points, wherever it was asked.

    After a clash, `stored-N` holds those points, and `answer-N` is "keep" to take them or else "mine".
    """
    data = posted.copy()
    for seat in seats:
        if answer := data.get(f"answer-{seat}"):
            data[f"shown-{seat}"] = stored = data.get(f"stored-{seat}", "")
            if answer == "keep":
                data[f"score-{seat}"] = stored
                data.setlist("out", [other for other in data.getlist("out") if other != str(seat)])
    return data
