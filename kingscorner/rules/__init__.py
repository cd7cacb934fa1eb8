"""The rules of Kings Corner, in plain Python. Every value is immutable, and randomness is passed in."""

from .cards import DECK, Card, penalty
from .game import Game, Options
from .moves import CORNERS, PILES, SIDES, IllegalMove, Move, View, legal_moves
from .table import Table

__all__ = [
    "CORNERS",
    "DECK",
    "PILES",
    "SIDES",
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "Options",
    "Table",
    "View",
    "legal_moves",
    "penalty",
]
