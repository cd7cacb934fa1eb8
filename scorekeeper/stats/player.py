"""One player's results. Every function takes a scope that names the player."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, F, Q, Sum

from scorekeeper.models import Score
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.chips import Chip
from scorekeeper.rules.house_rules import HouseRules

from .counted import WHOLE_GAME, Scope
from .leaderboard import roster


class Played(NamedTuple):
    game_id: int
    day: date
    total: int
    won: bool


@dataclass(frozen=True)
class Streaks:
    current: int  # games in the latest run, of wins or without one
    winning: bool
    most_wins: int
    longest_wait: int


@dataclass(frozen=True)
class Rivalry:
    player_id: int
    name: str
    chip: Chip
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


def whole_games(scope: Scope) -> list[Played]:
    """Oldest first."""
    seats = scope.seats().filter(WHOLE_GAME).order_by("game__played_on", "game")
    return [Played(*row) for row in seats.values_list("game", "game__played_on", "total", "won")]


def streaks(scope: Scope) -> Streaks:
    results = scope.seats().order_by("game__played_on", "game").values_list("won", flat=True)
    runs = [(won, len(list(run))) for won, run in groupby(results)]
    winning, current = runs[-1] if runs else (False, 0)
    most_wins, longest_wait = (
        max((n for won, n in runs if won == kind), default=0) for kind in (True, False)
    )
    return Streaks(current, winning, most_wins, longest_wait)


def average_by_wild(scope: Scope, rules: HouseRules) -> dict[str, float]:
    """Points a hand, ace to king. The scope's games must all be under `rules`."""
    scores = Score.objects.filter(seat__in=scope.seats().filter(WHOLE_GAME))
    points, hands = Counter[str](), Counter[str]()
    for hand, total, count in scores.values_list("hand__number").annotate(Sum("points"), Count("pk")):
        points[rules.wild(hand)] += total
        hands[rules.wild(hand)] += count
    return {rank: points[rank] / hands[rank] for rank in RANKS if hands[rank]}


def rivalries(scope: Scope) -> list[Rivalry]:
    """Against each other player, in games that both saw to the end. The most played first."""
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
    found = [Rivalry(pk, name, chip, *met[pk]) for pk, name, chip in roster(scope.group_id) if pk in met]
    return sorted(found, key=lambda rivalry: -rivalry.games)
