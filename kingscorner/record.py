"""A person's wins by level and their latest deal of the day, and the form in which they are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from .match import PERSON, Match

FORMAT = 1


class Tally(NamedTuple):
    """Hands or games won, out of those played."""

    won: int = 0
    played: int = 0


Tallies = Mapping[str, Tally]  # by level


class DailyResult(NamedTuple):
    """How the person's first try at a deal of the day ended."""

    day: date
    streak: int  # days in a row, ending with this one
    played: tuple[int, ...]  # cards, turn by turn
    left: int
    won: bool

    @staticmethod
    def from_dict(stored: Mapping[str, Any]) -> "DailyResult":
        day, played = date.fromisoformat(stored["day"]), tuple(stored["played"])
        return DailyResult(day, stored["streak"], played, stored["left"], stored["won"])


@dataclass(frozen=True, slots=True)
class Record:
    """What is remembered of one browser's games once they are over."""

    hands: Tallies = field(default_factory=dict)
    games: Tallies = field(default_factory=dict)  # points games
    daily: DailyResult | None = None
    paused_daily: Match | None = None  # a first try at a deal of the day that was left for another game

    def with_result(self, match: Match) -> "Record":
        """Return the record with the match's hand counted, if that has ended and was not practice."""
        game = match.game
        if not game.table.over or match.practice:
            return self
        record = replace(self, hands=_add_result(self.hands, match.level, game.table.winners))
        if game.options.target and game.winners:
            record = replace(record, games=_add_result(self.games, match.level, game.winners))
        if match.day:
            played, left = tuple(game.cards_played(PERSON)), len(game.table.hands[PERSON])
            result = DailyResult(match.day, 1, played, left, PERSON in game.winners)
            record = replace(record, daily=_join_streaks(self.daily, result), paused_daily=None)
        return record

    def with_daily_paused(self, match: Match | None) -> "Record":
        """Return the record with `match` kept for later, if it is a deal of the day that can still count."""
        if match and match.day and not match.practice and not match.game.table.over:
            return replace(self, paused_daily=match)
        return self

    def has_finished_daily(self, day: date) -> bool:
        """Return whether the deal of this day, or of a later one, has been counted."""
        return self.daily is not None and day <= self.daily.day

    def merged_with(self, other: "Record") -> "Record":
        """Return the record with the longer tallies and both streaks. A copy sent twice adds nothing."""
        return replace(
            self,
            hands=_longer_tallies(self.hands, other.hands),
            games=_longer_tallies(self.games, other.games),
            daily=_join_streaks(self.daily, other.daily),
        )

    def describe(self) -> dict[str, Any]:
        """Return what the browser is told. Of a paused deal that is only its day, never its cards."""
        paused = self.paused_daily
        return self._results_dict() | {"pausedDay": str(paused.day) if paused else None}

    def to_dict(self) -> dict[str, Any]:
        """Return the record as it is stored."""
        paused = self.paused_daily
        return self._results_dict() | {"format": FORMAT, "paused_daily": paused.to_dict() if paused else None}

    def _results_dict(self) -> dict[str, Any]:
        """Return the tallies and the latest daily result as JSON values."""
        return {
            "hands": {level: tally._asdict() for level, tally in self.hands.items()},
            "games": {level: tally._asdict() for level, tally in self.games.items()},
            "daily": self.daily and self.daily._asdict() | {"day": self.daily.day.isoformat()},
        }

    @staticmethod
    def from_dict(stored: Mapping[str, Any]) -> "Record":
        hands, games = (
            {level: Tally(**tally) for level, tally in stored[kind].items()} for kind in ("hands", "games")
        )
        daily = DailyResult.from_dict(stored["daily"]) if stored.get("daily") else None
        paused = stored.get("paused_daily")
        return Record(hands, games, daily, Match.from_dict(paused) if paused else None)


def _add_result(tallies: Tallies, level: str, winners: tuple[int, ...]) -> Tallies:
    """Return the tallies with one more played at this level, and won if the person is among `winners`."""
    won, played = tallies.get(level, Tally())
    return {**tallies, level: Tally(won + (PERSON in winners), played + 1)}


def _join_streaks(ours: DailyResult | None, theirs: DailyResult | None) -> DailyResult | None:
    """Return the later result, or ours of the same day. Its streak takes in the other's if the two meet."""
    if not ours or not theirs:
        return ours or theirs
    later, earlier = (theirs, ours) if theirs.day > ours.day else (ours, theirs)
    days_between = (later.day - earlier.day).days
    if days_between > later.streak:
        return later
    return later._replace(streak=max(later.streak, earlier.streak + days_between))


def _longer_tallies(ours: Tallies, theirs: Tallies) -> Tallies:
    """Return, for each level, whichever tally has more played."""
    longer = {
        level: tally for level, tally in theirs.items() if tally.played > ours.get(level, Tally()).played
    }
    return {**ours, **longer}
