"""Starting games and rematches."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.models import Game, Group, Player
from scorekeeper.nights import table_in_play_after
from scorekeeper.queries import current_player_id, rule_choices, sheet_of, undeleted_games
from scorekeeper.rules.game_rules import rematch_rules
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import MAX_NAME, name_key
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

_LONGEST_WAIT = timedelta(days=5 * 365)  # any longer, and the phone's clock was set meanwhile
_LONGEST_OVERLAP = timedelta(days=30)  # before a game that the phone had seen, whose date anyone may edit
_DAY = timedelta(days=1)


class AlreadyStarted(Refused):
    """Raised when another phone has sent what may be the same game first."""

    question = "rival"

    def __init__(self, other: Game, same_seats: list[int] | None = None) -> None:
        if other.rematch_of_id:
            super().__init__(_("Another phone started a rematch too."))
        else:
            super().__init__(_("Another phone started this game too."))
        self.other = other
        self.same_seats = same_seats  # each player's seat there, if it has the same players and rules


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
    if sent.rematch_of:
        sent = replace(sent, rules=_rules_of_rematch(group, sent))
    players = players_for_table(group, _current_names(group, sent, earlier), sent.rules)
    day = _day_started(group, sent, earlier)
    _require_no_rival(group, sent, players, earlier, day)
    rules = sent.rules if sent.rematch_of else set_group_defaults(group, sent.rules, sent.zone)
    earlier = earlier or _game_just_finished_by(group, players)
    game = Game(group=group, uid=sent.uid, request_key=sent.uid.hex, rematch_of=earlier, played_on=day)
    return create_game(game, players, sent.dealer, rules)


def _rules_of_rematch(group: Group, sent: PhoneGame) -> HouseRules:
    """Return the rules for a rematch from a phone, which may not have heard that their set was edited.

    Hands that it has scored keep the rules that counted them, though not under the set's name.
    """
    today = rematch_rules(sent.rules, rule_choices(group), len(sent.players))
    return replace(sent.rules, saved_as="") if sent.scored and today != sent.rules else today


def _day_started(group: Group, sent: PhoneGame, earlier: Game | None) -> date:
    """Return the day on which a phone started its game, or today if its clock must have been set since."""
    now, zone = timezone.now(), ZoneInfo(sent.zone) if sent.zone else group.zone
    day = (now - min(sent.age, _LONGEST_WAIT)).astimezone(zone).date()
    seen = earlier or group.games.filter(pk=sent.newest or 0).first()
    is_believable = sent.age < _LONGEST_WAIT and not (seen and day < seen.played_on - _LONGEST_OVERLAP)
    return day if is_believable else now.astimezone(zone).date()


def _require_no_rival(
    group: Group, sent: PhoneGame, players: Sequence[Player], earlier: Game | None, day: date
) -> None:
    """Raise AlreadyStarted if a game that the phone has not seen could be the one that its table is playing.

    That is one with the same players and rules. For a rematch with no scores yet, it is whatever the table
    has gone on to.
    """
    unseen = Q(rematch_of=earlier) if earlier else Q(pk=None)
    if sent.newest is not None:
        unseen |= Q(pk__gt=sent.newest)
    alike = undeleted_games(group).filter(
        unseen, rules_key=sent.rules.key, totals_only=False, played_on__range=(day - _DAY, day + _DAY)
    )
    ids = [player.pk for player in players]
    for other in alike.exclude(uid__in=sent.known).order_by("-pk"):
        seats = dict(other.seats.filter(first_hand=1).values_list("player", "number"))
        if set(seats) == set(ids) and (sent.scored or other.is_running):
            raise AlreadyStarted(other, [seats[player] for player in ids])
    in_play = table_in_play_after(earlier) if earlier and not sent.scored else None
    if in_play and in_play.uid not in sent.known:
        raise AlreadyStarted(in_play)


def _game_just_finished_by(group: Group, players: Sequence[Player]) -> Game | None:
    """Return the group's latest game, if it ended tonight, has no rematch, and all its players play on.

    A new game is stored as its rematch, which takes the table's other phones and its display along.
    """
    last = undeleted_games(group).first()
    if not last or not last.finished or last.totals_only or last.round_number:
        return None
    if last.changed_at < timezone.now() - NIGHT_GAP or last.rematches.filter(deleted_at=None).exists():
        return None
    seats, _dealer = rematch_table(sheet_of(last))
    return last if {seat.player_id for seat in seats} <= {player.pk for player in players} else None


def _current_names(group: Group, sent: PhoneGame, earlier: Game | None) -> list[str]:
    """Return the players' present names, since anyone may have been renamed or merged meanwhile."""
    roster = group.players.in_bulk()
    keys = {player.name_key for player in roster.values()}
    table = rematch_table(sheet_of(earlier))[0] if earlier else []
    known: dict[int, str] = {}
    for at, (name, player_id) in enumerate(sent.players):
        if player_id is None and len(table) == len(sent.players) and name_key(name) not in keys:
            player_id = table[at].player_id
        player = roster.get(current_player_id(group, player_id)) if player_id else None
        # Two who sat at this table are two people, even if they have since been merged.
        if player and player.name not in known.values():
            known[at] = player.name
    taken = set(map(name_key, known.values()))
    return [
        known.get(at) or (f"{name[: MAX_NAME - 2]} 2" if name_key(name) in taken else name)
        for at, (name, _id) in enumerate(sent.players)
    ]


@transaction.atomic
def rematch(game: Game, request_key: str) -> Game:
    """Start the next game for the same table. Several phones may ask at once: they all get the same one."""
    group = lock_group(game.group)
    game = lock_game(game)
    if started := group.games.filter(request_key=request_key).first() or table_in_play_after(game):
        return started
    if game.deleted_at:
        raise GameDeleted
    sheet = sheet_of(game)
    if not sheet.finished:
        raise Refused(_("This game is not over yet."))
    seats, dealer = rematch_table(sheet)
    roster = group.players.in_bulk([seat.player_id for seat in seats])
    return create_game(
        Game(group=group, request_key=request_key, rematch_of=game, played_on=group.today()),
        [roster[seat.player_id] for seat in seats],
        seats.index(dealer),
        rematch_rules(sheet.rules, rule_choices(group), len(seats)),
    )


def players_for_table(group: Group, names: Sequence[str], rules: HouseRules) -> list[Player]:
    """Return the players of those names, adding any who are new. Raise Refused for an invalid table."""
    if len({name_key(name) for name in names}) < len(names):
        raise Refused(_("Each player can have only one seat."))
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
    # A new revision is what tells the phones at these players' last games to follow.
    is_over = Q(finished=True) | Q(stopped=True)
    lately = game.group.games.filter(
        is_over, changed_at__gte=timezone.now() - NIGHT_GAP, seats__player__in=players
    )
    earlier = {
        *lately.filter(played_on__gte=game.played_on - 2 * _DAY).values_list("pk", flat=True),
        game.rematch_of_id,
    }
    Game.objects.filter(pk__in=earlier).update(revision=F("revision") + 1)
    return game
