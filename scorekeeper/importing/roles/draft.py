"""One game's cells, sorted by role. It is all that the last stage sees of a worksheet."""

from dataclasses import dataclass, field

from ..dates import WrittenDate
from ..grid.grid import Cell
from ..hand_labels import HandLabel
from ..words import CellRole


@dataclass
class DraftHand:
    """One hand's label, and the cells that remarks about the hand point to."""

    label: HandLabel
    cell: Cell  # its label's, or else its first score's
    wild: Cell
    dealer: Cell | None = None


@dataclass
class DraftPlayer:
    """One player's cells in a game."""

    name: str
    cell: Cell
    scores: list[Cell] = field(default_factory=list)  # by hand
    running: list[Cell] = field(default_factory=list)  # totals by hand, where they stand beside the scores
    totals: list[tuple[int, Cell]] = field(default_factory=list)  # each after so many hands; 0 for the game's
    seat: dict[CellRole, Cell] = field(default_factory=dict)


@dataclass
class GameDraft:
    """One game's cells, and the words found around them."""

    players: list[DraftPlayer]
    hands: list[DraftHand]  # none for a game with only its final totals
    is_export: bool = False  # written by Kings, which leaves nothing to work out
    title: str = ""
    heading: str = ""  # its own title, or else the last one above it
    notes: list[str] = field(default_factory=list)
    dates: list[tuple[WrittenDate, Cell | None]] = field(default_factory=list)  # the most trusted first
    shares_date: bool = False  # with the game above, where it was written once
    facts: dict[CellRole, Cell] = field(default_factory=dict)  # rules, status and id
