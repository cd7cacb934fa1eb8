from django.urls import path

from scorekeeper.views import guide

from .prefixes import GAME

urlpatterns = [
    path("rules/", guide.without_game, name="guide"),
    path("rules/wilds/", guide.without_game, name="wilds"),
    path("rules/counter/", guide.without_game, name="counter"),
    path("rules/meld/", guide.without_game, name="meld"),
    path(GAME + "rules/", guide.in_game, name="game_guide"),
    path(GAME + "rules/counter/", guide.in_game, name="game_counter"),
    path(GAME + "rules/meld/", guide.in_game, name="game_meld"),
]
