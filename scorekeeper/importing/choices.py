"""What the user may decide about how a file is read. Whatever is left unset is proposed by Kings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any

from django.utils.timezone import localdate
from django.utils.translation import gettext_lazy, pgettext_lazy

from scorekeeper.rules.house_rules import PRESETS, HouseRules

from .words import Role

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class ChoiceMenu:
    """One choice about how to read a file, with its possible answers."""

    label: "StrOrPromise"
    options: Mapping[str, "StrOrPromise"]  # value -> how the preview words it


MENUS = {
    "shape": ChoiceMenu(
        gettext_lazy("Kind of sheet"),
        {
            "sheet": gettext_lazy("A score sheet, hand by hand"),
            "long": gettext_lazy("One score to a row"),
            "results": gettext_lazy("A line for each game"),
            "list": gettext_lazy("A line for each player"),
        },
    ),
    "players": ChoiceMenu(
        gettext_lazy("Players"),
        {"across": gettext_lazy("Across the top"), "down": gettext_lazy("Down the side")},
    ),
    "scores": ChoiceMenu(
        pgettext_lazy("in a file", "Scores"),
        {
            "per-hand": gettext_lazy("Points in each hand"),
            "running": gettext_lazy("Running totals"),
            "totals": gettext_lazy("Final totals"),
            "season": gettext_lazy("A season’s totals so far"),
        },
    ),
    "blanks": ChoiceMenu(
        gettext_lazy("An empty cell"),
        {"out": pgettext_lazy("an empty cell means", "Went out"), "missing": gettext_lazy("No score")},
    ),
    "outs": ChoiceMenu(
        gettext_lazy("Going out"),
        {
            "one": gettext_lazy("Ends the hand at once"),
            "several": gettext_lazy("Gives the others a last turn"),
        },
    ),
    "dates": ChoiceMenu(
        gettext_lazy("Dates"),
        {"day-first": gettext_lazy("Day, then month"), "month-first": gettext_lazy("Month, then day")},
    ),
    "repeats": ChoiceMenu(
        gettext_lazy("A game that is there twice"),
        {"once": gettext_lazy("Is one game"), "each": gettext_lazy("Is two games")},
    ),
    "separator": ChoiceMenu(
        gettext_lazy("Between cells"),
        {
            "tab": pgettext_lazy("between cells", "Tabs"),
            "semicolon": gettext_lazy("Semicolons"),
            "comma": gettext_lazy("Commas"),
            "bar": gettext_lazy("Bars"),
            "space": gettext_lazy("Spaces"),
        },
    ),
    "encoding": ChoiceMenu(
        gettext_lazy("Alphabet"),
        {
            "utf-8": "Unicode (UTF-8)",
            "utf-16": "Unicode (UTF-16)",
            "utf-32": "Unicode (UTF-32)",
            "windows-1252": gettext_lazy("Western (Windows)"),
            "mac-roman": gettext_lazy("Western (Mac)"),
            "windows-1250": gettext_lazy("Central European"),
            "cp850": gettext_lazy("Western (DOS)"),
            "windows-1251": gettext_lazy("Cyrillic"),
            "windows-1253": gettext_lazy("Greek"),
            "windows-1254": gettext_lazy("Turkish"),
            "cp932": gettext_lazy("Japanese"),
            "euc-kr": gettext_lazy("Korean"),
            "gb18030": gettext_lazy("Chinese (simplified)"),
            "big5": gettext_lazy("Chinese (traditional)"),
        },
    ),
}
# The roles that a whole row or column can be given.
ROLES = {"name": Role.PLAYER} | {
    role.name.lower(): role for role in Role if Role.PLAYER < role <= Role.PASSED
}


@dataclass(frozen=True)
class GroupMemory:
    """What the group knows already. A dry run has no group, and so knows only the presets."""

    roster: Mapping[str, str] = field(default_factory=dict)  # names, by `name_key`
    matches: Mapping[str, str] = field(default_factory=dict)  # who a name in an earlier file stood for
    rules: Mapping[str, HouseRules] = field(default_factory=PRESETS.copy)
    layouts: Mapping[str, Any] = field(default_factory=dict)  # see `layout.remembering`


@dataclass(frozen=True)
class ImportChoices:
    """The user's answers, from the preview's form or the command's flags."""

    shape: str = ""
    players: str = ""
    scores: str = ""
    blanks: str = ""
    outs: str = ""
    dates: str = ""
    repeats: str = ""
    separator: str = ""
    encoding: str = ""
    rules: HouseRules | None = None  # for games that do not state their own
    day: date | None = None  # for games that have no date, or an impossible one
    names: Mapping[str, str] = field(default_factory=dict)  # by `name_key`; "" says it is no player
    cells: Mapping[str, str] = field(default_factory=dict)  # by address: what to read there instead
    roles: Mapping[str, str] = field(default_factory=dict)  # by row or column: "7", "C" or "Summer!C"
    games: tuple[str, ...] = ()  # which games to take from a file that holds several kinds
    accept: bool = False  # answers every question with the reading as it is shown
    accepted: tuple[str, ...] = ()  # answers the questions that have these keys in the same way
    skip_faulty: bool = False
    changed: str = "keep"  # or "update" or "add": for games that are here already, but differ
    deleted_too: bool = False  # restore games that the group has deleted
    today: date = field(default_factory=localdate)
    memory: GroupMemory = field(default_factory=GroupMemory)

    @property
    def are_totals(self) -> bool:
        """Whether the user has said that the numbers stand for whole games."""
        return self.scores in ("totals", "season")
