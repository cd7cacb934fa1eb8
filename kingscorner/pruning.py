from datetime import datetime

from django.utils import timezone

from .models import KEY_LIFE, SavedGame


def prune_games(before: datetime) -> int:
    """Remove the games with no move or deal since `before`, and return how many there were.

    A record outlives its game for as long as a browser can still hold its key.
    """
    abandoned = SavedGame.objects.filter(touched__lt=before)
    removed = abandoned.exclude(state={}).update(state={})
    (abandoned.filter(record__isnull=True) | abandoned.filter(touched__lt=timezone.now() - KEY_LIFE)).delete()
    return removed
