"""One game, from its block of cells to a record."""

from scorekeeper.files.record import GameRecord
from scorekeeper.rules.entry import count_cards
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Score, Seat, Sheet

from .blocks import Block
from .cells import Mark
from .checks import Breach, breaches, score, score_key, with_dealers
from .columns import Column
from .details import choose_day, read_details
from .findings import Cell, Faulty, Reading, quoted
from .game_rules import choose_rules
from .hand_order import put_in_order
from .identity import uid_from_content
from .points import Hands, read_points
from .seats import name_players, read_dealers, read_seats
from .second_look import check_totals, point_out_oddities


def read_game(block: Block, around: range, reading: Reading) -> GameRecord | None:
    """None for a table that nobody has filled in. Raises Faulty."""
    put_in_order(block, reading)
    players = name_players(block, reading)
    columns = list(players)
    hands, is_running = read_points(block, columns, reading)
    if not hands and not block.table.is_own:
        return None
    details = read_details(block, around, reading)
    seats = read_seats(block, players, hands, is_running, reading)
    rules = choose_rules(block, hands, seats, details, reading)
    sheet = Sheet(rules, tuple(seats), {}, _scores(block, columns, seats, hands, rules, is_running, reading))
    if found := breaches(sheet):
        for breach in found:
            choice = "" if block.table.is_own else breach.choice
            reading.fault(breach.text, _cell_of(breach, block, columns), choice)
        raise Faulty
    sheet = with_dealers(sheet, read_dealers(block, columns, sheet, reading))
    check_totals(block, columns, sheet, reading)
    if not block.table.is_own:
        point_out_oddities(block, columns, sheet, reading)
    return GameRecord(
        uid=details.uid or uid_from_content(sheet, [column.name for column in columns], details.written_day),
        sheet=sheet,
        played_on=choose_day(details, reading),
        title=details.title,
        note=details.note,
        stopped=not (sheet.finished or details.in_progress),
        from_paper=not details.uid,
    )


def _scores(
    block: Block,
    columns: list[Column],
    seats: list[Seat],
    hands: Hands,
    rules: HouseRules,
    is_running: bool,
    reading: Reading,
) -> dict[tuple[int, int], Score]:
    scores, faults = {}, len(reading.remarks)
    for hand, (line, values) in enumerate(zip(block.hands, hands, strict=False), start=1):
        for seat, column, value in zip(seats, columns, values, strict=True):
            if isinstance(value, int) and value >= 0:
                scores[score_key(hand, seat.number)] = score(value)
            elif isinstance(value, int):
                text = f"{seat.name}’s running total falls by {-value} in hand {hand}."
                reading.fault(text, block.cell(line.row, column), "scores")
            elif value is Mark.TEXT:
                cell = block.cell(line.row, column)
                if cards := None if is_running else _cards(cell.text, rules, hand):
                    scores[hand, seat.number] = cards
                else:
                    reading.fault(f"{seat.name} has {quoted(cell.text)} in hand {hand}. {_why(cell)}", cell)
    if len(reading.remarks) > faults:
        raise Faulty
    return scores


def _cards(text: str, rules: HouseRules, hand: int) -> Score | None:
    """ "Q 7 joker". Without a letter in it, "3,5" could as well be a decimal."""
    try:
        return count_cards(text, rules, hand) if any(map(str.isalpha, text)) else None
    except Refused:
        return None


def _why(cell: Cell) -> str:
    if cell.text.startswith("="):
        return "This formula was saved without its result."
    return "A score is a whole number from 0 up, a dash or “out”."


def _cell_of(breach: Breach, block: Block, columns: list[Column]) -> Cell:
    if breach.seat is None:
        return block.cell(block.table.header, columns[-1])
    row = block.hands[breach.hand - 1].row if breach.hand else block.table.header
    return block.cell(row, columns[breach.seat.number - 1])
