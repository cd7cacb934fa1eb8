"""Every game on one worksheet, whichever way its players run."""

from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.files.limits import MAX_GAMES, refuse_above

from .blocks import Block, read_blocks
from .cells import is_score
from .columns import Column, read_columns
from .findings import Faulty, Level, Reading, quoted
from .grid import Grid
from .home_made import read_game
from .neighbours import side_by_side
from .score_lists import as_tables
from .tables import Table, find_tables
from .words import Word, caption_word

_ROWS_TRIED_BOTH_WAYS = 400


def read_worksheet(grid: Grid, reading: Reading) -> None:
    try:
        listed = as_tables(grid)
    except Faulty as faulty:
        reading.give_up(faulty)
        return
    players = "across" if listed else reading.choices.players or _likelier_way(grid, reading)
    reading.absorb(_attempt(listed or grid, players, reading))


def _likelier_way(grid: Grid, reading: Reading) -> str:
    top = replace(grid, rows=grid.rows[:_ROWS_TRIED_BOTH_WAYS])
    if any(table.is_own for table in find_tables(top, insist=False)):
        return "across"
    across = _attempt(top, "across", reading)
    if across.games and not across.remarks:
        return "across"
    return "down" if _merit(_attempt(top, "down", reading)) > _merit(across) else "across"


def _merit(attempt: Reading) -> tuple[int, bool, int]:
    """Labelled hands and hands with a player out speak for a reading. Failing those, fewer problems."""
    sheets = [game.sheet for game in attempt.games]
    sound = sum(len(sheet.seats) for sheet in sheets for hand in sheet.hands if sheet.went_out(hand))
    problems = sum(remark.level == Level.PROBLEM for remark in attempt.remarks)
    return attempt.labelled_hands + sound, bool(sheets or attempt.faulty), -problems


def _attempt(grid: Grid, players: str, reading: Reading) -> Reading:
    attempt = Reading(reading.choices, names=dict(reading.names))
    grid = grid.turned() if players == "down" else grid
    tables = find_tables(grid, insist=bool(reading.choices.players))
    # Names may also close a table, at its foot or on its right.
    tables = tables or find_tables(grid.with_last_row_first(), insist=False)
    refuse_above(MAX_GAMES, len(tables), "games")
    if tables:
        attempt.found["players"].update([] if tables[0].is_own else [players])
        _point_out_numbers_above(tables[0], attempt)
    top = 0
    for table in tables:
        bottoms = [
            _read_table(part, columns, top, attempt)
            for part, columns in side_by_side(table, read_columns(table))
        ]
        top = max(bottoms)
    return attempt


def _read_table(table: Table, columns: list[Column], top: int, reading: Reading) -> int:
    """Returns the first row that is left for the next table."""
    if not any(column.role is Word.PLAYER for column in columns):
        return table.body.stop
    _point_out_unread_columns(table, columns, reading)
    blocks = read_blocks(table, columns, reading)
    refuse_above(MAX_GAMES, len(blocks), "games")
    for block, around in _with_surroundings(blocks, top):
        top = around.stop
        reading.labelled_hands += sum(bool(line.label.rank) for line in block.hands) * len(block.players)
        try:
            if game := read_game(block, around, reading):
                reading.add(game)
        except Faulty as faulty:
            reading.give_up(faulty)
    return top


def _with_surroundings(blocks: list[Block], top: int) -> Iterator[tuple[Block, range]]:
    """Words between two games head the second, unless they hang from the first and an empty row follows."""
    for at, block in enumerate(blocks):
        table, below = block.table, block.rows[-1] + 1
        limit = blocks[at + 1].rows[0] if at + 1 < len(blocks) else table.body.stop
        gap = next((row for row in range(below, limit) if table.is_empty(row)), below)
        is_headed = any(row != table.header and not table.is_empty(row) for row in range(top, block.rows[0]))
        next_is_headed = not all(map(table.is_empty, range(gap, limit)))
        bottom = limit if limit == len(table.grid.rows) else gap if next_is_headed or not is_headed else below
        yield block, range(top, bottom)
        top = bottom


def _point_out_numbers_above(table: Table, reading: Reading) -> None:
    for at, row in enumerate(table.grid.rows[: table.header]):
        numbers = [column for column, text in enumerate(row) if is_score(text)]
        if len(numbers) > 2 and not caption_word(next(filter(None, row))):
            text = "These numbers come before any names, so they were left out."
            return reading.warn(text, table.grid.cell(at, numbers[0]))
    return None


def _point_out_unread_columns(table: Table, columns: list[Column], reading: Reading) -> None:
    players = [column.at for column in columns if column.role is Word.PLAYER]
    for column in columns:
        if column.role is Word.SCORE and column.heading:
            text = f"{quoted(column.heading)} was not read as a player, so its numbers were left out."
        elif column.role is Word.SCORE:
            text = "The numbers here have no name, so they were left out."
        elif column.heading and column.role is None and _stands_among(players, column, table):
            text = f"{quoted(column.heading)} has no scores, and was left out."
        else:
            continue
        reading.warn(text, table.grid.cell(table.header, column.at))


def _stands_among(players: list[int], column: Column, table: Table) -> bool:
    """One name too many at the end may mean that a name was split in two. "Player 5" is only a spare."""
    if column.at == players[-1] + 1 and column.heading.isalpha():
        return not any(table.grid.rows[row][column.at] for row in table.body)
    return players[0] < column.at < players[-1]
