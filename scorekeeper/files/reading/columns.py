"""What each of a table's columns holds."""

from dataclasses import dataclass, replace
from itertools import pairwise

from scorekeeper.rules.cards import parse_cards
from scorekeeper.rules.names import name_key

from .cells import Mark, entry, is_score, points_in, visible
from .hand_labels import counts_hands, hand_label
from .tables import OWN_HEADINGS, Table
from .words import Word, caption_word, heading_word, name_in

LABELS = (Word.HAND, Word.WILD)


@dataclass(frozen=True)
class Column:
    at: int
    heading: str
    role: Word | None  # PLAYER for a player's scores; SCORE for numbers of unknown use; None for the rest
    name: str = ""  # for PLAYER, and for a TOTAL that names its player
    follows: int | None = None  # the column of which this is the running total


def read_columns(table: Table) -> list[Column]:
    if table.is_own:
        return _own_columns(table)
    rows = table.grid.rows
    body = [rows[at] for at in table.body if any(map(is_score, rows[at])) and not _has_caption(rows[at])]
    columns = [_column(table, at, [row[at] for row in body if row[at]]) for at in table.span]
    return _with_namesakes(_pair_running_totals(_without_side_lists(columns, body), body), body)


def _own_columns(table: Table) -> list[Column]:
    headings = table.grid.rows[table.header]
    known = [Column(at, text, heading_word(text)) for at, text in enumerate(OWN_HEADINGS)]
    return known + [_own_column(table, at) for at in table.span[len(known) :] if headings[at]]


def _own_column(table: Table, at: int) -> Column:
    """Every player has a total at least, whatever their name. Any other column was added since."""
    heading = table.grid.rows[table.header][at]
    if any(is_score(table.grid.rows[row][at]) for row in table.body):
        return Column(at, heading, Word.PLAYER, heading)
    return Column(at, heading, Word.NOTE if heading_word(heading) is Word.NOTE else Word.OTHER)


def _has_caption(row: list[str]) -> bool:
    return caption_word(next(filter(None, row))) in (Word.TOTAL, Word.START, Word.JOINED, Word.LEFT)


def _column(table: Table, at: int, values: list[str]) -> Column:
    heading = " ".join(visible(table.grid.rows[table.header][at]).split())
    below = table.grid.rows[table.header + 1][at]
    word = heading_word(heading) if heading else None if is_score(below) else heading_word(below)
    if word in (*LABELS, Word.PLAYER):
        holds_labels = 2 * sum(hand_label(value) is not None for value in values) >= len(values) > 0
        return Column(at, heading, (Word.WILD if word is Word.WILD else Word.HAND) if holds_labels else None)
    if word:
        return Column(at, heading, word)
    if not heading and len(values) > 1 and list(map(points_in, values)) == list(range(len(values))):
        return Column(at, heading, Word.OTHER)  # rows as a program numbers them
    if _holds_labels(values, heading, is_outermost=at in (table.span[0], table.span[-1])):
        return Column(at, heading, Word.HAND)
    scores = sum(map(_could_be_a_score, values))
    if heading and 2 * scores >= len(values) > 0 and any(map(is_score, values)):
        name, is_total = name_in(heading)
        return Column(at, heading, Word.TOTAL if is_total else Word.PLAYER, name)
    return Column(at, heading, Word.SCORE if any(map(points_in, values)) else None)


def _holds_labels(values: list[str], heading: str, *, is_outermost: bool) -> bool:
    if not heading and len(values) == 1:
        return points_in(values[0]) in (1, None) and bool(hand_label(values[0]))
    # Scores of 1, 2, 3 can happen, so a heading that could be a name takes more convincing.
    could_be_scores = bool(heading) and all(map(is_score, values))
    return counts_hands(values) and (
        not could_be_scores or _counts_from_one(values, 3 if is_outermost else 6)
    )


def _counts_from_one(values: list[str], length: int) -> bool:
    return [points_in(value) for value in values[:length]] == list(range(1, length + 1))


def _could_be_a_score(text: str) -> bool:
    if entry(text) is not Mark.TEXT:
        return True
    try:
        return bool(parse_cards(text[:100]))
    except ValueError:
        return text.startswith("=")


def _without_side_lists(columns: list[Column], body: list[list[str]]) -> list[Column]:
    """Past an empty column, words with one column of numbers are a list of their own, such as card values."""

    def is_list(gap: Column, words: Column, numbers: Column, *after: Column) -> bool:
        return (
            (gap.heading, gap.role, words.role, numbers.role) == ("", None, None, Word.PLAYER)
            and all(column.role is not Word.PLAYER for column in after)
            and sum(bool(row[words.at]) for row in body) > 1
        )

    listed = {at + 2 for at in range(2, len(columns) - 2) if is_list(*columns[at : at + 4])}
    return [
        replace(column, role=Word.SCORE, name="") if column.at in listed else column for column in columns
    ]


def _pair_running_totals(columns: list[Column], body: list[list[str]]) -> list[Column]:
    """Where a player has a column of scores and one of running totals, the totals become a check."""
    players: dict[str, Column] = {}
    paired: dict[int, Column] = {}
    previous = None
    for column in columns:
        owner = players.get(name_key(column.name)) if column.name else previous
        if owner and column.role in (Word.PLAYER, Word.TOTAL, Word.SCORE):
            if _adds_up(owner, column, body):
                paired[column.at] = replace(column, role=Word.TOTAL, follows=owner.at)
                continue
            if _adds_up(column, owner, body):
                paired[column.at] = replace(column, role=Word.OTHER)
                continue
        if column.role is Word.PLAYER or (column.name and not owner):
            paired[column.at] = players[name_key(column.name)] = previous = replace(column, role=Word.PLAYER)
    return [paired.get(column.at, column) for column in columns]


def _with_namesakes(columns: list[Column], body: list[list[str]]) -> list[Column]:
    """A column headed Day or Joker is a player's if it goes out only in hands where nobody else does."""
    players = [column.at for column in columns if column.role is Word.PLAYER]
    undecided = [all(points_in(row[at]) for at in players) for row in body]

    def is_player(column: Column) -> bool:
        points = [points_in(row[column.at]) for row in body]
        outs = [nobody_else for nobody_else, scored in zip(undecided, points, strict=True) if scored == 0]
        return bool(outs) and all(outs) and any(points) and None not in points

    return [
        replace(column, role=Word.PLAYER, name=column.heading)
        if column.follows is None and heading_word(column.heading) and is_player(column)
        else column
        for column in columns
    ]


def _adds_up(scores: Column, totals: Column, body: list[list[str]]) -> bool:
    pairs = [(points_in(row[scores.at]) or 0, points_in(row[totals.at])) for row in body]
    written = [(0, 0), *((points, total) for points, total in pairs if total is not None)]
    steps = [total - before == points for (_, before), (points, total) in pairwise(written) if points]
    return 3 * sum(steps) >= 2 * len(steps) > 0
