"""Seeded games between computer players, shared by the Kings Corner benchmarks."""

from collections.abc import Sequence
from random import Random

from kingscorner.players import Player, take_turn
from kingscorner.rules import Game, Options
from kingscorner.rules.game import shuffled_deck


def play_game(
    players: Sequence[Player], seed: str, target: int | None = None, draw_first: bool = False
) -> Game:
    """Return a game played to its end. The seed alone settles the deals, whoever sits where."""
    decks, choices = Random(f"decks {seed}"), Random(f"choices {seed}")
    game = Game.deal(Options(len(players), target, draw_first), shuffled_deck(decks))
    while not game.winners:
        if game.table.over:
            game = game.next_hand(shuffled_deck(decks))
        game = take_turn(game, players[game.table.turn], choices)
    return game


def seat_players(player: Player, seat: int, rival: Player, players: int) -> list[Player]:
    """Return the players by seat: `player` in `seat`, and `rival` in all the others."""
    return [player if place == seat else rival for place in range(players)]


def share_of_win(game: Game, seat: int) -> float:
    """Return 1 if this seat won alone, a fraction if it shared the win, and otherwise 0."""
    return (seat in game.winners) / len(game.winners)
