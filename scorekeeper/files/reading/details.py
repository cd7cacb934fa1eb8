"""The words around a game's table: its title, date, notes and rules."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from uuid import UUID

from scorekeeper.files.rules_text import read_rules
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.rules.house_rules import HouseRules

from .blocks import Block
from .cells import Mark, entry, fold, is_score, visible
from .dates import WrittenDate, find_date, has_part_of_a_date, serial_date
from .findings import Cell, Reading, quoted
from .words import Word, caption_word, heading_word

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|hoja|foglio|blad|table|лист|scores?|kings|data)? ?\d*")
_STAMP = re.compile(r"\W*(export(ed)?|printed|generated|created|downloaded|(last )?updated)\b", re.IGNORECASE)
_LABELLED = (Word.DATE, Word.TITLE, Word.NOTE, Word.RULES, Word.STATUS, Word.ID)


@dataclass
class Details:
    title: str = ""
    notes: list[str] = field(default_factory=list)
    dates: list[tuple[WrittenDate, Cell | None]] = field(default_factory=list)  # the most trusted first
    rules: HouseRules | None = None
    uid: UUID | None = None
    in_progress: bool = False

    @property
    def note(self) -> str:
        return "\n".join(self.notes)[:MAX_NOTE]

    @property
    def written_day(self) -> date | None:
        """The same whichever way round the user says that dates are."""
        return min(self.dates[0][0].days) if self.dates else None


def read_details(block: Block, around: range, reading: Reading) -> Details:
    details = Details()
    _read_columns(block, details, reading)
    for cells, is_above in _lines_around(block, around):
        word, cell = _label_and_value(cells)
        if word in _LABELLED:
            _read_labelled(word, cell, details, reading)
        elif word is None and not _is_furniture(cells, block):
            _read_prose(cells, is_above, details, reading)
    _read_sheet_name(block.table.grid.name, details)
    if len(details.title) > MAX_TITLE:
        details.notes.insert(0, details.title)
        details.title = ""
    if len("\n".join(details.notes)) > MAX_NOTE:
        text = f"This game’s notes were cut to {MAX_NOTE:,} characters."
        reading.warn(text, block.label_cell(block.hands[0].row))
    return details


def _read_columns(block: Block, details: Details, reading: Reading) -> None:
    for column in block.having(Word.HAND):
        if find_date(column.heading):  # written in the table's corner
            _read_prose([block.cell(block.table.header, column)], True, details, reading)
    for column in block.having(Word.DATE, Word.TITLE, Word.NOTE):
        cells = [(hand, block.cell(line.row, column)) for hand, line in enumerate(block.hands, start=1)]
        cells = [(hand, cell) for hand, cell in cells if fold(cell.text)]
        if column.role is Word.NOTE:
            details.notes += [f"Hand {hand}: {visible(cell.text)}" for hand, cell in cells]
        elif cells and column.role:
            _read_labelled(column.role, cells[0][1], details, reading)


def _lines_around(block: Block, around: range) -> Iterable[tuple[list[Cell], bool]]:
    """The cells outside the table, by the file's own rows, and whether each row is above the scores."""
    grid, inside = block.table.grid, {block.table.header, *block.rows}
    spare = [column.at for column in block.columns if column.role is None]
    lines = defaultdict(list)
    for row in around:
        for column in spare if row in inside else block.table.span:
            if grid.rows[row][column]:
                lines[grid.origin(row, column)[0]].append(grid.cell(row, column))
    # Words beside the hands belong to a column that nobody knows, unless they give a date.
    beside = {grid.origin(row, column.at)[0] for row in inside for column in block.players}
    top = grid.origin(block.hands[0].row, block.players[0].at)[0]
    for number, cells in sorted(lines.items()):
        if number not in beside:
            yield cells, number < top
        else:
            yield from (([cell], False) for cell in cells if find_date(cell.text))


def _is_furniture(cells: list[Cell], block: Block) -> bool:
    """Subheadings, ruled lines, the names once more, and a program's stamp with the day it made the file."""
    names = [column.heading for column in block.players]
    return bool(_STAMP.match(cells[0].text)) or all(
        cell.text in names or heading_word(cell.text) or entry(cell.text) is Mark.OUT for cell in cells
    )


def _label_and_value(cells: list[Cell]) -> tuple[Word | None, Cell]:
    """ "Date" and the cell beside it, or "Date: 14 August 2026" in one."""
    if word := caption_word(cells[0].text):
        return word, cells[1] if len(cells) > 1 else Cell(cells[0].address, "")
    label, colon, value = cells[0].text.partition(":")
    word = caption_word(label) if colon else None
    return word, Cell(cells[0].address, ", ".join([value.strip(), *(cell.text for cell in cells[1:])]))


def _read_labelled(word: Word, cell: Cell, details: Details, reading: Reading) -> None:
    text = visible(cell.text)
    if not text:
        return
    if word is Word.DATE:
        written = find_date(text) or serial_date(text)
        if written and written.days:
            details.dates.insert(0, (written, cell))
        else:
            reading.warn(f"{quoted(text)} is not a whole date. Write it like 14 August 2026.", cell)
    elif word is Word.TITLE:
        details.title = " ".join(text.split())
    elif word is Word.NOTE:
        details.notes.append(text)
    elif word is Word.STATUS:
        details.in_progress = fold(text) == "in progress"
    elif word is Word.ID:
        with suppress(ValueError):
            details.uid = UUID(text)
    elif rules := read_rules(text):
        details.rules = rules
    else:
        reading.warn(f"{quoted(text)} are not rules that Kings knows.", cell, "rules")


def _read_prose(cells: list[Cell], is_above: bool, details: Details, reading: Reading) -> None:
    text = ", ".join(filter(None, (" ".join(visible(cell.text).split()) for cell in cells)))
    if written := find_date(text):
        cell = next((cell for cell in cells if find_date(cell.text)), cells[0])
        if not written.days:
            reading.warn(f"There is no such day as {quoted(written.text)}.", cell)
        else:
            details.dates.append((written, cell))
            text = written.rest if is_above or not written.rest else text
    elif is_above and has_part_of_a_date(text):
        reading.warn(f"{quoted(text)} lacks a day or a year, so it does not date the game.", cells[0])
    if text and is_above and not details.title and not is_score(text):
        details.title = text.lstrip("# ")
    elif text:
        details.notes.append(text)


def _read_sheet_name(name: str, details: Details) -> None:
    title = " ".join(visible(name).split())
    if (written := find_date(title)) and written.days:
        details.dates += [] if details.dates else [(written, None)]
        title = written.rest
    if not (details.title or details.uid or _UNNAMED_SHEET.fullmatch(title.lower())):
        details.title = title


def choose_day(details: Details, reading: Reading) -> date | None:
    if not details.dates:
        return None
    written, cell = details.dates[0]
    for other, other_cell in details.dates[1:]:
        if not set(other.days) & set(written.days):
            reading.warn(f"This is a second date. The game was dated {quoted(written.text)}.", other_cell)
    if len(written.days) == 1:
        return written.days[0]
    order = reading.choices.dates
    reading.found["dates"].update([order] if order else [])
    if order:
        return written.days[order == "month-first"]
    one, another = (f"{day.day} {day:%B %Y}" for day in written.days)
    reading.ask(f"{quoted(written.text)} could be {one} or {another}.", cell, "dates")
    return None
