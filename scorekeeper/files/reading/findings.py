"""What reading a file found: its games, how it was read, and everything the user should know."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Self

from scorekeeper.files.limits import MAX_GAMES, MAX_PLAYERS, refuse_above
from scorekeeper.files.record import GameRecord, PlayerRecord, RuleSets
from scorekeeper.rules.names import clean_name, name_key
from scorekeeper.rules.refusals import Refused

from .choices import Choices


class Level(IntEnum):
    PROBLEM = 0  # the game cannot be imported
    QUESTION = 1  # nothing is stored until a choice settles it
    WARNING = 2


@dataclass(frozen=True)
class Cell:
    address: str  # "B4", or "Summer!B4" in a workbook of several sheets
    text: str


@dataclass(frozen=True)
class Remark:
    level: Level
    text: str
    cell: Cell | None = None
    choice: str = ""  # the field of `Choices` that may settle it

    def __str__(self) -> str:
        return f"Cell {self.cell.address}: {self.text}" if self.cell else self.text


class Faulty(Exception):
    """Gives up on one game. The rest of the file is still read."""

    def __init__(self, text: str = "", cell: Cell | None = None, choice: str = "") -> None:
        super().__init__(text)
        self.remark = Remark(Level.PROBLEM, text, cell, choice) if text else None


@dataclass
class Reading:
    choices: Choices
    games: list[GameRecord] = field(default_factory=list)
    faulty: int = 0  # games that are not among `games`
    labelled_hands: int = 0  # scores beside a hand's label: a sign that the players run the way tried
    roster: list[PlayerRecord] = field(default_factory=list)
    rule_sets: RuleSets = field(default_factory=RuleSets)
    remarks: list[Remark] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)  # by `name_key`: as the file first spells it
    found: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by choice: values used

    def fault(self, text: str, cell: Cell | None = None, choice: str = "") -> None:
        self.remarks.append(Remark(Level.PROBLEM, text, cell, choice))

    def ask(self, text: str, cell: Cell | None, choice: str) -> None:
        self.remarks.append(Remark(Level.QUESTION, text, cell, choice))

    def warn(self, text: str, cell: Cell | None = None, choice: str = "") -> None:
        self.remarks.append(Remark(Level.WARNING, text, cell, choice))

    def add(self, game: GameRecord) -> None:
        self.games.append(game)
        self._check_size()

    def give_up(self, faulty: Faulty) -> None:
        self.faulty += 1
        self.remarks += [faulty.remark] if faulty.remark else []
        self._check_size()

    def name_for(self, written: str) -> str:
        """The name to store, or "" for one that the user says is no player. Raises Refused."""
        key = name_key(written)
        if not key:
            raise Refused("A name cannot be invisible.")
        chosen = self.choices.names.get(key, self.names.setdefault(key, written))
        return chosen and clean_name(chosen)

    def absorb(self, other: Self) -> None:
        self.games += other.games
        self.faulty += other.faulty
        self.remarks += other.remarks
        self.names |= {key: name for key, name in other.names.items() if key not in self.names}
        for choice, values in other.found.items():
            self.found[choice] |= values
        self._check_size()

    @property
    def readable(self) -> bool:
        return bool(self.games or self.rule_sets.saved) and (not self.faulty or self.choices.skip_faulty)

    @property
    def ready(self) -> bool:
        return self.readable and all(remark.level != Level.QUESTION for remark in self.remarks)

    def _check_size(self) -> None:
        refuse_above(MAX_GAMES, len(self.games) + self.faulty, "games")
        refuse_above(MAX_PLAYERS, len(self.names), "different names")


def quoted(text: str) -> str:
    """A stranger's text inside one of our sentences: short, on one line, and safe for a terminal."""
    line = "".join(char if char.isprintable() else " " for char in text[:40]).strip()
    return f"“{line}{'…' if len(text) > 40 else ''}”"
