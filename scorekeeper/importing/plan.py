"""What importing a reading into a group would do, and doing it."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass, field, replace
from uuid import UUID, uuid4, uuid5

from django.utils import timezone

from scorekeeper.actions.importing import Delivery, store_import
from scorekeeper.actions.saved_rules import missing_rules
from scorekeeper.actions.seasons import missing_seasons
from scorekeeper.actions.updating import GameUpdate
from scorekeeper.exporting.records import GameRecord, PlayerRecord
from scorekeeper.models import Game, Group, Import, Player
from scorekeeper.models.imports import MAX_FILE_NAME
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.house_rules import HouseRules

from .games.identity import uid_from_content
from .limits import MAX_UPDATES, TooMany, refuse_above
from .matching import StoredGames, Totals, cached_key
from .reading import Reading


@dataclass
class ImportPlan:
    """A file's games, sorted by what the group already has of them."""

    group: Group
    reading: Reading
    request_key: str  # marks what this import stores, so that the same request sent again reports the same
    same: dict[UUID, Game] = field(default_factory=dict)  # by record: the group's own copy
    new: list[GameRecord] = field(default_factory=list)
    known: list[GameRecord] = field(default_factory=list)  # the group has them already
    differing: list[GameRecord] = field(default_factory=list)  # the file has other scores, hands or a date
    deleted: list[GameRecord] = field(default_factory=list)  # the group had them and deleted them
    outdated: list[GameRecord] = field(default_factory=list)  # those of the deleted that differ too
    totals: Mapping[int, Totals] = field(default_factory=dict)  # of the group's games, by their ids
    rule_sets: list[HouseRules] = field(default_factory=list)  # saved sets that the group lacks
    seasons: list[SeasonSpan] = field(default_factory=list)  # those whose names are new to the group

    @property
    def restoring(self) -> list[GameRecord]:
        """The deleted games that the user has asked to bring back."""
        return self.deleted if self.reading.choices.deleted_too else []

    def carry_out(self, file_name: str = "") -> Generator[int, None, None]:
        """Add, restore and update the games, yielding the count added. If cut short, it changes nothing."""
        reading, updates = self.reading, self._updates()
        refuse_above(MAX_UPDATES, len(updates), TooMany.UPDATES)
        renamed = {
            key: each.name for key, each in reading.names.items() if cached_key(each.name) not in ("", key)
        }
        delivery = Delivery(
            Import(
                request_key=self.request_key, file_name=file_name[:MAX_FILE_NAME], layouts=reading.layouts
            ),
            games=[(self._new_game(record), record.sheet) for record in self.new],
            players=self._players(),
            updates=updates,
            rule_sets=reading.rule_sets.saved,
            usual_rules=reading.rule_sets.usual,
            seasons=self.seasons,
            matches={
                key: name for key, name in renamed.items() if reading.choices.memory.matches.get(key) != name
            },
        )
        return store_import(self.group, delivery)

    def stored(self) -> Import | None:
        """Return what this request has stored, however often it was sent, or None."""
        return self.group.imports.filter(request_key=self.request_key).first()

    def _updates(self) -> list[GameUpdate]:
        choices = self.reading.choices
        changed = (self.outdated if choices.deleted_too else []) + (
            self.differing if choices.changed == "update" else []
        )
        updates = {record.uid: GameUpdate(self.same[record.uid]) for record in self.restoring}
        for record in changed:
            updates[record.uid] = GameUpdate(
                self.same[record.uid], record.sheet, record.played_on, record.from_paper
            )
        return list(updates.values())

    def _new_game(self, record: GameRecord) -> Game:
        return Game(
            group=self.group,
            uid=record.uid,
            request_key=f"{self.request_key}:{record.uid.hex}",
            played_on=record.played_on or self.reading.choices.day or self.group.today(),
            title=record.title,
            note=record.note,
            left_out=record.left_out,
            stopped=record.stopped,
            deleted_at=timezone.now() if record.deleted else None,
        )

    def _players(self) -> list[Player]:
        """Return unsaved players for the new games and the file's roster.

        Those whose games are all here already are left out: they may have been renamed or merged since.
        """
        players = {cached_key(name): PlayerRecord(name) for name in _names(self.new[::-1])}
        with_games = set(map(cached_key, _names(self.reading.games)))
        for player in self.reading.roster if self.new else ():
            if (key := cached_key(player.name)) in players or key not in with_games:
                players[key] = player
        return [Player(group=self.group, name_key=key, **vars(player)) for key, player in players.items()]


def plan_import(group: Group, reading: Reading, request_key: str = "") -> ImportPlan:
    """Return what importing these games into the group would do. Stores nothing."""
    stored = StoredGames(group)
    plan = ImportPlan(group, reading, (request_key or uuid4().hex)[:30], stored.match(reading.games))
    plan.totals = stored.totals
    plan.rule_sets = missing_rules(group, reading.rule_sets.saved)
    plan.seasons = missing_seasons(group, reading.seasons)
    for record in reading.games:
        if not (same := plan.same.get(record.uid)):
            plan.new.append(record)
        elif same.request_key.startswith(plan.request_key):
            continue  # stored by the first tap of a double tap
        elif same.deleted_at:
            (plan.known if record.deleted else plan.deleted).append(record)
            plan.outdated += [record] if not record.deleted and stored.differs(record, same) else []
        elif (differs := stored.differs(record, same)) and reading.choices.changed == "add":
            content = uid_from_content(record.sheet, list(_names([record])), record.played_on)
            uid = uuid5(same.uid, content.hex) if record.uid == same.uid else record.uid
            plan.new.append(replace(record, uid=uid))
        else:
            plan.known.append(record)
            plan.differing += [record] if differs else []
    return plan


def _names(records: list[GameRecord]) -> Iterable[str]:
    return (seat.name for record in records for seat in record.sheet.seats)
