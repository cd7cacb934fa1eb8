"""The user's own cells in the preview, marked by role. A large worksheet is shown a part at a time."""

from typing import Any

from scorekeeper.importing.cells import one_line
from scorekeeper.importing.choices import ROLES
from scorekeeper.importing.grid.grid import Grid, column_letters
from scorekeeper.importing.reading import Reading, Severity
from scorekeeper.importing.words import Role

_ROWS, _COLUMNS, _CHARACTERS = 50, 30, 60
_LEGEND: dict[Role | None, str] = {
    Role.PLAYER: "name",
    Role.SCORE: "score",
    Role.TOTAL: "total",
    Role.HAND: "hand",
    Role.WILD: "wild",
    Role.GAME: "game",
    Role.DATE: "date",
    Role.RULES: "rules",
    Role.NOTE: "note",
    Role.PASSED: "passed over",
}
_SHOWN_AS: dict[Role | None, str] = {
    **_LEGEND,
    None: "passed over",
    Role.DEALER: "name",
    Role.START: "total",
    Role.JOINED: "hand",
    Role.LEFT: "hand",
}
_OPTIONS = {role: f"{role.capitalize()}s" for role in ROLES} | {"rules": "Rules", "passed": "Pass over"}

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

    def line(label: str) -> dict[str, str]:
        address = grid.prefix + label
        return {"label": label, "address": address, "chosen": reading.choices.roles.get(address, "")}

    def cell(row: int, column: int) -> dict[str, object]:
        text = one_line(grid.written[row][column][: _CHARACTERS + 1])
        role = _SHOWN_AS.get(grid.role_at(row, column), "note") if text else ""
        text = text if len(text) <= _CHARACTERS else f"{text[:_CHARACTERS]}…"
        return {"text": text, "role": role, "flagged": (row, column) in flagged}

    cells = [[cell(row, column) for column in columns] for row in rows]
    used = {each["role"] for row in cells for each in row}
    across, down = [line(column_letters(at)) for at in columns], [line(str(at + 1)) for at in rows]
    return {
        "name": grid.prefix[:-1],
        "columns": across,
        "rows": list(zip(down, cells, strict=True)),
        "addresses": {each["address"] for each in across + down},
        "legend": [role for role in _LEGEND.values() if role in used],
        "options": _OPTIONS,
    }
