from .change import Change
from .game import Game, Hand, Score, Seat
from .group import Group, Link, Player
from .saved_rules import SavedRules

__all__ = ["Change", "Game", "Group", "Hand", "Link", "Player", "SavedRules", "Score", "Seat"]
