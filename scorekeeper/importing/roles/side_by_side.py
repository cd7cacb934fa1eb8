"""Tables that stand side by side, and so share one row of headings."""

from itertools import pairwise

from scorekeeper.rules.names import name_key

from ..words import LABELS, CellRole, caption_role
from .columns import Column, positions
from .tables import ScoreTable


def split_side_by_side(table: ScoreTable, columns: list[Column]) -> list[list[Column]]:
    """Return the columns of each game that shares these headings, or nothing if none is a player's.

    A table splits where its headings begin again, or where a row of dates or games moves on.
    """
    cuts, players, seen, stated = [0], 0, set[object](), _stated_cuts(table, columns)
    for at, column in enumerate(columns if not table.is_export else ()):
        key = (
            name_key(column.name)
            if column.role is CellRole.SCORE
            else (column.role, name_key(column.heading))
        )
        if players >= 2 and (at in stated or (key in seen and not _is_namesake(columns, cuts[-1], at, seen))):
            cuts.append(at if at in stated else _start_of_table(columns, cuts[-1], at))
            seen = {name_key(other.name) for other in columns[cuts[-1] : at] if other.role is CellRole.SCORE}
            players = len(seen)
        seen.update([key] if column.role in (CellRole.SCORE, *LABELS) else [])
        players += column.role is CellRole.SCORE
    if players < 2 and len(cuts) > 1:
        cuts.pop()
    parts = (columns[start:stop] for start, stop in pairwise([*cuts, len(columns)]))
    return [part for part in parts if positions(part, CellRole.SCORE)]


def _stated_cuts(table: ScoreTable, columns: list[Column]) -> set[int]:
    """Return the columns of a transposed sheet at which a row of dates or game numbers changes."""
    grid, cuts, players = table.grid, set[int](), positions(columns, CellRole.SCORE)
    for at in range(max(table.header - 3, 0), min(table.body.stop, table.header + 20)):
        row = grid.rows[at]
        role = grid.row_roles.get(at) or caption_role(next(filter(None, row), ""))
        if grid.is_transposed and at != table.header and role in (CellRole.DATE, CellRole.GAME):
            filled = [column for column in players if row[column]]
            cuts.update(now for before, now in pairwise(filled) if row[now] != row[before])
    return cuts


def _is_namesake(columns: list[Column], start: int, at: int, seen: set[object]) -> bool:
    """Return whether a repeated name stands in one unbroken row of players: two people, not two tables."""
    first = positions(columns[start:at], CellRole.SCORE)[0]
    is_unbroken = all(column.role is CellRole.SCORE for column in columns[first : at + 2])
    next_is_new = seen.isdisjoint(name_key(each.name) for each in columns[at + 1 : at + 2])
    return is_unbroken and not start and next_is_new


def _start_of_table(columns: list[Column], earliest: int, repeat: int) -> int:
    """Return the place after the last table's players and notes: the first empty column, if there is one."""
    players = positions(columns[earliest:repeat], CellRole.SCORE)
    for last, following in reversed(list(pairwise([*players[1:], repeat]))):
        if gaps := [at for at in range(last + 1, following) if not (columns[at].heading or columns[at].role)]:
            return gaps[0]
        if columns[repeat].role is not CellRole.SCORE:
            break
    return next((at for at in range(players[-1] + 1, repeat) if columns[at].role in (None, *LABELS)), repeat)
