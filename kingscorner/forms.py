from django import forms

from .actions import Ticket
from .match import UNDO, parse_action
from .models import TOKEN_LENGTH
from .players import LEVELS
from .rules import Options

TOKEN = r"\A[\w-]+\Z"


class TicketForm(forms.Form):
    id = forms.RegexField(TOKEN, max_length=TOKEN_LENGTH)
    after = forms.RegexField(TOKEN, max_length=TOKEN_LENGTH, required=False)

    @property
    def ticket(self) -> Ticket:
        return Ticket(self.cleaned_data["id"], self.cleaned_data["after"])


class PlayForm(TicketForm):
    action = forms.CharField()

    def clean_action(self) -> str:
        action: str = self.cleaned_data["action"]
        try:
            if action != UNDO:
                parse_action(action)
        except ValueError:
            raise forms.ValidationError("Send a move such as 10H>N or N>NE, or end, or undo.") from None
        return action


def _radios(label: str, choices: dict[str, str], initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=list(choices.items()), initial=initial, widget=forms.RadioSelect
    )


class NewGameForm(TicketForm):
    opponents = _radios("Opponents", {"1": "One", "2": "Two", "3": "Three"}, initial="1")
    level = _radios("Level", {level: level.title() for level in LEVELS}, initial="smart")
    target = _radios("Game", {"0": "One hand", "25": "To 25", "50": "To 50"}, initial="0")
    draw = _radios("When to draw", {"last": "End of turn", "first": "Draw first"}, initial="last")

    @property
    def options(self) -> Options:
        chosen = self.cleaned_data
        return Options(int(chosen["opponents"]) + 1, int(chosen["target"]) or None, chosen["draw"] == "first")
