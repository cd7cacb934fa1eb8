"""The user's own cells in the preview, marked by role. A large worksheet is shown a part at a time."""

from typing import Any

from django.utils.translation import pgettext_lazy

from scorekeeper.importing.cells import one_line
from scorekeeper.importing.choices import ROLES
from scorekeeper.importing.grid.grid import Grid, column_letters
from scorekeeper.importing.reading import Reading, Severity
from scorekeeper.importing.words import Role

_ROWS, _COLUMNS, _CHARACTERS = 50, 30, 60
_LEGEND = {
    "name": pgettext_lazy("a cell holds", "name"),
    "score": pgettext_lazy("a cell holds", "score"),
    "total": pgettext_lazy("a cell holds", "total"),
    "hand": pgettext_lazy("a cell holds", "hand"),
    "wild": pgettext_lazy("a cell holds", "wild"),
    "game": pgettext_lazy("a cell holds", "game"),
    "date": pgettext_lazy("a cell holds", "date"),
    "rules": pgettext_lazy("a cell holds", "rules"),
    "note": pgettext_lazy("a cell holds", "note"),
    "passed": pgettext_lazy("a cell holds", "passed over"),
}
# Any other role is shown as a note.
_SHOWN_AS: dict[Role | None, str] = {
    **{role: word for word, role in ROLES.items() if word in _LEGEND},
    None: "passed",
    Role.DEALER: "name",
    Role.START: "total",
    Role.JOINED: "hand",
    Role.LEFT: "hand",
}
_OPTIONS = {
    "name": pgettext_lazy("a row or column holds", "Names"),
    "score": pgettext_lazy("a row or column holds", "Scores"),
    "total": pgettext_lazy("a row or column holds", "Totals"),
    "hand": pgettext_lazy("a row or column holds", "Hands"),
    "wild": pgettext_lazy("a row or column holds", "Wilds"),
    "dealer": pgettext_lazy("a row or column holds", "Dealers"),
    "game": pgettext_lazy("a row or column holds", "Games"),
    "date": pgettext_lazy("a row or column holds", "Dates"),
    "rules": pgettext_lazy("a row or column holds", "Rules"),
    "title": pgettext_lazy("a row or column holds", "Titles"),
    "note": pgettext_lazy("a row or column holds", "Notes"),
    "passed": pgettext_lazy("a row or column holds", "Pass over"),
}

GridPart = tuple[Grid, int, int]  # a worksheet, and the first row and column to show


def grid_parts(reading: Reading) -> list[GridPart]:
    """Return every worksheet cut into parts that are small enough to show."""
    return [
        (grid, top, left)
        for grid in reading.grids
        for top in range(0, len(grid.written), _ROWS)
        for left in range(0, len(grid.written[0]), _COLUMNS)
    ]


def grid_context(part: GridPart, reading: Reading) -> dict[str, Any]:
    """Return one part's cells with their roles, and the menus for its rows and columns."""
    grid, top, left = part
    rows = range(top, min(top + _ROWS, len(grid.written)))
    columns = range(left, min(left + _COLUMNS, len(grid.written[0])))
    remarks = (remark for remark in reading.remarks if remark.severity < Severity.NOTE)
    flagged = {each.cell[1:3] for each in remarks if each.cell and each.cell.prefix == grid.prefix}
    # Translated once, and not for each cell.
    words, options = ({role: str(text) for role, text in each.items()} for each in (_LEGEND, _OPTIONS))

    def line(label: str) -> dict[str, object]:
        address = grid.prefix + label
        chosen = reading.choices.roles.get(address, "")
        return {"label": label, "address": address, "chosen": chosen, "holds": options.get(chosen)}

    def cell(row: int, column: int) -> dict[str, object]:
        text = one_line(grid.written[row][column][: _CHARACTERS + 1])
        role = _SHOWN_AS.get(grid.role_at(row, column), "note") if text else ""
        text = text if len(text) <= _CHARACTERS else f"{text[:_CHARACTERS]}…"
        return {"text": text, "role": role, "holds": words.get(role), "flagged": (row, column) in flagged}

    cells = [[cell(row, column) for column in columns] for row in rows]
    used = {each["role"] for row in cells for each in row}
    across, down = [line(column_letters(at)) for at in columns], [line(str(at + 1)) for at in rows]
    return {
        "name": grid.prefix[:-1],
        "columns": across,
        "rows": list(zip(down, cells, strict=True)),
        "addresses": {each["address"] for each in across + down},
        "legend": {role: word for role, word in words.items() if role in used},
        "options": options,
    }
