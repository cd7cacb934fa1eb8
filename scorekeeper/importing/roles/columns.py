"""The role of each of a table's columns."""

import re
from dataclasses import dataclass
from itertools import pairwise

from scorekeeper.importing.cells import CellMark, cell_value, is_numeric, is_score, points_in, strip_controls
from scorekeeper.importing.dates import find_date
from scorekeeper.importing.grid.grid import Rows, column_letters
from scorekeeper.importing.hand_labels import counts_hands, hand_label
from scorekeeper.importing.words import LABELS, SEAT_NUMBERS, CellRole, caption_role, heading_role, name_in
from scorekeeper.rules.cards import parse_cards
from scorekeeper.rules.names import name_key

from .tables import EXPORT_HEADINGS, ScoreTable

_OUT_OR_NEGATIVE = re.compile(r"0(?![.,:\d])|[-−]\d")
# KeepScore translates its headings: start, last change, duration, players, rounds, name, most, least.
_KEEPSCORE = (CellRole.DATE, *[CellRole.PASSED] * 4, CellRole.TITLE, CellRole.PASSED, CellRole.PASSED)


@dataclass
class Column:
    at: int
    heading: str
    role: CellRole | None  # SCORE for a player's; None where it is unknown
    name: str = ""  # the player's, for SCORE and for a TOTAL that names one
    running: int | None = None  # the column of this player's running totals


def read_columns(table: ScoreTable, above: list[Column]) -> list[Column]:
    """`above` are the last table's columns. A heading there holds until another replaces it."""
    grid, headings = table.grid, table.grid.rows[table.header]
    rows = [
        grid.rows[at]
        for at in table.body
        if grid.row_roles.get(at, CellRole.SCORE) in (CellRole.SCORE, CellRole.TOTAL)
    ]
    scored = [row for row in rows if any(map(is_numeric, filter(None, row)))]
    body = [
        row for row in scored if caption_role(next(filter(None, row))) not in (CellRole.TOTAL, *SEAT_NUMBERS)
    ]
    if known := list(map(heading_role, EXPORT_HEADINGS)) if table.is_export else _keepscore(body):
        columns = [_fixed(at, text, known, scored) for at, text in enumerate(headings)]
    else:
        held = {column.at: column.role for column in above if heading_role(column.heading) is column.role}
        columns = [_column(table, at, body or scored, held.get(at)) for at in range(grid.width)]
        _leave_out_side_lists(columns, body)
        _pair_running_totals(columns, body)
        _find_namesakes(columns, body)
    for at, role in grid.column_roles.items():
        name = (
            columns[at].name
            or headings[at]
            or f"Player {at + 1 if grid.is_transposed else column_letters(at)}"
        )
        columns[at].role, columns[at].name = CellRole.DEALER if role is CellRole.PLAYER else role, name
    return columns


def _keepscore(body: Rows) -> list[CellRole | None]:
    fits = (
        len(row) > 9
        and not is_score(row[0])
        and is_score(row[4])
        and points_in(row[3]) == sum(map(bool, row[8:]))
        for row in body
    )
    return (
        list(_KEEPSCORE) if 2 * sum(fits) > len(body) and not counts_hands([row[0] for row in body]) else []
    )


def _fixed(at: int, heading: str, known: list[CellRole | None], rows: Rows) -> Column:
    """After a program's own columns, any with a score is a player's, whatever their name."""
    if at < len(known):
        return Column(at, heading, known[at])
    if heading and any(is_score(row[at]) for row in rows):
        return Column(at, heading, CellRole.SCORE, heading)
    return Column(at, heading, CellRole.NOTE if heading_role(heading) is CellRole.NOTE else None)


def _column(table: ScoreTable, at: int, body: Rows, held: CellRole | None) -> Column:
    grid, values = table.grid, [row[at] for row in body if row[at]]
    heading, below = (
        " ".join(strip_controls(grid.rows[table.header][at]).split()),
        grid.rows[table.body.start][at],
    )
    below = "" if body[:1] == [grid.rows[table.body.start]] else below  # a remark is no subheading
    role = grid.column_roles.get(at) or heading_role(heading or below) or (None if heading else held)
    if role in (None, *LABELS, CellRole.PLAYER) and values and (kind := _kind_of(values[:20])):
        return Column(at, heading, kind if body[0][at] else None)
    if role in (*LABELS, CellRole.PLAYER):
        holds_labels = 2 * sum(hand_label(value) is not None for value in values) >= len(values) > 0
        return Column(
            at, heading, (CellRole.WILD if role is CellRole.WILD else CellRole.HAND) if holds_labels else None
        )
    if role:
        return Column(at, heading, None if role is CellRole.SCORE else role)
    if not heading and len(values) > 1 and list(map(points_in, values)) == list(range(len(values))):
        return Column(at, heading, CellRole.PASSED)  # rows as a program numbers them
    if _holds_labels(values, heading, len(body), is_outermost=at in (0, grid.width - 1)):
        return Column(at, heading, CellRole.HAND)
    has_scores = any(is_score(value) or _OUT_OR_NEGATIVE.match(value) for value in values)
    sat_out = len(values) == len(body) > 0 and set(map(cell_value, values)) <= {
        CellMark.CROSS,
        CellMark.AWAY,
        CellMark.UNKNOWN,
    }
    # In doubt it is a player's, because then each cell that is no score is named as a problem.
    could_be = has_scores and (8 * sum(map(_could_be_a_score, values)) >= len(values) or "0" in values)
    if heading and (could_be or sat_out):
        name, is_total = name_in(heading)
        return Column(at, heading, CellRole.TOTAL if is_total else CellRole.SCORE, name)
    are_remarks = not (heading or grid.is_transposed) and values and not any(map(is_score, values))
    return Column(at, heading, CellRole.NOTE if are_remarks else None)


def _kind_of(values: list[str]) -> CellRole | None:
    if all(map(find_date, values)):
        return CellRole.DATE
    return (
        CellRole.GAME
        if all(caption_role(value) is CellRole.GAME and value[-1].isdigit() for value in values)
        else None
    )


def _holds_labels(values: list[str], heading: str, rows: int, *, is_outermost: bool) -> bool:
    if not heading and len(values) == 1:
        return rows == 1 and points_in(values[0]) in (1, None) and bool(hand_label(values[0]))
    if heading and all(
        map(is_score, values)
    ):  # scores of 1, 2, 3 can happen, so a name takes more convincing
        length = 3 if is_outermost else 6
        return list(map(points_in, values[:length])) == list(range(1, length + 1)) and counts_hands(values)
    return counts_hands(values) and (3 * len(values) >= rows or not values[0].isalpha())


def _could_be_a_score(text: str) -> bool:
    try:
        return cell_value(text) is not CellMark.TEXT or is_numeric(text) or bool(parse_cards(text[:100]))
    except ValueError:
        return text.startswith("=")


def _leave_out_side_lists(columns: list[Column], body: Rows) -> None:
    """Past an empty column, words with one column of numbers are a list of their own, such as card values."""
    for gap, words, numbers, *after in (columns[at : at + 4] for at in range(2, len(columns) - 2)):
        is_apart = not (gap.heading or gap.role) and all(
            column.role is not CellRole.SCORE for column in after
        )
        is_list = is_apart and words.role in (None, CellRole.NOTE) and numbers.role is CellRole.SCORE
        if is_list and sum(bool(row[words.at]) for row in body) > 1:
            words.role, numbers.role, numbers.name = None, None, ""


def _pair_running_totals(columns: list[Column], body: Rows) -> None:
    """Where a player has a column of scores and one of running totals, the totals become a check."""
    players: dict[str, Column] = {}
    previous = None
    for column in columns:
        owner = players.get(name_key(column.name)) if column.name else previous
        if owner and column.role in (CellRole.SCORE, CellRole.TOTAL, None) and _adds_up(owner, column, body):
            column.role, owner.running = CellRole.TOTAL, column.at
        elif (
            owner and column.role in (CellRole.SCORE, CellRole.TOTAL, None) and _adds_up(column, owner, body)
        ):
            column.role = CellRole.PASSED
        elif column.role is CellRole.SCORE or (column.name and not owner):
            column.role = CellRole.SCORE
            players[name_key(column.name)] = previous = column


def _adds_up(scores: Column, totals: Column, body: Rows) -> bool:
    pairs = [(points_in(row[scores.at]) or 0, points_in(row[totals.at])) for row in body[:200]]
    written = [(0, 0), *((points, total) for points, total in pairs if total is not None)]
    steps = [total - before == points for (_, before), (points, total) in pairwise(written) if points]
    return 3 * sum(steps) >= 2 * len(steps) > 0


def _find_namesakes(columns: list[Column], body: Rows) -> None:
    """A column headed Day or Joker is a player's if it goes out only in hands where nobody else does."""
    players = [column.at for column in columns if column.role is CellRole.SCORE]
    undecided = [all(points_in(row[at]) for at in players) for row in body]
    running = {column.running for column in columns}
    for column in (each for each in columns if heading_role(each.heading) and each.at not in running):
        points = [points_in(row[column.at]) for row in body]
        outs = [nobody_else for nobody_else, scored in zip(undecided, points, strict=True) if scored == 0]
        if outs and all(outs) and any(points) and None not in points:
            column.role, column.name = CellRole.SCORE, column.heading
