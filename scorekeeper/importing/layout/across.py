"""Proposing layouts whose names run across the top: score sheets and results."""

from collections.abc import Iterator
from itertools import pairwise

from scorekeeper.rules.names import name_key

from ..cells import has_digit, is_numeric, is_score, normalize, points_in
from ..games.kinds import named_rules, other_game_in
from ..grid.grid import Grid
from ..hand_labels import counts_hands
from ..words import LABELS, POINTS, Role, heading_role, name_in, numbered_role
from .columns import Column, adds_up, final_roles, survey
from .layout import Layout, Shape
from .tables import Table, is_export

_RUMMY = ("rummy", "rommé", "romme", "rami", "remigio")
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
    _leave_out_side_list(columns)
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
        yield Layout(Shape.RESULTS, *table, _fixed_roles(grid, table, _KEEPSCORE))
        return
    if any(each.role is Role.WILD or (each.role is Role.HAND and each.is_fixed) for each in columns):
        return
    names = [] if grid.is_turned else _columns_of_names(columns)
    if not (names or grid.is_turned) and columns[0].role is Role.PLAYER and _holds_names(columns[0]):
        return  # the names run down
    if grid.is_turned and len(columns[0].cells) < 2:
        return  # one game is a list
    _pair_running_totals([] if names else [each for each in columns if _has_name(each)])
    for column in (each for each in columns if not each.is_fixed):
        role = _role_in_results(column, columns, are_pairs=bool(names))
        column.role = Role.PLAYER if column in names else role
    first = columns[0]
    is_unknown = not first.role or (heading_role(first.heading) is Role.PLAYER and first.role is Role.PASSED)
    if is_unknown and not first.is_fixed and first.values and not first.mostly(is_numeric):
        first.role = Role.TITLE
    for column in (each for each in columns if each.heading and each.values and not each.role):
        if not (any(map(is_numeric, column.values)) or column.mostly(has_digit)):
            column.role = Role.NOTE  # no hands prove these games, so their words must be heard
    if sum(column.role in POINTS for column in columns) > 1:
        yield Layout(Shape.RESULTS, *table, final_roles(columns, may_be_notes=not grid.is_turned))


def _columns_of_names(columns: list[Column]) -> list[Column]:
    """Return the columns that hold names, if the results are pairs of a name and a total."""
    paired = [
        name for name, total in pairwise(columns) if _holds_names(name) and _holds_unnamed_totals(total)
    ]
    headed = [each for each in columns if Role.PLAYER in (each.role, numbered_role(each.heading))]
    names = [each for each in columns if each in paired or (each in headed and _holds_names(each))]
    return names if names[1:] else []


def _role_in_results(column: Column, columns: list[Column], *, are_pairs: bool) -> Role | None:
    if column.role is Role.HAND:
        return Role.GAME
    if are_pairs and (column.role in POINTS or numbered_role(column.heading) in POINTS):
        return Role.SCORE if _holds_unnamed_totals(column) or not column.values else None
    if column.role is Role.DATE and column.mostly(lambda text: 31 < (points_in(text) or 0) < 1000):
        return Role.SCORE  # a player called Day
    if column.role in (Role.TOTAL, Role.PLAYER):
        return Role.PASSED
    if column.role is Role.SCORE and not _has_name(column):
        return None
    return Role.RULES if column.role is None and _names_games(column, columns) else column.role


def _fixed_roles(grid: Grid, table: Table, first: tuple[Role, ...]) -> dict[int, Role]:
    """Return the roles in a program's layout: after the `first` columns, each heading is a player."""
    headed = [at for at, text in enumerate(grid.rows[table[0]]) if text]
    return {at: first[at] if at < len(first) else Role.SCORE for at in headed} | grid.column_roles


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
    says_score = any(heading_role(word.rstrip("0123456789")) in POINTS for word in words)
    return column.role in POINTS and (says_score or not words)


def _names_games(column: Column, columns: list[Column]) -> bool:
    """Return whether a column of words names games, and not a player called Benny."""
    words = set(column.values) - {other.heading for other in columns}
    return any(named_rules(text) or other_game_in(text) or normalize(text) in _RUMMY for text in words)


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


def _leave_out_side_list(columns: list[Column]) -> None:
    """Take away the role of a last column of numbers that stands apart with words, such as card values."""
    filled = [column for column in columns if column.heading or column.values]
    apart = len(filled) > 3 and filled[-3].at + 1 < filled[-2].at and filled[-2].role in (None, Role.PLAYER)
    if apart and filled[-1].role is Role.SCORE and not filled[-1].is_fixed:
        filled[-1].role = None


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
    players = [0, 0, *(column.at for column in columns if column.role is Role.SCORE)]
    parts: list[list[Column]] = [[]]
    names: list[str] = []
    for at, column in enumerate(columns):
        following = columns[at + 1 : at + 2]
        is_gap = not (column.heading or column.values)
        relabels = column.role in LABELS and any(each.role in (Role.SCORE, *_EXPORT) for each in following)
        repeats = column.heading and [each.heading for each in (column, *following)] == names[:2]
        if len(names) > 1 and (is_gap or relabels or repeats) and at <= players[-2]:
            parts, names = [*parts, []], []
        parts[-1].append(column)
        names += [column.heading] if column.role is Role.SCORE else []
    return parts
