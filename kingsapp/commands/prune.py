from argparse import ArgumentParser, Namespace
from datetime import datetime, timedelta

from django.core.management import CommandError
from django.db import transaction
from django.utils import timezone

from kingsapp.database.upgrading import prepare_database
from kingsapp.limits.counting import forget_old_counts
from kingscorner.pruning import prune_games
from scorekeeper.actions.erasing import purge_leftovers
from scorekeeper.models import Group

_MOST_DAYS = 36_500


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--days", type=int, default=30, help="how long counts as abandoned (default: 30)")


def run(options: Namespace) -> None:
    if not 0 <= options.days <= _MOST_DAYS:
        raise CommandError(f"--days must be from 0 to {_MOST_DAYS}.")
    prepare_database()
    before = timezone.now() - timedelta(days=options.days)
    print(f"Kings Corner games removed: {prune_games(before)}")
    print(f"Empty groups removed: {prune_groups(before)}")
    forget_old_counts()
    purge_leftovers()


def prune_groups(before: datetime) -> int:
    """A group with any game is kept, even a deleted game, and so is the home group."""
    empty = Group.objects.filter(games=None, is_home=False, created_at__lt=before)
    removed = 0
    for pk in list(empty.values_list("pk", flat=True)):
        with transaction.atomic():
            # Looked at again under its lock, because someone may be starting its first game.
            Group.objects.select_for_update().filter(pk=pk).first()
            removed += bool(empty.filter(pk=pk).delete()[0])
    return removed
