"""Giving a grid's cells their roles, game by game."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..cells import one_line
from ..dates import find_date
from ..grid.grid import Grid
from ..reading import Reading
from ..words import LABELS, CellRole, heading_role
from .columns import Column, positions, read_columns
from .draft import DraftHand, DraftPlayer, GameDraft
from .lists import find_list, read_list
from .passed_over import pass_over_columns, report_unused_cells
from .rows import GameRows, RowClassifier
from .side_by_side import split_side_by_side
from .surroundings import read_facts, read_words
from .tables import ScoreTable, find_tables

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|hoja|foglio|blad|table|лист|scores?|kings|data)? ?\d*")


def assign_roles(grid: Grid, reading: Reading) -> Iterator[GameDraft]:
    """Give the grid's cells their roles, and yield a draft of each game."""
    listed, last, name = find_list(grid), None, one_line(grid.name)
    written = found if (found := find_date(name)) and found.days else None
    name = written.rest if written else name
    for draft in read_list(grid, *listed, reading) if listed else _read_tables(grid, reading):
        if not (draft.title or CellRole.ID in draft.facts or _UNNAMED_SHEET.fullmatch(name.lower())):
            draft.title = name
        draft.dates, draft.heading = draft.dates or ([(written, None)] if written else []), draft.title
        if last and not (draft.is_export or last.is_export):
            _inherit_headings(draft, last)
        yield (last := draft)
    if last:
        report_unused_cells(grid, reading)


def _inherit_headings(draft: GameDraft, above: GameDraft) -> None:
    """Give a game the date, heading and rules of the one above it, where it has none of its own."""
    draft.heading = draft.title or above.heading
    if above.dates and not draft.dates and CellRole.DATE not in draft.facts:
        draft.dates, draft.shares_date = above.dates[:1], True
    if CellRole.RULES in above.facts:
        draft.facts.setdefault(CellRole.RULES, above.facts[CellRole.RULES])


def _read_tables(grid: Grid, reading: Reading) -> Iterator[GameDraft]:
    """Yield the games of a sheet that has a column for each player."""
    top, columns = 0, list[Column]()
    for table in find_tables(grid, reading):
        columns, labels, bottom = read_columns(table, columns), list[Column](), top
        if not table.is_export:
            reading.choices_used["players"].add("down" if grid.is_transposed else "across")
        for own in split_side_by_side(table, _with_chosen_totals(table, columns, reading)):
            shared = [] if positions(own, *LABELS) else labels
            labels = shared or [column for column in own if column.role in LABELS]
            games = RowClassifier(table, shared + own, reading).games()
            for game, around in zip(games, _rows_around(table, own, games, top), strict=True):
                draft = _make_draft(table, shared + own, game, reading)
                read_words(draft, grid, around, [column.at for column in own], reading)
                bottom = max(bottom, around.stop)
                yield draft
            pass_over_columns(table, own, [row for game in games for row in game.rows], reading)
        top = bottom


def _with_chosen_totals(table: ScoreTable, columns: list[Column], reading: Reading) -> list[Column]:
    """Return the columns, with those that the user calls totals as players' if each row is a whole game."""
    chosen = {at for at, role in table.grid.column_roles.items() if role is CellRole.TOTAL}
    players = [replace(each, role=CellRole.SCORE) if each.at in chosen else each for each in columns]
    return (
        players
        if chosen and RowClassifier(table, players, Reading(reading.choices)).past_games()
        else columns
    )


def _make_draft(table: ScoreTable, columns: list[Column], game: GameRows, reading: Reading) -> GameDraft:
    """Return the draft of the game in these rows and columns, and give its cells their roles."""
    grid, draft, rows = table.grid, GameDraft([], [], table.is_export), [row for row, _ in game.hands]
    captions = [(CellRole.TOTAL, row) for row in game.totals if rows or table.is_export]
    for column in columns:
        if column.role is CellRole.SCORE:
            draft.players.append(_make_player(table, column, game))
        elif column.role and heading_role(column.heading):
            grid.take(table.header, column.at, column.role)
        if column.role in (*LABELS, CellRole.DEALER):
            for role, row in (*((column.role, row) for row in rows), *captions, *game.seats.items()):
                grid.take(row, column.at, role)
    first = {column.role: column.at for column in reversed(columns)}
    hand = first.get(CellRole.HAND, first.get(CellRole.WILD, first[CellRole.SCORE]))
    for row, label in game.hands:
        wild = grid.cell(row, first.get(CellRole.WILD, hand))
        dealer = grid.cell(row, first[CellRole.DEALER]) if CellRole.DEALER in first else None
        draft.hands.append(DraftHand(label, grid.cell(row, hand), wild, dealer))
    roles = {column.at: column.role for column in columns if column.role}
    read_facts(draft, grid, list(enumerate(rows or game.totals, start=1)), roles, reading)
    return draft


def _make_player(table: ScoreTable, column: Column, game: GameRows) -> DraftPlayer:
    """Return one player's cells in a game, and give them their roles."""
    take = table.grid.take
    player = DraftPlayer(column.name, take(table.header, column.at, CellRole.PLAYER))
    player.scores = [take(row, column.at, CellRole.SCORE) for row, _ in game.hands]
    player.seat = {role: take(row, column.at, role) for role, row in game.seats.items()}
    for at in [column.at] if column.running is None else [column.running, column.at]:
        player.totals += [(hands, take(row, at, CellRole.TOTAL)) for row, hands in game.totals.items()]
    if column.running is not None:
        player.running = [take(row, column.running, CellRole.TOTAL) for row, _ in game.hands]
    return player


def _rows_around(
    table: ScoreTable, columns: list[Column], games: list[GameRows], top: int
) -> Iterator[range]:
    """Yield, for each game, the rows in which its title and notes may stand.

    Words between two games head the second, unless they hang from the first and an empty row follows.
    """
    rows, span = table.grid.rows, slice(columns[0].at, columns[-1].at + 1)
    for at, game in enumerate(games):
        below = game.rows[-1] + 1
        limit = games[at + 1].rows[0] if at + 1 < len(games) else table.body.stop
        gap = next((row for row in range(below, limit) if not any(rows[row][span])), below)
        is_headed = any(row != table.header and any(rows[row][span]) for row in range(top, game.rows[0]))
        next_is_headed = any(any(row[span]) for row in rows[gap:limit])
        bottom = limit if limit == len(rows) - 1 else gap if next_is_headed or not is_headed else below
        yield range(top, bottom)
        top = bottom
