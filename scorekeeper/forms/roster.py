"""The forms of a player's page on the roster: editing, merging and deleting."""

from django import forms
from django.http import QueryDict

from scorekeeper.models import Player

from .common import FlagField, RawTextField
from .hidden_fields import HiddenNumberField


class PlayerForm(forms.Form):
    """A player's names and chip. The action checks them against the other players'."""

    name = RawTextField()
    short_name = RawTextField()
    colour = HiddenNumberField()
    mark = RawTextField()
    hidden = FlagField()
    unranked = FlagField()

    def __init__(self, posted: QueryDict | None, player: Player) -> None:
        super().__init__(posted, initial={name: getattr(player, name) for name in self.base_fields})


class MergePlayerForm(forms.Form):
    into = HiddenNumberField()  # the player who is kept


class DeletePlayerForm(forms.Form):
    delete = FlagField()


class FromGameForm(forms.Form):
    """The query that names the game from which a player's page was opened."""

    game = HiddenNumberField(required=False)
