"""Accounting for the cells that no game took."""

from collections import defaultdict

from ..cells import is_numeric, points_in
from ..grid.grid import Grid
from ..reading import Reading, quote
from ..words import CellRole
from .columns import Column, positions
from .tables import ScoreTable


def pass_over_columns(table: ScoreTable, columns: list[Column], rows: list[int], reading: Reading) -> None:
    """Mark the unused cells in these rows, and warn of each column that could have been a player's."""
    grid, players = table.grid, positions(columns, CellRole.SCORE)
    for column in columns:
        cells = [grid.cell(row, column.at) for row in rows if not grid.roles[row][column.at]]
        texts = [cell.text for cell in cells if cell.text]
        has_numbers = any(points_in(text) or (column.heading and is_numeric(text)) for text in texts)
        # One name too many at the end may mean that a name was split in two. "Player 5" is only a spare.
        is_spare = column.at == players[-1] + 1 and column.heading.isalpha() and not texts
        if column.role is None and has_numbers:
            text = f"{quote(column.heading)} was not read as a player, so its numbers were left out."
            text = text if column.heading else "The numbers here have no name, so they were left out."
            reading.warn(text, grid.take(table.header, column.at, CellRole.PASSED))
        elif column.role is None and column.heading and (is_spare or players[0] < column.at < players[-1]):
            text = f"{quote(column.heading)} has no scores, and was left out."
            reading.warn(text, grid.take(table.header, column.at, CellRole.PASSED))
        grid.mark(cells if column.role or has_numbers else (), CellRole.PASSED)


def report_unused_cells(grid: Grid, reading: Reading) -> None:
    """Name each row or column that has cells passed over, and warn of numbers that nothing explains."""
    totals = {game.sheet.total(seat) for game in reading.games[:100] for seat in game.sheet.seats}
    by_row, by_column, stray = defaultdict(list), defaultdict(list), None
    for at, (texts, roles) in enumerate(zip(grid.rows, grid.roles, strict=True)):
        for column, (text, role) in enumerate(zip(texts, roles, strict=True) if any(texts) else ()):
            if text and role in (0, CellRole.PASSED):
                by_row[at].append(column)
                by_column[column].append(at)
                is_stray = not (role or stray) and points_in(text) and points_in(text) not in totals
                stray = grid.cell(at, column) if is_stray else stray
    if stray:
        reading.warn("This number belongs to no game, so it was left out, with any others like it.", stray)
    is_by_row = len(by_row) <= len(by_column)
    kind = "row" if is_by_row != grid.is_transposed else "column"
    for line, places in (by_row if is_by_row else by_column).items():
        cell = grid.cell(line, places[0]) if is_by_row else grid.cell(places[0], line)
        more = f", with {len(places) - 1:,} more in this {kind}" if places[1:] else ""
        reading.note(f"{quote(cell.text)} was passed over{more}.", cell)
