"""Reading one worksheet: try each shape, propose the layout that explains most, and read by it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, product
from math import inf
from statistics import median

from django.utils import translation

from scorekeeper.rules.house_rules import MAX_HANDS, MAX_PLAYERS, MIN_PLAYERS

from .cells import cell_value, is_numeric, points_in
from .choices import ROLES, GroupMemory, ImportChoices
from .games.build import build_games
from .grid.grid import Grid, Rows
from .layout.across import propose_results, propose_sheet
from .layout.down import propose_list, propose_long
from .layout.layout import Layout, Shape
from .layout.remembering import recall
from .layout.tables import tables_under_headings, tables_under_names
from .reading import Reading, Severity
from .shapes.draft import GameDraft
from .shapes.lists import read_list
from .shapes.long import read_long
from .shapes.results import read_results
from .shapes.sheet import read_sheet
from .shapes.surroundings import read_surroundings
from .words import POINTS, Role

_SHAPES = {
    Shape.SHEET: (propose_sheet, read_sheet),
    Shape.LIST: (propose_list, read_list),
    Shape.LONG: (propose_long, read_long),
    Shape.RESULTS: (propose_results, read_results),
}
_UNDER_NAMES = (Shape.SHEET, Shape.RESULTS)  # these may also be turned on their side
_NUMBERS = (*POINTS, Role.HAND, Role.WILD, Role.GAME)
_SAMPLE = 150  # rows and columns, on which each shape is tried
_HIGH_FOR_A_HAND = 160
_LOW_FOR_A_GAME = 60


def read_worksheet(
    rows: Rows, name: str, prefix: str, reading: Reading
) -> tuple[Layout | None, list[GameDraft]]:
    """Add a worksheet's grid to the reading, and return its first table's layout and its games' drafts."""
    choices, sample = reading.choices, [row[:_SAMPLE] for row in rows[:_SAMPLE]]
    # Answers about names, rules and dates must not move the proposal.
    plain = ImportChoices(scores=choices.scores, players=choices.players, cells=choices.cells)
    plain = replace(plain, roles=choices.roles, memory=GroupMemory(layouts=choices.memory.layouts))
    best, lowest = (Shape.SHEET, False), inf
    for shape, is_turned in _ways(choices):
        with translation.override("en"):  # different remarks are counted, and a language may word two alike
            cost = _cost(partial(_grid, sample, name, prefix, plain, is_turned), shape, plain)
        if cost < lowest:
            best, lowest = (shape, is_turned), cost
        if lowest == 0:
            break
    grid = _grid(rows, name, prefix, choices, best[1])
    reading.grids.append(grid)
    layouts = _propose(grid, best[0], choices) if lowest < inf or len(rows) > _SAMPLE else []
    if layouts and not layouts[0].is_export:
        reading.used["shape"].add(best[0])
        reading.used["players"].add("across" if best[0] in _UNDER_NAMES and not best[1] else "down")
    return next(iter(layouts), None), _read(grid, layouts, reading)


def _ways(choices: ImportChoices) -> Iterator[tuple[Shape, bool]]:
    """Yield each shape that the user's choices allow, and whether the grid is turned for it."""
    for shape, is_turned in chain(product(Shape, [False]), product(_UNDER_NAMES, [True])):
        players = "across" if shape in _UNDER_NAMES and not is_turned else "down"
        are_totals = {Shape.RESULTS: True, Shape.LIST: choices.are_totals}.get(shape, False)
        fits_scores = not choices.scores or are_totals == choices.are_totals
        if choices.shape in ("", shape) and choices.players in ("", players) and fits_scores:
            yield shape, is_turned


def _grid(rows: Rows, name: str, prefix: str, choices: ImportChoices, is_turned: bool) -> Grid:
    """Return the grid, with the roles that the group gave these headings last time."""
    grid = Grid(rows, name, prefix, choices, is_turned)
    if not ((known := recall(grid, choices.memory.layouts)) and known["roles"]):
        return grid
    roles = {prefix + grid.column_name(int(at)): role for at, role in known["roles"].items() if role in ROLES}
    return Grid(rows, name, prefix, replace(choices, roles=roles | dict(choices.roles)), is_turned)


def _propose(grid: Grid, shape: Shape, choices: ImportChoices) -> list[Layout]:
    """Return a layout of this shape for each table, or none if the user's roles rule the shape out."""
    names = list(grid.column_roles.values()).count(Role.PLAYER)
    if shape in _UNDER_NAMES:
        tables = tables_under_names(grid, insist=bool(choices.players))
        is_ruled_out = names if shape is Shape.SHEET else names == 1
    else:
        tables, is_ruled_out = tables_under_headings(grid), Role.PLAYER in grid.row_roles.values()
    layouts = [] if is_ruled_out else [each for table in tables for each in _SHAPES[shape][0](grid, table)]
    if shape is Shape.LIST and choices.scores:
        return [each for each in layouts if bool(each.find(Role.SCORE)) != choices.are_totals]
    return layouts


def _read(grid: Grid, layouts: list[Layout], reading: Reading) -> list[GameDraft]:
    drafts = [draft for layout in layouts for draft in _SHAPES[layout.shape][1](grid, layout, reading)]
    if drafts:
        read_surroundings(grid, drafts, reading)
    return drafts


def _cost(make_grid: Callable[[], Grid], shape: Shape, choices: ImportChoices) -> float:
    """Return how much of a worksheet a shape leaves unexplained or unproved. A clean sheet costs 0."""
    grid, trial = make_grid(), Reading(choices)
    layouts = _propose(grid, shape, choices)
    if not (drafts := _read(grid, layouts, trial)):
        return inf
    if layouts[0].is_export:
        return 0
    is_asked = any(remark.topic == "cells" for remark in trial.remarks)
    cells = (pair for row in zip(grid.rows, grid.roles, strict=True) for pair in zip(*row, strict=True))
    unused = sum(role not in _NUMBERS and is_numeric(text) for text, role in cells)
    cost = unused * (0.7 if is_asked else 0.1) + sum(map(_unproved, drafts))
    build_games(drafts, trial)
    blocking = (remark for remark in trial.remarks if remark.severity < Severity.WARNING)
    doubts = {remark.text for remark in blocking if remark.topic != "names"}
    known = recall(grid, choices.memory.layouts)
    return (cost + min(len(doubts), 6) / 2) / (3 if known and known["shape"] == shape else 1)


def _unproved(draft: GameDraft) -> float:
    """Return a weight for the scores in a draft that do not look like a game's."""
    if not draft.hands:
        marks = (cell_value(player.totals[-1][1].text) for player in draft.players)
        totals = [value for value in marks if isinstance(value, int)]
        if not MIN_PLAYERS <= sum(map(bool, totals)) <= MAX_PLAYERS:
            return len(totals)
        is_high = median(filter(None, totals)) > _LOW_FOR_A_GAME
        return len(totals) * (0.2 if is_high else 1 if 0 in totals else 0.6)
    cost, before = 0.0, [0] * len(draft.players)
    for at, hand in enumerate(draft.hands):
        values = [points_in(player.scores[at].text) for player in draft.players]
        points = [value for value in values if value is not None]
        now = [value or was for value, was in zip(values, before, strict=True)]
        steps = [new - was for new, was in zip(now, before, strict=True)]
        is_alone = len(draft.hands) == 1 and not hand.label.place
        is_out = 0 in points or (0 in steps and not is_alone)
        is_low = min(max(points, default=0), max(map(abs, steps))) <= _HIGH_FOR_A_HAND
        if not (is_out and is_low and len(points) <= MAX_PLAYERS and len(draft.players) > 1):
            cost += len(points) * (0.4 if hand.label.place and is_low and len(points) <= MAX_PLAYERS else 0.7)
        is_repeated = len(draft.hands) > MAX_HANDS / 2
        cost, before = cost + 0.3 * len(points) * (is_alone or is_repeated), now
    return cost
