from django.urls import path

from scorekeeper.views import game_rules, rule_sets

from .prefixes import GAME, GROUP

urlpatterns = [
    path(GROUP + "house-rules/", rule_sets.rule_sets, name="rule_sets"),
    path(GROUP + "house-rules/new/", rule_sets.edit, name="new_rule_set"),
    path(GROUP + "house-rules/<id:set_id>/", rule_sets.edit, name="rule_set"),
    path(GROUP + "house-rules/<id:set_id>/delete/", rule_sets.delete, name="delete_rule_set"),
    path(GAME + "house-rules/", game_rules.game_rules, name="game_rules"),
]
