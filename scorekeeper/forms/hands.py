"""One hand's scores, from the pad or the plain form.

Per seat: `score-N` (as typed) or `cards-N` (as tapped), and `shown-N`, the points that the form began with.
For the hand: `out` (seats, or "nobody"), `partial`, `confirmed`, and the seats in `without` and `stayed`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.http import QueryDict

from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusals import Clash, Refused
from scorekeeper.rules.score_parsing import count_cards, parse_score
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat
from scorekeeper.rules.submissions import Entry, Submission

from .hidden_fields import whole_number

NOBODY = "nobody"


@dataclass
class SeatField:
    text: str = ""
    cards: str = ""
    shown: int | None = None
    error: str = ""
    clash: Clash | None = None


@dataclass
class HandForm:
    hand: int
    fields: dict[int, SeatField]  # by seat number
    out: Sequence[str] = ()
    partial: bool = False
    confirmed: bool = False
    without: Sequence[int] = ()
    stayed: Sequence[int] = ()

    @classmethod
    def showing(cls, sheet: Sheet, hand: int, out: Sequence[str] = (), only: SheetSeat | None = None) -> Self:
        """The hand as it is stored, perhaps with who went out already said."""
        seats = [only] if only else sheet.playing(hand)
        stored = {seat.number: sheet.points(hand, seat) for seat in seats}
        fields = {number: SeatField(str(points or ""), shown=points) for number, points in stored.items()}
        was_out = [str(number) for number, points in stored.items() if points == 0]
        out = [*out, *was_out] if sheet.rules.last_turn else out or was_out
        out = out or [NOBODY] * sheet.is_stuck(hand)
        for number, field in fields.items():
            field.text = "" if str(number) in out else field.text
        return cls(hand, fields, out, partial=only is not None)

    @classmethod
    def read(cls, posted: QueryDict, hand: int) -> Self:
        fields = {}
        for seat in (name.removeprefix("shown-") for name in posted if name.startswith("shown-")):
            shown = posted.get(f"shown-{seat}", "")
            field = SeatField(posted.get(f"score-{seat}", ""), posted.get(f"cards-{seat}", ""))
            field.shown = whole_number(shown, "earlier score") if shown else None
            fields[whole_number(seat, "seat")] = field
        form = cls(
            hand, fields, [*filter(None, posted.getlist("out"))], "partial" in posted, "confirmed" in posted
        )
        form.without = [whole_number(seat, "seat") for seat in posted.getlist("without")]
        form.stayed = [whole_number(seat, "seat") for seat in posted.getlist("stayed")]
        form._take_answers(posted)
        return form

    def _take_answers(self, posted: QueryDict) -> None:
        """After a clash, `answer-N` is "keep" or "mine", about the stored points in `stored-N`."""
        for number, field in self.fields.items():
            if answer := posted.get(f"answer-{number}"):
                stored = posted.get(f"stored-{number}", "")
                field.shown = whole_number(stored, "stored score") if stored else None
                if answer == "keep":
                    field.text, field.cards = stored, ""
                    self.out = [seat for seat in self.out if seat != str(number)]

    def submission(self, rules: HouseRules) -> Submission:
        """Raises Refused, with a word for each seat whose score cannot be read."""
        entries, errors = [], {}
        for number, field in self.fields.items():
            try:
                entries.append(Entry(number, self._score(number, field, rules), field.shown))
            except Refused as refusal:
                errors[number] = str(refusal)
        if errors:
            raise Refused("Not saved yet: a score needs another look.", errors)
        return Submission(
            self.hand, entries, NOBODY in self.out, self.confirmed, self.partial, self.without, self.stayed
        )

    def _score(self, number: int, field: SeatField, rules: HouseRules) -> SheetScore | None:
        score = None
        if field.cards:
            score = count_cards(field.cards, rules, self.hand)
        elif field.text.strip():
            score = parse_score(field.text, rules, self.hand)
        if str(number) not in self.out:
            return score
        if score and score.points:
            raise Refused("Whoever went out scores 0. Clear this score, or choose who else went out.")
        return SheetScore(0)
