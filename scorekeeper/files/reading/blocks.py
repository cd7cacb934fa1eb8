"""A table's rows, sorted into games: their hands, their written totals and the rows about seats."""

from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.rules.house_rules import MAX_HANDS, STANDARD

from .cells import Mark, entry, is_ruled_off, is_score, points_in
from .columns import LABELS, Column
from .findings import Cell, Reading, quoted
from .hand_labels import Label, hand_label
from .tables import Table
from .words import SEAT_NOTES, Word, caption_word

_SEAT_ROWS = (Word.START, Word.JOINED, Word.LEFT)


@dataclass(frozen=True)
class Line:
    row: int
    label: Label


@dataclass
class Block:
    """The part of a table that is one game."""

    table: Table
    columns: list[Column]
    hands: list[Line] = field(default_factory=list)
    totals: dict[int, int] = field(default_factory=dict)  # row -> how many hands stand above it
    seat_rows: dict[Word, int] = field(default_factory=dict)

    def text(self, row: int, column: Column) -> str:
        return self.table.grid.rows[row][column.at]

    def cell(self, row: int, column: Column) -> Cell:
        return self.table.grid.cell(row, column.at)

    def having(self, *roles: Word) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    @cached_property
    def players(self) -> list[Column]:
        return self.having(Word.PLAYER)

    def label_cell(self, row: int, role: Word = Word.HAND) -> Cell:
        return self.cell(row, (self.having(role) or self.having(*LABELS) or self.players)[0])

    @property
    def rows(self) -> list[int]:
        return sorted([*(line.row for line in self.hands), *self.totals, *self.seat_rows.values()])


def read_blocks(table: Table, columns: list[Column], reading: Reading) -> list[Block]:
    sorter = _Sorter(Block(table, columns), reading)
    for row in table.body:
        sorter.take(row)
    return [block for block in sorter.blocks if block.hands]


class _Sorter:
    def __init__(self, first: Block, reading: Reading) -> None:
        self.blocks, self.reading = [first], reading
        self.grid, self.span = first.table.grid, first.table.span
        self.players, self.labels = first.players, first.having(*LABELS)
        self.others = [column for column in first.columns if column.role is not Word.PLAYER]
        self.dividers = first.having(Word.GAME, Word.DATE)
        self.rank_columns = {column.at for column in self.labels if self._holds_wilds(column)}
        self.sums = [0] * len(self.players)
        self.after_gap = self.after_total = False

    @property
    def block(self) -> Block:
        return self.blocks[-1]

    def take(self, at: int) -> None:
        row = self.grid.rows[at]
        entries = [row[column.at] for column in self.players]
        label, has_scores = self._label(row), any(map(is_score, entries))
        word = self._caption(row, label)
        starts_from_nothing = not self.block.hands and set(entries) == {"0"}
        if not label and not word and (is_ruled_off(entries) or starts_from_nothing):
            return
        if word is Word.TOTAL and has_scores:
            self._add_total(at)
        elif word in SEAT_NOTES or (word in _SEAT_ROWS and has_scores):
            self.block.seat_rows[word] = at
        elif word or not (has_scores or self._is_unscored_hand(entries, label)):
            self.after_gap |= not any(entries)
        elif not label and self._is_footnote(row, entries):
            return
        elif not label and self._looks_like_totals(entries) and not self._passes_for_a_hand(at, entries):
            self._add_total(at)
        elif not label and self.labels and self._is_past_the_hands(row):
            cell = self.block.label_cell(at)
            what = f"{quoted(cell.text)} is not a hand" if cell.text else "There is no hand here"
            self.reading.warn(f"{what}, so the numbers beside it were left out.", cell)
        else:
            self._add_hand(Line(at, label or Label()), entries)

    def _holds_wilds(self, column: Column) -> bool:
        texts = (self.grid.rows[at][column.at] for at in self.block.table.body[:MAX_HANDS])
        ranks_alone = [not label.number for label in map(hand_label, texts) if label]
        return column.role is Word.WILD or sum(ranks_alone) > 1 or any(ranks_alone[:1])

    def _label(self, row: list[str]) -> Label | None:
        number = wild = None
        for column in self.labels:
            if not (label := hand_label(row[column.at])):
                continue
            if column.at in self.rank_columns:
                wild = label.rank or wild
            else:
                number, wild = number or label.number, wild or label.wild
        return Label(number, wild) if number or wild else None

    def _caption(self, row: list[str], label: Label | None) -> Word | None:
        """A labelled hand has none, unless it is a line such as "Title, Jacks"."""
        if label:
            return caption_word(row[self.labels[0].at])
        texts = [row[column.at] for column in self.others if column.role is not Word.NOTE]
        return next(filter(None, map(caption_word, texts)), None)

    def _is_unscored_hand(self, entries: list[str], label: Label | None) -> bool:
        if label:
            return all(entries) or not (self.block.hands and (self.after_gap or self.after_total))
        header = self.grid.rows[self.block.table.header]
        is_footer = entries == [header[column.at] for column in self.players]
        return all(entries) and not (self.labels or self.after_total or is_footer) and bool(self.block.hands)

    def _is_footnote(self, row: list[str], entries: list[str]) -> bool:
        """Words and one number, set apart below a whole game: "Sam owes, 5"."""
        is_over = self.after_total or len(self.block.hands) >= STANDARD.hands
        has_words = any(entry(text) is Mark.TEXT for text in row[self.span.start : self.span.stop])
        return is_over and self.after_gap and has_words and sum(map(is_score, entries)) == 1

    def _looks_like_totals(self, entries: list[str]) -> bool:
        points = list(map(points_in, entries))
        agreeing = sum(0 < total == written for total, written in zip(self.sums, points, strict=True))
        if self.labels and points == self.sums:
            return True
        adds_up = agreeing >= max(2, len(entries) / 2)
        return len(self.block.hands) >= 2 and (adds_up or self._repeats_running_totals(points))

    def _repeats_running_totals(self, points: list[int | None]) -> bool:
        """Under running totals, the totals are the last numbers once more."""
        if not all(points) or len(self.block.hands) > MAX_HANDS:
            return False
        columns = (
            [n for line in self.block.hands if (n := points_in(self.block.text(line.row, column)))]
            for column in self.players
        )
        return all(
            above == sorted(above) and above[-1:] == [total]
            for total, above in zip(points, columns, strict=True)
        )

    def _passes_for_a_hand(self, at: int, entries: list[str]) -> bool:
        """Without labels, a row that adds up those above may yet be a hand. If so, the user is told."""
        if self.labels or len(self.block.hands) >= STANDARD.hands:
            return False
        rows = [*(line.row for line in self.block.hands), at]
        columns = [[points_in(self.block.text(row, column)) or 0 for row in rows] for column in self.players]
        only_rises = all(points == sorted(points) for points in columns)
        if not any(points[-1] == 0 or (only_rises and points[-1] == points[-2]) for points in columns):
            return False
        if list(map(points_in, entries)) == self.sums:
            text = "These scores add up those before them. They were read as a hand, not as the totals."
            self.reading.warn(text, self.block.label_cell(at))
        return True

    def _is_past_the_hands(self, row: list[str]) -> bool:
        """Otherwise it is a hand whose label was forgotten."""
        has_caption = any(row[column.at] for column in self.labels)
        return has_caption or self.after_total or len(self.block.hands) >= STANDARD.hands

    def _add_total(self, at: int) -> None:
        self.block.totals[at] = len(self.block.hands)
        self.after_gap, self.after_total = False, True

    def _add_hand(self, line: Line, entries: list[str]) -> None:
        if self.block.hands and not self.block.table.is_own and self._starts_a_game(line):
            self.blocks.append(Block(self.block.table, self.block.columns))
            self.sums = [0] * len(entries)
        self.block.hands.append(line)
        self.sums = [total + (points_in(text) or 0) for total, text in zip(self.sums, entries, strict=True)]
        self.after_gap = self.after_total = False

    def _starts_a_game(self, line: Line) -> bool:
        first = self.block.hands[0]
        is_full, is_apart = len(self.block.hands) >= STANDARD.hands, self.after_gap or self.after_total
        if line.label.number:
            return line.label.number == first.label.number and len(self.block.hands) + self._divides(line) > 1
        if self._divides(line):
            return True
        if not line.label.wild:
            return (is_full and is_apart) or (self.after_gap and self.after_total)
        # Benny ends on aces again, so a new game shows only in the row after.
        following = [self._label(row) for row in self.grid.rows[line.row + 1 : line.row + 2]]
        goes_on = following == [second.label for second in self.block.hands[1:2]]
        return line.label == first.label and (is_apart or goes_on)

    def _divides(self, line: Line) -> bool:
        now, then = self.grid.rows[line.row], self.grid.rows[self.block.hands[0].row]
        return any(now[column.at][:10] not in ("", then[column.at][:10]) for column in self.dividers)
