"""The score sheet laid out as rows and columns."""

from dataclasses import dataclass
from html import escape

from django.utils.safestring import SafeString, mark_safe

from scorekeeper.rules.labels import labels
from scorekeeper.rules.sheet import Seat, Sheet

# Characters that fit a column at 320 px, by the number of columns.
_HEADING_WIDTHS = {2: 14, 3: 10, 4: 8, 5: 7}
_NARROWEST_HEADING = 6


@dataclass(frozen=True)
class Column:
    seat: Seat
    label: str
    colour: int
    start: int
    total: int


@dataclass(frozen=True)
class Line:
    hand: int
    wild: str
    cells: SafeString


@dataclass(frozen=True)
class SheetTable:
    columns: list[Column]
    lines: list[Line]
    running_totals: bool

    @property
    def has_starting_points(self) -> bool:
        return any(column.start for column in self.columns)


def sheet_table(sheet: Sheet, running_totals: bool, game_path: str | None) -> SheetTable:
    """Scores link to their hand's form under `game_path`; without one they are only text."""
    label = labels(sheet, _HEADING_WIDTHS.get(len(sheet.seats), _NARROWEST_HEADING))
    columns = [
        Column(seat, label[seat.number], seat.colour, sheet.start(seat), sheet.total(seat))
        for seat in sheet.seats
    ]
    lines = []
    for hand in sheet.hands:
        cells = "".join(_cell(sheet, hand, seat, running_totals, game_path) for seat in sheet.seats)
        lines.append(Line(hand, sheet.rules.wild(hand), mark_safe(cells)))
    return SheetTable(columns, lines, running_totals)


def _cell(sheet: Sheet, hand: int, seat: Seat, running_totals: bool, game_path: str | None) -> str:
    """Built here for speed: every phone fetches every cell after every hand."""
    if not seat.plays(hand):
        return '<td class="absent"><span class="unseen">not playing</span></td>'
    points = sheet.points(hand, seat)
    dealt = hand <= sheet.current_hand and sheet.dealer(hand) == seat
    marks = [mark for mark, applies in (("out", points == 0), ("dealt", dealt)) if applies]
    start = f'<td data-cell="{hand}:{seat.number}" class="{" ".join(marks)}">'
    if points is None:
        return f"{start}</td>"
    shown = sheet.total(seat, hand) if running_totals else points
    said = "".join(f", {mark}" for mark in marks)
    if game_path is None:
        return f'{start}{shown}<span class="unseen">{said}</span></td>'
    name = f"{escape(seat.name)}, hand {hand}: {shown}{said}"
    return f'{start}<a href="{game_path}hands/{hand}/?view=sheet" aria-label="{name}">{shown}</a></td>'
