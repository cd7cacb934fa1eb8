"""Seeded games between computer players, shared by the Kings Corner benchmarks."""

from collections.abc import Sequence
from random import Random

from kingscorner.players import Player, take_turn
from kingscorner.rules import Game, Options
from kingscorner.rules.game import shuffled


def play_game(
    players: Sequence[Player], seed: str, target: int | None = None, draw_first: bool = False
) -> Game:
    """The seed alone settles the deals, whoever sits where and however they play."""
    decks, choices = Random(f"decks {seed}"), Random(f"choices {seed}")
    game = Game.deal(Options(len(players), target, draw_first), shuffled(decks))
    while not game.winners:
        if game.table.over:
            game = game.next_hand(shuffled(decks))
        game = take_turn(game, players[game.table.turn], choices)
    return game


def seated(player: Player, seat: int, rival: Player, players: int) -> list[Player]:
    return [player if place == seat else rival for place in range(players)]


def share_of_win(game: Game, seat: int) -> float:
    return (seat in game.winners) / len(game.winners)
