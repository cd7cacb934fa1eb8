"""Putting a game's hands in order."""

from scorekeeper.rules.house_rules import MAX_HANDS

from .blocks import Block, Line
from .cells import is_score
from .findings import Faulty, Reading
from .hand_labels import Label


def put_in_order(block: Block, reading: Reading) -> None:
    """Numbered rows may have been sorted any way, but none may be missing or there twice."""
    if len(block.hands) > MAX_HANDS:
        text = f"A game has at most {MAX_HANDS} hands. Start each game with its own row of names."
        raise Faulty(text, block.label_cell(block.hands[MAX_HANDS].row))
    numbers = [line.label.number or 0 for line in block.hands]
    if numbers != sorted(numbers) and sorted(numbers) == list(range(1, len(numbers) + 1)):
        # Bare numbers that count down could be Countdown's wilds.
        if is_score(block.label_cell(block.hands[0].row).text) and not block.hands[0].label.wild:
            text = f"The hands start at {numbers[0]}. They were put in order, with hand 1 first."
            reading.warn(text, block.label_cell(block.hands[0].row))
        block.hands.sort(key=lambda line: line.label.number or 0)
        block.totals = dict.fromkeys(block.totals, 0)
    if numbers == list(range(3, 14))[: len(numbers)] and len(numbers) > 2:
        # Five Crowns and Three Thirteen name each hand by its deal, which is also its wild.
        block.hands[:] = [Line(line.row, Label(wild=line.label.rank)) for line in block.hands]
    for hand, line in enumerate(block.hands, start=1):
        if line.label.number not in (None, hand):
            text = f"This is hand {line.label.number}, where hand {hand} should be."
            raise Faulty(text, block.label_cell(line.row))
