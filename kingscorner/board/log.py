"""The latest turns, card by card, for the board to play back and to list."""

from typing import Any

from kingscorner.match import PERSON
from kingscorner.rules import Card, Game, Move, Table
from kingscorner.rules.cards import card_names

ROUNDS = 2
FACE_DOWN = ""

Step = dict[str, Any]


def recent_turns(game: Game) -> list[dict[str, Any]]:
    """Return the last two rounds and the turn in progress, each turn as its number, seat and steps."""
    dealt = game.tables[0]
    turns: list[tuple[int, list[Step]]] = [
        (dealt.turn, [_draw_step(dealt, dealt.turn)] if dealt.draw_first else [])
    ]
    for action, before, after in zip(game.actions, game.tables, game.tables[1:], strict=False):
        if action:
            turns[-1][1].append(move_step(before, action))
            continue
        if not after.over:
            turns.append((after.turn, []))
        if before.stock:
            seat, steps = turns[-1 if after.draw_first else -2]
            steps.append(_draw_step(after, seat))
    numbered = [
        {"number": number, "seat": seat, "steps": steps} for number, (seat, steps) in enumerate(turns)
    ]
    return numbered[-(ROUNDS * game.options.players + 1) :]


def move_step(before: Table, move: Move) -> Step:
    """Return a move as a step: where from, where to, and the cards carried."""
    source = "hand" if isinstance(move.source, Card) else move.source
    return {"from": source, "to": move.target, "cards": card_names(before.view().cards_moved(move))}


def _draw_step(after: Table, seat: int) -> Step:
    """Return the step in which this seat drew its last card. Only the person's is named."""
    return {
        "from": "stock",
        "to": "hand",
        "cards": [str(after.hands[seat][-1]) if seat == PERSON else FACE_DOWN],
    }
