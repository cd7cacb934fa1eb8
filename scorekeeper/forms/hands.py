"""The plain page's form for a hand."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Self

from django import forms
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext as _

from scorekeeper.rules.adjustments import (
    Adjustments,
    adjustments_from_json,
    adjustments_to_json,
    clean_adjustments,
    parse_adjustment,
)
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusals import AdjustmentClash, Clash, Conflict, Refused
from scorekeeper.rules.score_parsing import adjustment_in, parse_score
from scorekeeper.rules.sheet import Sheet, SheetScore
from scorekeeper.rules.submissions import Entry, Submission

from .common import FlagField, RawTextField, TextListField
from .hidden_fields import HiddenNumberField, HiddenNumberListField, cleaned_data_or_400

NOBODY = "nobody"


class HandForm(forms.Form):
    """One hand's scores.

    Each seat N adds `score-N` as typed, and `shown-N`, the points that the form began with. Its bonuses and
    penalties are the lists `adjustment-N` and `reason-N`, and `adjusted-N` holds those that it began with.
    """

    out = TextListField()  # seat numbers, or "nobody"
    confirmed = FlagField()

    def __init__(self, data: QueryDict | None, hand: int, initial: dict[str, Any] | None = None) -> None:
        seats = _posted_seats(data or ())
        data = data and _apply_clash_answers(data, seats)
        if data:
            _copy_adjustments(data, seats)
        super().__init__(data, initial=initial)
        self.hand = hand
        self.seats: list[int] = []
        self.clashes: dict[int, Clash] = {}
        self.adjustment_clashes: dict[int, AdjustmentClash] = {}
        for seat in seats:
            self._add_seat(seat)

    @classmethod
    def from_sheet(cls, sheet: Sheet, hand: int) -> Self:
        """Return an unbound form with the hand's stored scores."""
        stored = {seat.number: sheet.points(hand, seat) for seat in sheet.playing(hand)}
        out = [str(seat) for seat, points in stored.items() if points == 0]
        form = cls(None, hand, {"out": [NOBODY] if sheet.is_stuck(hand) else out})
        for seat, points in stored.items():
            form._add_seat(seat, str(points or ""), points, sheet.adjustments(hand, sheet.seat(seat)))
        return form

    def _add_seat(
        self, seat: int, score: str = "", shown: int | None = None, extra: Adjustments = ()
    ) -> None:
        """Add a seat's fields with these initial values, unless the form has them."""
        if seat not in self.seats:
            self.seats.append(seat)
            self.fields[f"score-{seat}"] = RawTextField()
            self.fields[f"shown-{seat}"] = HiddenNumberField(required=False)
            self.fields[f"adjustment-{seat}"] = TextListField()
            self.fields[f"reason-{seat}"] = TextListField()
            self.fields[f"adjusted-{seat}"] = RawTextField()
            points, reasons = _as_typed(extra)
            values = {
                "score": score,
                "shown": shown,
                "adjustment": points,
                "reason": reasons,
                "adjusted": _signed(extra),
            }
            self.initial = {**self.initial, **{f"{name}-{seat}": value for name, value in values.items()}}

    def submission(self, rules: HouseRules) -> Submission:
        """Return the scores to save. Raise Refused, with a message for each that cannot be read."""
        data = cleaned_data_or_400(self)
        if not 1 <= self.hand <= rules.hands:
            return Submission(self.hand, [])  # which is refused with the reason
        entries, errors = [], {}
        for seat in self.seats:
            try:
                entries.append(self._entry(seat, rules))
            except Refused as refusal:
                errors[seat] = str(refusal)
        if errors:
            raise Refused(_("Not saved yet: a score needs another look."), errors)
        return Submission(self.hand, entries, stuck=NOBODY in data["out"], confirmed=data["confirmed"])

    def _entry(self, seat: int, rules: HouseRules) -> Entry:
        """Return one seat's part of the submission, or raise Refused."""
        data, score = self.cleaned_data, self._parse_score(seat, rules)
        typed = zip(data[f"adjustment-{seat}"], data[f"reason-{seat}"], strict=False)
        extra = clean_adjustments(
            [(parse_adjustment(points), why) for points, why in typed if points.strip()]
        )
        shown = _unsigned(data[f"adjusted-{seat}"])
        return Entry(seat, score and replace(score, adjustments=extra), data[f"shown-{seat}"], shown)

    def _parse_score(self, seat: int, rules: HouseRules) -> SheetScore | None:
        """Return one seat's score, or None if it was left blank."""
        text = self.cleaned_data[f"score-{seat}"]
        if adjustment_in(text):
            raise Refused(
                _(
                    "That looks like a bonus or penalty, so it has been filled in below. "
                    "Put only the points of the cards in this box."
                )
            )
        score = parse_score(text, rules, self.hand) if text.strip() else None
        if str(seat) not in self.cleaned_data["out"]:
            return score
        if score and score.points:
            raise Refused(_("Whoever went out scores 0. Clear this score, or choose who else went out."))
        return SheetScore(0)

    def add_refusal(self, refusal: Refused) -> None:
        """Put a refusal's messages and clashes beside their seats. A player who joined since gets a box."""
        for seat, message in refusal.seats.items():
            self._add_seat(seat)
            self.add_error(f"score-{seat}", message)
        if isinstance(refusal, Conflict):
            self.clashes = {clash.seat: clash for clash in refusal.clashes}
            self.adjustment_clashes = {clash.seat: clash for clash in refusal.adjustment_clashes}

    def rows(self, sheet: Sheet) -> list[dict[str, Any]]:
        """Return the seat, bound fields and clash of each player on the form, in seat order."""
        return [
            {
                "seat": seat,
                "score": self[f"score-{seat.number}"],
                "shown": self[f"shown-{seat.number}"],
                "clash": self.clashes.get(seat.number),
                **self._adjustment_fields(seat.number),
            }
            for seat in sheet.playing(self.hand)
            if seat.number in self.seats
        ]

    def _adjustment_fields(self, seat: int) -> dict[str, Any]:
        """Return a seat's typed bonuses and penalties with a blank one after them, and any clash."""
        points, reasons = (self[f"{name}-{seat}"].value() or () for name in ("adjustment", "reason"))
        typed = [pair for pair in zip(points, reasons, strict=False) if any(pair)]
        clash = self.adjustment_clashes.get(seat)
        return {
            "adjustments": [*typed, ("", "")],
            "adjusted": self[f"adjusted-{seat}"],
            "adjustment_clash": clash,
            "stored_adjustments": clash and _signed(clash.stored),
        }


def _as_typed(adjustments: Adjustments) -> tuple[list[str], list[str]]:
    """Return the text of the boxes for these adjustments: their points, and their reasons."""
    return [f"{each.points:+}" for each in adjustments], [each.reason for each in adjustments]


def _signed(adjustments: Adjustments) -> str:
    """Return the adjustments as a hidden field's value."""
    return signing.Signer().sign_object(adjustments_to_json(adjustments)) if adjustments else ""


def _unsigned(text: str) -> Adjustments:
    """Read what `_signed` wrote, or raise BadRequest."""
    try:
        return adjustments_from_json(signing.Signer().unsign_object(text) if text else None)
    except signing.BadSignature:
        raise BadRequest(_("This page is out of date. Open it again.")) from None


def _copy_adjustments(data: QueryDict, seats: Iterable[int]) -> None:
    """Fill in a bonus box for each score typed like "-10" or "37-10". That score is then refused."""
    for seat in seats:
        points = adjustment_in(data.get(f"score-{seat}", ""))
        if points and points not in data.getlist(f"adjustment-{seat}"):
            data.appendlist(f"adjustment-{seat}", points)
            data.appendlist(f"reason-{seat}", "")


def _posted_seats(names: Iterable[str]) -> list[int]:
    """Return the numbers of the seats that have a `shown-N` field. Raise BadRequest if an N is no number."""
    seats = [name.removeprefix("shown-") for name in names if name.startswith("shown-")]
    try:
        return HiddenNumberListField().to_python(seats)
    except forms.ValidationError as error:
        raise BadRequest(error.messages[0]) from None


def _apply_clash_answers(posted: QueryDict, seats: Iterable[int]) -> QueryDict:
    """Return the fields as if the form had begun with the other phone's points, wherever it was asked.

    After a clash, `stored-N` holds those points, and `answer-N` is "keep" to take them or else "mine".
    `stored-adjustments-N` and `answer-adjustments-N` do the same for bonuses and penalties.
    """
    data = posted.copy()
    for seat in seats:
        if answer := data.get(f"answer-{seat}"):
            data[f"shown-{seat}"] = stored = data.get(f"stored-{seat}", "")
            if answer == "keep":
                data[f"score-{seat}"] = stored
                data.setlist("out", [other for other in data.getlist("out") if other != str(seat)])
        if answer := data.get(f"answer-adjustments-{seat}"):
            data[f"adjusted-{seat}"] = stored = data.get(f"stored-adjustments-{seat}", "")
            if answer == "keep":
                points, reasons = _as_typed(_unsigned(stored))
                data.setlist(f"adjustment-{seat}", points)
                data.setlist(f"reason-{seat}", reasons)
    return data
