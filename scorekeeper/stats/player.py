"""One player's results. A scope given to any of these functions names the player."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.db.models import Case, CharField, Count, F, Q, When
from django.db.models.functions import Cast

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.chips import Chip
from scorekeeper.rules.house_rules import HouseRules

from .leaderboard import roster_with_chips
from .scope import WHOLE_GAME, Scope


class PlayerGame(NamedTuple):
    """One player's result in one finished game."""

    game_id: int
    iso_day: str  # few are shown, so the rest are never parsed
    won: bool
    total: int | None  # None unless it is a whole game under the rules compared
    hand_points: str

    @property
    def day(self) -> date:
        return date.fromisoformat(self.iso_day)


@dataclass(frozen=True)
class Streaks:
    """A player's runs of games with a win, and without one (a wait)."""

    current: int  # games in the latest run, of wins or without one
    winning: bool
    most_wins: int
    longest_wait: int


@dataclass(frozen=True)
class Rivalry:
    """How often a player finished ahead of, level with and behind the one named here."""

    player_id: int
    name: str
    chip: Chip
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        """How many games the two have both finished."""
        return self.ahead + self.level + self.behind


def games_played(scope: Scope, rules_key: str) -> list[PlayerGame]:
    """Return the player's games, oldest first, with the totals of whole games under `rules_key`."""
    day = Cast("game__played_on", CharField())
    total = Case(When(WHOLE_GAME & Q(game__rules_key=rules_key), then="total"))
    seats = scope.seats().order_by("game__played_on", "game")
    return list(map(PlayerGame._make, seats.values_list("game", day, "won", total, "hand_points")))


def streaks(games: list[PlayerGame]) -> Streaks:
    """Return the streaks in games that go oldest first."""
    runs = [(won, len(list(run))) for won, run in groupby(game.won for game in games)]
    winning, current = runs[-1] if runs else (False, 0)
    most_wins, longest_wait = (
        max((n for won, n in runs if won == kind), default=0) for kind in (True, False)
    )
    return Streaks(current, winning, most_wins, longest_wait)


def average_by_wild(games: list[PlayerGame], rules: HouseRules) -> dict[str, float]:
    """Return the mean card points in a hand by wild rank, ace to king, from whole games under `rules`."""
    scores = json.loads(f"[{','.join(game.hand_points for game in games if game.hand_points)}]")
    points, hands = Counter[str](), Counter[str]()
    for at in range(rules.hands):
        same_hand = [each for each in scores[at :: rules.hands] if each is not None]
        points[rules.wild(at + 1)] += sum(same_hand)
        hands[rules.wild(at + 1)] += len(same_hand)
    return {rank: points[rank] / hands[rank] for rank in RANKS if hands[rank]}


def rivalries(scope: Scope) -> list[Rivalry]:
    """Return the player's record against each other player, the most met first. Leavers do not count."""
    rows = (
        scope.seats()
        .annotate(rival=F("game__seats__player"), rival_place=F("game__seats__place"))
        .values_list("rival")
        .annotate(
            ahead=Count("pk", filter=Q(place__lt=F("rival_place"))),
            level=Count("pk", filter=Q(place=F("rival_place"))),
            behind=Count("pk", filter=Q(place__gt=F("rival_place"))),
        )
    )
    met = {rival: counts for rival, *counts in rows if rival != scope.player_id and any(counts)}
    found = [
        Rivalry(pk, name, chip, *met[pk]) for pk, name, chip in roster_with_chips(scope.group_id) if pk in met
    ]
    return sorted(found, key=lambda rivalry: -rivalry.games)
