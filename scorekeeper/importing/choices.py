"""What the user may decide about how a file is read. Whatever is left unset is proposed by Kings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.utils.timezone import localdate

from scorekeeper.rules.house_rules import PRESETS, HouseRules

from .words import Role


@dataclass(frozen=True)
class ChoiceMenu:
    """One choice about how to read a file, with its possible answers."""

    label: str
    options: Mapping[str, str]  # value -> how the preview words it


MENUS = {
    "shape": ChoiceMenu(
        "Kind of sheet",
        {
            "sheet": "A score sheet, hand by hand",
            "long": "One score to a row",
            "results": "A line for each game",
            "list": "A line for each player",
        },
    ),
    "players": ChoiceMenu("Players", {"across": "Across the top", "down": "Down the side"}),
    "scores": ChoiceMenu(
        "Scores",
        {
            "per-hand": "Points in each hand",
            "running": "Running totals",
            "totals": "Final totals",
            "season": "A season’s totals so far",
        },
    ),
    "blanks": ChoiceMenu("An empty cell", {"out": "Went out", "missing": "No score"}),
    "outs": ChoiceMenu(
        "Going out", {"one": "Ends the hand at once", "several": "Gives the others a last turn"}
    ),
    "dates": ChoiceMenu("Dates", {"day-first": "Day, then month", "month-first": "Month, then day"}),
    "repeats": ChoiceMenu("A game that is there twice", {"once": "Is one game", "each": "Is two games"}),
    "separator": ChoiceMenu(
        "Between cells",
        {"tab": "Tabs", "semicolon": "Semicolons", "comma": "Commas", "bar": "Bars", "space": "Spaces"},
    ),
    "encoding": ChoiceMenu(
        "Alphabet",
        {
            "utf-8": "Unicode (UTF-8)",
            "utf-16": "Unicode (UTF-16)",
            "utf-32": "Unicode (UTF-32)",
            "windows-1252": "Western (Windows)",
            "mac-roman": "Western (Mac)",
            "windows-1250": "Central European",
            "cp850": "Western (DOS)",
            "windows-1251": "Cyrillic",
            "windows-1253": "Greek",
            "windows-1254": "Turkish",
            "cp932": "Japanese",
            "euc-kr": "Korean",
            "gb18030": "Chinese (simplified)",
            "big5": "Chinese (traditional)",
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
