"""What the import forms send: the file in one of three forms, and the choices about reading it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from django.http import HttpRequest, QueryDict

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

_MOST_EDITABLE = 100_000  # characters of pasted text that the preview offers for editing


@dataclass(frozen=True)
class Source:
    upload: Upload
    name: str
    pasted: str = ""
    packed: str = ""

    @property
    def carried(self) -> str:
        return self.packed or sign_upload(self.upload)


def source_of(request: HttpRequest) -> Source:
    """Raises Refused."""
    if file := request.FILES.get("file"):
        return Source(open_upload(file.read(MAX_FILE_BYTES + 1)), strip_controls(file.name or ""))
    if packed := request.POST.get("upload"):
        return Source(
            unsign_upload(packed), strip_controls(request.POST.get("file_name", ""))[:255], packed=packed
        )
    pasted = request.POST.get("pasted", "")
    if not pasted.strip():
        raise Refused("Choose a file, or paste some cells.")
    upload = open_upload(pasted.encode(errors="replace"))
    return Source(upload, "Pasted cells", pasted if len(pasted) <= _MOST_EDITABLE else "")


def choices_of(posted: QueryDict, group: Group) -> ImportChoices:
    menus = {name: value for name, menu in MENUS.items() if (value := posted.get(name)) in menu.options}
    names = zip(posted.getlist("written"), posted.getlist("name"), strict=False)
    cells = zip(posted.getlist("address"), posted.getlist("cell"), posted.getlist("was"), strict=False)
    return replace(
        ImportChoices(
            rules=read_rules(rules, rule_choices(group)) if (rules := posted.get("rules")) else None,
            day=_day(posted.get("day", "")),
            today=group.today(),
            names={name_key(written): name.strip() for written, name in names},
            cells={address: text for address, text, was in cells if digest(text) != was},
            roles={
                name[5:]: role
                for name in posted
                if name.startswith("role:") and (role := posted.get(name, "")) in ROLES
            },
            game=posted.get("game", ""),
            changed=posted.get("confirm") or "keep",
            skip_faulty="skip_faulty" in posted,
            deleted_too="deleted_too" in posted,
        ),
        **menus,  # type: ignore[arg-type]
    )


def _day(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


def digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:16]


def preview_key(source: Source, choices: ImportChoices) -> str:
    """Return a digest of whatever could change the scores that the preview showed. Names and the date cannot.

    It is spelled as the first release spelled it, so that a preview left open over an upgrade still imports.
    """
    left_out = {key: "" for key, name in sorted(choices.names.items()) if not name}
    shown = vars(replace(choices, day=None, names=left_out, cells=dict(sorted(choices.cells.items()))))
    later = {"outs": choices.outs, "game": choices.game, "roles": sorted(choices.roles.items())}
    parts = {name: value for name, value in shown.items() if name not in (*later, "today", "changed")}
    parts |= {name: value for name, value in later.items() if value}
    spelled = ", ".join(f"{name}={value!a}" for name, value in parts.items())
    return sha256(f"({source.pasted.splitlines()!a}, Choices({spelled}))".encode()).hexdigest()[:16]


def import_key(posted: QueryDict) -> str:
    """Return the same for a double tap, and another for any other import."""
    fields = [posted.getlist(name) for name in ("request", "csrfmiddlewaretoken", "name", "day", "confirm")]
    return sha256(ascii(fields).encode()).hexdigest() if any(fields[:2]) else ""
