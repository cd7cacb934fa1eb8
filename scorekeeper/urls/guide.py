from django.urls import path

from scorekeeper.views.guide import pages
from scorekeeper.views.guide.topic import for_anyone, in_game, in_group

from .prefixes import GAME, GROUP

urlpatterns = [
    path("rules/", for_anyone(pages.guide), name="guide"),
    path("rules/wilds/", for_anyone(pages.wilds), name="wilds"),
    path("rules/counter/", for_anyone(pages.counter), name="counter"),
    path("rules/meld/", for_anyone(pages.meld), name="meld"),
    path(GROUP + "rules/", in_group(pages.guide), name="group_guide"),
    path(GROUP + "rules/wilds/", in_group(pages.wilds), name="group_wilds"),
    path(GROUP + "rules/counter/", in_group(pages.counter), name="group_counter"),
    path(GROUP + "rules/meld/", in_group(pages.meld), name="group_meld"),
    path(GAME + "rules/", in_game(pages.guide), name="game_guide"),
    path(GAME + "rules/wilds/", in_game(pages.wilds), name="game_wilds"),
    path(GAME + "rules/counter/", in_game(pages.counter), name="game_counter"),
    path(GAME + "rules/meld/", in_game(pages.meld), name="game_meld"),
]
