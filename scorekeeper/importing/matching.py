"""Finding the games of a file among those that a group has already."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple
from uuid import UUID

from scorekeeper.actions.taking_back import taken_back_games
from scorekeeper.exporting.records import GameRecord
from scorekeeper.exporting.stored import records_by_id
from scorekeeper.models import Game, Group, Seat
from scorekeeper.rules.house_rules import MAX_PLAYERS
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

Totals = frozenset[tuple[str, int]]  # each player's `name_key` and total

_TELLING_HANDS = 3  # two games do not agree on this many hands by chance, whatever their dates say
_FAINT = 1000  # the distance of a likeness that could be chance
_MOST_COMPARED = 50  # stored games for each hand that they share

cached_key = lru_cache(maxsize=2048)(name_key)


class _Scores(NamedTuple):
    """A game's scores, hashed for comparing."""

    hands: list[int]  # each hand that has a score, with the names
    columns: list[int]  # each player's scores, without the name; none if there are too few hands to tell by
    totals: Totals


class StoredGames:
    """A group's games, as far as it takes to know one again. Those of an import taken back are left out."""

    def __init__(self, group: Group) -> None:
        columns = (
            "group",
            "uid",
            "played_on",
            "deleted_at",
            "hands_played",
            "request_key",
            "finished",
            "tie_break",
        )
        self.games = {
            game.uid: game for game in group.games.exclude(pk__in=taken_back_games(group)).only(*columns)
        }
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
        pairs = self._likely_pairs(sought, free)
        # Two undated totals agree by chance now and then, but not all through a file.
        is_mended = 2 * len({record.uid for _, record, _ in pairs}) >= len(sought)
        for apart, record, uid in (pair for pair in pairs if is_mended or pair[0] < _FAINT):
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
        sheet = record.sheet
        has_ended = (sheet.finished_early and not game.finished) or bool(
            sheet.tie_break and not game.tie_break
        )
        return is_redated or is_rescored or has_ended or record.uid in self._inexact

    def _likely_pairs(
        self, records: list[GameRecord], free: dict[UUID, Game]
    ) -> list[tuple[int, GameRecord, UUID]]:
        """Return each record and stored game that may be one, after their distance, nearest first."""
        own = [_scores(record.sheet) for record in records] if free else []
        wanted = {mark for scores in own for mark in (_players(scores.totals), *_pairs(scores.totals))}
        totals = ((game.pk, self.totals[game.pk]) for game in (free.values() if own else ()))
        candidates = [pk for pk, each in totals if not wanted.isdisjoint((_players(each), *_pairs(each)))]
        index, stored, pairs = defaultdict(list), {}, []
        for each in records_by_id(candidates):
            stored[each.uid] = _scores(each.sheet)
            for fingerprint in _fingerprints(stored[each.uid]):
                index[fingerprint].append(each.uid)
        for record, scores in zip(records, own if candidates else (), strict=False):
            near = (index.get(fingerprint, [])[-_MOST_COMPARED:] for fingerprint in _fingerprints(scores))
            for uid in dict.fromkeys(chain.from_iterable(near)):
                game = free[uid]
                is_same_day = record.played_on == game.played_on if record.played_on else None
                if (apart := _distance(scores, stored[uid], is_same_day)) is not None:
                    pairs.append(((apart, not is_same_day, bool(game.deleted_at)), apart, record, uid))
        return [pair[1:] for pair in sorted(pairs, key=lambda pair: pair[0])]


def _distance(own: _Scores, stored: _Scores, is_same_day: bool | None) -> int | None:
    """Return in how many hands or players two games differ, or None if they are different games.

    `is_same_day` is None for a game that its file does not date.
    """
    fewest = min(len(own.totals), len(stored.totals))
    apart = max(len(own.totals - stored.totals), len(stored.totals - own.totals))
    if not (own.hands and stored.hands):
        shared = _shared((total for _, total in own.totals), (total for _, total in stored.totals))
        if len(own.totals & stored.totals) == fewest and (is_same_day is not False or fewest > 2):
            return apart
        is_corrected = shared >= max(fewest - 1, 2) and not (own.hands or stored.hands)
        is_named_alike = len(own.totals & stored.totals) > 1 or shared == fewest
        if not (is_corrected and is_named_alike) or is_same_day is False:
            return None
        return apart if is_same_day else _FAINT
    agreeing = sum(ours == theirs for ours, theirs in zip(own.hands, stored.hands, strict=False))
    hands_apart = max(len(own.hands), len(stored.hands)) - agreeing
    is_telling = agreeing >= _TELLING_HANDS and 3 * agreeing >= 2 * min(len(own.hands), len(stored.hands))
    if is_telling or (is_same_day is not False and hands_apart <= (agreeing > 1)):
        return hands_apart
    is_mended = _shared(own.columns, stored.columns) >= fewest - 1 and own.totals & stored.totals
    is_renamed = own.columns and sorted(own.columns) == sorted(stored.columns) and is_same_day is not False
    return max(apart, 1) if is_mended or is_renamed else None


def _shared(ours: Iterable[int], theirs: Iterable[int]) -> int:
    return (Counter(ours) & Counter(theirs)).total()


def _totals(sheet: Sheet) -> Totals:
    sheet = replace(sheet)  # the record need not keep what this copy caches
    return frozenset((cached_key(seat.name), sheet.total(seat)) for seat in sheet.seats)


def _players(totals: Totals) -> frozenset[str]:
    return frozenset(key for key, _ in totals)


def _pairs(totals: Totals) -> Iterable[tuple[int, int]]:
    """Return each two of a game's totals, without their names."""
    return combinations(sorted(total for _, total in totals)[:MAX_PLAYERS], 2)


def _scores(sheet: Sheet) -> _Scores:
    seats = sorted((cached_key(seat.name), seat.number) for seat in sheet.seats)
    rows = [
        tuple((score := sheet.scores.get((hand, at))) and score.points for _, at in seats)
        for hand in sheet.hands
    ]
    rows = [row for row in rows if any(points is not None for points in row)]
    names = tuple(key for key, _ in seats)
    columns = list(map(hash, zip(*rows, strict=True))) if len(rows) > 2 * _TELLING_HANDS else []
    return _Scores([hash((names, row)) for row in rows], columns, _totals(sheet))


def _fingerprints(scores: _Scores) -> list[object]:
    """Return what a corrected copy of a game will share with it: an early hand, a column, or two totals."""
    return [
        *(("hand", *each) for each in enumerate(scores.hands[:5])),
        *scores.columns,
        *_pairs(scores.totals),
    ]
