"""What importing a reading into a group would do, and doing it."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, field, replace
from uuid import UUID, uuid4, uuid5

from django.utils import timezone

from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.importing import add_games
from scorekeeper.actions.roster import remember_matches
from scorekeeper.actions.saved_rules import missing_rules
from scorekeeper.actions.seasons import missing_seasons
from scorekeeper.actions.updating import update_game
from scorekeeper.exporting.records import GameRecord, PlayerRecord
from scorekeeper.models import Change, Game, Group, Player
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.house_rules import HouseRules

from .games.identity import uid_from_content
from .matching import StoredGames, cached_key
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
    rule_sets: list[HouseRules] = field(default_factory=list)  # saved sets that the group lacks
    seasons: list[SeasonSpan] = field(default_factory=list)  # those whose names are new to the group

    @property
    def restoring(self) -> list[GameRecord]:
        """The deleted games that the user has asked to bring back."""
        return self.deleted if self.reading.choices.deleted_too else []

    def carry_out(self) -> Generator[int, None, None]:
        """Add, restore and update the games, yielding the count added. If cut short, it adds none."""
        choices, sets = self.reading.choices, self.reading.rule_sets
        games = [(self._new_game(record), record.sheet) for record in self.new]
        yield from add_games(
            self.group,
            games,
            self._players(),
            rule_sets=sets.saved,
            usual_rules=sets.usual,
            seasons=self.seasons,
        )
        for record in self.restoring:
            set_deleted(self.same[record.uid], f"{self.request_key}:restore", False)
        outdated = self.outdated if choices.deleted_too else []
        for record in outdated + (self.differing if choices.changed == "update" else []):
            game = self.same[record.uid]
            key = f"{self.request_key}:{'again' if game.deleted_at else 'update'}"
            update_game(game, key, record.sheet, record.played_on, scores_only=record.from_paper)
        matches = {key: name for key, name in choices.names.items() if key in self.reading.names}
        remember_matches(self.group, matches)

    def count_done(self) -> tuple[int, int]:
        """Return how many games this request has imported and updated, however often it was sent."""
        added = self.group.games.filter(request_key__startswith=f"{self.request_key}:").count()
        changes = Change.objects.filter(game__group=self.group).exclude(text="")
        restored, updated = (
            changes.filter(request_key=f"{self.request_key}:{what}").count() for what in ("restore", "update")
        )
        return added + restored, updated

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
