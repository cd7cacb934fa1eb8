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
    PROBLEM = 0  # the game cannot be imported
    QUESTION = 1  # nothing is stored until a choice settles it
    WARNING = 2
    NOTE = 3  # what was passed over


@dataclass(frozen=True)
class Remark:
    severity: Severity
    text: str
    cell: Cell | None = None
    choice: str = ""  # the field of `Choices` that may settle it

    def __str__(self) -> str:
        return f"Cell {self.cell.address}: {self.text}" if self.cell else self.text


class GameProblem(Exception):
    """Gives up on one game. The rest of the file is still read."""

    def __init__(self, text: str = "", cell: Cell | None = None, choice: str = "") -> None:
        super().__init__(text)
        self.remark = Remark(Severity.PROBLEM, text, cell, choice) if text else None


@dataclass
class Reading:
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
        if isinstance(game, GameProblem):
            self.faulty_games += 1
            self.remarks += [game.remark] if game.remark else []
        else:
            self.games.append(game)
        self._check_size()

    def checked_day(self, day: date, cell: Cell | None, *, is_exported: bool) -> date | None:
        """Question a day that the date form would refuse. An export keeps it, so that it opens whole."""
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
        """The name to store, or "" for one that the user says is no player. Raises Refused."""
        key = name_key(written)
        if not key:
            raise Refused("A name cannot be invisible.")
        chosen = self.choices.names.get(key, self.names.setdefault(key, written))
        return chosen and clean_name(chosen)

    def merge(self, other: Self) -> None:
        self.games += other.games
        self.faulty_games += other.faulty_games
        self.grids += other.grids
        self.remarks += other.remarks
        self.names |= {key: name for key, name in other.names.items() if key not in self.names}
        for choice, values in other.choices_used.items():
            self.choices_used[choice] |= values
        self._check_size()

    def check_day_given(self) -> None:
        if (day := self.choices.day) and (doubt := day_problem(day, self.choices.today)):
            self.ask(f"The date that you gave is {day.day} {day:%B} {day.year:04}. {doubt}", None, "date")

    @property
    def readable(self) -> bool:
        return bool(self.games or self.rule_sets.saved or self.seasons) and (
            not self.faulty_games or self.choices.skip_faulty
        )

    @property
    def ready(self) -> bool:
        return self.readable and all(remark.severity != Severity.QUESTION for remark in self.remarks)

    def _check_size(self) -> None:
        refuse_above(MAX_GAMES, len(self.games) + self.faulty_games, "games")
        refuse_above(MAX_PLAYERS, len(self.names), "different names")


def quote(text: str) -> str:
    """A stranger's text inside one of our sentences: short, on one line, and safe for a terminal."""
    line = "".join(char if char.isprintable() else " " for char in text[:40]).strip()
    return f"“{line}{'…' if len(text) > 40 else ''}”"
