"""Taking an import back. Nothing is erased: its games go among the deleted ones, and can be restored."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from scorekeeper.log.entries import Kind, log_entry
from scorekeeper.models import Change, Game, Group, Import
from scorekeeper.models.change import IDLE

from .groups import lock_group
from .saved_rules import delete_rules
from .seasons import delete_season
from .updating import put_back

_TAKEN_BACK = log_entry(Kind.IMPORT_TAKEN_BACK)


@transaction.atomic
def take_back_import(source: Import, *, changed_too: bool = False) -> list[Game]:
    """Delete the games that an import added, and give those that it updated their old values. Safe to repeat.

    A game that somebody has changed since stays as it is, unless `changed_too`. Returns those that stay.
    """
    group, now = lock_group(source.group), timezone.now()
    if not group.imports.filter(pk=source.pk, taken_back_at=None).update(taken_back_at=now, request_key=""):
        return []
    games = group.games.filter(import_entries__source=source)
    list(games.select_for_update(no_key=True, of=["self"]).values_list("pk"))  # saves under way finish first
    kept = [] if changed_too else list(changed_since(source))
    entries, key = source.entries.exclude(game__in=kept), f"{source.uid.hex}:back"
    for entry in entries.exclude(before__isnull=True).select_related("game"):
        put_back(entry.game, key, entry.before, _TAKEN_BACK)
    added = group.games.filter(pk__in=entries.filter(before__isnull=True).values("game"), deleted_at=None)
    Change.objects.bulk_create(
        Change(game_id=game, request_key=key, status=Change.Status.NOTED, entry=_TAKEN_BACK)
        for game in added.values_list("pk", flat=True)
    )
    added.update(deleted_at=now, changed_at=now, revision=F("revision") + 1)
    _remove_extras(group, source.extras)
    return kept


def changed_since(source: Import) -> QuerySet[Game]:
    """Return the import's games that somebody has changed since, apart from added ones that are deleted."""
    undone = source.group.imports.exclude(taken_back_at=None).values_list("uid", flat=True)
    own = {uid.hex for uid in (source.uid, *undone)}
    changes = Change.objects.filter(game__import_entries__source=source, made_at__gte=source.made_at)
    logged = changes.exclude(IDLE).values_list("game", "request_key")
    entries = source.entries.filter(
        game__in={game for game, key in logged if key.partition(":")[0] not in own}
    )
    entries = entries.exclude(before__isnull=True, game__deleted_at__isnull=False)
    return Game.objects.filter(pk__in=entries.values("game")).order_by("played_on", "pk")


def taken_back_games(group: Group) -> QuerySet[Game]:
    """Return the games that are deleted only because the import that added them was taken back."""
    return group.games.filter(
        import_entries__before__isnull=True, deleted_at=F("import_entries__source__taken_back_at")
    )


def _remove_extras(group: Group, extras: dict[str, Any]) -> None:
    """Hide the import's players who now have no game, and remove whatever else it added that is unchanged."""
    in_games = group.games.filter(deleted_at=None).values("seats__player")
    group.players.filter(name_key__in=extras["players"]).exclude(pk__in=in_games).update(hidden=True)
    group.name_matches.filter(name_key__in=extras["matches"]).delete()
    for saved in group.saved_rules.filter(name__in=list(extras["rule_sets"])):
        if saved.rules == extras["rule_sets"][saved.name]:
            delete_rules(saved)
    for season in group.seasons.all():
        if list(map(str, season.span)) in extras["seasons"]:
            delete_season(season)
    if (usual := extras.get("usual_rules")) and not group.games.filter(deleted_at=None).exists():
        Group.objects.filter(pk=group.pk).update(rules_name=usual)
