from .change import Change
from .game import Game, Hand, Score, Seat
from .group import Group, Link, Player

__all__ = ["Change", "Game", "Group", "Hand", "Link", "Player", "Score", "Seat"]
