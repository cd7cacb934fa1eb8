"""Telling a table with a row for each game from one with a row for each hand."""

from scorekeeper.importing.cells import is_numeric, points_in
from scorekeeper.importing.hand_labels import counts_hands
from scorekeeper.importing.reading import Reading
from scorekeeper.importing.words import Role

from .rows import Block, RowSorter

_HIGH_FOR_A_HAND = 100


def whole_games(sorter: RowSorter, reading: Reading) -> list[Block]:
    """Return a block for each row if the rows hold final totals, or else none."""
    grid, chosen = sorter.grid, reading.choices.scores
    if sorter.table.is_own or sorter.wilds or chosen not in ("", "totals"):
        return []
    rows = [at for at in sorter.table.body if any(map(is_numeric, sorter.entries(at)))]
    rows = [at for at in rows if at in grid.row_roles or sorter.caption(at) in (None, Role.GAME)]
    rows = [at for at in rows if grid.row_roles.get(at, Role.SCORE) in (Role.SCORE, Role.TOTAL)]
    points = [list(map(points_in, sorter.entries(at))) for at in rows[:100]]
    days = {tuple(grid.rows[at][column][:10] for column in sorter.dividers) for at in rows[:100]}
    is_labelled = any(counts_hands([grid.rows[at][column] for at in rows[:13]]) for column in sorter.labels)
    is_listed = bool(sorter.dividers) and not is_labelled
    has_outs = all(0 in row or row.count(None) == 1 for row in points[:3])
    is_high = _is_high(points[:1]) and _is_high(points)
    if not (chosen or is_high or (is_listed and 2 * len(days) > len(points) and not has_outs)):
        return []
    if rows and not (chosen or is_listed):
        text = "These look like the final totals of whole games. Are they?"
        reading.ask(text, grid.cell(rows[0], sorter.players[0]), "scores")
    reading.found["scores"].add("totals")
    return [Block(totals={at: 0}) for at in rows]


def _is_high(rows: list[list[int | None]]) -> bool:
    points = [value for row in rows for value in row if value]
    return 2 * sum(value > _HIGH_FOR_A_HAND for value in points) >= len(points) > 1
