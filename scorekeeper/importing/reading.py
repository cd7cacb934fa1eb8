"""What reading a file found: its games, how it was read, and everything the user should know."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from hashlib import sha256
from typing import Any

from django.utils.translation import gettext

from scorekeeper.exporting.records import GameRecord, PlayerRecord, RuleSets
from scorekeeper.rules.dates import SeasonSpan

from .choices import ImportChoices
from .grid.grid import Cell, Grid
from .limits import MAX_GAMES, MAX_PLAYERS, TooMany, refuse_above

# Topics in the order that they are asked about: an answer to one may settle those after it.
_FIRST = ("encoding", "game", "scores", "names", "blanks", "outs", "cells", "rules", "dates", "date")


class Severity(IntEnum):
    """How much a remark matters, most first."""

    PROBLEM = 0  # the game cannot be imported
    QUESTION = 1  # nothing is stored until it is answered
    WARNING = 2  # changes no player, score, winner or rule
    NOTE = 3  # what was passed over


@dataclass(frozen=True)
class Remark:
    """One thing that the user is told about their file."""

    severity: Severity
    text: str
    cell: Cell | None = None
    topic: str = ""  # the choice that may settle it, or else what it is about
    name: str = ""  # the player's name or the date in question, as the file has it
    answers: Mapping[str, object] = field(default_factory=dict, compare=False)  # plainer than the menu's own

    def __str__(self) -> str:
        return f"Cell {self.cell.address}: {self.text}" if self.cell else self.text


@dataclass(frozen=True)
class Question:
    """The open remarks on one topic, which are answered together."""

    topic: str
    remarks: list[Remark]

    @property
    def key(self) -> str:
        """A hash of what is asked, so that a yes answers no other question. Another language asks again."""
        return sha256(ascii(list(map(str, self.remarks))).encode()).hexdigest()[:16]


@dataclass
class NameInFile:
    """A name as the file first spells it, and what has been made of it."""

    written: str
    cell: Cell | None
    name: str  # to store; "" for no player
    is_settled: bool  # by the user, the roster or the sheet itself
    has_played: bool = False  # in a game that could be read
    games: int = 0  # with hands
    is_totalled: bool = False
    unproved: str = ""  # a special question, unless a game settles it
    doubt: str = ""  # what to ask, whatever the games prove


class GameProblem(Exception):
    """Raised to give up on one game, with the reason unless it has been noted. The file is read on."""

    def __init__(self, text: str = "", cell: Cell | None = None, topic: str = "") -> None:
        super().__init__(text)
        self.remarks = [Remark(Severity.PROBLEM, text, cell, topic)] if text else []


@dataclass
class Reading:
    """The result of reading a file. Each stage adds its remarks to it."""

    choices: ImportChoices
    games: list[GameRecord] = field(default_factory=list)
    faulty_games: int = 0  # games that are not among `games`
    grids: list[Grid] = field(default_factory=list)  # the worksheets, with each cell's role
    layouts: dict[str, Any] = field(default_factory=dict)  # for the group to remember
    kinds: dict[str, bool] = field(default_factory=dict)  # the games that the file names: is each taken?
    roster: list[PlayerRecord] = field(default_factory=list)
    rule_sets: RuleSets = field(default_factory=RuleSets)
    seasons: list[SeasonSpan] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    names: dict[str, NameInFile] = field(default_factory=dict)  # by `name_key`
    used: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # the values of each choice
    is_spelling_unsure: bool = False  # the file is not Unicode, and does not say what it is

    def problem(self, text: str, cell: Cell | None = None, topic: str = "") -> None:
        self.remarks.append(Remark(Severity.PROBLEM, text, cell, topic))

    def ask(self, text: str, cell: Cell | None, topic: str, **details: Any) -> None:
        self.remarks.append(Remark(Severity.QUESTION, text, cell, topic, **details))

    def warn(self, text: str, cell: Cell | None = None, topic: str = "") -> None:
        self.remarks.append(Remark(Severity.WARNING, text, cell, topic))

    def note(self, text: str, cell: Cell | None = None) -> None:
        self.remarks.append(Remark(Severity.NOTE, text, cell))

    def add(self, game: GameRecord | GameProblem) -> None:
        """Add a game, or count one that could not be read."""
        if isinstance(game, GameProblem):
            self.faulty_games += 1
            self.remarks += game.remarks
        else:
            self.games.append(game)
        refuse_above(MAX_GAMES, len(self.games) + self.faulty_games, TooMany.GAMES)
        refuse_above(MAX_PLAYERS, len(self.names), TooMany.NAMES)

    def settle(self) -> None:
        """Put the remarks in order, and close accepted questions. Those accepted unseen stay as warnings."""
        self.remarks = list(dict.fromkeys(self.remarks))
        choices = self.choices
        accepted = {each.topic for each in self.questions if choices.accept or each.key in choices.accepted}
        for at, remark in enumerate(self.remarks):
            if remark.severity is Severity.QUESTION and remark.topic in accepted:
                self.remarks[at] = replace(
                    remark, severity=Severity.WARNING if choices.accept else Severity.NOTE
                )
        self.remarks.sort(key=lambda remark: remark.severity)

    @property
    def questions(self) -> list[Question]:
        """The open questions, in the order to ask them."""
        topics: dict[str, list[Remark]] = {topic: [] for topic in _FIRST}
        for remark in self.remarks:
            if remark.severity is Severity.QUESTION:
                topics.setdefault(remark.topic, []).append(remark)
        return [Question(topic, remarks) for topic, remarks in topics.items() if remarks]

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to import."""
        return not (self.games or self.rule_sets.saved or self.seasons)

    @property
    def readable(self) -> bool:
        """Whether there is something to import, and no problem holds it back."""
        return not self.is_empty and (not self.faulty_games or self.choices.skip_faulty)

    @property
    def ready(self) -> bool:
        """Whether the games can be stored: they are readable, and no question is open."""
        return self.readable and not self.questions


def quote(text: str) -> str:
    """Return a file's text in quotation marks: short, on one line, and safe for a terminal."""
    line = "".join(char if char.isprintable() else " " for char in text[:40]).strip()
    return gettext("“%(text)s”") % {"text": f"{line}…" if len(text) > 40 else line}
