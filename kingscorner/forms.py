"""A form for each action that the game's script can send."""

from collections.abc import Mapping
from datetime import UTC, date
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from . import actions
from .actions import RequestIds, SavedState
from .board.names import LEVEL_NAMES
from .match import UNDO, parse_action
from .models import TOKEN_LENGTH
from .players import LEVELS
from .record import DailyResult, Record, Tallies, Tally
from .rules import DECK, Options

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

TOKEN_PATTERN = r"\A[\w-]+\Z"
MOST_PLAYED = 1_000_000


class ActionNameForm(forms.Form):
    """The name of the action, at an address that takes several."""

    action = forms.CharField(required=False)

    @property
    def name(self) -> str:
        """The action's name, or "" if none could be read."""
        return self.cleaned_data["action"] if self.is_valid() else ""


class WriteForm(forms.Form):
    """A request that changes what is saved for a browser."""

    @property
    def problem(self) -> str:
        """Why the request is invalid. An error that is not about one field is written for the player."""
        by_field = (f"{name}: {errors[0]}" for name, errors in self.errors.items())
        return " ".join(map(str, self.non_field_errors() or by_field))

    def save(self, saved: SavedState | None) -> SavedState | None:
        """Carry out the request, and return what is then saved."""
        raise NotImplementedError


class TableForm(WriteForm):
    """A request that changes the table, and so must name the state that it follows."""

    id = forms.RegexField(TOKEN_PATTERN, max_length=TOKEN_LENGTH)
    after = forms.RegexField(TOKEN_PATTERN, max_length=TOKEN_LENGTH, required=False)

    @property
    def ids(self) -> RequestIds:
        """The request's own id, and that of the state which it follows."""
        return RequestIds(self.cleaned_data["id"], self.cleaned_data["after"])


class PlayForm(TableForm):
    """A move, the end of a turn, or an undo."""

    action = forms.CharField()

    def clean_action(self) -> str:
        action: str = self.cleaned_data["action"]
        try:
            if action != UNDO:
                parse_action(action)
        except ValueError:
            raise forms.ValidationError(_("Send a move such as 10H>N or N>NE, or end, or undo.")) from None
        return action

    def save(self, saved: SavedState | None) -> SavedState:
        return actions.play(saved, self.ids, self.cleaned_data["action"])


def _radio_field(
    label: "StrOrPromise", choices: Mapping[str, "StrOrPromise"], initial: str
) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=list(choices.items()), initial=initial, widget=forms.RadioSelect
    )


class NewGameForm(TableForm):
    opponents = _radio_field(
        pgettext_lazy("Kings Corner", "Opponents"),
        {
            "1": pgettext_lazy("opponents", "One"),
            "2": pgettext_lazy("opponents", "Two"),
            "3": pgettext_lazy("opponents", "Three"),
        },
        initial="1",
    )
    level = _radio_field(pgettext_lazy("Kings Corner", "Level"), LEVEL_NAMES, initial="smart")
    target = _radio_field(
        pgettext_lazy("Kings Corner", "Length of game"),
        {
            "0": pgettext_lazy("length of game", "One hand"),
            "25": pgettext_lazy("length of game", "To 25"),
            "50": pgettext_lazy("length of game", "To 50"),
        },
        initial="0",
    )
    draw = _radio_field(
        pgettext_lazy("Kings Corner", "When to draw a card"),
        {
            "last": pgettext_lazy("when to draw", "End of turn"),
            "first": pgettext_lazy("when to draw", "Draw first"),
        },
        initial="last",
    )

    def save(self, saved: SavedState | None) -> SavedState:
        chosen = self.cleaned_data
        players, target = int(chosen["opponents"]) + 1, int(chosen["target"]) or None
        options = Options(players, target, draw_first=chosen["draw"] == "first")
        return actions.start_game(saved, self.ids, chosen["level"], options)


class NextHandForm(TableForm):
    def save(self, saved: SavedState | None) -> SavedState:
        return actions.deal_next_hand(saved, self.ids)


class AnotherGameForm(TableForm):
    """A request for a new game like the one just finished."""

    def save(self, saved: SavedState | None) -> SavedState:
        return actions.deal_another_game(saved, self.ids)


class SameCardsForm(TableForm):
    """A request to play the finished hand's cards again, as practice."""

    def save(self, saved: SavedState | None) -> SavedState:
        return actions.deal_same_cards(saved, self.ids)


class SettingsForm(forms.Form):
    """The pace and the sound. The server only draws these: the browser stores and obeys them."""

    pace = _radio_field(
        pgettext_lazy("Kings Corner", "Speed"),
        {
            "slow": pgettext_lazy("speed", "Slow"),
            "usual": pgettext_lazy("speed", "Normal"),
            "fast": pgettext_lazy("speed", "Fast"),
        },
        initial="usual",
    )
    sound = _radio_field(
        pgettext_lazy("Kings Corner", "Sound"),
        {"off": pgettext_lazy("sound", "Off"), "on": pgettext_lazy("sound", "On")},
        initial="off",
    )


def _days_ahead(day: date) -> int:
    """Return how far the day is ahead of today in UTC. No time zone is more than a day from that."""
    return (day - timezone.now().astimezone(UTC).date()).days


class DailyForm(TableForm):
    """A request for the deal of the day, by the phone's own date."""

    day = forms.DateField(input_formats=["%Y-%m-%d"])

    def clean(self) -> None:
        """Refuse a day that is not today anywhere."""
        day = self.cleaned_data.get("day")
        if day and abs(_days_ahead(day)) > 1:
            problem = _(
                "This device says that today is %(day)s, which looks wrong. "
                "Correct the date in its settings to play the deal of the day."
            )
            raise forms.ValidationError(problem % {"day": format_date(day, _("j F Y"))})

    def save(self, saved: SavedState | None) -> SavedState:
        return actions.start_daily(saved, self.ids, self.cleaned_data["day"])


class TalliesField(forms.JSONField):
    """Tallies by level, sent as a browser stores them: {"smart": {"won": 2, "played": 5}}."""

    def clean(self, value: object) -> Tallies:
        problem = forms.ValidationError(_("The wins that this browser kept cannot be read."))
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


class DailyResultField(forms.JSONField):
    """The latest deal of the day to be finished, sent as the browser was told it."""

    def clean(self, value: object) -> DailyResult | None:
        problem = forms.ValidationError(_("The streak that this browser kept cannot be read."))
        try:
            sent: Any = super().clean(value)
            daily = DailyResult.from_dict(sent) if sent else None
        except (KeyError, TypeError, ValueError, RecursionError):
            raise problem from None
        if daily and not self._is_possible(daily):
            raise problem
        return daily

    @staticmethod
    def _is_possible(daily: DailyResult) -> bool:
        """Return whether play could have led to this result."""
        counts = (daily.left, len(daily.played), *daily.played)
        return (
            _days_ahead(daily.day) <= 1
            and type(daily.won) is bool
            and type(daily.streak) is int
            and 1 <= daily.streak <= MOST_PLAYED
            and all(type(count) is int and 0 <= count <= len(DECK) for count in counts)
        )


class MergeRecordForm(WriteForm):
    """The copy of the record that a browser holds."""

    hands = TalliesField(required=False)
    games = TalliesField(required=False)
    daily = DailyResultField(required=False)

    def save(self, saved: SavedState | None) -> SavedState:
        return actions.merge_record(saved, Record(**self.cleaned_data))


class ResetRecordForm(WriteForm):
    def save(self, saved: SavedState | None) -> SavedState | None:
        return actions.reset_record(saved)
