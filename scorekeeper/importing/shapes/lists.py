"""A list: each row is a name, and its total or its hands."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from django.utils.translation import gettext

from scorekeeper.rules.names import name_key

from ..cells import is_numeric, normalize, one_line, points_in
from ..dates import find_date, find_day
from ..games.kinds import named_rules
from ..grid.grid import Grid
from ..hand_labels import HandLabel, hand_label
from ..layout.layout import Layout
from ..limits import MAX_GAMES, TooMany, refuse_above
from ..reading import Reading, quote
from ..words import POINTS, Role, caption_role, heading_role, is_first_place, name_in
from .draft import DraftHand, DraftPlayer, GameDraft, dividers, holds_wilds, take_facts, take_headings


def read_list(grid: Grid, layout: Layout, reading: Reading) -> Iterator[GameDraft]:
    """Yield the games in a list."""
    take_headings(grid, layout)
    for at in layout.find(Role.TOTAL) if not (layout.find(Role.SCORE) or reading.choices.scores) else ():
        cell = grid.cell(layout.heading, at)
        is_known = heading_role(cell.text) or find_day(cell.text) or named_rules(cell.text)
        if cell.text and not (is_known or at in grid.column_roles):
            text = gettext("The numbers under %(text)s were read as final totals.")
            reading.ask(text % {"text": quote(cell.text)}, cell, "scores")
    for rows in _games(grid, layout, reading):
        yield _draft(grid, layout, rows)


def _games(grid: Grid, layout: Layout, reading: Reading) -> list[list[int]]:
    """Return each game's rows. A new date or number, a heading, a gap or a repeated name starts one."""
    [column], blocks = layout.find(Role.PLAYER), list[tuple[str, dict[str, int]]]()
    key: dict[Role, str] = {}
    by_key: dict[object, dict[str, int]] = {}
    cause = "heading"
    for at in layout.body:
        if not _is_a_player(grid, layout, at, is_first=bool(cause)):
            cause = "heading" if any(grid.rows[at]) else cause or "gap"
            continue
        above, key, name = key, dividers(grid, layout, at, key), name_key(grid.rows[at][column])
        if key != above and name not in by_key.get(tuple(key.items()), [name]):  # a list sorted by player
            by_key[tuple(key.items())][name], cause = at, "heading"
            key = {}
            continue
        if key != above:
            cause = "heading"
        elif blocks and name in blocks[-1][1]:
            cause = cause or "name"
        elif cause == "gap" and (Role.GAME in key or _is_incomplete(grid, layout, blocks[-1][1].values())):
            cause = ""
        blocks += [(cause, {})] if cause else []
        refuse_above(MAX_GAMES, len(blocks), TooMany.GAMES)
        blocks[-1][1][name], by_key[tuple(key.items())], cause = at, blocks[-1][1], ""
    for (_, before), (cause, names) in pairwise([] if layout.find(Role.SCORE) else blocks):
        # Totals cannot show where one game ends, so only the same names coming round again does.
        are_strangers = cause == "gap" and before.keys().isdisjoint(names)
        if are_strangers or (cause == "name" and before.keys() != names.keys()):
            cell = grid.cell(min(names.values()), column)
            reading.ask(gettext("A new game was taken to start here."), cell, "games")
    return [list(names.values()) for _, names in blocks]


def _is_a_player(grid: Grid, layout: Layout, at: int, *, is_first: bool) -> bool:
    """Return whether a row is a player's. One that sums the others up is marked as passed over."""
    row, name = grid.rows[at], grid.rows[at][layout.find(Role.PLAYER)[0]]
    if at in grid.row_roles or not name:
        return bool(name) and grid.row_roles[at] in POINTS
    caption, entries = caption_role(name), [row[column] for column in layout.find(*POINTS)]
    is_heading = find_date(name) or name.lower() in ("hand", "round")
    if caption in (Role.TOTAL, Role.PASSED) and name.lower() not in ("max", "min", "won"):
        grid.take_all(at, layout.columns, Role.PASSED)
    elif caption in (None, Role.PASSED, Role.WINNER) and not is_heading:
        return any(map(is_numeric, entries)) or (any(entries) and not is_first and not caption)
    return False


def _is_incomplete(grid: Grid, layout: Layout, rows: Collection[int]) -> bool:
    """Return whether these rows are too few for a game, or most of their hands have nobody out."""
    hands = [[points_in(grid.rows[at][column]) for at in rows] for column in layout.find(Role.SCORE)]
    start: list[int | None] = [0] * len(rows)
    pairs = zip(hands, [start, *hands], strict=False)
    outs = [any(now in (0, was) for now, was in zip(*pair, strict=True)) for pair in pairs if any(pair[0])]
    return len(rows) < 2 or 5 * sum(outs) < 4 * len(outs)


def _draft(grid: Grid, layout: Layout, rows: list[int]) -> GameDraft:
    """Return the draft of the game in these rows, and give their cells their roles."""
    columns, headings = layout.find(Role.SCORE), grid.rows[layout.heading]
    are_wilds = holds_wilds([headings[column] for column in columns]) or normalize(headings[0]) == "wild"
    draft = GameDraft(grid, [], [])
    for column in columns:
        label = hand_label(headings[column]) or HandLabel()
        cell = grid.cell(layout.heading if headings[column] else rows[0], column)
        grid.take(layout.heading, column, Role.HAND)
        draft.hands.append(DraftHand(HandLabel(wild=label.rank) if are_wilds else label, cell, cell))
    for at in rows:
        cell = grid.take(at, layout.find(Role.PLAYER)[0], Role.PLAYER)
        name = name_in(one_line(cell.text))[0]
        player = DraftPlayer(name, cell, is_listed=True, is_marked=at in grid.row_roles)
        player.scores = [grid.take(at, column, Role.SCORE) for column in columns]
        for column in layout.find(Role.TOTAL):
            label = hand_label(headings[column]) or HandLabel()
            player.totals.append((label.number or 0, grid.take(at, column, Role.TOTAL)))
        draft.players.append(player)
        for column in layout.find(Role.WINNER, Role.NOTE):
            text = grid.rows[at][column]
            is_any_mark = headings[column] and layout.columns[column] is Role.NOTE and not caption_role(text)
            if is_first_place(text) and not is_any_mark:  # an "x" under "Notes" may mean anything
                draft.facts.setdefault(Role.WINNER, cell)
    take_facts(draft, layout, [(0, at) for at in rows])
    return draft
