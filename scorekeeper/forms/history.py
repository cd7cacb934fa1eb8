"""The history page's filters, and a game's title, note and date."""

import re
import unicodedata
from datetime import date
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from scorekeeper.models import Game, Group
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.queries import current_player_id
from scorekeeper.rules.dates import day_problem
from scorekeeper.rules.names import clean_text
from scorekeeper.rules.refusals import Refused

from .common import DayField


class HistoryFilter(forms.Form):
    """Which games History lists. The id of a merged player stands for the one who was kept."""

    player = forms.TypedChoiceField(
        label=gettext_lazy("Player"),
        required=False,
        coerce=int,
        empty_value=None,
        error_messages={"invalid_choice": gettext_lazy("That player is not in this group.")},
    )
    show = forms.ChoiceField(
        label=pgettext_lazy("which games", "Show"),
        required=False,
        choices=[
            ("", gettext_lazy("All games")),
            ("finished", pgettext_lazy("games", "Finished")),
            ("unfinished", pgettext_lazy("games", "Unfinished")),
            ("uncounted", gettext_lazy("Not in statistics")),
            ("deleted", pgettext_lazy("games", "Deleted")),
        ],
        error_messages={"invalid_choice": gettext_lazy("Choose which games to show.")},
    )
    since = DayField(label=pgettext_lazy("a date", "From"), required=False)
    until = DayField(label=pgettext_lazy("a date", "To"), required=False)

    def __init__(self, query: QueryDict, group: Group) -> None:
        if re.fullmatch("[0-9]{1,18}", asked := query.get("player", "")):
            query = query.copy()
            query["player"] = str(current_player_id(group, int(asked)))
        super().__init__(query, label_suffix="")
        players = group.players.order_by("name_key").values_list("pk", "name")
        self.fields["player"].choices = [("", _("Anyone")), *players]  # type: ignore[attr-defined]

    def clean(self) -> None:
        """Refuse a range of dates that ends before it begins."""
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("This is before the “From” date."))


def _grouped(number: int) -> str:
    return number_format(number, force_grouping=True)


def _optional_up_to(limit: int) -> str:
    return _("Optional, up to %(limit)s characters.") % {"limit": _grouped(limit)}


_optional_up_to_lazy = lazy(_optional_up_to, str)


class NoteField(forms.CharField):
    """A game's note, of several lines."""

    def __init__(self, rows: int = 4) -> None:
        help_text = _optional_up_to_lazy(MAX_NOTE)
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=gettext_lazy("Note"), required=False, widget=widget, help_text=help_text)

    def clean(self, value: Any) -> str:
        note = "\n".join(super().clean(value).splitlines())
        if any(_is_unprintable(char) for char in note):
            raise forms.ValidationError(_("A note cannot hold control characters."))
        if len(note) > MAX_NOTE:
            raise forms.ValidationError(
                _("A note can have up to %(limit)s characters; this one has %(length)s.")
                % {"limit": _grouped(MAX_NOTE), "length": _grouped(len(note))}
            )
        return note


class DetailsForm(forms.Form):
    """A game's title, note and date."""

    title = forms.CharField(
        label=gettext_lazy("Title"), required=False, help_text=_optional_up_to_lazy(MAX_TITLE)
    )
    note = NoteField()
    played_on = DayField(label=gettext_lazy("Date"))

    def __init__(self, posted: QueryDict | None, game: Game, today: date) -> None:
        initial: dict[str, Any] = {name: getattr(game, name) for name in self.base_fields}
        super().__init__(posted, initial=initial, label_suffix="")
        for field in self.fields.values():
            field.show_hidden_initial = True
        self.today = today

    def clean(self) -> None:
        """Give each field that was left untouched its stored value, which another phone may have changed."""
        for field in self:
            if field.html_initial_name in self.data and field.name not in self.changed_data:
                self.cleaned_data[field.name] = self.initial[field.name]

    def clean_title(self) -> str:
        try:
            return clean_text(self.cleaned_data["title"], "A title", MAX_TITLE)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean_played_on(self) -> date:
        day: date = self.cleaned_data["played_on"]
        if day != self.initial["played_on"] and (doubt := day_problem(day, self.today)):
            raise forms.ValidationError(doubt)
        return day


def _is_unprintable(char: str) -> bool:
    """Return whether a note may not hold this character. Line breaks and tabs are allowed."""
    return char not in "\n\t" and (unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff")
