"""Who played a game, for which hands, and who dealt."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.files.breaks_text import read_breaks
from scorekeeper.files.limits import MAX_SEATS
from scorekeeper.rules.house_rules import MAX_PLAYERS, MIN_PLAYERS
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Seat, Sheet

from .blocks import Block
from .cells import Entry, Mark, fold, points_in, visible
from .columns import Column
from .findings import Faulty, Reading, quoted
from .points import GAPS, Hands, seat_number
from .words import SEAT_NOTES, Word


def name_players(block: Block, reading: Reading) -> dict[Column, str]:
    """The columns that have scores in this game, with the names to store them under."""
    players: dict[Column, str] = {}
    taken = set()
    for column in block.players:
        if not (block.table.is_own or any(block.text(line.row, column) for line in block.hands)):
            continue
        try:
            name = reading.name_for(column.name)
        except Refused as refusal:
            raise Faulty(str(refusal), block.cell(block.table.header, column)) from None
        if name_key(name) in taken:
            raise Faulty(f"Two players here are both {quoted(name)}.", block.cell(block.table.header, column))
        if name:
            players[column] = name
            taken.add(name_key(name))
    if len(players) > MAX_SEATS:
        text = f"A hand has room for {MAX_PLAYERS} players at most, and this table has {len(players)}."
        raise Faulty(text, block.cell(block.table.header, block.players[-1]))
    if len(players) < MIN_PLAYERS:
        raise Faulty("A game needs the scores of two players or more.", block.label_cell(block.hands[0].row))
    return players


def read_seats(
    block: Block, players: dict[Column, str], hands: Hands, is_running: bool, reading: Reading
) -> list[Seat]:
    """A late joiner's first running total is mended in `hands`."""
    seats = [_stated_seat(block, number, *player) for number, player in enumerate(players.items(), start=1)]
    if block.table.is_own:
        return seats
    columns, level = list(players), set()
    seats = [_with_absences(seat, [hand[at] for hand in hands]) for at, seat in enumerate(seats)]
    for at in sorted(range(len(seats)), key=lambda at: seats[at].first_hand):
        seat, column = seats[at], columns[at]
        if 1 < seat.first_hand <= len(hands) and seat_number(block, Word.START, column) is None:
            highest = _highest_total(seats, hands, seat.first_hand - 1)
            points = _joining_points(block, column, seat, hands, highest, is_running)
            seats[at] = seat = replace(seat, starting_points=points)
            level |= {at} if points == highest else set()
            text = f"{seat.name} was read as joining at hand {seat.first_hand}, on {seat.starting_points}."
            reading.warn(text, block.cell(block.hands[0].row, column))
        if seat.last_hand and seat.last_hand < len(hands) and Word.LEFT not in block.seat_rows:
            text = f"{seat.name} was read as leaving after hand {seat.last_hand}, and so cannot win."
            reading.warn(text, block.cell(block.hands[seat.last_hand].row, column))
    return [replace(seat, starting_points=None) if at in level else seat for at, seat in enumerate(seats)]


def _stated_seat(block: Block, number: int, column: Column, name: str) -> Seat:
    first, last, start = (seat_number(block, word, column) for word in (Word.JOINED, Word.LEFT, Word.START))
    notes = {word: block.cell(row, column) for word, row in block.seat_rows.items() if word in SEAT_NOTES}
    is_level = (first or 1) > 1 and Word.LEVEL in notes and fold(notes[Word.LEVEL].text) == "yes"
    try:
        breaks = read_breaks(notes[Word.MISSED].text) if Word.MISSED in notes else ()
    except ValueError as error:
        raise Faulty(str(error), notes[Word.MISSED]) from None
    points = None if is_level else start or 0
    return Seat(number, name, first_hand=first or 1, last_hand=last, starting_points=points, breaks=breaks)


def _with_absences(seat: Seat, entries: list[Entry]) -> Seat:
    before, after = _hands_away(entries), _hands_away(entries[::-1])
    if before == len(entries):
        return seat
    last_hand = seat.last_hand or (len(entries) - after if after else None)
    return replace(seat, first_hand=max(seat.first_hand, before + 1), last_hand=last_hand)


def _hands_away(entries: list[Entry]) -> int:
    """One empty cell is more likely a forgotten score than a player who was not there."""
    count = next((at for at, value in enumerate(entries) if value not in (*GAPS, Mark.AWAY)), len(entries))
    return count if count > 1 or entries[0] is Mark.AWAY else 0


def _highest_total(seats: list[Seat], hands: Hands, hand: int) -> int:
    present = [(at, seat) for at, seat in enumerate(seats) if seat.plays(hand)]
    return max(((seat.starting_points or 0) + _sum(hands[:hand], at) for at, seat in present), default=0)


def _joining_points(
    block: Block, column: Column, seat: Seat, hands: Hands, highest: int, is_running: bool
) -> int:
    """What the written total implies, or else the highest total at the table, as the rules have it."""
    at, before = seat.number - 1, seat.first_hand - 1
    if is_running:
        first = hands[before][at]
        if not isinstance(first, int) or first < highest:
            return 0
        hands[before][at] = first - highest
        return highest
    for row in list(block.totals)[-1:]:
        if (spare := (points_in(block.text(row, column)) or -1) - _sum(hands, at)) >= 0:
            return spare
    return highest


def _sum(hands: Hands, at: int) -> int:
    return sum(value for hand in hands if isinstance(value := hand[at], int))


def read_dealers(block: Block, players: Sequence[Column], sheet: Sheet, reading: Reading) -> dict[int, int]:
    """Those that the sheet names, by hand."""
    dealers = {}
    for column in block.having(Word.DEALER)[:1]:
        names = [name_key(player.name) for player in players]
        for hand, line in zip(sheet.hands, block.hands, strict=False):
            text = block.text(line.row, column)
            if number := text and _seat_called(name_key(visible(text)), names):
                dealers[hand] = number
            elif fold(text):
                problem = f"{quoted(text)} is not one of the players, so the deal passes on as usual."
                reading.warn(problem, block.cell(line.row, column))
    return dealers


def _seat_called(key: str, names: list[str]) -> int | None:
    """An initial will do, if only one name starts with it."""
    if key in names:
        return names.index(key) + 1
    starting = [
        number for number, name in enumerate(names, start=1) if key and name.startswith(key.rstrip("."))
    ]
    return starting[0] if len(starting) == 1 else None
