"""The forms of the Players page. A seat is named by its number."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from .hidden_fields import INCOMPLETE_FORM


class SeatOrHandField(forms.IntegerField):
    """A seat's or a hand's number that the page filled in."""

    default_error_messages = {"invalid": INCOMPLETE_FORM}

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, **options)


class StartingPointsField(forms.IntegerField):
    """The total that a latecomer starts on. Left empty, it means level with the highest.

    The rules check its range.
    """

    default_error_messages = {"invalid": gettext_lazy("Starting points are a whole number.")}

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> int | None:
        return super().to_python((value or "").strip().replace("−", "-"))


class SeatingForm(forms.Form):
    """One change of seating. Its fields are its action's arguments, in order."""

    marker: ClassVar[str]  # a field that no other of the page's forms sends


class OrderForm(SeatingForm):
    marker = "order"
    order = forms.RegexField(r"^[0-9]{1,18}( [0-9]{1,18})*$")

    def clean_order(self) -> list[int]:
        """Return the seat numbers in their new order."""
        return list(map(int, self.cleaned_data["order"].split()))


class DealerForm(SeatingForm):
    marker = "dealer"
    hand = SeatOrHandField()
    dealer = SeatOrHandField()


class JoinForm(SeatingForm):
    marker = "name"
    name = forms.CharField(error_messages={"required": gettext_lazy("Type a name first.")})
    points = StartingPointsField()
    after = SeatOrHandField(required=False)


class LeaveForm(SeatingForm):
    marker = "leaver"
    leaver = SeatOrHandField(error_messages={"required": gettext_lazy("Choose who leaves.")})
    last_hand = SeatOrHandField(required=False)


class ComeBackForm(SeatingForm):
    marker = "back"
    back = SeatOrHandField()


class StartForm(SeatingForm):
    """Corrects the total on which seat `start` joined or came back at `hand`."""

    marker = "start"
    start = SeatOrHandField()
    hand = SeatOrHandField()
    points = StartingPointsField()

    def clean(self) -> None:
        """Drop the typed points, and any error in them, if the button for a level start was pressed."""
        if "level" in self.data:  # the button for a level start, which overrides whatever was typed
            self.errors.pop("points", None)
            self.cleaned_data["points"] = None

    def is_for(self, seat: int, hand: int) -> bool:
        """Return whether this is the form for that player's arrival at that hand."""
        return (self["start"].value(), self["hand"].value()) == (str(seat), str(hand))


def posted_seating_form(posted: QueryDict) -> SeatingForm:
    """Return whichever of the page's forms was sent, bound to its data. Raise BadRequest if none was."""
    for form_class in (OrderForm, DealerForm, LeaveForm, ComeBackForm, JoinForm, StartForm):
        if form_class.marker in posted:
            return form_class(posted)
    raise BadRequest(_("The form did not say what to change."))
