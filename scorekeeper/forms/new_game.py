"""Starting a game: the players chosen on the New game page, and a game that a phone has started by itself."""

import json
from uuid import UUID

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict

from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.names import clean_name, clean_text, name_key
from scorekeeper.rules.new_games import PhoneGame
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import MAX_PEOPLE

from .common import DayField, FlagField, RawTextField, TextListField, TimeZoneField, first_error


class LineupForm(forms.Form):
    """The players in seat order. Cleaning does what the pressed button asks, as the page's script would."""

    player = TextListField()
    dealer = forms.Field(required=False)  # a name; "" to draw one; None for whoever sits first
    name = RawTextField()
    zone = TimeZoneField()
    # The buttons. The value of the first three is a player's name.
    pick = RawTextField()
    remove = RawTextField()
    up = RawTextField()
    start = FlagField()

    names: list[str]  # once cleaned, even if the form is not valid

    def __init__(self, posted: QueryDict, *, splitting: bool = False) -> None:
        super().__init__(posted)
        self._splitting = splitting

    def clean(self) -> None:
        """Set `names` to the players after the pressed button has added, removed or moved one."""
        data = self.cleaned_data
        self.names = data["player"]
        try:
            if data["pick"]:
                (self._remove if self.has(data["pick"]) else self._add)(data["pick"])
            self._remove(data["remove"])
            self._move_up(data["up"])
            # A name still in the field counts, whichever button was pressed.
            is_last_step = data["start"] or self._splitting
            if data["name"].strip() and not (is_last_step and self.has(data["name"])):
                self._add(data["name"])
        except Refused as refusal:
            self.add_error("name", str(refusal))

    @property
    def dealer_index(self) -> int | None:
        """The first dealer's place in `names`, or None to draw one."""
        dealer = self.cleaned_data["dealer"]
        return None if dealer == "" else self._index(dealer or "") or 0

    def has(self, name: str) -> bool:
        """Return whether that name, in any spelling, is among the players."""
        return self._index(name) is not None

    def names_among(self, others: list[str]) -> list[str]:
        """Return those of the players who are also in `others`."""
        keys = set(map(name_key, others))
        return [name for name in self.names if name_key(name) in keys]

    def _add(self, name: str) -> None:
        """Seat a player last. Raise Refused for a bad or repeated name, or if there are too many."""
        name = clean_name(name)
        if (at := self._index(name)) is not None:
            raise Refused(f"{self.names[at]} is already at the table.")
        if len(self.names) >= MAX_PEOPLE:
            raise Refused(f"Kings can seat {MAX_PEOPLE} people at once at most.")
        self.names.append(name)

    def _remove(self, name: str) -> None:
        self.names = [other for other in self.names if name_key(other) != name_key(name)]

    def _move_up(self, name: str) -> None:
        """Move a player one seat earlier, or from the first seat round to the last."""
        if (at := self._index(name)) is not None:
            moving = self.names.pop(at)
            self.names.insert(at - 1 if at else len(self.names), moving)

    def _index(self, name: str) -> int | None:
        """Return that name's place in `names`, in any spelling, or None."""
        return next((at for at, other in enumerate(self.names) if name_key(other) == name_key(name)), None)


class PhoneGameForm(forms.Form):
    """The command by which a phone sends a game that it has started. Its fields are those of `PhoneGame`."""

    uid = forms.UUIDField()
    player = TextListField()
    dealer = forms.IntegerField()
    rules = RawTextField()  # as JSON
    preset = RawTextField()
    saved_as = RawTextField()
    day = DayField()
    zone = TimeZoneField()
    rematch_of = forms.UUIDField(required=False)
    known = TextListField()

    def phone_game(self) -> PhoneGame:
        """Return the game. Raise BadRequest for what no page would send, or Refused for a bad name."""
        try:
            if not self.is_valid():
                raise ValueError(f"{next(iter(self.errors))}: {first_error(self)}")
            return self._build_game()
        except (ValueError, RecursionError) as error:
            raise BadRequest(f"This game could not be read. {error}") from None

    def _build_game(self) -> PhoneGame:
        data = self.cleaned_data
        saved_as = clean_text(data["saved_as"], "The name of a rule set", MAX_RULES_NAME)
        rules = json.loads(data["rules"])
        if not isinstance(rules, dict) or not 0 <= data["dealer"] < len(data["player"]):
            raise ValueError("It needs its rules and its dealer.")
        return PhoneGame(
            uid=data["uid"],
            names=data["player"],
            dealer=data["dealer"],
            rules=HouseRules.from_dict(rules, data["preset"] if data["preset"] in PRESETS else "", saved_as),
            day=data["day"],
            zone=data["zone"],
            rematch_of=data["rematch_of"],
            known_rematches=list(map(UUID, data["known"])),
        )
