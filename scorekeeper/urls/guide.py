from django.urls import path

from scorekeeper.views.guide import pages
from scorekeeper.views.guide.topic import in_game, without_game

from .prefixes import GAME

urlpatterns = [
    path("rules/", without_game(pages.guide), name="guide"),
    path("rules/wilds/", without_game(pages.wilds), name="wilds"),
    path("rules/counter/", without_game(pages.counter), name="counter"),
    path("rules/meld/", without_game(pages.meld), name="meld"),
    path(GAME + "rules/", in_game(pages.guide), name="game_guide"),
    path(GAME + "rules/counter/", in_game(pages.counter), name="game_counter"),
    path(GAME + "rules/meld/", in_game(pages.meld), name="game_meld"),
]
