"""A game as the rows of a score sheet. CSV and XLSX share this layout, and the reader knows it."""

from collections.abc import Iterator
from datetime import date
from enum import Enum, auto

from scorekeeper.rules.sheet import Sheet

from .cell_text import write_adjustments, write_breaks, write_rules
from .records import GameRecord

ExportValue = str | int | date | None


class RowKind(Enum):
    """What a row holds, which decides how XLSX styles it."""

    DETAIL = auto()
    NAMES = auto()
    SCORES = auto()
    TOTALS = auto()


ExportRow = tuple[RowKind, list[ExportValue]]


def rows_of(record: GameRecord) -> Iterator[ExportRow]:
    """Yield a game's rows: its details, names, hands and totals, and then an empty row."""
    sheet = record.sheet
    for label, value in _details(record).items():
        if value:
            yield RowKind.DETAIL, [label, value]
    yield RowKind.NAMES, ["Hand", "Wild", "Dealer", *(seat.name for seat in sheet.seats)]
    if not sheet.totals_only:
        yield from _seat_row("Starting points", [sheet.start(seat) or None for seat in sheet.seats])
        yield from ((RowKind.SCORES, _hand_row(sheet, hand)) for hand in range(1, max(sheet.dealers) + 1))
    yield RowKind.TOTALS, ["Total", None, None, *(sheet.total(seat) for seat in sheet.seats)]
    yield from _seat_row(
        "Joined at hand", [seat.first_hand if seat.first_hand > 1 else None for seat in sheet.seats]
    )
    yield from _seat_row("Left after hand", [seat.last_hand for seat in sheet.seats])
    yield from _seat_row(
        "Starts level", ["yes" if seat.starting_points is None else None for seat in sheet.seats]
    )
    yield from _seat_row("Missed hands", [write_breaks(seat.breaks) or None for seat in sheet.seats])
    yield from _seat_row(
        "Bonus or penalty by hand", [write_adjustments(sheet, seat) or None for seat in sheet.seats]
    )
    winner = sheet.tie_winner
    yield from _seat_row("Won the tie-break", ["yes" if seat == winner else None for seat in sheet.seats])
    yield RowKind.DETAIL, []


def _details(record: GameRecord) -> dict[str, ExportValue]:
    """Return the captions and values that stand above a game's names."""
    unfinished = "Stopped" if record.stopped else "In progress"
    finished = "Finished early" if record.sheet.finished_early else None
    rules, rules_text = record.sheet.rules, write_rules(record.sheet.rules)
    return {
        "Title": record.title,
        "Date": record.played_on,
        "Rules": rules_text,
        "Rules name": rules.saved_as,
        "Based on": rules.preset if rules.preset != rules_text else None,
        "Status": finished if record.sheet.finished else unfinished,
        "Deleted": "yes" if record.deleted else None,
        "In statistics": "no" if record.left_out else None,
        "Note": record.note,
        "Game ID": str(record.uid),  # last: above the names, it marks the table as ours
    }


def _hand_row(sheet: Sheet, hand: int) -> list[ExportValue]:
    wild = sheet.rules.wild(hand)
    dealer = sheet.dealer(hand).name if hand in sheet.dealers else None
    return [
        hand,
        int(wild) if wild.isdigit() else wild,
        dealer,
        *(sheet.points(hand, seat) for seat in sheet.seats),
    ]


def _seat_row(caption: str, values: list[ExportValue]) -> Iterator[ExportRow]:
    """Yield a row with a value under each name, unless none has one."""
    if any(values):
        yield RowKind.DETAIL, [caption, None, None, *values]
