"""Finding the games and players of a file among those that a group has already."""

import unicodedata
from collections import Counter, defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from uuid import UUID

from scorekeeper.exporting.records import GameRecord
from scorekeeper.exporting.stored import records_by_id
from scorekeeper.models import Game, Group, Seat
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from .reader import Upload, read_upload
from .reading import Reading, quote

Totals = frozenset[tuple[str, int]]  # each player's `name_key` and total

_TELLING_HANDS = 3  # two games do not agree on this many hands by chance, whatever their dates say
_MOST_COMPARED = 50  # stored games for each hand that they share

cached_key = lru_cache(maxsize=2048)(name_key)


def match_names(group: Group, upload: Upload, reading: Reading) -> Reading:
    """Return the reading with its names matched to the roster: as they were last time, or but for accents."""
    choices = reading.choices
    roster = dict(group.players.values_list("name_key", "name"))
    if not (roster and (strangers := reading.names.keys() - roster.keys() - choices.names.keys())):
        return reading
    plain = Counter(map(_without_accents, roster))
    known = {_without_accents(key): name for key, name in roster.items() if plain[_without_accents(key)] == 1}
    remembered = dict(group.name_matches.values_list("name_key", "player__name"))
    matches, taken = {}, {name_key(choices.names.get(key, key)) for key in reading.names}
    for key in sorted(strangers):
        name = remembered.get(key) or known.get(_without_accents(key))
        if name and (name_key(name) not in taken or not _sit_together(key, name_key(name), reading)):
            matches[key] = name
    if matches:
        reading = read_upload(upload, replace(choices, names={**matches, **choices.names}))
    for key, name in matches.items():
        reading.warn(f"{quote(reading.names.get(key, key))} was read as {name}, who is on the roster.")
    return reading


def _without_accents(key: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", key) if char.isalnum()) or key


def _sit_together(one: str, other: str, reading: Reading) -> bool:
    """Return whether these two names play in the same game anywhere in the file."""
    return any({one, other} <= {cached_key(seat.name) for seat in game.sheet.seats} for game in reading.games)


class StoredGames:
    """A group's games, deleted ones included, as far as it takes to know one again."""

    def __init__(self, group: Group) -> None:
        columns = ("group", "uid", "played_on", "deleted_at", "hands_played", "request_key")
        self.games = {game.uid: game for game in group.games.only(*columns)}
        self._inexact: set[UUID] = set()  # records that nearly match their game
        seats = defaultdict(list)
        rows = Seat.objects.filter(game__group=group).values_list("game", "player__name_key", "total")
        for game, key, total in rows:
            seats[game].append((key, total))
        self.totals = defaultdict(frozenset, {game: frozenset(totals) for game, totals in seats.items()})

    def match(self, records: list[GameRecord]) -> dict[UUID, Game]:
        """Return the stored game for each record that has one. No stored game stands for two."""
        same = {record.uid: self.games[record.uid] for record in records if record.uid in self.games}
        free = {uid: game for uid, game in self.games.items() if uid not in same}
        for record in records:
            if record.uid not in same and record.former_uid in free:
                same[record.uid] = free.pop(record.former_uid)
        sought = [record for record in records if record.from_paper and record.uid not in same]
        for apart, record, uid in self._likely_pairs(sought, free):
            if record.uid not in same and uid in free:
                same[record.uid] = free.pop(uid)
                self._inexact.update([record.uid] if apart else [])
        return same

    def differs(self, record: GameRecord, game: Game) -> bool:
        """Return whether the file could update the game: one that has been played further is left alone."""
        if record.sheet.hands_played != game.hands_played:
            return record.sheet.hands_played > game.hands_played
        is_redated = record.from_paper and record.played_on not in (None, game.played_on)
        ours, theirs = dict(self.totals[game.pk]), dict(_totals(record.sheet))
        # A player may have been renamed since, so other names alone are no difference.
        is_rescored = sorted(ours.values()) != sorted(theirs.values()) or any(
            ours.get(key, total) != total for key, total in theirs.items()
        )
        return is_redated or is_rescored or record.uid in self._inexact

    def _likely_pairs(
        self, records: list[GameRecord], free: dict[UUID, Game]
    ) -> list[tuple[int, GameRecord, UUID]]:
        """Return each record and stored game that may be one, after their distance, nearest first."""
        tables = {_players(_totals(record.sheet)) for record in records}
        candidates = [game.pk for game in free.values() if _players(self.totals[game.pk]) in tables]
        index, hands, pairs = defaultdict(list), {}, []
        for stored in records_by_id(candidates):
            hands[stored.uid] = _hand_hashes(stored.sheet)
            for fingerprint in _fingerprints(stored.sheet, hands[stored.uid]):
                index[fingerprint].append(stored.uid)
        for record in records if candidates else ():
            own = _hand_hashes(record.sheet)
            near = (
                index.get(fingerprint, [])[-_MOST_COMPARED:]
                for fingerprint in _fingerprints(record.sheet, own)
            )
            for uid in dict.fromkeys(chain.from_iterable(near)):
                game = free[uid]
                if (apart := self._distance(record, own, game, hands[uid])) is not None:
                    rank = (apart, game.played_on != record.played_on, bool(game.deleted_at))
                    pairs.append((rank, apart, record, uid))
        return [pair[1:] for pair in sorted(pairs, key=lambda pair: pair[0])]

    def _distance(self, record: GameRecord, own: list[int], game: Game, stored: list[int]) -> int | None:
        """Return in how many hands or totals two games differ, or None if they are different games."""
        is_same_day = record.played_on == game.played_on
        if not own or not stored:
            totals = _totals(record.sheet)
            apart = len(totals - self.totals[game.pk])
            is_corrected = apart == 1 and is_same_day and len(totals) > 2 and not (own or stored)
            is_same = not apart and (is_same_day or not record.played_on or len(totals) > 2)
            return apart if is_corrected or is_same else None
        agreeing = sum(ours == theirs for ours, theirs in zip(own, stored, strict=False))
        apart = max(len(own), len(stored)) - agreeing
        is_telling = agreeing >= _TELLING_HANDS and 3 * agreeing >= 2 * min(len(own), len(stored))
        is_close = (is_same_day or not record.played_on) and apart <= (agreeing > 1)
        return apart if is_telling or is_close else None


def _totals(sheet: Sheet) -> Totals:
    sheet = replace(sheet)  # the record need not keep what this copy caches
    return frozenset((cached_key(seat.name), sheet.total(seat)) for seat in sheet.seats)


def _players(totals: Totals) -> frozenset[str]:
    return frozenset(key for key, _ in totals)


def _hand_hashes(sheet: Sheet) -> list[int]:
    """Return a hash of each hand that has a score."""
    seats = sorted((cached_key(seat.name), seat.number) for seat in sheet.seats)
    rows = (
        [(key, (score := sheet.scores.get((hand, at))) and score.points) for key, at in seats]
        for hand in sheet.hands
    )
    return [hash(tuple(row)) for row in rows if any(points is not None for _, points in row)]


def _fingerprints(sheet: Sheet, hands: list[int]) -> list[object]:
    """Return what a corrected copy of a game will share with it: an early hand, or all totals but one."""
    totals = _totals(sheet)
    return [*enumerate(hands[:5]), *((_players(totals), totals - {one}) for one in totals)]
