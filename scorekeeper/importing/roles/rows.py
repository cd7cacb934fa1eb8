"""The role of each of a table's rows, and where one game ends and the next begins."""

from dataclasses import dataclass, field

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.house_rules import MAX_HANDS, STANDARD

from ..cells import CellMark, cell_value, is_numeric, is_score, points_in
from ..hand_labels import HandLabel, counts_hands, hand_label
from ..reading import Reading, quote
from ..words import LABELS, SEAT_NOTES, SEAT_NUMBERS, CellRole, caption_role
from .columns import Column, positions
from .tables import ScoreTable

_HIGH_FOR_A_HAND = 100


@dataclass
class GameRows:
    """The rows of one game."""

    hands: list[tuple[int, HandLabel]] = field(default_factory=list)
    totals: dict[int, int] = field(default_factory=dict)  # row -> how many hands stand above it
    seats: dict[CellRole, int] = field(default_factory=dict)

    @property
    def rows(self) -> list[int]:
        return sorted([*(row for row, _ in self.hands), *self.totals, *self.seats.values()])


class RowClassifier:
    """Goes down a table, giving each row a role and gathering the rows into games."""

    def __init__(self, table: ScoreTable, columns: list[Column], reading: Reading) -> None:
        self.table, self.grid, self.reading = table, table.grid, reading
        self.players, self.labels = positions(columns, CellRole.SCORE), positions(columns, *LABELS)
        before = (each.at for each in columns if each.at < self.players[0] and each.role is not CellRole.NOTE)
        self.captions = sorted({*self.labels, *before})  # after the players come remarks
        self.dividers = positions(columns, CellRole.GAME, CellRole.DATE)
        self.wilds = {column.at for column in columns if column.role in LABELS and self._holds_wilds(column)}
        self.game, self.above = GameRows(), list[list[int]]()  # the points in each hand so far
        self.after_gap = self.after_total = False

    def games(self) -> list[GameRows]:
        """Return the rows of each game in the table."""
        if games := self.past_games():
            for at in self.table.body:  # the sums and averages under them
                if self._caption(at) in (CellRole.TOTAL, CellRole.PASSED):
                    self._pass_over(at)
            return games
        games = [self.game]
        for at in self.table.body:
            if not any(self.grid.rows[at]):
                self.after_gap = True
                continue
            label = self._label(at)
            role = self.grid.row_roles.get(at) or self._role(at, label)
            if role is CellRole.SCORE:
                self._add_hand(at, label or self._implied_label(at) or HandLabel(), games)
            elif role is CellRole.TOTAL:
                self.game.totals[at] = len(self.game.hands)
                self.after_gap, self.after_total = False, True
            elif role in (*SEAT_NUMBERS, *SEAT_NOTES):
                self.game.seats[role] = at
            elif role is CellRole.PASSED:
                self._pass_over(at)
            else:
                self.after_gap |= not any(self._entries(at))
        return [game for game in games if game.hands or game.totals]

    def past_games(self) -> list[GameRows]:
        """Return a game for each row if the rows hold final totals, or else none. Asks when in doubt."""
        grid, chosen = self.grid, self.reading.choices.scores
        if self.table.is_export or self.wilds or chosen not in ("", "totals"):
            return []
        rows = [
            at
            for at in self.table.body
            if grid.may_hold_points(at) and any(map(is_numeric, self._entries(at)))
        ]
        rows = [at for at in rows if at in grid.row_roles or self._caption(at) in (None, CellRole.GAME)]
        points = [list(map(points_in, self._entries(at))) for at in rows[:100]]
        days = {tuple(grid.rows[at][column][:10] for column in self.dividers) for at in rows[:100]}
        is_labelled = any(counts_hands([grid.rows[at][column] for at in rows[:13]]) for column in self.labels)
        is_listed = bool(self.dividers) and not is_labelled
        outs = [0 in row or row.count(None) == 1 for row in points]
        is_high = _is_high(points[:1]) and _is_high(points)
        is_stated = chosen or all(grid.column_roles.get(at) is CellRole.TOTAL for at in self.players)
        is_clear = is_stated or (
            is_listed and (is_high or (2 * len(days) > len(points) and not all(outs[:3])))
        )
        if not rows or not (is_clear or is_high or (is_listed and not any(outs))):
            return []
        if not is_clear:
            text = "These look like the final totals of whole games. Are they?"
            self.reading.ask(text, grid.cell(rows[0], self.players[0]), "scores")
        self.reading.choices_used["scores"].add("totals")
        return [GameRows(totals={at: 0}) for at in rows]

    def _pass_over(self, at: int) -> None:
        for column in (*self.labels, *self.players):
            self.grid.take(at, column, CellRole.PASSED)

    def _entries(self, at: int) -> list[str]:
        """Return the texts in a row's player columns."""
        return [self.grid.rows[at][column] for column in self.players]

    def _caption(self, at: int, label: HandLabel | None = None) -> CellRole | None:
        """Return the role that a word such as "Total" gives a row. With a label, only one cell counts."""
        columns = self.labels[:1] if label else self.captions
        roles = (caption_role(self.grid.rows[at][column]) for column in columns)
        return next((role for role in roles if role and not (role is CellRole.GAME and self.dividers)), None)

    def _role(self, at: int, label: HandLabel | None) -> CellRole | None:
        """Return a row's role, or None for a row of words."""
        entries, caption = self._entries(at), self._caption(at, label)
        has_scores = any(map(is_score, entries)) or 2 * sum(map(is_numeric, entries)) > len(entries)
        if caption:
            heads_numbers = has_scores and caption in (CellRole.TOTAL, CellRole.PASSED, *SEAT_NUMBERS)
            return caption if heads_numbers or caption in SEAT_NOTES else None
        is_apart = bool(self.game.hands) and (self.after_gap or self.after_total)
        if label:
            return CellRole.SCORE if has_scores or all(entries) or not is_apart else None
        if has_scores:
            return self._role_of_numbers(at, entries)
        is_unscored_hand = all(entries) and self.game.hands and not (self.labels or self.after_total)
        return CellRole.SCORE if is_unscored_hand and entries != self._entries(self.table.header) else None

    def _role_of_numbers(self, at: int, entries: list[str]) -> CellRole | None:
        """Return the role of a row that has scores, and neither a label nor a caption that is known."""
        is_over = self.after_total or len(self.game.hands) >= STANDARD.hands
        if set(map(cell_value, entries)) == {CellMark.OUT} or (not self.game.hands and set(entries) == {"0"}):
            return CellRole.PASSED  # a ruled line, or running totals that start from nothing
        has_words = CellMark.TEXT in (
            cell_value(self.grid.rows[at][each]) for each in self.players + self.captions
        )
        if is_over and self.after_gap and has_words and sum(map(is_score, entries)) == 1:
            return None  # a footnote, such as "Sam owes, 5"
        if self._is_totals(at, list(map(points_in, entries))):
            return CellRole.TOTAL
        cell = self.grid.cell(at, (self.labels or self.players)[0])
        if not self.labels or self._implied_label(at) or not (is_over or (cell.text and "0" not in entries)):
            return CellRole.SCORE
        what = f"{quote(cell.text)} is not a hand" if cell.text else "There is no hand here"
        self.reading.warn(f"{what}, so the numbers beside it were left out.", cell)
        return CellRole.PASSED

    def _is_totals(self, at: int, points: list[int | None]) -> bool:
        """Return whether a row without a caption holds the totals of the hands above it."""
        columns = list(zip(*self.above, strict=True))
        sums = list(map(sum, columns))
        if len(self.above) < 2 or (self.labels and points == sums):
            return bool(self.labels) and points == sums
        rising = all((scored := list(filter(None, column))) == sorted(scored) for column in columns)
        repeats_running_totals = rising and all(points) and points == list(map(max, columns))
        agreeing = sum(0 < total == written for total, written in zip(sums, points, strict=True))
        if not repeats_running_totals and agreeing < max(2, len(points) / 2):
            return False
        # Without labels, a row that adds up those above may yet be a hand, if somebody goes out in it.
        stays = [(now or 0) == before for now, before in zip(points, self.above[-1], strict=True)]
        is_out = not all(points) or (rising and any(stays) and not repeats_running_totals)
        if self.labels or len(self.above) >= STANDARD.hands or not (is_out or repeats_running_totals):
            return True
        if points == sums:
            text = "These scores add up those before them. They were read as a hand, not as the totals."
            self.reading.warn(text, self.grid.cell(at, self.players[0]))
        return False

    def _holds_wilds(self, column: Column) -> bool:
        """Return whether a column of labels names wilds, so that its 7 means sevens."""
        texts = (self.grid.rows[at][column.at] for at in self.table.body[:MAX_HANDS])
        ranks_alone = [not label.number for label in map(hand_label, texts) if label]
        return column.role is CellRole.WILD or sum(ranks_alone) > 1 or any(ranks_alone[:1])

    def _label(self, at: int) -> HandLabel | None:
        """Return what a row's label columns say together, or None."""
        number = wild = None
        for column in self.labels if at < len(self.grid.rows) else ():
            if (label := hand_label(self.grid.rows[at][column])) and column in self.wilds:
                wild = label.rank or wild
            elif label:
                number, wild = number or label.number, wild or label.wild
        return HandLabel(number, wild) if number or wild else None

    def _implied_label(self, at: int) -> HandLabel | None:
        """Return the label that the next two rows leave room for, where this row's own is unknown."""
        after, then = self._label(at + 1), self._label(at + 2)
        if not after or not then or not 0 < (place := 2 * after.place - then.place) <= len(RANKS):
            return None
        label = HandLabel(place) if after.number else HandLabel(wild=RANKS[place - 1])
        return None if any(place == last.place for _, last in self.game.hands[-1:]) else label

    def _add_hand(self, at: int, label: HandLabel, games: list[GameRows]) -> None:
        """Add a row to the game under way, or to a new one if it starts a game."""
        if self.game.hands and not self.table.is_export and self._starts_a_game(at, label):
            self.game, self.above = GameRows(), []
            games.append(self.game)
        self.game.hands.append((at, label))
        if len(self.above) <= MAX_HANDS:
            self.above.append([points_in(text) or 0 for text in self._entries(at)])
        self.after_gap = self.after_total = False

    def _starts_a_game(self, at: int, label: HandLabel) -> bool:
        """Return whether a hand begins a new game: after a gap, a new date, or labels that restart."""
        (top, first), hands, rows = self.game.hands[0], self.game.hands, self.grid.rows
        divides = any(rows[at][column][:10] not in ("", rows[top][column][:10]) for column in self.dividers)
        is_apart = self.after_gap or self.after_total
        if label.number:
            return label.number == first.number and len(hands) + divides > 1
        if not label.wild:
            is_over = is_apart and len(hands) >= STANDARD.hands
            return divides or is_over or (self.after_gap and self.after_total)
        # Benny ends on aces again, so a new game shows only in the row after.
        goes_on = len(hands) > 1 and self._label(at + 1) == hands[1][1]
        return divides or (label == first and (is_apart or goes_on))


def _is_high(rows: list[list[int | None]]) -> bool:
    """Return whether at least half of the points are more than one hand is likely to cost."""
    points = [value for row in rows for value in row if value]
    return 2 * sum(value > _HIGH_FOR_A_HAND for value in points) >= len(points) > 1
