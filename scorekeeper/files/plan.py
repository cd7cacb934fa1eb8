"""What importing a reading into a group would do, and doing it."""

from collections import defaultdict
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from uuid import UUID

from scorekeeper.actions.importing import add_games
from scorekeeper.actions.saved_rules import missing_rules
from scorekeeper.models import Game, Group, Player, Seat
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .reading.findings import Reading
from .reading.identity import uid_from_content
from .record import GameRecord, PlayerRecord
from .stored import records_by_id

Totals = frozenset[tuple[str, int]]  # each player's `name_key` and total

# Two games do not agree on this many hands by chance, whatever their dates say.
_TELLING_HANDS = 3

_key = lru_cache(maxsize=2048)(name_key)


@dataclass
class Plan:
    group: Group
    reading: Reading
    new: list[GameRecord] = field(default_factory=list)
    known: list[GameRecord] = field(default_factory=list)  # the group has them already
    differing: list[GameRecord] = field(default_factory=list)  # known, but by now with other totals
    longer: list[GameRecord] = field(default_factory=list)  # known, but the file has further hands
    deleted: list[GameRecord] = field(default_factory=list)  # the group had them and deleted them
    rule_sets: list[HouseRules] = field(default_factory=list)  # saved sets that the group lacks

    def carry_out(self) -> Generator[int, None, None]:
        """Yields how many games have been added so far. All are kept, or none if this is cut short."""
        day = self.reading.choices.day or self.group.today()
        games = [
            (
                Game(
                    group=self.group,
                    uid=record.uid,
                    played_on=record.played_on or day,
                    title=record.title,
                    note=record.note,
                    stopped=record.stopped,
                ),
                record.sheet,
            )
            for record in self.new
        ]
        return add_games(
            self.group,
            games,
            self._players(),
            rule_sets=self.reading.rule_sets.saved,
            usual_rules=self.reading.rule_sets.usual,
            deleted_too=self.reading.choices.deleted_too,
        )

    def _players(self) -> list[Player]:
        """Not those whose games are all here already: they may have been renamed or merged since."""
        players = {_key(name): PlayerRecord(name) for name in _names(self.new[::-1])}
        with_games = set(map(_key, _names(self.reading.games)))
        for player in self.reading.roster if self.new else ():
            if (key := _key(player.name)) in players or key not in with_games:
                players[key] = player
        return [Player(group=self.group, name_key=key, **vars(player)) for key, player in players.items()]


def plan_import(group: Group, reading: Reading) -> Plan:
    plan, totals = Plan(group, reading), _stored_totals(group)
    plan.rule_sets = missing_rules(group, reading.rule_sets.saved)
    games = group.games.only("group", "uid", "played_on", "deleted_at", "hands_played")
    stored = {game.uid: game for game in games}
    twins = _possible_twins(reading.games, stored, totals)
    for record in reading.games:
        if (same := stored.get(record.uid)) and same.deleted_at:
            plan.deleted.append(record)
            plan.new += [record] if reading.choices.deleted_too else []
        elif same:
            plan.known.append(record)
            if record.sheet.hands_played > same.hands_played:
                plan.longer.append(record)
            elif _points(totals[same.pk]) != _points(_totals(record.sheet)):
                plan.differing.append(record)
        elif record.from_paper and twins and _claim_twin(record, twins):
            plan.known.append(record)
        else:
            plan.new.append(record)
    return plan


def _names(records: list[GameRecord]) -> Iterable[str]:
    return (seat.name for record in records for seat in record.sheet.seats)


def _stored_totals(group: Group) -> dict[int, Totals]:
    seats = defaultdict(list)
    keys = dict(group.players.values_list("pk", "name_key"))
    for game, player, total in Seat.objects.filter(game__group=group).values_list("game", "player", "total"):
        seats[game].append((keys.get(player, ""), total))
    return defaultdict(frozenset, {game: frozenset(totals) for game, totals in seats.items()})


def _totals(sheet: Sheet) -> Totals:
    sheet = replace(sheet)  # the record need not keep what this copy caches
    return frozenset((_key(seat.name), sheet.total(seat)) for seat in sheet.seats)


def _points(totals: Totals) -> list[int]:
    return sorted(total for _, total in totals)


def _possible_twins(
    records: list[GameRecord], stored: dict[UUID, Game], totals: dict[int, Totals]
) -> dict[UUID, list[date]]:
    """Games scored in the app as well as on paper, or imported from another file: their days, by content."""
    sought = {_totals(record.sheet) for record in records if record.from_paper and record.uid not in stored}
    named = {record.uid for record in records}
    unclaimed = (game.pk for game in stored.values() if not game.deleted_at and game.uid not in named)
    twins = defaultdict(list)
    for record in records_by_id([pk for pk in unclaimed if totals[pk] in sought]):
        twins[_content(record.sheet)].append(stored[record.uid].played_on)
    return twins


def _claim_twin(record: GameRecord, twins: dict[UUID, list[date]]) -> bool:
    days = twins.get(_content(record.sheet), [])
    for day in days:
        if record.played_on in (None, day) or record.sheet.hands_played >= _TELLING_HANDS:
            days.remove(day)
            return True
    return False


def _content(sheet: Sheet) -> UUID:
    return uid_from_content(sheet, [seat.name for seat in sheet.seats], None)
