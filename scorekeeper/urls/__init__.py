from . import events, files, game, guide, history, house_rules

urlpatterns = [
    *game.urlpatterns,
    *events.urlpatterns,
    *history.urlpatterns,
    *files.urlpatterns,
    *guide.urlpatterns,
    *house_rules.urlpatterns,
]
