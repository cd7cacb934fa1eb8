"""From what is written in a game's cells to points per hand, be they running totals or not."""

from collections.abc import Sequence

from scorekeeper.rules.deck_checks import reach
from scorekeeper.rules.house_rules import PRESETS, STANDARD

from .blocks import Block
from .cells import Entry, Mark, entry, points_in
from .columns import Column
from .findings import Faulty, Reading
from .words import Word

Hands = list[list[Entry]]  # by hand, then by player

GAPS = (Mark.EMPTY, Mark.CROSS)
_USUAL_MOST = reach(STANDARD, 1).ceilings[0]
_CONVINCING_RISES = 5


def read_points(block: Block, players: Sequence[Column], reading: Reading) -> tuple[Hands, bool]:
    """The hands that were played, and whether they were written as running totals."""
    written = [[entry(block.text(line.row, column)) for column in players] for line in block.hands]
    while written and all(value is Mark.EMPTY for value in written[-1]):
        written.pop()
    hands: Hands = [[0 if value is Mark.OUT else value for value in hand] for hand in written]
    if block.table.is_own:
        return hands, False
    steps = _differences(written, [seat_number(block, Word.START, column) or 0 for column in players])
    way = reading.choices.scores or _way_of_writing(block, players, hands, steps, reading)
    reading.found["scores"].add(way)
    hands = steps if way == "running" else hands
    _drop_hands_to_come(block, hands, reading)
    _read_gaps(block, players, hands, reading)
    _refuse_other_numbers(block, players, hands, reading)
    return hands, way == "running"


def _drop_hands_to_come(block: Block, hands: Hands, reading: Reading) -> None:
    """Templates and formulas fill them with zeros. But after a last turn, a final hand can be all zeros."""
    played = len(hands)
    while played and hands[played - 1].count(0) > 1 and set(hands[played - 1]) <= {0, Mark.EMPTY}:
        played -= 1
    options = [reading.choices.rules] if reading.choices.rules else PRESETS.values()
    if not any(rules.last_turn and rules.hands == len(block.hands) == played + 1 for rules in options):
        del hands[played:]


def seat_number(block: Block, word: Word, column: Column) -> int | None:
    row = block.seat_rows.get(word)
    return None if row is None else points_in(block.text(row, column))


def _differences(written: Hands, totals: list[int]) -> Hands:
    hands = []
    for row in written:
        hand: list[Entry] = []
        for at, value in enumerate(row):
            hand.append(value - totals[at] if isinstance(value, int) else 0 if value is Mark.OUT else value)
            totals[at] = value if isinstance(value, int) else totals[at]
        hands.append(hand)
    return hands


def _way_of_writing(
    block: Block, players: Sequence[Column], hands: Hands, steps: Hands, reading: Reading
) -> str:
    if hands == steps:
        return "per-hand"
    chosen = reading.choices
    last_turn = chosen.outs == "several" or bool(chosen.rules and chosen.rules.last_turn)
    lead = _oddities(hands, last_turn) - _oddities(steps, last_turn)
    falls = any(isinstance(value, int) and value < 0 for hand in steps for value in hand)
    if falls or abs(lead) > 1 or any(hand.count(0) > 1 for hand in hands[:-1]):
        return "running" if lead > 0 else "per-hand"
    for row in list(block.totals)[-1:]:
        totals = [points_in(block.text(row, column)) for column in players]
        for way, points in (("per-hand", hands), ("running", steps)):
            if totals == [
                sum(v for v in column if isinstance(v, int)) for column in zip(*points, strict=True)
            ]:
                return way
    cell = block.cell(block.hands[len(hands) - 1].row, players[0])
    reading.ask("These could be each hand’s points, or running totals.", cell, "scores")
    rises = sum(a != b != 0 for pair in zip(hands, steps, strict=True) for a, b in zip(*pair, strict=True))
    return "running" if lead > 0 or (lead == 0 and rises >= _CONVINCING_RISES) else "per-hand"


def _oddities(hands: Hands, last_turn: bool) -> int:
    """How much of this the rules make unlikely."""
    unlikely = sum(
        not 0 <= value <= _USUAL_MOST for hand in hands for value in hand if isinstance(value, int)
    )
    outs = [(0 in hand) if last_turn else hand.count(0) for hand in hands if _only_gap(hand) is None]
    return unlikely + sum(count != 1 for count in outs)


def _only_gap(hand: list[Entry]) -> int | None:
    """Where a hand with nobody out has its one empty cell."""
    gaps = [at for at, value in enumerate(hand) if value in GAPS]
    return gaps[0] if len(gaps) == 1 and 0 not in hand else None


def _read_gaps(block: Block, players: Sequence[Column], hands: Hands, reading: Reading) -> None:
    gaps = {hand: at for hand, values in enumerate(hands) if (at := _only_gap(values)) is not None}
    way = reading.choices.blanks
    if not way and len(gaps) > 1 and not any(0 in hand for hand in hands):
        way, (hand, at) = "out", next(iter(gaps.items()))
        text = f"Nobody scores 0, and {len(gaps)} hands have one cell with no score. Did that player go out?"
        reading.ask(text, block.cell(block.hands[hand].row, players[at]), "blanks")
    if gaps:
        reading.found["blanks"].add(way or "missing")
    for hand, at in gaps.items() if way == "out" else ():
        hands[hand][at] = 0


def _refuse_other_numbers(block: Block, players: Sequence[Column], hands: Hands, reading: Reading) -> None:
    """A table in which nobody ever goes out is hardly a game, unless its labels or the user say so."""
    points = [value for hand in hands for value in hand if isinstance(value, int)]
    if not points or 0 in points or reading.choices.scores:
        return
    cell = block.cell(block.hands[0].row, players[0])
    if 2 * sum(value > _USUAL_MOST for value in points) > len(points):
        text = "These look like the final totals of whole games. Kings needs the score of every hand."
        raise Faulty(text, cell, "scores")
    if not block.hands[0].label.rank:
        raise Faulty("No hand is labelled and nobody goes out, so these may not be scores.", cell, "scores")
