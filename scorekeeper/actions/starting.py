"""Starting games and rematches."""

import secrets
from collections.abc import Sequence
from datetime import date, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from scorekeeper.models import Game, Group, Player
from scorekeeper.queries import open_rematch, sheet_of, undeleted_games
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.new_games import PhoneGame
from scorekeeper.rules.night import NIGHT_GAP
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.seating import check_table_size, rematch_table
from scorekeeper.rules.sheet import Sheet, SheetSeat

from .groups import lock_group
from .roster import get_or_add_player
from .saved_rules import ensure_rules_saved
from .storing import store_new_games
from .write_path import GameDeleted, lock_game

_EARLIEST_PHONE_DAY = date(2020, 1, 1)  # before this, the phone has lost the time


class AlreadyRematched(Refused):
    """Raised when another phone has sent a rematch of the same game first."""

    def __init__(self, other: Game) -> None:
        super().__init__("Another phone started a rematch too.")
        self.other = other


@transaction.atomic
def start_game(
    group: Group,
    request_key: str,
    names: Sequence[str],
    dealer: int | None,
    rules: HouseRules,
    zone: str = "",
) -> Game:
    """Start a game, once per request key. Its rules and time zone become the group's defaults.

    `dealer` is an index into `names`, or None to draw one.
    """
    group = lock_group(group)
    if started := group.games.filter(request_key=request_key).first():
        return started
    players = players_for_table(group, names, rules)
    rules = set_group_defaults(group, rules, zone)
    first = secrets.randbelow(len(names)) if dealer is None else dealer
    earlier = _game_just_finished_by(group, players)
    game = Game(group=group, request_key=request_key, rematch_of=earlier, played_on=group.today())
    return create_game(game, players, first, rules)


@transaction.atomic
def receive_game(group: Group, sent: PhoneGame) -> Game:
    """Store a game that a phone started. One that is here already, sent or imported, is returned as it is."""
    group = lock_group(group)
    if started := group.games.filter(uid=sent.uid).first():
        return started
    earlier = group.games.filter(uid=sent.rematch_of).first() if sent.rematch_of else None
    players = players_for_table(
        group, _current_names(sent.names, earlier) if earlier else sent.names, sent.rules
    )
    if earlier and (rival := _same_rematch(earlier, sent, players)):
        raise AlreadyRematched(rival)
    rules = sent.rules if sent.rematch_of else set_group_defaults(group, sent.rules, sent.zone)
    believable = _EARLIEST_PHONE_DAY <= sent.day <= group.today() + timedelta(days=1)
    day = sent.day if believable else group.today()
    earlier = earlier or _game_just_finished_by(group, players)
    game = Game(group=group, uid=sent.uid, request_key=sent.uid.hex, rematch_of=earlier, played_on=day)
    return create_game(game, players, sent.dealer, rules)


def _same_rematch(earlier: Game, sent: PhoneGame, players: Sequence[Player]) -> Game | None:
    """Return a rematch, unknown to the phone, that could be the very game that it sent.

    It must have the same rules and the same players in the same seats, since joining moves scores by seat.
    """
    others = earlier.rematches.filter(deleted_at=None, rules_key=sent.rules.key)
    for other in others.exclude(uid__in=sent.known_rematches).order_by("-pk"):
        seated = other.seats.order_by("number").values_list("player", flat=True)[: len(players)]
        if list(seated) == [player.pk for player in players]:
            return other
    return None


def _game_just_finished_by(group: Group, players: Sequence[Player]) -> Game | None:
    """Return the group's latest game, if it ended tonight, has no rematch, and all its players play on.

    A new game is stored as its rematch, which takes the table's other phones and its display along.
    """
    last = undeleted_games(group).first()
    if not last or not last.finished or last.totals_only or last.round_number:
        return None
    if last.changed_at < timezone.now() - NIGHT_GAP or last.rematches.filter(deleted_at=None).exists():
        return None
    seats, _ = rematch_table(sheet_of(last))
    return last if {seat.player_id for seat in seats} <= {player.pk for player in players} else None


def _current_names(names: Sequence[str], earlier: Game) -> Sequence[str]:
    """Return a rematch's names, with the present name of anyone who has been renamed or merged since."""
    table, _ = rematch_table(sheet_of(earlier))
    roster = set(earlier.group.players.values_list("name_key", flat=True))
    if len(table) != len(names):
        return names
    return [name if name_key(name) in roster else seat.name for name, seat in zip(names, table, strict=True)]


@transaction.atomic
def rematch(game: Game, request_key: str) -> Game:
    """Start the next game for the same table. Several phones may ask at once: they all get the same one."""
    group = lock_group(game.group)
    game = lock_game(game)
    if started := group.games.filter(request_key=request_key).first() or open_rematch(game):
        return started
    if game.deleted_at:
        raise GameDeleted
    sheet = sheet_of(game)
    if not sheet.finished:
        raise Refused("This game is not over yet.")
    seats, dealer = rematch_table(sheet)
    roster = group.players.in_bulk([seat.player_id for seat in seats])
    return create_game(
        Game(group=group, request_key=request_key, rematch_of=game, played_on=group.today()),
        [roster[seat.player_id] for seat in seats],
        seats.index(dealer),
        sheet.rules,
    )


def players_for_table(group: Group, names: Sequence[str], rules: HouseRules) -> list[Player]:
    """Return the players of those names, adding any who are new. Raise Refused for an invalid table."""
    if len({name_key(name) for name in names}) < len(names):
        raise Refused("Each player can have only one seat.")
    check_table_size(rules, len(names))
    return [get_or_add_player(group, name) for name in names]


def set_group_defaults(group: Group, rules: HouseRules, zone: str) -> HouseRules:
    """Store the rules and time zone for the group's next game, and return the rules as it names them."""
    rules = ensure_rules_saved(group, rules)
    group.rules_name, group.time_zone = rules.name, zone or group.time_zone
    group.save(update_fields=["rules_name", "time_zone"])
    return rules


def create_game(game: Game, players: Sequence[Player], dealer: int, rules: HouseRules) -> Game:
    """Save a new game with these players and no scores. `dealer` is an index into `players`."""
    seats = tuple(SheetSeat(number, player.name, player.pk) for number, player in enumerate(players, start=1))
    store_new_games([(game, Sheet(rules, seats, {1: seats[dealer].number}))])
    if game.rematch_of_id:
        # The new revision is what tells the other phones to follow.
        Game.objects.filter(pk=game.rematch_of_id).update(revision=F("revision") + 1)
    return game
