"""The plain pages' forms for finishing a game and for its tie-break. The page fills in every field."""

from django import forms

from .hidden_fields import HiddenNumberField, HiddenNumberListField


class FinishForm(forms.Form):
    after = HiddenNumberField("hand")


class TieBreakForm(forms.Form):
    """`rules.endings.break_tie` explains its fields."""

    winner = HiddenNumberField("winner", required=False)
    tied = HiddenNumberListField("seat")
    shown = HiddenNumberField("winner", required=False)
