"""The group's list of players."""

from django.db import IntegrityError, transaction
from django.db.models import F

from scorekeeper.models import Change, Game, Group, Player
from scorekeeper.rules.names import MAX_SHORT_NAME, clean_name, clean_text, name_key
from scorekeeper.rules.refusals import Refused

from .groups import lock_group


def enrol(group: Group, name: str) -> Player:
    """The player of that name, who is added to the roster or shown in it again if need be."""
    name = clean_name(name)
    player, _ = Player.objects.get_or_create(group=group, name_key=name_key(name), defaults={"name": name})
    if player.hidden:
        player.hidden = False
        player.save(update_fields=["hidden"])
    return player


@transaction.atomic
def edit_player(player: Player, name: str, short_name: str, hidden: bool) -> None:
    name, short_name = clean_name(name), clean_text(short_name, "A short name", MAX_SHORT_NAME)
    lock_group(player.group)
    _refresh_games(player)
    try:
        with transaction.atomic():
            Player.objects.filter(pk=player.pk).update(
                name=name, name_key=name_key(name), short_name=short_name, hidden=hidden
            )
    except IntegrityError:
        raise Refused(
            f"There is already a player called {name}. If they are one person, merge them."
        ) from None


@transaction.atomic
def merge_players(spare: Player, kept: Player) -> None:
    """Give `kept` all of `spare`'s games, and take `spare` off the roster."""
    if spare == kept:
        raise Refused("Choose two different players.")
    group = lock_group(kept.group)
    if group.players.filter(pk__in=[spare.pk, kept.pk]).count() != 2:
        raise Refused("One of these players has already been merged.")
    _refresh_games(spare)
    if shared := group.games.filter(seats__player=spare).filter(seats__player=kept).order_by("pk").first():
        which = "a deleted game" if shared.deleted_at else "the game"
        day = f"{shared.played_on.day} {shared.played_on:%B %Y}"
        raise Refused(f"{spare} and {kept} both played in {which} of {day}, so they are two people.")
    _relabel_log(group, spare, kept)
    spare.seats.update(player=kept)
    spare.delete()


def _refresh_games(player: Player) -> None:
    """Raise the revisions, so that open pages show the change. This also locks those games."""
    Game.objects.filter(seats__player=player).update(revision=F("revision") + 1)


def _relabel_log(group: Group, spare: Player, kept: Player) -> None:
    for change in Change.objects.filter(game__group=group, after__has_key="seats").order_by("pk"):
        tables = (change.before["seats"], change.after["seats"])
        players = {seat["player_id"] for table in tables for seat in table}
        if spare.pk not in players:
            continue
        if kept.pk in players:
            _close_log_at(change)
        for seat in (*tables[0], *tables[1]):
            if seat["player_id"] == spare.pk:
                seat["player_id"] = kept.pk
        change.save(update_fields=["before", "after"])


def _close_log_at(change: Change) -> None:
    """One of the two sat here without scoring. Stepping across this change would seat one person twice."""
    change.refresh_from_db(fields=["status"])
    log = Change.objects.filter(game=change.game_id)
    if change.status == Change.Status.DONE:
        log.filter(status=Change.Status.DONE, pk__lte=change.pk).update(status=Change.Status.NOTED)
    elif change.status == Change.Status.UNDONE:
        log.filter(status=Change.Status.UNDONE, pk__gte=change.pk).update(status=Change.Status.DROPPED)
