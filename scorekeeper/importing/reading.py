"""What reading a file found: its games, how it was read, and everything the user should know."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from typing import Self

from scorekeeper.exporting.records import GameRecord, PlayerRecord, RuleSets
from scorekeeper.rules.dates import SeasonSpan, day_problem
from scorekeeper.rules.names import clean_name, name_key
from scorekeeper.rules.refusals import Refused

from .choices import ImportChoices
from .grid.grid import Cell, Grid
from .limits import MAX_GAMES, MAX_PLAYERS, refuse_above


class Severity(IntEnum):
    """How much a remark matters, most first."""

    PROBLEM = 0  # the game cannot be imported
    QUESTION = 1  # nothing is stored until a choice settles it
    WARNING = 2
    NOTE = 3  # what was passed over


@dataclass(frozen=True)
class Remark:
    """One thing that the user is told about their file."""

    severity: Severity
    text: str
    cell: Cell | None = None
    choice: str = ""  # the field of `ImportChoices` that may settle it

    def __str__(self) -> str:
        return f"Cell {self.cell.address}: {self.text}" if self.cell else self.text


class GameProblem(Exception):
    """Raised to give up on one game, with the reason unless it has been noted. The file is read on."""

    def __init__(self, text: str = "", cell: Cell | None = None, choice: str = "") -> None:
        super().__init__(text)
        self.remarks = [Remark(Severity.PROBLEM, text, cell, choice)] if text else []


@dataclass
class Reading:
    """The result of reading a file. Each stage adds its remarks to it."""

    choices: ImportChoices
    games: list[GameRecord] = field(default_factory=list)
    faulty_games: int = 0  # games that are not among `games`
    grids: list[Grid] = field(default_factory=list)  # the worksheets, with each cell's role
    titles: list[str] = field(default_factory=list)  # of the different games in a BG Stats file
    roster: list[PlayerRecord] = field(default_factory=list)
    rule_sets: RuleSets = field(default_factory=RuleSets)
    seasons: list[SeasonSpan] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)  # by `name_key`: as the file first spells it
    choices_used: dict[str, set[str]] = field(
        default_factory=lambda: defaultdict(set)
    )  # by choice: values used

    def problem(self, text: str, cell: Cell | None = None, choice: str = "") -> None:
        self.remarks.append(Remark(Severity.PROBLEM, text, cell, choice))

    def ask(self, text: str, cell: Cell | None, choice: str) -> None:
        self.remarks.append(Remark(Severity.QUESTION, text, cell, choice))

    def warn(self, text: str, cell: Cell | None = None, choice: str = "") -> None:
        self.remarks.append(Remark(Severity.WARNING, text, cell, choice))

    def note(self, text: str, cell: Cell | None = None) -> None:
        self.remarks.append(Remark(Severity.NOTE, text, cell))

    def add(self, game: GameRecord | GameProblem) -> None:
        """Add a game, or count one that could not be read."""
        if isinstance(game, GameProblem):
            self.faulty_games += 1
            self.remarks += game.remarks
        else:
            self.games.append(game)
        self._check_size()

    def checked_day(self, day: date, cell: Cell | None, *, is_exported: bool) -> date | None:
        """Return the day, or None with a question if the date form would refuse it.

        An export keeps such a day, with a warning, so that it opens whole.
        """
        if not (doubt := day_problem(day, self.choices.today)):
            return day
        text = f"A game is dated {day.day} {day:%B} {day.year:04}. {doubt}"
        if is_exported:
            self.warn(f"{text} It can be changed after the import.", cell)
            return day
        if self.choices.day and not day_problem(self.choices.day, self.choices.today):
            self.warn(f"{text} The date that you gave was used.", cell)
        else:
            self.ask(text, cell, "date")
        return None

    def name_for(self, written: str) -> str:
        """Return the name to store for a name in the file, or "" if it is no player's. Raises Refused."""
        key = name_key(written)
        if not key:
            raise Refused("A name cannot be invisible.")
        chosen = self.choices.names.get(key, self.names.setdefault(key, written))
        return chosen and clean_name(chosen)

    def merge(self, other: Self) -> None:
        """Add what was read from one worksheet."""
        self.games += other.games
        self.faulty_games += other.faulty_games
        self.grids += other.grids
        self.remarks += other.remarks
        self.names |= {key: name for key, name in other.names.items() if key not in self.names}
        for choice, values in other.choices_used.items():
            self.choices_used[choice] |= values
        self._check_size()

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
        return self.readable and all(remark.severity != Severity.QUESTION for remark in self.remarks)

    def _check_size(self) -> None:
        refuse_above(MAX_GAMES, len(self.games) + self.faulty_games, "games")
        refuse_above(MAX_PLAYERS, len(self.names), "different names")


def quote(text: str) -> str:
    """Return a file's text in quotation marks: short, on one line, and safe for a terminal."""
    line = "".join(char if char.isprintable() else " " for char in text[:40]).strip()
    return f"“{line}{'…' if len(text) > 40 else ''}”"
