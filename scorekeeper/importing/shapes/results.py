"""Results: a row for each game, with its final totals under names or in pairs with them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import fmean, median

from django.utils.translation import gettext, gettext_lazy

from ..cells import is_score, normalize, one_line, points_in
from ..dates import find_day, serial_date
from ..grid.grid import Grid
from ..layout.layout import Layout
from ..layout.remembering import recall
from ..limits import MAX_GAMES, TooMany, refuse_above
from ..reading import Reading, quote
from ..words import DIVIDERS, POINTS, Role, caption_role, heading_role
from .draft import DraftPlayer, GameDraft, take_facts, take_headings
from .sheet import column_player

_MOST_SUMMARIES = 8  # rows under the games
_MOST_SUMMED = 1000
_WORD = re.compile(r"\d+|[^\W\d_]+")
_SUMS_UP = gettext_lazy("These numbers seem to sum up other games, so they were left out.")
_SUMMARIES = (Role.TOTAL, Role.PASSED, Role.WINNER)


def read_results(grid: Grid, layout: Layout, reading: Reading) -> Iterator[GameDraft]:
    """Yield a game for each row of totals. A row that seems to sum the others up is asked about."""
    take_headings(grid, layout)
    totals = layout.find(*POINTS)
    scored = [at for at in layout.body if grid.has_points[at] and any(grid.rows[at][each] for each in totals)]
    captions = {at: caption_role(grid.first_cell(at).text) for at in scored if at not in grid.row_roles}
    rows = [at for at in scored if captions.get(at) not in _SUMMARIES]
    refuse_above(MAX_GAMES, len(rows), TooMany.GAMES)
    doubts = _doubts(grid, layout, rows)
    games = [at for at in rows if at not in doubts]
    if not rows:  # a lone "Total" under the names is one game, and no summary
        games = [at for at in scored if captions[at] is Role.TOTAL]
    for at in sorted({*scored} - {*games}):
        grid.take_all(at, range(grid.width), Role.PASSED)
        if at in doubts:
            cell = grid.first_cell(at)
            reading.ask(doubts[at], cell, "rows", name=cell.column_name if grid.is_turned else "")
    is_stated = reading.choices.scores or reading.choices.shape
    if games and not is_stated and _may_be_hands(grid, layout, games, reading):
        text = gettext("These look like the final totals of whole games. Are they?")
        reading.ask(text, grid.cell(games[0], totals[0]), "scores")
    names = _names_in_order(grid, layout)
    drafts = (_draft(grid, layout, at, names, is_captioned=not rows) for at in games)
    return (draft for draft in drafts if draft.players)


def _names_in_order(grid: Grid, layout: Layout) -> list[int]:
    """Return the columns of names in the order of their totals: "Player 2" goes with "Score 2" anywhere."""
    names, totals = layout.find(Role.PLAYER), layout.find(*POINTS)
    words = {at: set(_WORD.findall(normalize(grid.rows[layout.heading][at]))) for at in (*names, *totals)}
    counts = Counter(word for at in names for word in words[at])
    owners = {word: at for at in names for word in words[at] if counts[word] == 1}
    matches = [{owners[word] for word in words[at] if word in owners} for at in totals]
    ordered = [min(match) for match in matches if len(match) == 1]
    return ordered if len(set(ordered)) == len(totals) else names


def _draft(grid: Grid, layout: Layout, at: int, names: list[int], *, is_captioned: bool) -> GameDraft:
    """Return the draft of the game in a row. A total that lacks its name is left without a role."""
    draft, totals = GameDraft(grid, [], []), layout.find(*POINTS)
    for column, name in zip(totals, names or totals, strict=False):
        if not names:
            player = column_player(grid, layout, column)
        elif (cell := grid.take(at, name, Role.PLAYER)).text:
            player = DraftPlayer(one_line(cell.text), cell, is_listed=True)
            if heading_role(grid.rows[layout.heading][name]) is Role.WINNER:
                draft.facts[Role.WINNER] = cell
        else:
            continue
        player.totals = [(0, grid.take(at, column, Role.TOTAL))]
        draft.players.append(player)
    if is_captioned:
        grid.mark([grid.first_cell(at)], Role.TOTAL)
    else:
        take_facts(draft, layout, [(0, at)])
    return draft


def _doubts(grid: Grid, layout: Layout, rows: list[int]) -> dict[int, str]:
    """Return why each row that is unlike a game was left out. Those that the user has marked are games."""
    points = {at: [points_in(grid.rows[at][each]) or 0 for each in layout.find(*POINTS)] for at in rows}
    usual = median([value for row in points.values() for value in row if value] or [0])
    dated = [at for at in layout.find(Role.DATE) if any(find_day(grid.rows[row][at]) for row in rows[:20])]
    numbered, doubts, games = layout.find(Role.GAME), {}, list[list[int]]()
    for at in rows:
        row = grid.rows[at]
        is_dated = any(find_day(row[each]) or serial_date(row[each]) for each in dated)
        caption = next((row[each] for each in (*dated, *numbered) if row[each].strip('"〃')), "")
        others = [points[each] for each in rows[1:_MOST_SUMMED]] if at == rows[0] else games[-_MOST_SUMMED:]
        is_at_an_end = at in (rows[0], *rows[-_MOST_SUMMARIES:])
        figures = (fmean,) if at == rows[0] else (fmean, min, max)
        is_high = min(filter(None, points[at]), default=0) > 1.7 * usual
        is_under_a_sum = games and grid.has_points[at - 1] and (at - 1 in doubts or at - 1 not in points)
        if at in grid.row_roles:
            pass
        elif 3 * max(points[at]) < usual and not layout.find(Role.RULES, Role.LENGTH):
            doubts[at] = gettext(
                "These numbers are low for the totals of a whole game, so they were left out."
            )
        elif is_at_an_end and _sums_up(points[at], others, (sum,)):
            doubts[at] = str(_SUMS_UP)
        elif is_dated or any(row[each][-1:].isdigit() for each in numbered):
            pass
        elif caption:
            doubts[at] = gettext("%(text)s is no date or game, so the numbers beside it were left out.") % {
                "text": quote(caption)
            }
        elif is_high or is_under_a_sum or (is_at_an_end and _sums_up(points[at], others, figures)):
            doubts[at] = str(_SUMS_UP)
        games += [] if at in doubts else [points[at]]
    return doubts


def _sums_up(row: list[int], others: list[list[int]], figures: tuple[Callable[..., float], ...]) -> bool:
    """Return whether a row holds one of these figures, such as the sum, for each column of the others."""
    columns = [list(filter(None, column)) or [0] for column in zip(*others, strict=True)]
    return len(others) > 1 and any(
        all(abs(figure(column) - value) < 1 for column, value in zip(columns, row, strict=True))
        for figure in figures
    )


def _may_be_hands(grid: Grid, layout: Layout, rows: list[int], reading: Reading) -> bool:
    """Return whether nothing shows that the rows are games, or they are as low as hands' would be."""
    columns = layout.find(*POINTS)
    points = [[points_in(grid.rows[at][each]) for each in columns] for at in rows]
    if len(rows) > 2 and all(0 in row for row in points):
        return True
    if layout.find(Role.PLAYER, Role.LENGTH) or all(each in grid.column_roles for each in columns):
        return False
    was_results = (recall(grid, reading.choices.memory.layouts) or {}).get("shape") == layout.shape
    is_told = was_results or layout.find(*DIVIDERS) or not is_score(grid.first_cell(rows[0]).text)
    is_low = median([value for row in points for value in row if value] or [0]) < 60
    return not is_told or is_low
