"""Easy, the level that plays at random."""

from random import Random

from kingscorner.rules import Move, View, legal_moves

STOP_CHANCE = 0.25


def easy(view: View, rng: Random) -> list[Move]:
    """Return a turn of random legal moves, with a chance of stopping before each."""
    turn: list[Move] = []
    while moves := legal_moves(view):
        must_move = not view.stock and not turn
        if not must_move and rng.random() < STOP_CHANCE:
            break
        turn.append(rng.choice(moves))
        view = view.after(turn[-1])
    return turn
