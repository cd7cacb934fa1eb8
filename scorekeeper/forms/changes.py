"""The buttons that take a change back, or settle a correction that waits for the owner."""

from django import forms

from .common import FlagField, RawTextField
from .hidden_fields import HiddenNumberField


class UndoForm(forms.Form):
    change = HiddenNumberField()
    back = RawTextField()  # the page that the button is on


class StepForm(UndoForm):
    step = forms.ChoiceField(
        choices=[(step, step) for step in ("undo", "redo", "undo details", "redo details")]
    )


class ProposalForm(forms.Form):
    proposal = HiddenNumberField()
    accept = FlagField()
