"""The computer players. Each is given a view and a source of randomness, and returns one whole turn."""

from collections.abc import Callable, Mapping
from random import Random

from kingscorner.rules import Game, Move, View

from .easy import easy
from .expert import expert
from .sharp import sharp
from .smart import smart

Player = Callable[[View, Random], list[Move]]

LEVELS: Mapping[str, Player] = {"easy": easy, "smart": smart, "sharp": sharp, "expert": expert}


def take_turn(game: Game, player: Player, rng: Random) -> Game:
    """Return the game after `player` has made its moves and, unless it went out, ended its turn."""
    for move in player(game.view, rng):
        game = game.act(move)
    return game if game.table.over else game.act(None)
