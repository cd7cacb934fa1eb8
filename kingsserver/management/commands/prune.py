from datetime import datetime, timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.utils import timezone

from kingscorner.actions import prune_games
from kingsserver.database.upgrading import prepare_database
from kingsserver.limits.counting import forget_old_counts
from scorekeeper.actions.erasing import purge_leftovers
from scorekeeper.models import Group

_MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "remove abandoned Kings Corner games and empty groups"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=30, help="how long counts as abandoned (default: 30)")

    def handle(self, *, days: int, **options: Any) -> None:
        if not 0 <= days <= _MOST_DAYS:
            raise CommandError(f"--days must be from 0 to {_MOST_DAYS}.")
        prepare_database()
        before = timezone.now() - timedelta(days=days)
        self.stdout.write(f"Kings Corner games removed: {prune_games(before)}")
        self.stdout.write(f"Empty groups removed: {prune_groups(before)}")
        forget_old_counts()
        purge_leftovers()


def prune_groups(before: datetime) -> int:
    """Delete the groups made before that time that have no games, and return how many.

    A deleted game counts as a game, and the home group is always kept.
    """
    empty = Group.objects.filter(games=None, is_home=False, created_at__lt=before)
    removed = 0
    for pk in list(empty.values_list("pk", flat=True)):
        with transaction.atomic():
            # Checked again under its lock, because someone may be starting its first game.
            Group.objects.select_for_update().filter(pk=pk).first()
            removed += bool(empty.filter(pk=pk).delete()[0])
    return removed
