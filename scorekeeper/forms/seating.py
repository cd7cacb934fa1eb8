"""The forms of the Players and dealer page. A seat is named by its number."""

from typing import Any

from django import forms

from scorekeeper.rules.seating import MAX_STARTING_POINTS

_WHOLE_POINTS = "Starting points are a whole number, 0 or more."


class SeatOrHandField(forms.IntegerField):
    """A seat or a hand that the page filled in."""

    default_error_messages = {"invalid": "The form came incomplete. Reload the page and try again."}

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, **options)


class StartingPointsField(forms.IntegerField):
    """Left empty, it means level with the highest total."""

    default_error_messages = {
        "invalid": _WHOLE_POINTS,
        "min_value": _WHOLE_POINTS,
        "max_value": f"Starting points run from 0 to {MAX_STARTING_POINTS:,}.",
    }

    def __init__(self) -> None:
        super().__init__(required=False, min_value=0, max_value=MAX_STARTING_POINTS)

    def to_python(self, value: Any) -> int | None:
        return super().to_python((value or "").strip())


class OrderForm(forms.Form):
    order = forms.RegexField(r"^[0-9]{1,18}( [0-9]{1,18})*$")

    def clean_order(self) -> list[int]:
        return list(map(int, self.cleaned_data["order"].split()))


class DealerForm(forms.Form):
    hand = SeatOrHandField()
    dealer = SeatOrHandField()


class JoinForm(forms.Form):
    name = forms.CharField(error_messages={"required": "Type a name first."})
    points = StartingPointsField()
    after = SeatOrHandField(required=False)


class LeaveForm(forms.Form):
    leaver = SeatOrHandField(error_messages={"required": "Choose who leaves."})
    last_hand = SeatOrHandField(required=False)


class ComeBackForm(forms.Form):
    back = SeatOrHandField()


class StartForm(forms.Form):
    start = SeatOrHandField()
    hand = SeatOrHandField()
    points = StartingPointsField()

    def clean(self) -> None:
        if "level" in self.data:
            self.errors.pop("points", None)
            self.cleaned_data["points"] = None
