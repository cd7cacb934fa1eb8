"""One game's cells, sorted by role. It is all that the last stage sees of a worksheet."""

from dataclasses import dataclass, field

from scorekeeper.rules.house_rules import MAX_HANDS

from ..cells import normalize
from ..dates import find_day, find_year
from ..grid.grid import Cell, Grid
from ..hand_labels import HandLabel, hand_label
from ..layout.layout import Layout
from ..words import DIVIDERS, FACTS, LABELS, Role, caption_role, heading_role


@dataclass(slots=True)
class DraftHand:
    """One hand's label, and the cells that remarks about the hand point to."""

    label: HandLabel
    cell: Cell  # its label's, or else its first score's
    wild: Cell
    dealer: Cell | None = None
    out: Cell | None = None  # names whoever went out


@dataclass(slots=True)
class DraftPlayer:
    """One player's cells in a game."""

    name: str
    cell: Cell
    scores: list[Cell] = field(default_factory=list)  # by hand
    totals: list[tuple[int, Cell]] = field(default_factory=list)  # each after so many hands; 0 for the game's
    seat: dict[Role, Cell] = field(default_factory=dict)
    is_listed: bool = False  # the name is written for this game, and is no heading over several
    is_marked: bool = False  # the user has said that this column is a player's


@dataclass
class GameDraft:
    """One game's cells, and the words found around them."""

    grid: Grid
    players: list[DraftPlayer]
    hands: list[DraftHand]  # none for a game with only its final totals
    is_export: bool = False
    title: str = ""
    heading: str = ""  # its own title, or else the last one above it
    notes: list[str] = field(default_factory=list)
    dates: list[Cell] = field(default_factory=list)  # the most trusted first
    year: Cell | None = None  # for a date that has none
    shares_date: bool = False  # with the game above, where it was written once
    is_date_unsure: bool = False  # it is from a sentence under the scores, or may be another game's alone
    is_named_in_its_row: bool = False  # its rules come from a column, and so hold for no other game
    facts: dict[Role, Cell] = field(default_factory=dict)  # rules, winner, status, id and so on


def take_headings(grid: Grid, layout: Layout) -> None:
    """Give each heading its column's role. A date, a fact or a line among names is left as words."""
    facts = _facts_beside_headings(grid, layout)
    for at, text in enumerate(grid.rows[layout.heading]):
        is_date = (find_day(text) or find_year(text)) and not (at and at in layout.columns)
        is_words = is_date or at in facts or (grid.is_turned and at and at not in layout.columns)
        if text and not (grid.roles[layout.heading][at] or is_words):
            grid.take(layout.heading, at, layout.columns.get(at, Role.PASSED))


def _facts_beside_headings(grid: Grid, layout: Layout) -> set[int]:
    """Return the columns of each caption such as "Winner:" that heads no cells, and of the value after it."""
    found = set()
    for at, text in enumerate(grid.rows[layout.heading][:-1]):
        is_caption = text.endswith(":") and caption_role(text) in FACTS and at + 1 not in layout.columns
        if is_caption and not any(grid.rows[row][at] for row in layout.body[:MAX_HANDS]):
            found |= {at, at + 1}
    return found


def take_facts(draft: GameDraft, layout: Layout, rows: list[tuple[int, int]]) -> None:
    """Read the dates, rules and notes beside a game. Each row comes with its hand's number, or 0."""
    grid = draft.grid
    for column in layout.find(*FACTS, Role.GAME, Role.PASSED):
        role = layout.columns[column]
        cells = [(hand, grid.take(row, column, role)) for hand, row in rows if grid.rows[row][column]]
        if role is Role.NOTE:
            heading = grid.rows[layout.heading][column]
            caption = f"{heading.rstrip(':')}: " if heading and not heading_role(heading) else ""
            draft.notes += ((f"Hand {hand}: " if hand else "") + caption + cell.text for hand, cell in cells)
        elif role is Role.WINNER and caption_role(grid.rows[layout.heading][column]) is Role.PASSED:
            # "Place" may head where they played, so only a player's name counts.
            for _, cell in cells[:1]:
                if any(normalize(player.name) in normalize(cell.text) for player in draft.players):
                    add_fact(draft, role, cell)
        elif cells and role in FACTS:
            add_fact(draft, role, cells[0][1])
            draft.is_named_in_its_row |= role is Role.RULES


def add_fact(draft: GameDraft, role: Role, cell: Cell) -> None:
    """Put a value such as a date or the name of the rules into the draft."""
    if not normalize(cell.text).strip('"〃'):  # ditto
        return
    if role is Role.DATE and len(cell.text) == 4 and cell.text.isdigit():
        draft.year = cell
    elif role is Role.DATE:
        draft.dates.append(cell)
    elif role is Role.NOTE:
        draft.notes.append(cell.text)
    elif role is Role.TITLE:
        draft.title = cell.text
    else:
        draft.facts.setdefault(role, cell)


def dividers(grid: Grid, layout: Layout, row: int, above: dict[Role, str]) -> dict[Role, str]:
    """Return a row's game number, day, rules and title. An empty cell repeats the one `above`."""
    found = dict(above)
    for column in layout.find(*DIVIDERS):
        if text := grid.rows[row][column].strip('"〃'):
            written = find_day(text) if layout.columns[column] is Role.DATE else None
            found[layout.columns[column]] = written.text if written else normalize(text)
    return found


def holds_wilds(texts: list[str]) -> bool:
    """Return whether these labels name wilds, so that a 7 among them means sevens."""
    ranks_alone = [not label.number for label in map(hand_label, texts) if label]
    return sum(ranks_alone) > 1 or any(ranks_alone[:1])


class HandLabels:
    """Reads the columns of a table that say which hand a row is."""

    def __init__(self, grid: Grid, layout: Layout) -> None:
        self._grid, self.columns = grid, layout.find(*LABELS)
        self._dealer = next(iter(layout.find(Role.DEALER)), None)
        self._wilds = [
            at
            for at in self.columns
            if layout.columns[at] is Role.WILD
            or holds_wilds([grid.rows[row][at] for row in layout.body[:52]])
        ]

    def label(self, row: int) -> HandLabel | None:
        """Return what a row's labels say together, or None."""
        number = wild = None
        for column in self.columns:
            if (label := hand_label(self._grid.rows[row][column])) and column in self._wilds:
                wild = label.rank or wild
            elif label:
                number, wild = number or label.number, wild or label.wild
        return HandLabel(number, wild) if number or wild else None

    def take(self, row: int, first_score: Cell) -> DraftHand:
        """Return the hand in this row, and give its labels their roles."""
        take = self._grid.take
        cells = {at: take(row, at, Role.WILD if at in self._wilds else Role.HAND) for at in self.columns}
        cell = next(iter(cells.values()), first_score)
        dealer = None if self._dealer is None else take(row, self._dealer, Role.DEALER)
        wild = cells[self._wilds[0]] if self._wilds else cell
        return DraftHand(self.label(row) or HandLabel(), cell, wild, dealer)
