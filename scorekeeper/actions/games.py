"""Starting, stopping, deleting and labelling games."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from scorekeeper.models import Game, Group, Player
from scorekeeper.queries import open_rematch, sheet_of
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.rule_changes import change_rules
from scorekeeper.rules.seating import check_table, rematch_table
from scorekeeper.rules.sheet import Seat, Sheet
from scorekeeper.rules.variations import with_hands
from scorekeeper.rules.wording import title

from .groups import lock_group
from .roster import enrol
from .saved_rules import keep_rules
from .storing import store_new_games
from .write_path import GameDeleted, Outcome, lock, write


@transaction.atomic
def start_game(
    group: Group,
    request_key: str,
    names: Sequence[str],
    dealer: int | None,
    rules: HouseRules,
    zone: str = "",
) -> Game:
    """`dealer` indexes `names`; None draws one. The group takes on the rules and the phone's time zone."""
    group = lock_group(group)
    if started := group.games.filter(request_key=request_key).first():
        return started
    if len({name_key(name) for name in names}) < len(names):
        raise Refused("Each player can have only one seat.")
    check_table(rules, len(names))
    rules = keep_rules(group, rules)
    group.rules_name, group.time_zone = rules.name, zone or group.time_zone
    group.save(update_fields=["rules_name", "time_zone"])
    players = [enrol(group, name) for name in names]
    first = secrets.randbelow(len(names)) if dealer is None else dealer
    return _deal(Game(group=group, request_key=request_key), players, first, rules)


@transaction.atomic
def rematch(game: Game, request_key: str) -> Game:
    """Several phones may ask at once: they all get the same new game."""
    group = lock_group(game.group)
    game = lock(game)
    if started := group.games.filter(request_key=request_key).first() or open_rematch(game):
        return started
    if game.deleted_at:
        raise GameDeleted
    sheet = sheet_of(game)
    if not sheet.finished:
        raise Refused("This game is not over yet.")
    seats, dealer = rematch_table(sheet)
    roster = group.players.in_bulk([seat.player_id for seat in seats])
    # The new revision is what tells the other phones to follow.
    Game.objects.filter(pk=game.pk).update(revision=F("revision") + 1)
    return _deal(
        Game(group=group, request_key=request_key, rematch_of=game),
        [roster[seat.player_id] for seat in seats],
        seats.index(dealer),
        sheet.rules,
    )


def _deal(game: Game, players: Sequence[Player], dealer: int, rules: HouseRules) -> Game:
    seats = tuple(Seat(number, player.name, player.pk) for number, player in enumerate(players, start=1))
    game.played_on = game.group.today()
    store_new_games([(game, Sheet(rules, seats, {1: seats[dealer].number}))])
    return game


@transaction.atomic
def set_rules(game: Game, request_key: str, rules: HouseRules) -> Game:
    """Give a game with no score yet other rules, which the group's next game starts with too."""
    group = lock_group(game.group)

    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        changed = change_rules(sheet, keep_rules(group, rules))
        Group.objects.filter(pk=group.pk).update(rules_name=changed.rules.name)
        if changed == sheet:  # at most the name is new, and equal sheets are not stored again
            game.rules_name = changed.rules.saved_as
            is_renamed = game.rules_name != sheet.rules.saved_as
            return Outcome(f"Rules: {title(changed.rules)}") if is_renamed else None
        return Outcome(f"Rules: {title(changed.rules)}", changed)

    return write(game, request_key, decide)


def set_hands(game: Game, request_key: str, hands: int) -> Game:
    """Cut a game short, or make it longer. The group's own rules stay as they are."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        changed = change_rules(sheet, replace(with_hands(sheet.rules, hands), saved_as=""))
        game.stopped = game.stopped and not changed.finished
        return Outcome(f"The game has {hands} hand{'s' * (hands != 1)}", changed)

    return write(game, request_key, decide)


def set_stopped(game: Game, request_key: str, stopped: bool) -> Game:
    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        if game.stopped == stopped:
            return None
        if stopped and sheet.finished:
            raise Refused("This game is already over.")
        game.stopped = stopped
        return Outcome("Game stopped" if stopped else "Game resumed")

    return write(game, request_key, decide)


def set_deleted(game: Game, request_key: str, deleted: bool) -> Game:
    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        if bool(game.deleted_at) == deleted:
            return None
        game.deleted_at = timezone.now() if deleted else None
        return Outcome("Game deleted" if deleted else "Game restored")

    return write(game, request_key, decide, even_if_deleted=True)


def set_details(game: Game, request_key: str, title: str, note: str, played_on: date) -> Game:
    def decide(game: Game, sheet: Sheet) -> Outcome | None:
        pairs = {"title": (game.title, title), "note": (game.note, note), "date": (game.played_on, played_on)}
        changed = [label for label, (old, new) in pairs.items() if old != new]
        game.title, game.note, game.played_on = title, note, played_on
        return Outcome(f"New {' and '.join(changed)}") if changed else None

    return write(game, request_key, decide)
