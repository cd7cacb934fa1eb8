from . import events, files, game, guide, history

urlpatterns = [
    *game.urlpatterns,
    *events.urlpatterns,
    *history.urlpatterns,
    *files.urlpatterns,
    *guide.urlpatterns,
]
