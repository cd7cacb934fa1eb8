from django.urls import path

from scorekeeper.views import events

from .prefixes import GAME, GROUP

urlpatterns = [
    path(GROUP + "events/", events.group_events, name="group_events"),
    path(GAME + "events/", events.game_events, name="game_events"),
]
