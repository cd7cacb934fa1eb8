"""Removing abandoned games."""

from datetime import datetime

from django.db.models import Q
from django.utils import timezone

from .models import COOKIE_LIFETIME, SavedGame


def prune_games(before: datetime) -> int:
    """Remove the games with no move or deal since `before`, and return how many there were.

    A record outlives its game for as long as a browser can still hold its key.
    """
    abandoned = SavedGame.objects.filter(touched__lt=before)
    removed = abandoned.exclude(state={}).update(state={})
    abandoned.filter(Q(record__isnull=True) | Q(touched__lt=timezone.now() - COOKIE_LIFETIME)).delete()
    return removed
