"""The role of each of a table's columns."""

import re
from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.rules.cards import parse_cards
from scorekeeper.rules.names import name_key

from ..cells import CellMark, cell_value, is_numeric, is_score, one_line, points_in
from ..dates import find_date
from ..grid.grid import Rows, column_letters
from ..hand_labels import counts_hands, hand_label
from ..words import LABELS, SEAT_NUMBERS, CellRole, caption_role, heading_role, name_in
from .tables import ScoreTable

_OUT_OR_NEGATIVE = re.compile(r"0(?![.,:\d])|[-−]\d")
_ABSENCES = {CellMark.CROSS, CellMark.AWAY, CellMark.UNKNOWN}
_NOT_HANDS = (CellRole.TOTAL, *SEAT_NUMBERS)
_EXPORT = (CellRole.HAND, CellRole.WILD, CellRole.DEALER)
# KeepScore translates its headings: start, last change, duration, players, rounds, name, most, least.
_KEEPSCORE = (CellRole.DATE, *[CellRole.PASSED] * 4, CellRole.TITLE, CellRole.PASSED, CellRole.PASSED)


@dataclass
class Column:
    """One column of a table, and what it holds."""

    at: int
    heading: str
    role: CellRole | None  # SCORE for a player's; None where it is unknown
    name: str = ""  # the player's, for SCORE and for a TOTAL that names one
    running: int | None = None  # the column of this player's running totals


def positions(columns: list[Column], *roles: CellRole) -> list[int]:
    """Return the places in the grid of the columns that have one of these roles."""
    return [column.at for column in columns if column.role in roles]


def read_columns(table: ScoreTable, above: list[Column]) -> list[Column]:
    """Return a table's columns with their roles. The headings of the table `above` hold until replaced."""
    grid, headings = table.grid, table.grid.rows[table.header]
    rows = [grid.rows[at] for at in table.body if grid.may_hold_points(at)]
    scored = [row for row in rows if any(map(is_numeric, filter(None, row)))]
    body = [row for row in scored if caption_role(next(filter(None, row))) not in _NOT_HANDS]
    if table.is_export or _is_keepscore(body):
        known = _EXPORT if table.is_export else _KEEPSCORE
        columns = [_known_column(at, text, known, scored) for at, text in enumerate(headings)]
    else:
        held = {column.at: column.role for column in above if heading_role(column.heading) is column.role}
        columns = [_guess_column(table, at, body or scored, held.get(at)) for at in range(grid.width)]
        _leave_out_side_lists(columns, body)
        _pair_running_totals(columns, body)
        _find_players_named_like_headings(columns, body)
    for at, role in grid.column_roles.items():
        unnamed = f"Player {at + 1 if grid.is_transposed else column_letters(at)}"
        columns[at].role = CellRole.DEALER if role is CellRole.PLAYER else role
        columns[at].name = columns[at].name or headings[at] or unnamed
    return columns


def _is_keepscore(body: Rows) -> bool:
    """Return whether most rows count their own players in the fourth column, as KeepScore's do."""
    dated = (row for row in body if len(row) > 9 and not is_score(row[0]) and is_score(row[4]))
    fitting = sum(points_in(row[3]) == sum(map(bool, row[8:])) for row in dated)
    return 2 * fitting > len(body) and not counts_hands([row[0] for row in body])


def _known_column(at: int, heading: str, known: tuple[CellRole, ...], rows: Rows) -> Column:
    """Return a column of a program's layout: after the `known` ones, any with a score is a player's."""
    if at < len(known):
        return Column(at, heading, known[at])
    if heading and any(is_score(row[at]) for row in rows):
        return Column(at, heading, CellRole.SCORE, heading)
    return Column(at, heading, CellRole.NOTE if heading_role(heading) is CellRole.NOTE else None)


def _guess_column(table: ScoreTable, at: int, body: Rows, held: CellRole | None) -> Column:
    """Return a column with the role that its heading and values suggest, or that it `held` further up."""
    grid, values = table.grid, [row[at] for row in body if row[at]]
    heading, first = one_line(grid.rows[table.header][at]), grid.rows[table.body.start]
    subheading = "" if body[:1] == [first] else first[at]  # beside scores it is a remark
    role = grid.column_roles.get(at) or heading_role(heading or subheading) or (None if heading else held)
    if role in (None, *LABELS, CellRole.PLAYER) and (kind := _dates_or_games(values[:20])):
        return Column(at, heading, kind if body[0][at] else None)
    if role in (*LABELS, CellRole.PLAYER):
        holds_labels = 2 * sum(hand_label(value) is not None for value in values) >= len(values) > 0
        role = CellRole.HAND if role is CellRole.PLAYER else role
        return Column(at, heading, role if holds_labels else None)
    if role:
        return Column(at, heading, None if role is CellRole.SCORE else role)
    if not heading and len(values) > 1 and list(map(points_in, values)) == list(range(len(values))):
        return Column(at, heading, CellRole.PASSED)  # rows as a program numbers them
    if _holds_labels(values, heading, len(body), is_outermost=at in (0, grid.width - 1)):
        return Column(at, heading, CellRole.HAND)
    has_scores = any(is_score(value) or _OUT_OR_NEGATIVE.match(value) for value in values)
    sat_out = len(values) == len(body) > 0 and set(map(cell_value, values)) <= _ABSENCES
    # In doubt it is a player's, because then each cell that is no score is named as a problem.
    could_be = has_scores and (8 * sum(map(_could_be_a_score, values)) >= len(values) or "0" in values)
    if heading and (could_be or sat_out):
        name, is_total = name_in(heading)
        return Column(at, heading, CellRole.TOTAL if is_total else CellRole.SCORE, name)
    are_remarks = not (heading or grid.is_transposed) and values and not any(map(is_score, values))
    return Column(at, heading, CellRole.NOTE if are_remarks else None)


def _dates_or_games(values: list[str]) -> CellRole | None:
    """Return DATE or GAME if every value is a date or like "Game 2", but for captions such as "Average"."""
    values = [value for value in values if caption_role(value) is not CellRole.PASSED]
    if values and all(map(find_date, values)):
        return CellRole.DATE
    are_games = all(caption_role(value) is CellRole.GAME and value[-1].isdigit() for value in values)
    return CellRole.GAME if values and are_games else None


def _holds_labels(values: list[str], heading: str, rows: int, *, is_outermost: bool) -> bool:
    """Return whether a column whose heading is unknown counts the hands."""
    if not heading and len(values) == 1:
        return rows == 1 and points_in(values[0]) in (1, None) and bool(hand_label(values[0]))
    if heading and all(map(is_score, values)):
        length = 3 if is_outermost else 6  # a player can score 1, 2, 3
        return list(map(points_in, values[:length])) == list(range(1, length + 1)) and counts_hands(values)
    return counts_hands(values) and (3 * len(values) >= rows or not values[0].isalpha())


def _could_be_a_score(text: str) -> bool:
    try:
        return cell_value(text) is not CellMark.TEXT or is_numeric(text) or bool(parse_cards(text[:100]))
    except ValueError:
        return text.startswith("=")


def _leave_out_side_lists(columns: list[Column], body: Rows) -> None:
    """Take away the roles of words and numbers past an empty column, such as card values."""
    for gap, words, numbers, *after in (columns[at : at + 4] for at in range(2, len(columns) - 2)):
        is_apart = not (gap.heading or gap.role) and all(
            column.role is not CellRole.SCORE for column in after
        )
        is_list = is_apart and words.role in (None, CellRole.NOTE) and numbers.role is CellRole.SCORE
        if is_list and sum(bool(row[words.at]) for row in body) > 1:
            words.role, numbers.role, numbers.name = None, None, ""


def _pair_running_totals(columns: list[Column], body: Rows) -> None:
    """Join each column of running totals to its player's column of scores, which it then only checks."""
    players: dict[str, Column] = {}
    previous = None
    for column in columns:
        owner = players.get(name_key(column.name)) if column.name else previous
        holds_points = column.role in (CellRole.SCORE, CellRole.TOTAL, None)
        if owner and holds_points and _adds_up(owner, column, body):
            column.role, owner.running = CellRole.TOTAL, column.at
        elif owner and holds_points and _adds_up(column, owner, body):
            column.role = CellRole.PASSED
        elif column.role is CellRole.SCORE or (column.name and not owner):
            column.role = CellRole.SCORE
            players[name_key(column.name)] = previous = column


def _adds_up(scores: Column, totals: Column, body: Rows) -> bool:
    """Return whether one column mostly holds the running totals of the other."""
    pairs = [(points_in(row[scores.at]) or 0, points_in(row[totals.at])) for row in body[:200]]
    written = [(0, 0), *((points, total) for points, total in pairs if total is not None)]
    steps = [total - before == points for (_, before), (points, total) in pairwise(written) if points]
    return 3 * sum(steps) >= 2 * len(steps) > 0


def _find_players_named_like_headings(columns: list[Column], body: Rows) -> None:
    """Make a column headed Day or Joker a player's if it goes out only where nobody else does."""
    players = positions(columns, CellRole.SCORE)
    undecided = [all(points_in(row[at]) for at in players) for row in body]
    running = {column.running for column in columns}
    for column in (each for each in columns if heading_role(each.heading) and each.at not in running):
        points = [points_in(row[column.at]) for row in body]
        outs = [nobody_else for nobody_else, scored in zip(undecided, points, strict=True) if scored == 0]
        if outs and all(outs) and any(points) and None not in points:
            column.role, column.name = CellRole.SCORE, column.heading
