from .change import Change, GroupChange, Proposal
from .game import Game, Hand, Score, Seat
from .group import FormerPlayer, Group, Link, NameMatch, Player, Role
from .imports import Import, ImportedGame
from .saved_rules import SavedRules
from .season import Season

__all__ = [
    "Change",
    "FormerPlayer",
    "Game",
    "Group",
    "GroupChange",
    "Hand",
    "Import",
    "ImportedGame",
    "Link",
    "NameMatch",
    "Player",
    "Proposal",
    "Role",
    "SavedRules",
    "Score",
    "Season",
    "Seat",
]
