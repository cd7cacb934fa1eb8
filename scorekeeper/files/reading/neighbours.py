"""Tables that stand side by side, and so share one row of headings."""

from dataclasses import replace
from itertools import pairwise

from scorekeeper.rules.names import name_key

from .columns import LABELS, Column
from .tables import Table
from .words import Word


def side_by_side(table: Table, columns: list[Column]) -> list[tuple[Table, list[Column]]]:
    """Splits a table where its headings begin again."""
    cuts, players = [0], 0
    seen: set[object] = set()
    for index, column in enumerate(columns):
        mark = (
            name_key(column.name) if column.role is Word.PLAYER else (column.role, name_key(column.heading))
        )
        if mark in seen and players >= 2 and not table.is_own and not _is_namesake(columns, index, seen):
            cuts.append(_start_of_table(columns, cuts[-1], index))
            moved = [other for other in columns[cuts[-1] : index] if other.role is Word.PLAYER]
            seen, players = {name_key(other.name) for other in moved}, len(moved)
        if column.role in (Word.PLAYER, *LABELS):
            seen.add(mark)
        players += column.role is Word.PLAYER
    parts = [columns[start:stop] for start, stop in pairwise([*cuts, len(columns)])]
    if len(parts) == 1 or sum(column.role is Word.PLAYER for column in parts[-1]) < 2:
        parts[-2:] = [[column for part in parts[-2:] for column in part]]
    if len(parts) == 1:
        return [(table, columns)]
    return [(replace(table, span=range(part[0].at, part[-1].at + 1)), part) for part in parts]


def _is_namesake(columns: list[Column], at: int, seen: set[object]) -> bool:
    """One name twice in an unbroken row of players is two people, not two tables."""
    following = [name_key(column.name) for column in columns[at + 1 : at + 2]]
    is_unbroken = all(column.role is Word.PLAYER for column in columns[max(at - 2, 0) : at + 2])
    return is_unbroken and seen.isdisjoint(following) and not _has_a_gap(columns[:at])


def _has_a_gap(columns: list[Column]) -> bool:
    players = [column.at for column in columns if column.role is Word.PLAYER]
    return players[-1] - players[0] >= len(players)


def _start_of_table(columns: list[Column], earliest: int, repeat: int) -> int:
    """Just after the last table's players and notes: at the first empty column, if there is one."""
    players = [index for index in range(earliest, repeat) if columns[index].role is Word.PLAYER]
    for last, following in reversed(list(pairwise([*players[1:], repeat]))):
        gaps = [at for at in range(last + 1, following) if not (columns[at].heading or columns[at].role)]
        if gaps:
            return gaps[0]
        if columns[repeat].role is not Word.PLAYER:
            break
    after = players[-1] + 1
    return next((at for at in range(after, repeat) if columns[at].role in (None, *LABELS)), repeat)
