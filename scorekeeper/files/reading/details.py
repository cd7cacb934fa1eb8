"""The words around a game's table: its title, date, notes and rules."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from uuid import UUID

from scorekeeper.files.rules_text import read_rules
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules.house_rules import PRESETS, HouseRules

from .blocks import Block
from .cells import fold, is_score, visible
from .dates import WrittenDate, find_date, has_part_of_a_date, serial_date
from .findings import Cell, Reading, quoted
from .surroundings import is_furniture, label_and_value, lines_around
from .words import Word, heading_word

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|hoja|foglio|blad|table|лист|scores?|kings|data)? ?\d*")
_LABELLED = (Word.DATE, Word.TITLE, Word.NOTE, Word.RULES, Word.RULES_NAME, Word.PRESET, Word.STATUS, Word.ID)


@dataclass
class Details:
    title: str = ""
    notes: list[str] = field(default_factory=list)
    dates: list[tuple[WrittenDate, Cell | None]] = field(default_factory=list)  # the most trusted first
    rules: HouseRules | None = None
    rules_name: str = ""
    preset: str = ""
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
    for cells, is_above in lines_around(block, around):
        word, cell = label_and_value(cells)
        if word in _LABELLED:
            _read_labelled(word, cell, details, reading)
        elif word is None and not is_furniture(cells, block):
            _read_prose(cells, is_above, details, reading)
    if details.rules and (details.rules_name or details.preset):
        preset = details.preset or details.rules.preset
        details.rules = replace(details.rules, preset=preset, saved_as=details.rules_name)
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
    else:
        _read_rules(word, cell, details, reading)


def _read_rules(word: Word, cell: Cell, details: Details, reading: Reading) -> None:
    text = " ".join(visible(cell.text).split())
    if word is Word.RULES_NAME:
        details.rules_name = text[:MAX_RULES_NAME]
    elif word is Word.PRESET:
        details.preset = text if text in PRESETS else ""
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
    if text and is_above and not details.title and not is_score(text) and not heading_word(cells[0].text):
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
