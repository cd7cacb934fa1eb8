"""A layout as a group remembers it, for the next sheet that has the same headings.

{"<hash of headings>": {"shape": "results", "turned": false, "roles": {"5": "passed"}, "left_out": ["pot"]}}

`roles` are those that the user gave, by column from 0. `left_out` has the names that were no players.
"""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from ..cells import normalize
from ..choices import ROLES
from ..grid.grid import Grid
from .layout import Layout

_ROWS_SEARCHED = 20


def recall(grid: Grid, layouts: Mapping[str, Any]) -> dict[str, Any] | None:
    """Return what is remembered about a row of headings near the top of this grid, or None."""
    found = (layouts.get(_key(grid.written_row(at))) for at in range(_ROWS_SEARCHED) if layouts)
    return next((each for each in found if each and each["turned"] == grid.is_turned), None)


def describe(grid: Grid, layout: Layout, left_out: list[str]) -> dict[str, Any]:
    """Return what to remember of a layout, by its headings. Without headings there is nothing."""
    headings = grid.written_row(layout.heading)
    if layout.is_export or not any(headings):
        return {}
    words = {role: word for word, role in ROLES.items()}
    roles = {str(at): words[role] for at, role in grid.column_roles.items()}
    described = {"shape": layout.shape, "turned": grid.is_turned, "roles": roles, "left_out": left_out}
    return {_key(headings): described}


def _key(headings: list[str]) -> str:
    return sha256(ascii("\t".join(map(normalize, headings)).rstrip()).encode()).hexdigest()[:16]
