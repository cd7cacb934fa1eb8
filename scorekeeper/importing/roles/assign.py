"""Giving a grid's cells their roles, game by game."""

import re
from collections.abc import Iterator

from scorekeeper.importing.cells import strip_controls
from scorekeeper.importing.dates import find_date
from scorekeeper.importing.grid.grid import Grid
from scorekeeper.importing.reading import Reading
from scorekeeper.importing.words import LABELS, CellRole, heading_role

from .columns import Column, read_columns
from .draft import DraftHand, DraftPlayer, GameDraft
from .lists import find_list, read_list
from .passed_over import account_for_the_rest, pass_over_columns
from .rows import GameRows, RowClassifier, whole_games
from .side_by_side import split_side_by_side
from .surroundings import read_facts, read_words
from .tables import ScoreTable, find_tables

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|hoja|foglio|blad|table|лист|scores?|kings|data)? ?\d*")


def assign_roles(grid: Grid, reading: Reading) -> Iterator[GameDraft]:
    """Yield each game's cells. A date, a title's game or a line of rules holds until another replaces it."""
    listed, last = find_list(grid), None
    name = " ".join(strip_controls(grid.name).split())
    written = found if (found := find_date(name)) and found.days else None
    name = written.rest if written else name
    for draft in read_list(grid, *listed, reading) if listed else _read_tables(grid, reading):
        if not (draft.title or CellRole.ID in draft.facts or _UNNAMED_SHEET.fullmatch(name.lower())):
            draft.title = name
        draft.dates, draft.heading = draft.dates or ([(written, None)] if written else []), draft.title
        if last and not (draft.is_export or last.is_export):
            draft.shares_date = bool(last.dates) and not draft.dates and CellRole.DATE not in draft.facts
            draft.dates = last.dates[:1] if draft.shares_date else draft.dates
            draft.heading = draft.title or last.heading
            draft.facts = {
                role: cell for role, cell in last.facts.items() if role is CellRole.RULES
            } | draft.facts
        yield (last := draft)
    if last:
        account_for_the_rest(grid, reading)


def _read_tables(grid: Grid, reading: Reading) -> Iterator[GameDraft]:
    top, columns = 0, list[Column]()
    for table in find_tables(grid, reading):
        columns, labels, bottom = read_columns(table, columns), list[Column](), top
        reading.choices_used["players"].update(
            [] if table.is_export else ["down" if grid.is_transposed else "across"]
        )
        for own in (
            split_side_by_side(table, columns) if any(each.role is CellRole.SCORE for each in columns) else ()
        ):
            shared = [] if any(column.role in LABELS for column in own) else labels
            labels = shared or [column for column in own if column.role in LABELS]
            classifier = RowClassifier(table, shared + own, reading)
            blocks = whole_games(classifier, reading) or classifier.blocks()
            drafts = (_draft(table, shared + own, block, reading) for block in blocks)
            for draft, around in zip(drafts, _surroundings(table, own, blocks, top), strict=True):
                read_words(draft, grid, around, (column.at for column in own), reading)
                bottom = max(bottom, around.stop)
                yield draft
            pass_over_columns(table, own, [row for block in blocks for row in block.rows], reading)
        top = bottom


def _draft(table: ScoreTable, columns: list[Column], block: GameRows, reading: Reading) -> GameDraft:
    grid, draft, rows = table.grid, GameDraft([], [], table.is_export), [row for row, _ in block.hands]
    first = {column.role: column.at for column in reversed(columns)}
    for column in columns:
        if column.role is CellRole.SCORE:
            player = DraftPlayer(column.name, grid.take(table.header, column.at, CellRole.PLAYER))
            player.scores = [grid.take(row, column.at, CellRole.SCORE) for row in rows]
            for at in [column.at] if column.running is None else [column.running, column.at]:
                player.totals += [
                    (hands, grid.take(row, at, CellRole.TOTAL)) for row, hands in block.totals.items()
                ]
            if column.running is not None:
                player.running = [grid.take(row, column.running, CellRole.TOTAL) for row in rows]
            player.seat = {role: grid.take(row, column.at, role) for role, row in block.seats.items()}
            draft.players.append(player)
        elif column.role and heading_role(column.heading):
            grid.take(table.header, column.at, column.role)
        if column.role in (*LABELS, CellRole.DEALER):
            grid.mark((grid.cell(row, column.at) for row in rows), column.role)
            captions = [(CellRole.TOTAL, row) for row in block.totals if rows or table.is_export]
            for role, row in (*captions, *block.seats.items()):
                grid.take(row, column.at, role)
    hand = first.get(CellRole.HAND, first.get(CellRole.WILD, first[CellRole.SCORE]))
    for row, label in block.hands:
        dealer = grid.cell(row, first[CellRole.DEALER]) if CellRole.DEALER in first else None
        draft.hands.append(
            DraftHand(label, grid.cell(row, hand), grid.cell(row, first.get(CellRole.WILD, hand)), dealer)
        )
    numbered = list(enumerate(rows or block.totals, start=1))
    read_facts(
        draft, grid, numbered, [(column.at, column.role) for column in columns if column.role], reading
    )
    return draft


def _surroundings(
    table: ScoreTable, columns: list[Column], blocks: list[GameRows], top: int
) -> Iterator[range]:
    """Words between two games head the second, unless they hang from the first and an empty row follows."""
    rows, span = table.grid.rows, slice(columns[0].at, columns[-1].at + 1)
    for at, block in enumerate(blocks):
        below = block.rows[-1] + 1
        limit = blocks[at + 1].rows[0] if at + 1 < len(blocks) else table.body.stop
        gap = next((row for row in range(below, limit) if not any(rows[row][span])), below)
        is_headed = any(row != table.header and any(rows[row][span]) for row in range(top, block.rows[0]))
        next_is_headed = any(any(row[span]) for row in rows[gap:limit])
        bottom = limit if limit == len(rows) - 1 else gap if next_is_headed or not is_headed else below
        yield range(top, bottom)
        top = bottom
