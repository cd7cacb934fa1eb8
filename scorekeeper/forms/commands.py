"""Reading the commands that the table app sends as JSON. static/js/core/types.ts has their shapes."""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.utils.translation import gettext as _

from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules.adjustments import MAX_ADJUSTMENT, Adjustments, clean_adjustments
from scorekeeper.rules.cards import parse_cards, write_cards
from scorekeeper.rules.house_rules import MAX_HANDS, PRESETS, HouseRules
from scorekeeper.rules.names import clean_text
from scorekeeper.rules.new_games import PhoneGame, PhonePlayer
from scorekeeper.rules.score_parsing import MAX_ENTRY_LENGTH
from scorekeeper.rules.sheet import SheetScore
from scorekeeper.rules.submissions import Entry, Submission

from .common import TimeZoneField
from .hidden_fields import hash_of_fields

COMMAND_VERSION = 3
_LARGEST_ID = 10**18
_LATEST_TIME_MS = 10**14


class ListField(forms.Field):
    """A JSON list, each of whose items is cleaned by another field."""

    def __init__(self, item: forms.Field) -> None:
        super().__init__(required=False)
        self.item = item

    def to_python(self, value: Any) -> list[Any]:
        if not isinstance(value, list | None):
            raise forms.ValidationError(_("It is not a list."))
        return [self.item.clean(each) for each in value or ()]


class ObjectField(forms.Field):
    """A JSON object, which `read` turns into the field's value."""

    def __init__(self, read: Callable[[dict[str, Any]], Any] = dict) -> None:
        super().__init__()
        self.read = read

    def to_python(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise forms.ValidationError(_("It is not an object."))
        return self.read(value)


def _number(*, required: bool = True, most: int = _LARGEST_ID) -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=most, required=required)


def _cleaned(form: forms.Form) -> dict[str, Any]:
    """Return a form's cleaned data, or raise ValidationError with its first error and that field's name."""
    for name, errors in form.errors.items():
        raise forms.ValidationError(f"{name}: {errors[0]}")
    return form.cleaned_data


class CommandForm(forms.Form):
    """The fields that every command has."""

    version = forms.IntegerField(min_value=1, max_value=COMMAND_VERSION)
    kind = forms.CharField()
    id = forms.RegexField(r"^[0-9a-f]{16,64}$")
    game = forms.UUIDField()

    @property
    def key(self) -> str:
        """The request key, by which the game's log knows a repeat."""
        data = self.cleaned_data
        if data["version"] == COMMAND_VERSION:
            return str(data["id"])
        # An earlier release may already have delivered this command, as a form.
        fields = {"request": [data["id"]], **self.form_fields()}
        return hash_of_fields((name, list(map(str, values))) for name, values in fields.items() if values)

    def form_fields(self) -> dict[str, list[Any]]:
        """Return the fields that versions 1 and 2 of this command were posted with."""
        return {}


class _AdjustmentForm(forms.Form):
    points = forms.IntegerField(min_value=-MAX_ADJUSTMENT, max_value=MAX_ADJUSTMENT)
    reason = forms.CharField(required=False)


def _adjustments(listed: list[dict[str, Any]]) -> Adjustments:
    """Return a cleaned list of `_AdjustmentForm`s as it is stored, or raise Refused."""
    return clean_adjustments([(each["points"], each["reason"]) for each in listed])


class _EntryForm(forms.Form):
    seat = _number()
    points = _number()
    cards = ListField(forms.CharField())
    shown = _number(required=False)
    # Both are left out unless the pad changed them.
    adjustments = ListField(ObjectField(lambda each: _cleaned(_AdjustmentForm(each))))
    shown_adjustments = ListField(ObjectField(lambda each: _cleaned(_AdjustmentForm(each))))

    def clean_cards(self) -> str:
        """Return the cards as they are stored."""
        text = " ".join(self.cleaned_data["cards"])
        if len(text) > MAX_ENTRY_LENGTH:
            raise forms.ValidationError(
                _("A score can have up to %(most)s characters.") % {"most": MAX_ENTRY_LENGTH}
            )
        try:
            return write_cards(parse_cards(text))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class HandForm(CommandForm):
    """Saves or corrects a hand. `rules.submissions.Submission` explains its fields."""

    hand = forms.IntegerField(min_value=1, max_value=MAX_HANDS)
    entries = ListField(ObjectField(lambda entry: _cleaned(_EntryForm(entry))))
    stuck = forms.BooleanField(required=False)
    confirmed = forms.BooleanField(required=False)
    partial = forms.BooleanField(required=False)
    without = ListField(_number())
    stayed = ListField(_number())

    def submission(self) -> Submission:
        """Return the scores to save, each with what the phone showed for it. It may raise Refused."""
        data = self.cleaned_data
        entries = [
            Entry(
                each["seat"],
                SheetScore(each["points"], each["cards"], _adjustments(each["adjustments"])),
                each["shown"],
                _adjustments(each["shown_adjustments"]),
            )
            for each in data["entries"]
        ]
        flags = {name: data[name] for name in ("stuck", "confirmed", "partial", "without", "stayed")}
        return Submission(data["hand"], entries, **flags)

    def form_fields(self) -> dict[str, list[Any]]:
        data = self.cleaned_data
        fields = {"without": data["without"], "stayed": data["stayed"], "out": ["nobody"] * data["stuck"]}
        fields |= {name: [1] * data[name] for name in ("confirmed", "partial")}
        for entry in data["entries"]:
            seat, cards = entry["seat"], entry["cards"]
            fields[f"shown-{seat}"] = ["" if entry["shown"] is None else entry["shown"]]
            fields[f"{'cards' if cards else 'score'}-{seat}"] = [cards or entry["points"]]
        return fields


class StepForm(CommandForm):
    """Undoes or redoes the change that the phone showed."""

    change = _number()

    def form_fields(self) -> dict[str, list[Any]]:
        return {"change": [self.cleaned_data["change"]]}


class TakeBackForm(CommandForm):
    """Cancels a command that may or may not have arrived."""

    taken = ObjectField(lambda taken: _valid_form(taken))


class StopForm(CommandForm):
    stopped = forms.BooleanField(required=False)


class FinishForm(CommandForm):
    """Finishes the game after the hand that the phone showed as its last complete one."""

    after = forms.IntegerField(min_value=1, max_value=MAX_HANDS)


class TieBreakForm(CommandForm):
    """Records who won a tie-break. `rules.endings.break_tie` explains its fields."""

    winner = _number(required=False)
    tied = ListField(_number())
    shown = _number(required=False)


class LengthForm(CommandForm):
    hands = forms.IntegerField(min_value=1, max_value=MAX_HANDS)


class _PlayerForm(forms.Form):
    name = forms.CharField()
    player = _number(required=False)


class _RulesForm(forms.Form):
    stored = ObjectField()
    preset = forms.CharField(required=False)
    saved_as = forms.CharField(required=False)


class _DealtForm(forms.Form):
    """The game as the phone dealt it, before its first hand."""

    seats = ListField(ObjectField(lambda seat: _cleaned(_PlayerForm(seat))))
    dealers = ObjectField(lambda dealers: _number().clean(dealers.get("1")))
    rules = ObjectField(lambda rules: _cleaned(_RulesForm(rules)))


class StartForm(CommandForm):
    """Starts a game. `rules.new_games.PhoneGame` explains its fields."""

    dealt = ObjectField(lambda dealt: _cleaned(_DealtForm(dealt)))
    zone = TimeZoneField()
    rematchOf = forms.UUIDField(required=False)  # noqa: N815 (the stored name)
    known = ListField(forms.UUIDField())
    newest = _number(required=False)
    scored = forms.BooleanField(required=False)
    # Both by the phone's clock, which may be wrong by any amount. Their difference is right.
    order = _number(most=_LATEST_TIME_MS)
    now = _number(most=_LATEST_TIME_MS)

    def phone_game(self) -> PhoneGame:
        """Return the game. Raise BadRequest for what no phone would send, or Refused for a bad name."""
        data = self.cleaned_data
        seats, dealer, rules = (data["dealt"][name] for name in ("seats", "dealers", "rules"))
        preset = rules["preset"] if rules["preset"] in PRESETS else ""
        saved_as = clean_text(rules["saved_as"], "The name of a rule set", MAX_RULES_NAME)
        try:
            if not 1 <= dealer <= len(seats):
                raise ValueError(_("It needs its dealer."))
            house_rules = HouseRules.from_dict(rules["stored"], preset, saved_as)
        except ValueError as error:
            raise BadRequest(_("This game could not be read. %(reason)s") % {"reason": error}) from None
        return PhoneGame(
            uid=data["game"],
            players=[PhonePlayer(seat["name"], seat["player"]) for seat in seats],
            dealer=dealer - 1,
            rules=house_rules,
            age=timedelta(milliseconds=max(0, data["now"] - data["order"])),
            zone=data["zone"],
            rematch_of=data["rematchOf"],
            known=data["known"],
            newest=data["newest"],
            scored=data["scored"],
        )


_FORMS: dict[str, type[CommandForm]] = {
    "start": StartForm,
    "hand": HandForm,
    "undo": StepForm,
    "redo": StepForm,
    "take back": TakeBackForm,
    "stop": StopForm,
    "finish": FinishForm,
    "play on": CommandForm,
    "tie break": TieBreakForm,
    "length": LengthForm,
}


def read_command(body: bytes) -> CommandForm:
    """Return the valid form of the command in a request's body, or raise BadRequest."""
    try:
        return ObjectField(_valid_form).clean(json.loads(body))  # type: ignore[no-any-return]
    except forms.ValidationError as error:
        reason = error.messages[0]
    except (ValueError, RecursionError):
        reason = _("It is not JSON.")
    raise BadRequest(_("This command could not be read. %(reason)s") % {"reason": reason})


def starts_a_game(body: bytes) -> bool:
    """Return whether a request's body is a valid command that starts a game."""
    try:
        return isinstance(read_command(body), StartForm)
    except BadRequest:
        return False


def _valid_form(command: dict[str, Any]) -> CommandForm:
    """Return the form for a command's kind, or raise ValidationError."""
    form = _FORMS[forms.ChoiceField(choices=zip(_FORMS, _FORMS, strict=True)).clean(command.get("kind"))](
        command
    )
    _cleaned(form)
    return form
