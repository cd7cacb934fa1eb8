from datetime import datetime

from .models import SavedGame


def prune_games(before: datetime) -> int:
    """Deletes the games with no move or deal since `before`, and says how many there were."""
    deleted, _ = SavedGame.objects.filter(touched__lt=before).delete()
    return deleted
