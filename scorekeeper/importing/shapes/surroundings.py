"""What is left on a worksheet once its tables are read: titles, dates and notes, and stray numbers."""

import re
from bisect import bisect_right
from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext

from scorekeeper.rules.names import name_key

from ..cells import CellMark, cell_value, has_digit, is_numeric, is_score, one_line, points_in
from ..dates import STAMP, find_date, find_day, find_year, lone_numbers
from ..games.kinds import named_rules
from ..grid.grid import Cell, Grid, is_detail
from ..limits import MAX_LOOSE_CELLS, TooMany, refuse_above
from ..reading import Reading, quote
from ..words import FACTS, Role, caption_role, heading_role, is_first_place
from .draft import GameDraft, add_fact

_UNNAMED_SHEET = re.compile(
    r"(sheet|tabelle|feuil|hoja|foglio|blad|table|лист|scores?|kings|data)? ?\(?\d*\)?"
)
_NEXT_GAME = re.compile(
    r"\d|\b(rematch|revanch[ae]|(second|third|fourth|last|segunda|tercera|zweites|drittes)"
    r" (game|partida|spiel)|game (two|three|four))\b",
    re.IGNORECASE,
)
_PLAYED = re.compile(r"(played|at|gespielt|bei|jugad[ao]|en casa)\b", re.IGNORECASE)
_MARKS = (CellMark.CROSS, CellMark.OUT)
_MOST_NAMED = 100


class _Box(NamedTuple):
    """Where a game's scores stand in the file."""

    top: int
    left: int
    bottom: int
    draft: GameDraft


def read_surroundings(grid: Grid, drafts: list[GameDraft], reading: Reading) -> None:
    """Give each game the words around it, and ask about numbers that belong to none."""
    boxes = sorted(map(_box, drafts), key=lambda box: box[:2])
    tops, lines = [box.top for box in boxes], defaultdict(list)
    most = MAX_LOOSE_CELLS + 20 * len(drafts)
    unread = sorted(islice(grid.cells_with(0), most + 1), key=lambda cell: cell[1:3])
    refuse_above(most, len(unread), TooMany.LOOSE_CELLS)
    rows = dict.fromkeys(cell.row for cell in unread)
    for cell in unread:
        lines[_owner(cell, boxes, tops, rows, grid), cell.row].append(cell)
    strays, names = [], {*reading.choices.memory.roster, *_names(drafts)}
    for (index, row), cells in lines.items():
        box, draft = boxes[index], boxes[index].draft
        word = re.split(r"[\s:,]+", name_key(cells[0].text[:100]))[0]
        # Final totals would not show that a player is missing.
        is_about_a_player = word in names and word not in _names([draft])
        is_among_players = box.top < row < box.bottom and all(row != each.cell.row for each in draft.players)
        if not _is_chosen(grid, row):
            first = quote(cells[0].text)
            if (is_about_a_player or is_among_players) and not (draft.hands or draft.is_export):
                text = gettext("%(text)s was not read as a player with a total.")
                reading.ask(text % {"text": first}, cells[0], "cells")
            if _may_be_names(cells, draft):
                text = gettext("The names were taken from the row under %(text)s.")
                reading.ask(text % {"text": first}, cells[0], "rows")
        strays += _read_line(draft, cells, row < box.top, box.bottom >= row)
    _report_strays(grid, drafts, strays, reading)
    _note_passed_over(grid, reading)
    name, above = one_line(grid.name), None
    dates = {draft.dates[0] for draft in drafts if draft.dates and draft.hands}
    are_dated_singly = len({cell.row for cell in dates}) < len(dates)  # games side by side, each with its own
    for draft in drafts:
        if not draft.is_export:
            _inherit(draft, above, Cell(name, -1, -1, grid.prefix))
            draft.is_date_unsure |= draft.shares_date and are_dated_singly
            above = draft


def _names(drafts: list[GameDraft]) -> set[str]:
    return set(map(name_key, {player.name for draft in drafts for player in draft.players}))


def _may_be_names(cells: list[Cell], draft: GameDraft) -> bool:
    """Return whether a line has a different word just above each player's name."""
    above = {(player.cell.row - 1, player.cell.column) for player in draft.players}
    words = {cell.text for cell in cells if cell[1:3] in above and not heading_role(cell.text)}
    is_other = draft.is_export or any(map(has_digit, words)) or is_detail([cell.text for cell in cells])
    return len(words) == len(above) and not is_other


def _is_chosen(grid: Grid, row: int) -> bool:
    """Return whether the user has given this row of the file its role."""
    return row in (grid.column_roles if grid.is_turned else grid.row_roles)


def _box(draft: GameDraft) -> _Box:
    cells = [cell for player in draft.players for cell in (*player.scores[:1], *player.scores[-1:])]
    cells += [cell for player in draft.players for _, cell in player.totals[-1:]]
    cells = cells or [draft.players[0].cell]
    left = min(cell.column for cell in cells)
    for label in (hand.cell for hand in draft.hands[:1]):  # games side by side may share their labels
        if all(draft.grid.role_at(label.row, at) is not Role.SCORE for at in range(label.column, left)):
            left = min(left, label.column)
    return _Box(min(cell.row for cell in cells), left, max(cell.row for cell in cells), draft)


def _owner(cell: Cell, boxes: list[_Box], tops: list[int], rows: dict[int, None], grid: Grid) -> int:
    """Return which game a cell belongs to.

    Words between two games head the second, unless they hang from the first and an empty row follows.
    """
    index = bisect_right(tops, cell.row) - 1
    if index < 0 or (cell.row > boxes[index].bottom and index + 1 < len(boxes)):
        span = range(boxes[index].bottom + 1, tops[index + 1])[:50] if index >= 0 else range(0)
        gap = next((row for row in span if not any(grid.written[row])), -1)
        all_are_headed = next(iter(rows)) < tops[0] and not any(row in rows for row in span if row > gap)
        index += cell.row > gap or all_are_headed
    beside = range(bisect_right(tops, tops[index] - 1), bisect_right(tops, tops[index]))
    return next((at for at in reversed(beside) if boxes[at].left <= cell.column), beside[0])


def _read_line(draft: GameDraft, cells: list[Cell], is_above: bool, is_not_below: bool) -> list[Cell]:
    """Read one line's cells into the draft, and return those that hold numbers which nothing explains."""
    grid, texts = draft.grid, [cell.text for cell in cells]
    role, value = _caption_and_value(cells)
    names = {player.name for player in draft.players}
    columns = {player.cell.column: player for player in draft.players if player.cell.row < value.row}
    if role is Role.WINNER and len(columns) > 1 and (mark := _winners_mark(cells)) and mark.column in columns:
        value = mark._replace(text=columns[mark.column].name)
    if role in FACTS:
        grid.mark(cells[:2], role)
        add_fact(draft, role, value)
        return _read_line(draft, cells[2:], False, is_not_below) if cells[2:] and value is cells[1] else []
    are_headings = all(text in names or heading_role(text) not in (None, Role.GAME) for text in texts)
    is_counted = heading_role(texts[0]) and len(texts) == 2 and role is not Role.TOTAL  # "Players, 4"
    if are_headings or is_counted or STAMP.match(texts[0]) or set(map(cell_value, texts)) == {CellMark.OUT}:
        grid.mark(cells, Role.PASSED)
        return []
    is_chosen = _is_chosen(grid, cells[0].row)
    if not is_chosen and any(is_numeric(text) and not (find_year(text) or find_day(text)) for text in texts):
        return cells
    _read_prose(draft, cells, is_above)
    line = " ".join(texts)
    words = written.rest if (written := find_day(line)) else line
    # Hands prove who played. Beside final totals, "Sam had 214" may be a player.
    most = 2 if draft.hands else 0
    is_heading = caption_role(" ".join(words.split()[:2])) is Role.GAME
    is_beside = is_not_below and not is_above and any(map(has_digit, texts)) and not written
    has_strays = len(lone_numbers(line)) > most + is_heading or is_beside
    return cells if has_strays and not is_chosen else []


def _winners_mark(cells: list[Cell]) -> Cell | None:
    """Return the cell that marks a column in a line that starts with "Winner": a tick, a yes, or the word."""
    if len(cells) == 1:
        return None if ":" in cells[0].text else cells[0]
    ticks = [cell for cell in cells[1:] if is_first_place(cell.text)]
    return next(iter(ticks or (cell for cell in cells[1:2] if cell_value(cell.text) in _MARKS)), None)


def _caption_and_value(cells: list[Cell]) -> tuple[Role | None, Cell]:
    """Return the role and value of "Date" with the cell beside it, or of "Date: 14 August" in one."""
    if role := caption_role(cells[0].text):
        return role, cells[1] if len(cells) > 1 else cells[0]._replace(text="")
    caption, colon, value = cells[0].text.partition(":")
    role = caption_role(caption) if colon else None
    text = ", ".join([value.strip(), *(cell.text for cell in cells[1:])])
    names_the_game = role is Role.GAME and not has_digit(caption + text)
    return Role.RULES if names_the_game else role, cells[0]._replace(text=text)


def _read_prose(draft: GameDraft, cells: list[Cell], is_above: bool) -> None:
    """Take any date from a line of words, and keep the rest as the game's title or in its notes."""
    line = cells[0]._replace(text=", ".join(filter(None, (one_line(cell.text) for cell in cells))))
    written, text = find_day(line.text), line.text
    draft.grid.mark(cells, Role.NOTE)
    if written and (is_above or find_date(line.text) or not written.rest):
        cell = next((cell for cell in cells if find_date(cell.text)), line)
        draft.dates.append(cell)
        draft.dates += [cell._replace(text=written.rest)] if find_date(written.rest) else []
        draft.grid.mark([cell], Role.DATE)
        is_plain = is_above or not written.rest or caption_role(written.rest) is Role.DATE
        if not (is_plain or _PLAYED.match(written.rest)) and len(draft.dates) == 1:
            draft.is_date_unsure = True
        text = written.rest if is_plain else text
        text = "" if heading_role(text) and not has_digit(text) else text  # "Game 14 August 2026"
    elif is_above and find_year(text):
        draft.year = line
    is_one_phrase = cells[-1].column - cells[0].column < len(cells) + bool(written) * 9 and not any(
        heading_role(cell.text) for cell in cells[1:]
    )
    if text and is_above and is_one_phrase and not draft.title and not is_score(text):
        draft.title = text.lstrip("# ")
    elif text and not is_score(text):
        draft.notes.append(text)


def _report_strays(grid: Grid, drafts: list[GameDraft], strays: list[Cell], reading: Reading) -> None:
    """Ask about each row or column of stray numbers, apart from the players' totals written again."""
    totals = set[int | None]()
    for player in (player for draft in drafts[:100] for player in draft.players if strays and player.scores):
        points = [points_in(cell.text) or 0 for cell in player.scores]
        totals |= {sum(points), max(points)} - {0}
    numbers = [cell for cell in strays if has_digit(cell.text)]
    if all(points_in(cell.text) in totals for cell in numbers):
        return
    firsts, is_by_row = _firsts(numbers)
    if is_by_row:
        text = gettext("%(text)s belongs to no player or hand, so this row’s numbers were left out.")
    else:
        text = gettext("%(text)s belongs to no player or hand, so this column’s numbers were left out.")
    for cell in firsts:
        name = cell.row_name if is_by_row else cell.column_name
        reading.ask(text % {"text": quote(cell.text)}, cell, "cells", name=name)


def _note_passed_over(grid: Grid, reading: Reading) -> None:
    """Name the first cell of each row, or each column, that has cells passed over."""
    for cell in _firsts(list(grid.cells_with(Role.PASSED)))[0]:
        text = gettext("%(text)s was passed over, with any others like it.")
        reading.note(text % {"text": quote(cell.text)}, cell)


def _firsts(cells: list[Cell]) -> tuple[list[Cell], bool]:
    """Return the first cell of each row or each column, whichever are fewer, and whether they are rows."""
    last_first = sorted(cells, key=lambda cell: cell[1:3], reverse=True)
    by_row, by_column = ({cell[at]: cell for cell in last_first} for at in (1, 2))
    firsts = by_row if len(by_row) <= len(by_column) else by_column
    return sorted(firsts.values(), key=lambda cell: cell[1:3])[:_MOST_NAMED], firsts is by_row


def _inherit(draft: GameDraft, above: GameDraft | None, worksheet: Cell) -> None:
    """Give a game what it lacks from the worksheet's name, or from the game above it."""
    written = find_day(worksheet.text)
    name = written.rest if written else worksheet.text
    draft.heading = draft.title
    has_own_title = bool(draft.title) and not (_NEXT_GAME.search(draft.title) or named_rules(draft.title))
    if not draft.title and not _UNNAMED_SHEET.fullmatch(name.lower()):
        draft.title = name
    if above:
        draft.heading, draft.shares_date = draft.heading or above.heading, not (draft.dates or draft.year)
        draft.dates = above.dates[:1] if draft.shares_date else draft.dates
        draft.is_date_unsure |= draft.shares_date and has_own_title
        draft.year = draft.year or above.year
        if Role.RULES in above.facts and not above.is_named_in_its_row:
            draft.facts.setdefault(Role.RULES, above.facts[Role.RULES])
    draft.heading = draft.heading or draft.title
    draft.dates = draft.dates or ([worksheet] if written else [])
    draft.year = draft.year or (worksheet if find_year(worksheet.text) else None)
