"""The plain pages' forms for finishing a game and for its tie-break. The page fills in every field."""

from django import forms

from .hidden_fields import HiddenNumberField, HiddenNumberListField


class FinishForm(forms.Form):
    after = HiddenNumberField()


class TieBreakForm(forms.Form):
    """`rules.endings.break_tie` explains its fields."""

    winner = HiddenNumberField(required=False)
    tied = HiddenNumberListField()
    shown = HiddenNumberField(required=False)
