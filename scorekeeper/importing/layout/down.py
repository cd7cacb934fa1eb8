"""Proposing layouts whose names run down a column: lists, and one score to a row."""

from collections.abc import Iterator
from itertools import pairwise

from ..cells import is_numeric, points_in
from ..grid.grid import Grid
from ..hand_labels import are_court_cards, hand_label
from ..words import LABELS, POINTS, Role, numbered_role
from .columns import Column, final_roles, survey
from .layout import Layout, Shape
from .tables import Table


def propose_list(grid: Grid, table: Table) -> Iterator[Layout]:
    """Yield the layout of a table whose rows are each one player's game. SCORE is a hand there."""
    columns = survey(grid, table)
    if not (name := _choose_names(columns)):
        return
    numbers = [each for each in columns if each.role in (*POINTS, Role.HAND) and not each.is_fixed]
    for column in numbers:
        if hand_label(column.heading):
            column.role = Role.TOTAL if numbered_role(column.heading) is Role.TOTAL else Role.SCORE
        elif column.at < name.at < numbers[-1].at and not (column.role in POINTS and column.is_named):
            column.role = Role.PASSED if column.role is Role.HAND else Role.GAME if _counts(column) else None
        elif column.role is Role.HAND and not column.is_named:
            column.role = Role.SCORE
    _separate_hands_from_totals([each for each in columns if each.role in POINTS])
    for column in columns:  # a hand that nobody has played yet
        if hand_label(column.heading) and not (column.role or column.values):
            column.role = Role.SCORE
    if any(column.role in POINTS for column in columns) and not any(each.role in LABELS for each in columns):
        yield Layout(Shape.LIST, *table, final_roles(columns))


def _separate_hands_from_totals(columns: list[Column]) -> None:
    """Decide which of a list's columns of numbers are hands, which totals, and which unknown."""
    hands = [each for each in columns if each.role is Role.SCORE]
    labelled = [each for each in columns if hand_label(each.heading)]
    free = [each for each in hands if not each.is_fixed and each not in labelled]
    if labelled and not any(each in hands for each in labelled):  # running totals alone
        for column in labelled:
            column.role = column.role if column.is_fixed else Role.SCORE
    if len(columns) == 1 and not labelled:
        columns[0].role = Role.TOTAL
    elif len(columns) == 2 and not labelled and columns[0] in free and columns[0].is_named:
        # "Score", and then such as a season's total
        columns[0].role, columns[1].role = Role.TOTAL, columns[1].role if columns[1].is_fixed else None
    elif labelled or any(each.heading for each in free):
        for column in free:
            column.role = Role.TOTAL if column.is_named or _is_sum(column, hands) else None
    elif len(free) == 2 and _is_sum(free[1], hands):  # a sum, and its result
        free[0].role, free[1].role = Role.PASSED, Role.TOTAL
    elif free[2:] and _is_sum(free[-1], hands):
        free[-1].role = Role.TOTAL


def _is_sum(column: Column, hands: list[Column]) -> bool:
    """Return whether, in most rows, a column holds the sum of the others."""
    rows = zip(*(each.cells for each in hands if each is not column), strict=True)
    sums = (sum(points_in(text) or 0 for text in row) for row in rows)
    agreeing = sum(0 < total == points_in(text) for total, text in zip(sums, column.cells, strict=False))
    return agreeing > 1 and 2 * agreeing > len(column.cells)


def propose_long(grid: Grid, table: Table) -> Iterator[Layout]:
    """Yield the layout of a table whose rows are each one player's score in one hand."""
    columns = survey(grid, table)
    if not (name := _choose_names(columns)):
        return
    unknown = [each for each in columns if each.role in (Role.SCORE, Role.HAND) and not each.is_named]
    counters = sorted(filter(_counts, unknown), key=_changes, reverse=True)
    for column in unknown:
        column.role = None
    for column in counters:
        column.role = Role.GAME if any(each.role in LABELS for each in columns) else Role.HAND
    if not any(each.role is Role.SCORE for each in columns):
        totals = [each for each in columns if each.role is Role.TOTAL]
        numbers = [each for each in unknown if not each.role] or totals
        if not numbers:
            return
        hands = len(name.values) / max(len(set(name.values)), 1)  # each has its zero
        min(numbers, key=lambda each: _unlike_scores(each, hands)).role = Role.SCORE
    for column in (each for each in columns if each.role is Role.WINNER):
        column.role = Role.PASSED  # of one hand, and not of the game
    if sum(each.role is Role.SCORE for each in columns) == 1:
        yield Layout(Shape.LONG, *table, final_roles(columns))


def _choose_names(columns: list[Column]) -> Column | None:
    """Give one column the role of names, and return it. None has it if several hold names."""
    named = [each for each in columns if each.role is Role.PLAYER]
    words = [each for each in named if each.is_fixed or not each.mostly(is_numeric)]
    unknown = [each for each in columns if each.role is None and len(set(each.values)) > 1]
    cards = [each for each in columns if each.role is Role.HAND and not each.is_named]
    unknown += [each for each in cards if are_court_cards(each.values)]
    name = next(iter(words or named or unknown), None)
    if not name or sum(each.is_fixed for each in named) > 1:
        return None
    for column in named:
        column.role = Role.PASSED
    name.role = Role.PLAYER
    return name


def _counts(column: Column) -> bool:
    """Return whether a column's numbers only stay, rise by one, or go back to their first."""
    places = [label.place if label else 0 for label in map(hand_label, column.values)]
    return all(places) and all(now in (before, before + 1, places[0]) for before, now in pairwise(places))


def _unlike_scores(column: Column, hands: float) -> tuple[float, int]:
    """Return a key that sorts first the column with a zero for each hand, and then the highest numbers."""
    points = list(map(points_in, column.cells))
    return abs(points.count(0) - hands) // 3, -max(filter(None, points), default=0)


def _changes(column: Column) -> int:
    return sum(before != now for before, now in pairwise(column.values))
