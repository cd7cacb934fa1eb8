"""What is allowed on a home-made sheet, but may be a slip."""

from collections.abc import Sequence

from scorekeeper.rules.deck_checks import doubts, reach
from scorekeeper.rules.sheet import Seat, Sheet

from .blocks import Block
from .cells import fold, points_in
from .checks import last_scored
from .columns import Column
from .findings import Reading, quoted
from .words import Word

_PATTERN_HANDS = 7  # fewer could be chance


def check_totals(block: Block, columns: Sequence[Column], sheet: Sheet, reading: Reading) -> None:
    """The hands are believed, and the totals are checked against them."""
    running = {column.follows: column for column in block.having(Word.TOTAL)}
    for seat, column in zip(sheet.seats, columns, strict=True):
        # A total that stands above every hand is the game's.
        written = [(row, column, hands or len(block.hands)) for row, hands in block.totals.items()]
        if totals := running.get(column.at):
            written += [(line.row, totals, hand) for hand, line in enumerate(block.hands, start=1)]
            written += [(row, totals, len(block.hands)) for row in list(block.totals)[-1:]]
        _check_totals_of(seat, sorted(written, key=lambda total: total[2]), block, sheet, reading)


def _check_totals_of(
    seat: Seat, written: list[tuple[int, Column, int]], block: Block, sheet: Sheet, reading: Reading
) -> None:
    carried = 0  # one slip in adding up shows in every total after it
    for row, column, hands in written:
        text, total = block.text(row, column), sheet.total(seat, min(hands, sheet.rules.hands))
        points = points_in(text)
        if points is None and fold(text) and not text.startswith("="):
            problem = (
                f"{seat.name}’s total is {quoted(text)}, which is no number. The hands add up to {total}."
            )
            reading.warn(problem, block.cell(row, column))
        elif points is not None and points - total not in (0, carried) and (points or row in block.totals):
            carried = points - total
            problem = f"{seat.name}’s total is written as {points}, but the hands add up to {total}."
            reading.warn(f"{problem} The hands were kept.", block.cell(row, column))


def point_out_oddities(block: Block, columns: Sequence[Column], sheet: Sheet, reading: Reading) -> None:
    for seat, column in zip(sheet.seats, columns, strict=True):
        if pattern := _pattern_of(seat, sheet):
            text = f"{quoted(seat.name)} has {pattern} in every hand. If this is no player, clear the name."
            reading.warn(text, block.cell(block.table.header, column))
    for hand, line in enumerate(block.hands[: last_scored(sheet)], start=1):
        possible = reach(sheet.rules, hand, len(sheet.playing(hand)))
        for seat, column in zip(sheet.seats, columns, strict=True):
            points = sheet.points(hand, seat)
            if points is None and seat.plays(hand):
                text = f"{seat.name} has no score in hand {hand}, so the game is unfinished."
                reading.warn(text, block.cell(line.row, column), "blanks")
            elif points and not possible.allows(points):
                reading.warn(f"Hand {hand}: {doubts(sheet, hand, [seat])[0]}", block.cell(line.row, column))
        if sheet.is_stuck(hand):
            text = f"Nobody has 0 in hand {hand}, so it was read as a stuck hand."
            reading.warn(text, block.label_cell(line.row))


def _pattern_of(seat: Seat, sheet: Sheet) -> str:
    """What gives away a column of stakes or sums that has a heading like a name."""
    hands = range(1, sheet.hands_played + 1)
    if len(hands) < _PATTERN_HANDS or len(sheet.seats) < 3 or not all(sheet.points(h, seat) for h in hands):
        return ""
    if len({sheet.points(hand, seat) for hand in hands}) == 1:
        return "the same score"
    rows = ((sheet.points(h, seat), [sheet.points(h, other) or 0 for other in sheet.seats]) for h in hands)
    return "the sum of the others" if all(2 * (own or 0) == sum(row) for own, row in rows) else ""
