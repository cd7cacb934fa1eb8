"""Proposing layouts whose names run across the top: score sheets and results."""

from collections.abc import Iterator
from itertools import pairwise

from scorekeeper.rules.names import name_key

from ..cells import is_numeric, is_score, points_in
from ..games.kinds import named_rules
from ..grid.grid import Grid
from ..hand_labels import counts_hands
from ..words import LABELS, POINTS, Role, heading_role, name_in, numbered_role
from .columns import Column, adds_up, final_roles, survey
from .layout import Layout, Shape
from .tables import Table, is_export

_EXPORT = (Role.HAND, Role.WILD, Role.DEALER)
# KeepScore translates its headings: start, last change, duration, players, rounds, name, most, least.
_KEEPSCORE = (Role.DATE, *[Role.PASSED] * 3, Role.LENGTH, Role.RULES, Role.PASSED, Role.PASSED)


def propose_sheet(grid: Grid, table: Table) -> Iterator[Layout]:
    """Yield the layout of a table whose rows are hands, or one for each game if they stand side by side."""
    if is_export(grid, table[0]):
        yield Layout(Shape.SHEET, *table, _fixed_roles(grid, table, _EXPORT), is_export=True)
        return
    columns = survey(grid, table)
    _pair_running_totals(columns)
    for column in (each for each in columns if not each.is_fixed):
        if _is_a_player_after_all(column, columns):
            column.role = Role.SCORE
        elif column.role is Role.SCORE and not _has_name(column):
            column.role = None
        elif column.role in (Role.PLAYER, Role.WINNER, Role.STATUS, Role.LENGTH):
            column.role = Role.PASSED  # of one hand, and not of the game
    labels: list[Column] = []
    for part in _side_by_side(columns):
        labels = [column for column in part if column.role in LABELS] or labels
        if sum(column.role is Role.SCORE for column in part) > 1:
            yield Layout(Shape.SHEET, *table, final_roles([*labels, *part], may_be_notes=not grid.is_turned))


def propose_results(grid: Grid, table: Table) -> Iterator[Layout]:
    """Yield the layout of a table whose rows are whole games."""
    columns = survey(grid, table)
    if _is_keepscore(columns):
        roles = _fixed_roles(grid, table, _KEEPSCORE)
        yield Layout(Shape.RESULTS, *table, roles)
        return
    if any(each.role is Role.WILD or (each.role is Role.HAND and each.is_fixed) for each in columns):
        return
    pairs = [pair for pair in pairwise(columns) if _holds_names(pair[0]) and _holds_unnamed_totals(pair[1])]
    names = [each for each in columns if Role.PLAYER in (each.role, numbered_role(each.heading))]
    names = (
        [name for name, _ in pairs] if pairs[1:] else [each for each in names if not each.mostly(is_numeric)]
    )
    for column in (each for each in columns if not each.is_fixed):
        if names[1:] and column in names:
            column.role = Role.PLAYER
        elif column.role is Role.HAND:
            column.role = Role.GAME
        elif names[1:] and column.role in POINTS:
            column.role = Role.SCORE if _holds_unnamed_totals(column) else None
        elif column.role is Role.TOTAL or column.role is Role.PLAYER:
            column.role = Role.PASSED
        elif column.role is Role.SCORE and not _has_name(column):
            column.role = None
        elif column.role is None and _names_games(column, columns):
            column.role = Role.RULES
    if columns[0].role is None and columns[0].values and not columns[0].mostly(is_numeric):
        columns[0].role = Role.TITLE
    if sum(column.role in POINTS for column in columns) > 1:
        yield Layout(Shape.RESULTS, *table, final_roles(columns, may_be_notes=not grid.is_turned))


def _fixed_roles(grid: Grid, table: Table, first: tuple[Role, ...]) -> dict[int, Role]:
    """Return the roles in a program's layout: after the `first` columns, each with a heading is a player's."""
    headings = enumerate(grid.rows[table[0]])
    return {
        at: first[at] if at < len(first) else Role.SCORE for at, text in headings if text
    } | grid.column_roles


def _is_keepscore(columns: list[Column]) -> bool:
    """Return whether most rows count their own players in the fourth column, as KeepScore's do."""
    rows = [row for row in zip(*(column.cells for column in columns), strict=True) if len(row) > 9]
    fitting = sum(is_score(row[4]) and points_in(row[3]) == sum(map(bool, row[8:])) for row in rows)
    return 2 * fitting > len(rows) and not (columns[0].mostly(is_score) or counts_hands(columns[0].values))


def _has_name(column: Column) -> bool:
    return bool(column.heading) and not heading_role(column.heading)


def _holds_names(column: Column) -> bool:
    return column.role in (None, Role.PLAYER, Role.WINNER) and not column.mostly(is_numeric)


def _holds_unnamed_totals(column: Column) -> bool:
    """Return whether a column has numbers under no heading, or under one such as "Score 2"."""
    words = column.heading.replace("_", " ").split()
    return column.role in POINTS and (
        not words or any(heading_role(word.rstrip("0123456789")) in POINTS for word in words)
    )


def _names_games(column: Column, columns: list[Column]) -> bool:
    """Return whether a column of words names one of our games, and not a player called Benny."""
    return any(map(named_rules, set(column.values) - {other.heading for other in columns}))


def _pair_running_totals(columns: list[Column]) -> None:
    """Make TOTAL of each column that adds up another of the same player, which it then only checks."""
    players: dict[str, Column] = {}
    previous = None
    for column in columns:
        name, is_total = name_in(column.heading) if _has_name(column) else ("", False)
        owner = players.get(name_key(name)) if name else previous
        if column.role not in POINTS or column.is_fixed:
            previous = column if column.role is Role.SCORE else previous
        elif owner and adds_up(owner, column):
            column.role = Role.TOTAL
        elif owner and adds_up(column, owner):
            column.role = Role.PASSED
        elif name and not (owner and is_total):
            players[name_key(name)] = previous = column
        elif column.heading:
            column.role = Role.TOTAL if name else Role.PASSED


def _is_a_player_after_all(column: Column, columns: list[Column]) -> bool:
    """Return whether a column headed Day or Joker goes out, and only where nobody else does."""
    points = list(map(points_in, column.cells))
    if not heading_role(column.heading) or column.role in POINTS or 0 not in points or None in points:
        return False
    players = [each for each in columns if each.role is Role.SCORE]
    outs = (at for at, value in enumerate(points) if value == 0)
    return any(points) and all(points_in(each.cells[at]) for at in outs for each in players)


def _side_by_side(columns: list[Column]) -> list[list[Column]]:
    """Return the columns of each game. One ends at an empty column, or where labels or names begin again."""
    parts: list[list[Column]] = [[]]
    names: list[str] = []
    for column, following in zip(columns, [*columns[1:], None], strict=True):
        is_gap = not (column.heading or column.values)
        relabels = (
            column.role in LABELS and following is not None and following.role in (Role.SCORE, *_EXPORT)
        )
        repeats = following is not None and [column.heading, following.heading] == names[:2]
        if len(names) > 1 and (is_gap or relabels or repeats):
            parts, names = [*parts, []], []
        parts[-1].append(column)
        names += [column.heading] if column.role is Role.SCORE else []
    return parts
