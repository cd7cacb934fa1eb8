from datetime import UTC, date

from django import forms
from django.utils import timezone

from .actions import Ticket
from .match import UNDO, parse_action
from .models import TOKEN_LENGTH
from .players import LEVELS
from .record import Record, Tallies, Tally
from .rules import Options

TOKEN = r"\A[\w-]+\Z"
MOST_PLAYED = 1_000_000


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


class SettingsForm(forms.Form):
    """Only drawn here: the browser keeps and obeys these."""

    pace = _radios("Pace", {"slow": "Slow", "usual": "Usual", "fast": "Fast"}, initial="usual")
    sound = _radios("Sound", {"off": "Off", "on": "On"}, initial="off")


class DailyForm(TicketForm):
    day = forms.DateField(input_formats=["%Y-%m-%d"])

    def clean_day(self) -> date:
        """The day is the phone's own, and no time zone is more than a day from UTC."""
        day: date = self.cleaned_data["day"]
        if abs((day - timezone.now().astimezone(UTC).date()).days) > 1:
            raise forms.ValidationError(f"{day} is not today. Check the date on this device.")
        return day


class TalliesField(forms.JSONField):
    """Reads {"smart": {"won": 2, "played": 5}}, as a browser stores it."""

    def clean(self, value: object) -> Tallies:
        problem = forms.ValidationError(f"Send won and played for each level, from 0 to {MOST_PLAYED:,}.")
        try:
            tallies = {level: Tally(**tally) for level, tally in (super().clean(value) or {}).items()}
        except (AttributeError, TypeError, ValueError, RecursionError):
            raise problem from None
        for level, (won, played) in tallies.items():
            if not (
                level in LEVELS and type(won) is type(played) is int and 0 <= won <= played <= MOST_PLAYED
            ):
                raise problem
        return tallies


class RecordForm(forms.Form):
    hands = TalliesField(required=False)
    games = TalliesField(required=False)

    @property
    def record(self) -> Record:
        return Record(self.cleaned_data["hands"], self.cleaned_data["games"])
