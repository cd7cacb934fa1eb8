"""Starting a round of games at several tables."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random, SystemRandom

from django.db import transaction
from django.db.models import F
from django.utils import translation
from django.utils.translation import gettext as _

from scorekeeper.models import Game, Group, Player
from scorekeeper.nights import Night, tonight
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.night import table_title, winners_first
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tables import max_table_size, nearest_table_count, seat_in_order, seat_mixed

from .groups import lock_group
from .starting import create_game, players_for_table, set_group_defaults


@transaction.atomic
def start_tables(
    group: Group, request_key: str, tables: Sequence[Sequence[str]], rules: HouseRules, zone: str = ""
) -> None:
    """Start a game at each table, or at none. Tables started during a round join that round."""
    group = lock_group(group)
    if group.games.filter(request_key=_table_request_key(request_key, 0)).exists():
        return
    if len({name_key(name) for table in tables for name in table}) < sum(map(len, tables)):
        raise Refused(_("Each player can have only one seat."))
    seated = [players_for_table(group, names, rules) for names in tables]
    rules = set_group_defaults(group, rules, zone)
    _create_round(group, tonight(group), request_key, seated, rules)


@transaction.atomic
def draw_next_round(group: Group, after: int, *, by_result: bool, rng: Random | None = None) -> None:
    """Start the next round for the same people, with the winners together if `by_result`, or else mixed.

    `after` is the round that ended, so several taps draw one round.
    """
    group = lock_group(group)
    night = tonight(group)
    if night.round_number > after:
        return
    if not night.has_several_tables:
        raise Refused(_("That night is over. Start the next round from New game."))
    if not night.round_is_over:
        raise Refused(_("A table is still playing. Finish or pause its game first."))
    rules, order = night.tables[0].sheet.rules, winners_first(night.tables, night.games)
    count = nearest_table_count(len(order), max_table_size(rules), len(night.tables))
    met = ([seat.player_id for seat in game.sheet.seats] for game in night.games)
    tables = seat_in_order(order, count) if by_result else seat_mixed(order, count, met, rng or Random())
    roster = group.players.in_bulk(order)
    _create_round(group, night, "", [[roster[player] for player in table] for table in tables], rules)


def _create_round(
    group: Group, night: Night, request_key: str, tables: Sequence[Sequence[Player]], rules: HouseRules
) -> None:
    """Create a numbered game for each table, with a random dealer."""
    in_play = [night.games_by_id[table.id] for table in night.tables]
    round_number, first = night.next_table
    # A table's phone follows a rematch, and so goes on to the same table's next game.
    earlier = dict(enumerate(in_play)) if night.round_is_over else {}
    # Every table's phones must hear of the new round, even if it has fewer tables.
    Game.objects.filter(pk__in=[game.pk for game in earlier.values()]).update(revision=F("revision") + 1)
    for at, players in enumerate(tables):
        with translation.override("en"):  # `Game.display_title` shows it in each reader's language
            title = table_title(first + at, round_number)
        game = Game(
            group=group,
            request_key=request_key and _table_request_key(request_key, at),
            played_on=group.today(),
            title=title,
            round_number=round_number,
            table_number=first + at,
            rematch_of=earlier.get(at),
        )
        create_game(game, players, SystemRandom().randrange(len(players)), rules)


def _table_request_key(request_key: str, table: int) -> str:
    """Return a request key for one table's game, since a group's games cannot share one."""
    return sha256(f"{request_key} {table}".encode()).hexdigest()
