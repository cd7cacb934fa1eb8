"""The import page's form: the file, and the choices about reading it."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from django import forms
from django.http import HttpRequest

from scorekeeper.exporting.cell_text import read_rules
from scorekeeper.importing.cells import strip_controls
from scorekeeper.importing.choices import MENUS, ROLES, ImportChoices
from scorekeeper.importing.limits import MAX_FILE_BYTES
from scorekeeper.importing.reader import Upload, open_upload
from scorekeeper.importing.signed_upload import sign_upload, unsign_upload
from scorekeeper.models import Group
from scorekeeper.queries import rule_choices
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused

from .common import DayField, FlagField, RawTextField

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
    def field_value(self) -> str:
        """The upload as the text of a hidden field."""
        return self.signed or sign_upload(self.upload)


class TextListField(forms.Field):
    """Every value that was sent under one name, in order."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)


class ImportForm(forms.Form):
    """What the upload page and the preview send. A menu's unknown value counts as no choice."""

    file = forms.FileField(required=False, allow_empty_file=True)
    pasted = RawTextField()
    upload = RawTextField()  # a file that comes back from the preview
    file_name = RawTextField()

    rules = RawTextField()
    game = RawTextField()
    day = DayField(required=False)
    skip_faulty = FlagField()
    deleted_too = FlagField()
    written = TextListField()  # each name in the file, beside the name to store
    name = TextListField()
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
    csrfmiddlewaretoken = RawTextField()  # tells apart the first release's pages, which had no `request`

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST, request.FILES)
        menus = {name: menu.options for name, menu in MENUS.items()}
        roles = {name: ROLES for name in self.data if name.startswith(_ROLE)}
        for name, options in (menus | roles).items():
            self.fields[name] = forms.ChoiceField(required=False, choices=[(each, each) for each in options])
        self.is_confirming = "confirm" in self.data  # the button may have no value
        self.full_clean()

    def posted_file(self) -> PostedFile:
        """Open the file, in whichever of its three forms it came. Raises Refused."""
        data = self.cleaned_data
        if file := data.get("file"):
            return PostedFile(open_upload(file.read(MAX_FILE_BYTES + 1)), strip_controls(file.name))
        if signed := data["upload"]:
            return PostedFile(unsign_upload(signed), strip_controls(data["file_name"])[:255], signed=signed)
        if not (pasted := data["pasted"]).strip():
            raise Refused("Choose a file, or paste some cells.")
        upload = open_upload(pasted.encode(errors="replace"))
        return PostedFile(upload, "Pasted cells", pasted if len(pasted) <= _MOST_EDITABLE else "")

    def choices(self, group: Group) -> ImportChoices:
        """Return how the user wants the file read."""
        data = self.cleaned_data
        names = zip(data["written"], data["name"], strict=False)
        cells = zip(data["address"], data["cell"], data["was"], strict=False)
        plain: dict[str, Any] = {
            name: data.get(name, "") for name in (*MENUS, "game", "skip_faulty", "deleted_too")
        }
        return ImportChoices(
            **plain,
            rules=read_rules(data["rules"], rule_choices(group)) if data["rules"] else None,
            day=data.get("day"),
            today=group.today(),
            names={name_key(written): name.strip() for written, name in names},
            cells={address: text for address, text, was in cells if digest(text) != was},
            roles={
                name.removeprefix(_ROLE): role
                for name, role in data.items()
                if name.startswith(_ROLE) and role
            },
            changed=data["confirm"] or "keep",
        )

    def page(self, section: str) -> str:
        """Return the page of "games" or of "cells" to show: the one turned to, or else the one typed."""
        return str(self.cleaned_data[f"turn_{section}"] or self.cleaned_data[f"{section}_page"])

    def import_key(self) -> str:
        """Return a key that is the same for a double tap, and differs for any other import."""
        values = [
            self.cleaned_data.get(name)
            for name in ("request", "csrfmiddlewaretoken", "name", "day", "confirm")
        ]
        return sha256(ascii(values).encode()).hexdigest() if any(values[:2]) else ""


def digest(text: str) -> str:
    """Return a short hash of a cell's text, by which the form tells whether the user changed it."""
    return sha256(ascii(text).encode()).hexdigest()[:16]


def preview_key(pasted: str, choices: ImportChoices) -> str:
    """Return a digest of whatever could change the scores that the preview showed. Names and the date cannot.

    It is spelled as the first release spelled it, so that a preview left open over an upgrade still imports.
    """
    left_out = {key: "" for key, name in sorted(choices.names.items()) if not name}
    shown = vars(replace(choices, day=None, names=left_out, cells=dict(sorted(choices.cells.items()))))
    later = {"outs": choices.outs, "game": choices.game, "roles": sorted(choices.roles.items())}
    parts = {name: value for name, value in shown.items() if name not in (*later, "today", "changed")}
    parts |= {name: value for name, value in later.items() if value}
    spelled = ", ".join(f"{name}={value!a}" for name, value in parts.items())
    return sha256(f"({pasted.splitlines()!a}, Choices({spelled}))".encode()).hexdigest()[:16]
