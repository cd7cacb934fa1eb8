"""Results: a row for each game, with its final totals under names or in pairs with them."""

from collections.abc import Iterator
from statistics import mean, median

from ..cells import is_score, points_in
from ..dates import find_day, serial_date
from ..grid.grid import Grid
from ..layout.layout import Layout
from ..reading import Reading, quote
from ..words import DIVIDERS, POINTS, Role, caption_role, heading_role
from .draft import DraftPlayer, GameDraft, take_facts, take_headings
from .sheet import column_player

_SUMMARIES = (Role.TOTAL, Role.PASSED, Role.WINNER)


def read_results(grid: Grid, layout: Layout, reading: Reading) -> Iterator[GameDraft]:
    """Yield a game for each row of totals. A row that seems to sum the others up is asked about."""
    take_headings(grid, layout)
    totals, names = layout.find(*POINTS), layout.find(Role.PLAYER)
    scored = [at for at in layout.body if grid.has_points[at] and any(grid.rows[at][each] for each in totals)]
    captions = {at: caption_role(next(filter(None, grid.rows[at]))) for at in scored}
    rows = [at for at in scored if at in grid.row_roles or captions[at] not in _SUMMARIES]
    doubts = _doubts(grid, layout, rows)
    # A lone "Total" under the names is one game, and no summary.
    games = (
        {at for at in rows if at not in doubts}
        if rows
        else {at for at in scored if captions[at] is Role.TOTAL}
    )
    for at in scored:
        if at in doubts:
            reading.ask(doubts[at], grid.first_cell(at), "rows")
        if at not in games:
            for column in range(grid.width):
                grid.take(at, column, Role.PASSED)
            continue
        draft = GameDraft(grid, [], [])
        for column, name in zip(totals, names or totals, strict=False):
            if names and not grid.rows[at][name]:
                continue
            cell = grid.take(at, name, Role.PLAYER)
            player = DraftPlayer(cell.text, cell) if names else column_player(grid, layout, column)
            player.totals = [(0, grid.take(at, column, Role.TOTAL))]
            draft.players.append(player)
            if names and heading_role(grid.rows[layout.heading][name]) is Role.WINNER:
                draft.facts[Role.WINNER] = cell
        if rows:
            take_facts(draft, layout, [(0, at)])
        else:
            grid.mark([grid.first_cell(at)], Role.TOTAL)
        if draft.players:
            yield draft
    if (
        games
        and not (reading.choices.scores or reading.choices.shape)
        and _may_be_hands(grid, layout, sorted(games))
    ):
        text = "These look like the final totals of whole games. Are they?"
        reading.ask(text, grid.cell(min(games), totals[0]), "scores")


def _doubts(grid: Grid, layout: Layout, rows: list[int]) -> dict[int, str]:
    """Return why each row that is unlike a game was left out. Those that the user has marked are games."""
    points = {at: [points_in(grid.rows[at][column]) for column in layout.find(*POINTS)] for at in rows}
    usual = median([value for row in points.values() for value in row if value] or [0])
    dated = [at for at in layout.find(Role.DATE) if any(find_day(grid.rows[row][at]) for row in rows[:20])]
    numbered, doubts = layout.find(Role.GAME), {}
    for at in (at for at in rows if at not in grid.row_roles):
        row = grid.rows[at]
        is_listed = any(find_day(row[each]) or serial_date(row[each]) for each in dated)
        is_listed = is_listed or any(row[each][-1:].isdigit() for each in numbered)
        caption = next((row[each] for each in (*dated, *numbered) if row[each]), "")
        if is_listed:
            continue
        if caption:
            doubts[at] = (
                f"{quote(caption)} is no date and no game’s number, so the numbers beside it were left out."
            )
        elif 6 * max(value or 0 for value in points[at]) < usual:
            doubts[at] = "These numbers are too low for the totals of a game, so they were left out."
        elif at in rows[:1] + rows[-8:] and _sums_up(
            points[at],
            [
                points[each]
                for each in rows
                if each not in doubts and (each < at or at == rows[0]) and each != at
            ],
        ):
            doubts[at] = "These numbers sum up the other games, so they were left out."
    return doubts


def _sums_up(row: list[int | None], others: list[list[int | None]]) -> bool:
    """Return whether a row holds the sum, mean, lowest or highest of most columns."""
    columns = [list(filter(None, column)) or [0] for column in zip(*others, strict=True)]
    if len(others) < 2:
        return False
    for figure in (sum, mean, min, max):
        agreeing = sum(
            abs(figure(column) - (value or 0)) < 1 for column, value in zip(columns, row, strict=True)
        )
        if agreeing > max(1, len(row) / 2):
            return True
    return False


def _may_be_hands(grid: Grid, layout: Layout, rows: list[int]) -> bool:
    """Return whether nothing shows that the rows are games, or they are low or rising as hands' would be."""
    columns = [[points_in(grid.rows[at][each]) or 0 for at in rows[:100]] for each in layout.find(*POINTS)]
    if layout.find(Role.PLAYER, Role.LENGTH) or all(
        each in grid.column_roles for each in layout.find(*POINTS)
    ):
        return False
    is_told = layout.find(*DIVIDERS) or not is_score(grid.first_cell(rows[0]).text)
    is_low = median([value for column in columns for value in column if value] or [0]) < 60
    rises = len(rows) > 2 and all(column == sorted(column) for column in columns)
    return not is_told or is_low or rises
