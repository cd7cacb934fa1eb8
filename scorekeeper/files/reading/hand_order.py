"""Putting a game's hands in order, and telling its rules from their wilds."""

from dataclasses import replace
from itertools import pairwise

from scorekeeper.rules.cards import RANKS, plural
from scorekeeper.rules.house_rules import MAX_HANDS, PRESETS, STANDARD, HouseRules

from .blocks import Block, Line
from .cells import is_score
from .findings import Faulty, Reading
from .words import Word

_UNLISTED = "Choose the rules, or start each game with its own row of names."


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
    for hand, line in enumerate(block.hands, start=1):
        if line.label.number not in (None, hand):
            text = f"This is hand {line.label.number}, where hand {hand} should be."
            raise Faulty(text, block.label_cell(line.row))


def choose_rules(block: Block, played: int, stated: HouseRules | None, reading: Reading) -> HouseRules:
    rules = stated or reading.choices.rules
    if not stated:
        reading.found.setdefault("rules", set())  # offered even if working them out fails
        rules = rules or _work_out(block, played, reading)
        reading.found["rules"].add(rules.name)
    assert rules
    if played > rules.hands:
        text = f"This is hand {rules.hands + 1}, but {rules.name} rules have {rules.hands}."
        raise Faulty(text, block.label_cell(block.hands[rules.hands].row), "rules")
    if hand := _first_misfit(block.hands[:played], rules):
        line = block.hands[hand - 1]
        text = (
            f"Under {rules.name} rules {plural(rules.wild(hand))} are wild in hand {hand}, and that stands."
        )
        reading.warn(text, block.label_cell(line.row, Word.WILD), "rules")
    return rules


def _first_misfit(lines: list[Line], rules: HouseRules) -> int | None:
    pairs = enumerate(zip(lines, rules.wilds, strict=False), start=1)
    return next((hand for hand, (line, wild) in pairs if line.label.wild not in (None, wild)), None)


def _work_out(block: Block, played: int, reading: Reading) -> HouseRules:
    lines = block.hands[:played]
    fitting = [
        rules for rules in PRESETS.values() if played <= rules.hands and not _first_misfit(lines, rules)
    ]
    if not fitting:
        return _own_order(block, played, reading)
    rules, last = fitting[0], block.label_cell(block.hands[max(played, 1) - 1].row)
    if rules.hands > STANDARD.hands:
        reading.warn(f"There are {played} hands, so this was read as a game of {rules.name}.", last, "rules")
    for shorter in fitting:
        if shorter.hands == len(block.hands) == played < rules.hands:
            text = (
                f"This ends after {played} hands. It was read as unfinished, not as a game of {shorter.name}."
            )
            reading.warn(text, last, "rules")
    return rules


def _own_order(block: Block, played: int, reading: Reading) -> HouseRules:
    """A table's own order moves one rank at a time. Any other jump is a slip, or a row that is missing."""
    wilds = tuple(line.label.wild or "" for line in block.hands)
    if not all(wilds):
        if hand := _first_misfit(block.hands, STANDARD):
            raise Faulty(
                f"This wild is out of order. {_UNLISTED}",
                block.label_cell(block.hands[hand - 1].row),
                "rules",
            )
        cell = block.label_cell(block.hands[STANDARD.hands].row)
        raise Faulty(f"There are {played} hands, and a game has {STANDARD.hands}. {_UNLISTED}", cell, "rules")
    for line, (before, wild) in zip(block.hands[1:], pairwise(wilds), strict=True):
        turns_back = wild == before and wild in (RANKS[0], RANKS[-1])
        if (RANKS.index(wild) - RANKS.index(before)) % len(RANKS) not in (
            1,
            len(RANKS) - 1,
        ) and not turns_back:
            text = (
                f"The wild goes from {plural(before)} to {plural(wild)}. Is a hand missing, or there twice?"
            )
            raise Faulty(text, block.label_cell(line.row, Word.WILD), "rules")
    text = f"The wilds run from {wilds[0]} to {wilds[-1]}, which was read as a house rule."
    reading.warn(text, block.label_cell(block.hands[0].row, Word.WILD), "rules")
    return replace(STANDARD, wilds=wilds)
