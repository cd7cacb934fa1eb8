"""A home-made game's rules: those stated or chosen, or else told from its wilds and scores."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from scorekeeper.rules.cards import RANKS, plural
from scorekeeper.rules.deck_checks import reach
from scorekeeper.rules.house_rules import MAX_PLAYERS, PRESETS, STANDARD, HouseRules
from scorekeeper.rules.sheet import Seat
from scorekeeper.rules.wording import title

from .blocks import Block, Line
from .details import Details
from .findings import Faulty, Reading
from .points import Hands
from .words import Word

_UNLISTED = "Choose the rules, or start each game with its own row of names."


def choose_rules(
    block: Block, hands: Hands, seats: Sequence[Seat], details: Details, reading: Reading
) -> HouseRules:
    rules = details.rules or reading.choices.rules or _named_cousin(block, len(hands), details.title)
    if not details.rules:
        reading.found.setdefault("rules", set())  # offered even if working them out fails
    last_turn = not block.table.is_own and _has_last_turn(block, hands, rules, reading)
    if not rules:
        players = max(sum(seat.plays(hand) for seat in seats) for hand in range(1, len(block.hands) + 1))
        rules = _work_out(block, hands, players, last_turn, reading)
        rules = _with_room(rules, players, block, reading)
    if last_turn and not rules.last_turn:
        rules = replace(rules, last_turn=True, saved_as="")
    if not details.rules:
        reading.found["rules"].add(title(rules))
    if len(hands) > rules.hands:
        text = f"This is hand {rules.hands + 1}, but a game of {title(rules)} has {rules.hands}."
        raise Faulty(text, block.label_cell(block.hands[rules.hands].row), "rules")
    if hand := _first_misfit(block.hands[: len(hands)], rules):
        text = f"In {title(rules)}, {plural(rules.wild(hand))} are wild in hand {hand}, and that stands."
        reading.warn(text, block.label_cell(block.hands[hand - 1].row, Word.WILD), "rules")
    return rules


def _named_cousin(block: Block, played: int, heading: str) -> HouseRules | None:
    """Only a cousin's name counts in a title: "Benny’s birthday" and "Quick game" say nothing of rules."""
    cousins = (rules for rules in _fitting(block, played) if rules.last_turn)
    return next((rules for rules in cousins if rules.name.lower() in heading.lower()), None)


def _has_last_turn(block: Block, hands: Hands, given: HouseRules | None, reading: Reading) -> bool:
    """Return whether zeros that share a hand should stand. One such hand alone is more likely a slip."""
    shared = [line for line, hand in zip(block.hands, hands, strict=False) if hand.count(0) > 1]
    known = [given] if given else _fitting(block, len(hands))[:1]
    if not shared or any(rules.last_turn for rules in known):
        return False
    way = reading.choices.outs or ("several" if len(shared) > 1 else "one")
    if way == "several" and not reading.choices.outs:
        text = f"Several players score 0 in {len(shared)} hands. Does going out give the others a last turn?"
        reading.ask(text, block.label_cell(shared[0].row), "outs")
    reading.found["outs"].add(way)
    return way == "several"


def _first_misfit(lines: list[Line], rules: HouseRules) -> int | None:
    pairs = enumerate(zip(lines, rules.wilds, strict=False), start=1)
    return next((hand for hand, (line, wild) in pairs if line.label.wild not in (None, wild)), None)


def _fitting(block: Block, played: int) -> list[HouseRules]:
    lines = block.hands[:played]
    return [rules for rules in PRESETS.values() if played <= rules.hands and not _first_misfit(lines, rules)]


def _work_out(block: Block, hands: Hands, players: int, last_turn: bool, reading: Reading) -> HouseRules:
    played, fitting = len(hands), _fitting(block, len(hands))
    if not fitting:
        return _own_order(block, played, reading)
    rules, last = fitting[0], block.label_cell(block.hands[max(played, 1) - 1].row)
    cousins = [each for each in fitting if each.last_turn]
    if cousins and (rules.last_turn or (last_turn and cousins[0].hands == len(block.hands))):
        rules = min(cousins, key=lambda each: (players > each.most_players, _impossible(hands, each)))
        others = " or ".join(each.name for each in cousins if each != rules)
        reading.warn(f"This was read as a game of {rules.name}. It could also be {others}.", last, "rules")
    elif rules.hands > STANDARD.hands:
        reading.warn(f"There are {played} hands, so this was read as a game of {rules.name}.", last, "rules")
    elif shorter := [each.name for each in fitting if each.hands == len(block.hands) == played < rules.hands]:
        text = f"This ends after {played} hands. It was read as unfinished, not as a game of "
        reading.warn(f"{text}{' or '.join(shorter)}.", last, "rules")
    return rules


def _impossible(hands: Hands, rules: HouseRules) -> int:
    """Return how many of the scores no cards could make under these rules."""
    return sum(
        isinstance(points, int) and not reach(rules, hand).allows(points)
        for hand, row in enumerate(hands, start=1)
        for points in row
    )


def _with_room(rules: HouseRules, players: int, block: Block, reading: Reading) -> HouseRules:
    if not rules.most_players < players <= MAX_PLAYERS:
        return rules
    text = f"There are {players} players, so this was read as a game with two decks."
    reading.warn(text, block.cell(block.table.header, block.players[-1]), "rules")
    return replace(rules, decks=2)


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
