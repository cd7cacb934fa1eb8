"""The cells around a game's table, as lines of words."""

import re
from collections import defaultdict
from collections.abc import Iterable

from .blocks import Block
from .cells import Mark, entry
from .dates import find_date
from .findings import Cell
from .words import Word, caption_word, heading_word

_STAMP = re.compile(r"\W*(export(ed)?|printed|generated|created|downloaded|(last )?updated)\b", re.IGNORECASE)


def lines_around(block: Block, around: range) -> Iterable[tuple[list[Cell], bool]]:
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


def is_furniture(cells: list[Cell], block: Block) -> bool:
    """Subheadings, ruled lines, the names once more, and a program's stamp with the day it made the file."""
    names = [column.heading for column in block.players]
    return bool(_STAMP.match(cells[0].text)) or all(
        cell.text in names or heading_word(cell.text) or entry(cell.text) is Mark.OUT for cell in cells
    )


def label_and_value(cells: list[Cell]) -> tuple[Word | None, Cell]:
    """ "Date" and the cell beside it, or "Date: 14 August 2026" in one."""
    if word := caption_word(cells[0].text):
        return word, cells[1] if len(cells) > 1 else Cell(cells[0].address, "")
    label, colon, value = cells[0].text.partition(":")
    word = caption_word(label) if colon else None
    return word, Cell(cells[0].address, ", ".join([value.strip(), *(cell.text for cell in cells[1:])]))
