"""A score sheet: a column for each player, and a row for each hand."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from operator import eq

from django.utils.translation import gettext

from scorekeeper.rules.house_rules import MAX_HANDS, STANDARD
from scorekeeper.rules.names import name_key

from ..cells import CellMark, cell_value, is_score, one_line, points_in
from ..dates import find_date, find_day
from ..games.kinds import SHORTEST_GAME
from ..grid.grid import Grid, is_detail
from ..layout.layout import Layout
from ..limits import MAX_GAMES, MAX_RUN_OF_HANDS, TooMany, refuse_above
from ..reading import Reading, quote
from ..words import SEAT_ROWS, Role, caption_role, heading_role, heads_who_went_out, is_first_place, name_in
from .draft import DraftPlayer, GameDraft, HandLabels, dividers, take_facts, take_headings

_CAPTIONS = (Role.TOTAL, Role.PASSED, *SEAT_ROWS)


@dataclass
class _GameRows:
    """The rows of one game."""

    hands: list[int] = field(default_factory=list)
    totals: dict[int, int] = field(default_factory=dict)  # row -> how many hands stand above it
    seats: dict[Role, int] = field(default_factory=dict)
    places: int | None = None
    key: dict[Role, str] = field(default_factory=dict)  # see `dividers`


def read_sheet(grid: Grid, layout: Layout, reading: Reading) -> Iterator[GameDraft]:
    """Yield the games in a score sheet."""
    sheet = _Sheet(grid, layout, reading)
    take_headings(grid, layout)
    return (sheet.draft(game) for game in sheet.games() if game.hands)


def column_player(grid: Grid, layout: Layout, column: int) -> DraftPlayer:
    """Return the player whose name heads a column, as yet without scores."""
    cell = grid.take(layout.heading, column, Role.PLAYER)
    name = cell.text if layout.is_export else name_in(one_line(cell.text))[0]
    name = name or f"Player {grid.column_name(column)}"
    return DraftPlayer(name, cell, is_marked=column in grid.column_roles)


class _Sheet:
    """Goes down a score sheet. A row that its label, caption or sums do not explain gets no role."""

    def __init__(self, grid: Grid, layout: Layout, reading: Reading) -> None:
        self.grid, self.layout, self.reading = grid, layout, reading
        self.players, self.labels = layout.find(Role.SCORE), HandLabels(grid, layout)
        first = min(layout.columns)
        self.captions = sorted({*self.labels.columns, *range(first and first - 1, self.players[0])})
        self.game, self.gap, self.is_totalled = _GameRows(), 0, False  # `gap` is 2 after a new heading

    def games(self) -> list[_GameRows]:
        """Return the rows of each game."""
        games = [self.game]
        for at in self.layout.body:
            refuse_above(MAX_RUN_OF_HANDS, len(self.game.hands) + len(self.game.totals), TooMany.HANDS)
            refuse_above(MAX_GAMES, len(games), TooMany.GAMES)
            role = self.grid.row_roles.get(at) or self._role(at)
            if role is Role.SCORE:
                key = dividers(self.grid, self.layout, at, self.game.key)
                if self.game.hands and not self.layout.is_export and self._starts_a_game(at, key):
                    games.append(game := _GameRows())
                    self.game = game
                self.game.hands.append(at)
                self.game.key, self.gap, self.is_totalled = key, 0, False
            elif role is Role.TOTAL:
                self.game.totals[at], self.is_totalled = len(self.game.hands), True
            elif role in SEAT_ROWS:
                self.game.seats[role] = at
            elif role is Role.PASSED:
                self.grid.take_all(at, [*self.captions, *self.layout.columns], Role.PASSED)
                if heading_role(self.grid.first_cell(at).text) is Role.WINNER:
                    self.game.places = at
            elif not self.grid.has_points[at]:
                first = next(filter(None, self.grid.rows[at]), "")
                self.gap = max(self.gap, 2 if caption_role(first) in (Role.GAME, Role.DATE) else 1)
        if self.layout.is_export and not self.game.hands:
            self.game.hands = [-1]  # a past game, which has only its totals
        return games

    def _entries(self, at: int) -> list[str]:
        row = self.grid.rows[at]
        return [row[column] for column in self.players]

    def _role(self, at: int) -> Role | None:
        """Return a row's role, or None for words and for numbers that nothing explains."""
        row, entries, hands = self.grid.rows[at], self._entries(at), self.game.hands
        if not any(row) or is_detail(row):
            return None
        has_points = self.grid.has_points[at] and any(entries)
        label = self.labels.label(at)
        for column in self.labels.columns[:1] if label else self.captions:
            if (caption := caption_role(row[column])) in _CAPTIONS:
                return caption if has_points or caption in SEAT_ROWS else None
        is_apart = bool(hands) and (self.gap or self.is_totalled)
        if label:
            return Role.SCORE if has_points or not is_apart else None
        if not has_points or (is_apart and CellMark.TEXT in map(cell_value, entries[:1])):
            return None
        if set(map(cell_value, entries)) == {CellMark.OUT} or (not hands and set(entries) == {"0"}):
            return Role.PASSED  # a ruled line, or running totals that start from nothing
        if self._adds_up(list(map(points_in, entries))):
            return Role.TOTAL
        if not self.labels.columns:
            return Role.SCORE
        is_unlabelled = not any(row[column] for column in self.labels.columns)
        is_due = len(hands) < STANDARD.hands and not self.is_totalled
        return Role.SCORE if is_due and (is_unlabelled or self.labels.label(at + 1)) else None

    def _adds_up(self, points: list[int | None]) -> bool:
        """Return whether a row with no label holds the totals of the hands above it."""
        above = [[points_in(text) or 0 for text in self._entries(at)] for at in self.game.hands[:MAX_HANDS]]
        columns = list(zip(*above, strict=True))
        sums = list(map(sum, columns))
        if len(above) < 2 or (self.labels.columns and points == sums):
            return bool(self.labels.columns) and points == sums
        rises = all((scored := list(filter(None, column))) == sorted(scored) for column in columns)
        if rises and all(points) and points == list(map(max, columns)):
            return True  # the last running totals, written again
        agreeing = sum(0 < total == written for total, written in zip(sums, points, strict=True))
        if agreeing < max(2, len(sums) / 2):
            return False
        is_out = not all(points) or (rises and any(map(eq, points, above[-1])))
        return bool(self.labels.columns) or len(above) >= STANDARD.hands or not is_out

    def _starts_a_game(self, at: int, key: dict[Role, str]) -> bool:
        """Return whether a hand begins a game: its labels start again, or something sets it apart."""
        hands, label = self.game.hands, self.labels.label(at)
        first = self.labels.label(hands[0])
        changed = {role for role in key if key[role] != self.game.key.get(role)}
        if label and first and label.number:
            return label.number == first.number and len(hands) + len(changed) > 1
        if label and first:  # Benny ends on aces again, so a new game may show only in the row after
            goes_on = len(hands) > 1 and self.labels.label(at + 1) == self.labels.label(hands[1])
            return label == first and bool(changed or self.gap or self.is_totalled or goes_on)
        if not (changed or self.gap or self.is_totalled):
            return False
        together = len(hands) + self._run_length(at, key)
        if changed == {Role.DATE} and together == STANDARD.hands:
            text = gettext("The date changes here. These hands were read as one game that ran past midnight.")
            self.reading.ask(text, self.grid.cell(at, self.layout.find(Role.DATE)[0]), "games")
            return False
        return bool(changed) or self.gap + self.is_totalled > 1 or together > STANDARD.hands + 1

    def _run_length(self, start: int, key: dict[Role, str]) -> int:
        """Return how many rows of scores follow on from this one, with nothing to part them."""
        rows = range(start, min(start + MAX_HANDS, self.layout.body.stop))
        grid, layout = self.grid, self.layout
        ends = (
            at
            for at in rows
            if not grid.has_points[at]
            or dividers(grid, layout, at, key) != key
            or not any(map(is_score, self._entries(at)))
            or any(caption_role(grid.rows[at][column]) in _CAPTIONS for column in self.captions)
        )
        return next(ends, rows.stop) - start

    def draft(self, game: _GameRows) -> GameDraft:
        """Return the draft of the game in these rows, and give its cells their roles."""
        grid, rows = self.grid, [at for at in game.hands if at >= 0]
        for role, row in (*game.seats.items(), *((Role.TOTAL, row) for row in game.totals)):
            columns = (*self.captions, *self.layout.columns)
            grid.take_all(row, (at for at in columns if not find_date(grid.rows[row][at])), role)
        players = {column: column_player(grid, self.layout, column) for column in self.players}
        for column, player in players.items():
            player.scores = [grid.take(row, column, Role.SCORE) for row in rows]
            player.seat = {role: grid.cell(row, column) for role, row in game.seats.items()}
            player.totals = [(hands, grid.cell(row, column)) for row, hands in game.totals.items()]
        for column in self.layout.find(Role.TOTAL):
            cells = [grid.take(row, column, Role.TOTAL) for row in rows]
            if owner := self._owner(column, players):
                owner.totals += [pair for pair in enumerate(cells, start=1) if points_in(pair[1].text)]
                owner.totals += [(hands, grid.cell(row, column)) for row, hands in game.totals.items()]
        hands = [self.labels.take(row, grid.cell(row, self.players[0])) for row in rows]
        draft = GameDraft(grid, list(players.values()), hands, self.layout.is_export)
        take_facts(draft, self.layout, list(enumerate(rows, start=1)))
        if rows and not self.layout.is_export:
            self._take_winners(draft, game)
            self._ask_about_breaks(rows)
        return draft

    def _take_winners(self, draft: GameDraft, game: _GameRows) -> None:
        """Keep what a row of places or a column of names says of who won, to check the scores by."""
        grid = self.grid
        for column, player in zip(self.players, draft.players, strict=True):
            if game.places and is_first_place((cell := grid.cell(game.places, column)).text):
                draft.facts.setdefault(Role.WINNER, cell._replace(text=player.name))
        for column in self.layout.find(Role.PASSED):
            heading, cells = (
                grid.rows[self.layout.heading][column],
                [grid.cell(at, column) for at in game.hands],
            )
            names = {cell.text: cell for cell in cells if cell.text}
            if len(names) == 1 and len(cells) >= SHORTEST_GAME and caption_role(heading) is Role.WINNER:
                draft.facts.setdefault(Role.WINNER, *names.values())
            elif names and heads_who_went_out(heading):
                for hand, cell in zip(draft.hands, cells, strict=True):
                    hand.out = cell

    def _ask_about_breaks(self, rows: list[int]) -> None:
        """Ask about words under the names that could be new ones, and about a gap in a short game."""
        grid, names = self.grid, self._entries(self.layout.heading)
        start = rows[0]
        while start > self.layout.body.start and not grid.has_points[start - 1]:
            start -= 1
        for at in (at for at in range(start, rows[-1]) if not (grid.has_points[at] or at in grid.row_roles)):
            entries = self._entries(at)
            words = [text for text in entries if cell_value(text) is CellMark.TEXT and not heading_role(text)]
            is_a_caption = entries[0] and not (self.labels.columns or any(entries[2:]))
            is_explained = entries == names or is_a_caption or is_detail(grid.rows[at])
            if words and not (is_explained or find_day(words[0])):
                cell = grid.cell(at, self.players[entries.index(words[0])])
                text = gettext("%(text)s was read as a remark, and not as another player’s name.") % {
                    "text": quote(cell.text)
                }
                self.reading.ask(text, cell, "rows", name=cell.column_name if grid.is_turned else "")
        steps = {now - was: now for was, now in pairwise(rows)}
        if not self.labels.columns and len(rows) < SHORTEST_GAME and len(steps) > 1:
            cell = grid.cell(steps[max(steps)], self.players[0])
            text = gettext("The hands before and after this gap were read as one game.")
            self.reading.ask(text, cell, "games")

    def _owner(self, column: int, players: dict[int, DraftPlayer]) -> DraftPlayer | None:
        """Return the player whose running totals a column holds: the one it names, or else the one before."""
        heading = self.grid.rows[self.layout.heading][column]
        if not heading or heading_role(heading):
            return players.get(column - 1)
        key = name_key(name_in(heading)[0])
        return next((player for player in players.values() if name_key(player.name) == key), None)
