"""The words in and around a game's table: its title, date, notes and rules."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from ..cells import CellMark, cell_value, is_score, normalize, one_line, strip_controls
from ..dates import find_date, has_part_of_a_date, serial_date
from ..grid.grid import Cell, Grid
from ..reading import Reading, quote
from ..words import CellRole, caption_role, heading_role
from .draft import GameDraft

_STAMP = re.compile(r"\W*(export(ed)?|printed|generated|created|downloaded|(last )?updated)\b", re.IGNORECASE)
_FACTS = (CellRole.DATE, CellRole.NOTE, *(role for role in CellRole if role >= CellRole.TITLE))


def read_facts(
    draft: GameDraft, grid: Grid, rows: list[tuple[int, int]], roles: dict[int, CellRole], reading: Reading
) -> None:
    """Read the columns of dates, titles and notes beside a game. Each row comes with its hand's number."""
    notes = defaultdict(list)
    for column, role in (each for each in roles.items() if each[1] in (*_FACTS, CellRole.GAME)):
        cells = [
            (hand, grid.take(row, column, role)) for hand, row in rows if normalize(grid.rows[row][column])
        ]
        if role is CellRole.NOTE:
            for hand, cell in cells:
                notes[hand].append(strip_controls(cell.text))
        elif cells and role is not CellRole.GAME and not (role is CellRole.DATE and draft.dates):
            _read_fact(draft, role, cells[0][1], reading)
    for hand, words in sorted(notes.items()):
        draft.notes.append(f"Hand {hand}: {' '.join(words)}" if draft.hands else " ".join(words))


def read_words(draft: GameDraft, grid: Grid, rows: range, columns: Iterable[int], reading: Reading) -> None:
    """Read the cells in these rows and columns that have no role yet, line by line as the file has them."""
    lines = defaultdict(list)
    for row, column in product((row for row in rows if any(grid.rows[row])), columns):
        if grid.rows[row][column] and not grid.roles[row][column]:
            cell = grid.cell(row, column)
            lines[cell.row].append(cell)
    table = {cell.row for player in draft.players for cell in (player.cell, *player.scores)}
    table.update(cell.row for player in draft.players for _, cell in player.totals)
    top = min(cell.row for player in draft.players for cell in player.scores[:1] or [player.totals[0][1]])
    names = {player.cell.text for player in draft.players}
    chosen = grid.column_roles if grid.is_transposed else grid.row_roles
    for number, cells in sorted(lines.items()):
        role, value = _caption_and_value(cells)
        if number in table:  # beside the scores, only a date is taken up
            for cell in (cell for cell in cells if find_date(cell.text)):
                _read_prose(draft, grid, [cell], False, reading)
        elif role in _FACTS:
            grid.mark(cells if value.column == cells[0].column else cells[:2], role)
            _read_fact(draft, role, value, reading)
        elif number in chosen:
            _read_prose(draft, grid, cells, False, reading)
        elif role not in (None, CellRole.GAME) or _is_decoration(cells, names):
            grid.mark(cells if role not in (CellRole.TOTAL, CellRole.START) else (), CellRole.PASSED)
        elif sum(is_score(cell.text) for cell in cells) <= 2:
            _read_prose(draft, grid, cells, number < top, reading)


def _is_decoration(cells: list[Cell], names: set[str]) -> bool:
    """Return whether a line is only subheadings, a ruled line, the names again or a program's date stamp."""
    texts = [cell.text for cell in cells]
    are_headings = all(text in names or heading_role(text) not in (None, CellRole.GAME) for text in texts)
    return are_headings or bool(_STAMP.match(texts[0])) or set(map(cell_value, texts)) == {CellMark.OUT}


def _caption_and_value(cells: list[Cell]) -> tuple[CellRole | None, Cell]:
    """Return the role and value of "Date" with the cell beside it, or of "Date: 14 August" in one."""
    if role := caption_role(cells[0].text):
        return role, cells[1] if len(cells) > 1 else cells[0]._replace(text="")
    caption, colon, value = cells[0].text.partition(":")
    text = ", ".join([value.strip(), *(cell.text for cell in cells[1:])])
    return caption_role(caption) if colon else None, cells[0]._replace(text=text)


def _read_fact(draft: GameDraft, role: CellRole, cell: Cell, reading: Reading) -> None:
    """Put the value that stands beside a caption such as "Date" or "Rules" into the draft."""
    if not (text := strip_controls(cell.text)):
        return
    if role is CellRole.DATE and (written := find_date(text) or serial_date(text)) and written.days:
        draft.dates.insert(0, (written, cell))
    elif role is CellRole.DATE:
        reading.warn(f"{quote(text)} is not a whole date. Write it like 14 August 2026.", cell)
        draft.facts[role] = cell
    elif role is CellRole.NOTE:
        draft.notes.append(text)
    elif role is CellRole.TITLE:
        draft.title = one_line(text)
    else:
        draft.facts[role] = cell._replace(text=one_line(text))


def _read_prose(draft: GameDraft, grid: Grid, cells: list[Cell], is_above: bool, reading: Reading) -> None:
    """Take any date from a line of words, and keep the rest as the game's title or in its notes."""
    text = ", ".join(filter(None, (one_line(cell.text) for cell in cells)))
    grid.mark(cells, CellRole.NOTE)
    written = find_date(text)
    cell = next((cell for cell in cells if find_date(cell.text)), cells[0])
    if written and written.days:
        draft.dates.append((written, cell))
        grid.mark([cell], CellRole.DATE)
        text = written.rest if is_above or not written.rest else text
    elif written:
        reading.warn(f"There is no such day as {quote(written.text)}.", cell)
        draft.facts[CellRole.DATE] = cell
    elif is_above and has_part_of_a_date(text):
        reading.warn(f"{quote(text)} lacks a day or a year, so it does not date the game.", cell)
        draft.facts[CellRole.DATE] = cell
    is_first_line = is_above and not draft.title and heading_role(cells[0].text) in (None, CellRole.GAME)
    if text and is_first_line and not is_score(text):
        draft.title = text.lstrip("# ")
    elif text:
        draft.notes.append(text)
