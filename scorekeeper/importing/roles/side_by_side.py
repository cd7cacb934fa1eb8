"""Tables that stand side by side, and so share one row of headings."""

from itertools import pairwise

from scorekeeper.importing.words import LABELS, CellRole, caption_role
from scorekeeper.rules.names import name_key

from .columns import Column
from .tables import ScoreTable


def split_side_by_side(table: ScoreTable, columns: list[Column]) -> list[list[Column]]:
    """Split a table where its headings begin again, or where a row of dates or games moves on."""
    cuts, players, seen, stated = [0], 0, set[object](), _stated_cuts(table, columns)
    for at, column in enumerate(columns if not table.is_export else ()):
        mark = (
            name_key(column.name)
            if column.role is CellRole.SCORE
            else (column.role, name_key(column.heading))
        )
        if players >= 2 and (
            at in stated or (mark in seen and not _is_namesake(columns, cuts[-1], at, seen))
        ):
            cuts.append(at if at in stated else _start_of_table(columns, cuts[-1], at))
            seen = {name_key(other.name) for other in columns[cuts[-1] : at] if other.role is CellRole.SCORE}
            players = len(seen)
        seen.update([mark] if column.role in (CellRole.SCORE, *LABELS) else [])
        players += column.role is CellRole.SCORE
    if players < 2 and len(cuts) > 1:
        cuts.pop()
    return [columns[start:stop] for start, stop in pairwise([*cuts, len(columns)])]


def _stated_cuts(table: ScoreTable, columns: list[Column]) -> set[int]:
    grid, cuts = table.grid, set[int]()
    for at in range(max(table.header - 3, 0), min(table.body.stop, table.header + 20)):
        row = grid.rows[at]
        if at != table.header and (grid.row_roles.get(at) or caption_role(next(filter(None, row), ""))) in (
            CellRole.DATE,
            CellRole.GAME,
        ):
            filled = [column.at for column in columns if column.role is CellRole.SCORE and row[column.at]]
            cuts.update(
                now for before, now in pairwise(filled) if row[now] != row[before] and grid.is_transposed
            )
    return cuts


def _is_namesake(columns: list[Column], start: int, at: int, seen: set[object]) -> bool:
    """One name twice in an unbroken row of players is two people, not two tables."""
    first = next(column.at for column in columns[start:at] if column.role is CellRole.SCORE)
    is_unbroken = all(column.role is CellRole.SCORE for column in columns[first : at + 2])
    return (
        is_unbroken
        and not start
        and seen.isdisjoint(name_key(each.name) for each in columns[at + 1 : at + 2])
    )


def _start_of_table(columns: list[Column], earliest: int, repeat: int) -> int:
    """Return the place after the last table's players and notes: the first empty column, if there is one."""
    players = [at for at in range(earliest, repeat) if columns[at].role is CellRole.SCORE]
    for last, following in reversed(list(pairwise([*players[1:], repeat]))):
        if gaps := [at for at in range(last + 1, following) if not (columns[at].heading or columns[at].role)]:
            return gaps[0]
        if columns[repeat].role is not CellRole.SCORE:
            break
    return next((at for at in range(players[-1] + 1, repeat) if columns[at].role in (None, *LABELS)), repeat)
