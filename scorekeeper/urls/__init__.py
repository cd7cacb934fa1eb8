from . import files, game, guide, history

urlpatterns = [*game.urlpatterns, *history.urlpatterns, *files.urlpatterns, *guide.urlpatterns]
