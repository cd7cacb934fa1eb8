"""A person's wins by level and their latest deal of the day, and the form in which they are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from .match import PERSON, Match

FORMAT = 1


class Tally(NamedTuple):
    won: int = 0
    played: int = 0


Tallies = Mapping[str, Tally]  # by level


class DailyResult(NamedTuple):
    day: date
    streak: int  # days in a row, ending with this one
    played: tuple[int, ...]  # cards, turn by turn
    left: int
    won: bool


@dataclass(frozen=True, slots=True)
class Record:
    hands: Tallies = field(default_factory=dict)
    games: Tallies = field(default_factory=dict)  # points games
    daily: DailyResult | None = None

    def counting(self, match: Match) -> "Record":
        """Return the record with a hand that has just ended. Practice is left out."""
        game = match.game
        if not game.table.over or match.practice:
            return self
        record = replace(self, hands=_counted(self.hands, match.level, game.table.winners))
        if game.options.target and game.winners:
            record = replace(record, games=_counted(self.games, match.level, game.winners))
        if match.day:
            yesterday = match.day - timedelta(days=1)
            earlier = self.daily.streak if self.daily and self.daily.day == yesterday else 0
            played, left = tuple(game.cards_played(PERSON)), len(game.table.hands[PERSON])
            result = DailyResult(match.day, earlier + 1, played, left, PERSON in game.winners)
            record = replace(record, daily=result)
        return record

    def has_played(self, day: date) -> bool:
        return self.daily is not None and day <= self.daily.day

    def merged(self, other: "Record") -> "Record":
        """Keep the longer of each pair of tallies, so that a copy sent twice adds nothing."""
        return replace(self, hands=_longer(self.hands, other.hands), games=_longer(self.games, other.games))

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "hands": {level: tally._asdict() for level, tally in self.hands.items()},
            "games": {level: tally._asdict() for level, tally in self.games.items()},
            "daily": self.daily and self.daily._asdict() | {"day": self.daily.day.isoformat()},
        }

    @staticmethod
    def from_dict(stored: Mapping[str, Any]) -> "Record":
        hands, games = (
            {level: Tally(**tally) for level, tally in stored[kind].items()} for kind in ("hands", "games")
        )
        if daily := stored.get("daily"):
            parsed = {"day": date.fromisoformat(daily["day"]), "played": tuple(daily["played"])}
            return Record(hands, games, DailyResult(**daily | parsed))
        return Record(hands, games)


def _counted(tallies: Tallies, level: str, winners: tuple[int, ...]) -> Tallies:
    won, played = tallies.get(level, Tally())
    return {**tallies, level: Tally(won + (PERSON in winners), played + 1)}


def _longer(ours: Tallies, theirs: Tallies) -> Tallies:
    longer = {
        level: tally for level, tally in theirs.items() if tally.played > ours.get(level, Tally()).played
    }
    return {**ours, **longer}
