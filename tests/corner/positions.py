"""Positions for the tests: the model-labelled cases, and a short way to write others."""

import json
from pathlib import Path
from types import MappingProxyType

from kingscorner.rules import PILES, Card, Move, Table, View
from kingscorner.rules.cards import parse_cards

CASES = json.loads(Path(__file__).with_name("positions.json").read_text(encoding="utf-8"))


def cards(text):
    return parse_cards(text.split())


def piles(**named):
    return MappingProxyType({name: cards(named.get(name, "")) for name in PILES})


def view(hand, stock=10, others=(7,), **named):
    return View(cards(hand), piles(**named), stock, others)


def table(*hands, stock="", draw_first=False, **named):
    return Table(
        tuple(map(cards, hands)), piles(**named), cards(stock), draw_first=draw_first, idle=not stock
    )


def play(state, *moves):
    """Return the table after these moves, in their notation, with "end" for the end of a turn."""
    for move in moves:
        state = state.end_turn() if move == "end" else state.play(Move.parse(move))
    return state


def cards_shed(turn):
    """Return how many cards these moves play from the hand."""
    return sum(isinstance(move.source, Card) for move in turn)
