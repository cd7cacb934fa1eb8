"""The import page's form: the file, and the answers about reading it."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext

from scorekeeper.exporting.cell_text import read_rules
from scorekeeper.importing.cells import strip_controls
from scorekeeper.importing.choices import MENUS, ROLES, GroupMemory, ImportChoices
from scorekeeper.importing.limits import MAX_FILE_BYTES
from scorekeeper.importing.reader import Upload, open_upload
from scorekeeper.importing.signed_upload import sign_upload, unsign_upload
from scorekeeper.models import Group
from scorekeeper.models.imports import PASTED, file_label
from scorekeeper.rules.dates import day_problem
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused

from .common import DayField, FlagField, RawTextField, TextListField

_MOST_EDITABLE = 100_000  # characters of pasted text that the preview offers for editing
_ROLE = "role:"  # starts the name of a row's or column's menu


@dataclass(frozen=True)
class PostedFile:
    """A file or pasted cells, which the preview sends back with each later request."""

    upload: Upload
    name: str
    pasted: str = ""
    signed: str = ""

    @property
    def label(self) -> str:
        return file_label(self.name)

    @property
    def field_value(self) -> str:
        """The upload as the text of a hidden field."""
        return self.signed or sign_upload(self.upload)


class ImportForm(forms.Form):
    """What the upload page and the preview send. A menu's unknown value counts as no choice."""

    file = forms.FileField(required=False, allow_empty_file=True)
    pasted = RawTextField()
    upload = RawTextField()  # a file that comes back from the preview
    file_name = RawTextField()

    rules = RawTextField()
    game = TextListField()
    ticked_game = TextListField()  # an answer only with `games_answered`
    games_answered = FlagField()
    day = DayField(required=False)
    skip_faulty = FlagField()
    deleted_too = FlagField()
    accepted = TextListField()  # the keys of questions that were answered with a yes
    earlier_names = forms.JSONField(required=False)  # those given so far, by `name_key`
    written = TextListField()  # each name in the file, beside the name to store and what was shown for it
    name = TextListField()
    shown = TextListField()
    plays = TextListField()  # the written names that are ticked
    names_answered = FlagField()  # so that even the names left as they were shown are answers
    address = TextListField()  # each cell that was offered, beside its text now and a digest of it before
    cell = TextListField()
    was = TextListField()

    games_page = RawTextField()
    turn_games = RawTextField()
    cells_page = RawTextField()
    turn_cells = RawTextField()

    previewed = RawTextField()
    confirm = RawTextField()  # "", "update" or "add"
    request = RawTextField()

    def __init__(self, request: HttpRequest, group: Group) -> None:
        super().__init__(request.POST, request.FILES)
        menus = {name: menu.options for name, menu in MENUS.items()}
        roles = {name: ROLES for name in self.data if name.startswith(_ROLE)}
        for name, options in (menus | roles).items():
            self.fields[name] = forms.ChoiceField(required=False, choices=[(each, each) for each in options])
        self.is_confirming, self.today = "confirm" in self.data, group.today()  # the button may have no value
        self.full_clean()

    def clean_day(self) -> Any:
        if (day := self.cleaned_data["day"]) and (problem := day_problem(day, self.today)):
            raise forms.ValidationError(problem)
        return day

    def posted_file(self) -> PostedFile:
        """Open the file, in whichever of its three forms it came. Raises Refused."""
        data = self.cleaned_data
        if file := data.get("file"):
            return PostedFile(open_upload(file.read(MAX_FILE_BYTES + 1)), strip_controls(file.name))
        if signed := data["upload"]:
            return PostedFile(unsign_upload(signed), strip_controls(data["file_name"])[:255], signed=signed)
        if not (pasted := data["pasted"]).strip():
            raise Refused(gettext("Choose a file, or paste some cells."))
        upload = open_upload(pasted.encode(errors="replace"))
        return PostedFile(upload, PASTED, pasted if len(pasted) <= _MOST_EDITABLE else "")

    def choices(self, memory: GroupMemory) -> ImportChoices:
        """Return how the user wants the file read."""
        data = self.cleaned_data
        cells = zip(data["address"], data["cell"], data["was"], strict=False)
        roles = {name: role for name, role in data.items() if name.startswith(_ROLE) and role}
        plain: dict[str, Any] = {name: data.get(name, "") for name in (*MENUS, "skip_faulty", "deleted_too")}
        return ImportChoices(
            **plain,
            rules=read_rules(data["rules"], memory.rules) if data["rules"] else None,
            day=data.get("day"),
            names=self._names(),
            cells={address: text for address, text, was in cells if digest(text) != was},
            roles={name.removeprefix(_ROLE): role for name, role in roles.items()},
            games=tuple(data["ticked_game" if data["games_answered"] else "game"]),
            accepted=tuple(data["accepted"]),
            changed=data["confirm"] or "keep",
            today=self.today,
            memory=memory,
        )

    def _names(self) -> dict[str, str]:
        """Return the names that the user has confirmed, changed or unticked, now or before."""
        data, ticked = self.cleaned_data, set(self.cleaned_data["plays"])
        earlier = data.get("earlier_names")
        names = {key: str(name) for key, name in earlier.items()} if isinstance(earlier, dict) else {}
        for written, typed, shown in zip(data["written"], data["name"], data["shown"], strict=False):
            name = (typed.strip() or written) if written in ticked else ""
            if name != shown or data["names_answered"]:
                names[name_key(written)] = name
        return names

    def page(self, section: str) -> str:
        """Return the page of "games" or of "cells" to show: the one turned to, or else the one typed."""
        return str(self.cleaned_data[f"turn_{section}"] or self.cleaned_data[f"{section}_page"])

    def import_key(self) -> str:
        """Return a key that is the same for a double tap, and differs for any other import."""
        values = [self.cleaned_data.get(name) for name in ("request", "name", "day", "confirm")]
        return sha256(ascii(values).encode()).hexdigest() if values[0] else ""


class TakeBackForm(forms.Form):
    """Whether games that were changed after the import are taken back with the rest."""

    changed_too = FlagField()


def digest(value: object) -> str:
    """Return a short hash, by which the form tells whether the user changed something."""
    return sha256(ascii(value).encode()).hexdigest()[:16]


def preview_key(pasted: str, choices: ImportChoices) -> str:
    """Return a digest of whatever could change the scores that the preview showed."""
    left_out = {key: "" for key, name in choices.names.items() if not name}
    shown = vars(replace(choices, day=None, names=left_out, changed=""))
    parts = (value for name, value in shown.items() if name not in ("today", "memory"))
    return digest(
        [pasted.splitlines(), *(sorted(part.items()) if isinstance(part, dict) else part for part in parts)]
    )
