"""Which games and seats the statistics draw on."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from django.db.models import CharField, Count, Max, Q, QuerySet
from django.db.models.functions import Cast, Left

from scorekeeper.models import Game, SavedRules, Seat
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.house_rules import PRESETS, HouseRules

# Only these seats have a total that means the same as everyone else's.
WHOLE_GAME = Q(whole_game=True)


@dataclass(frozen=True)
class Scope:
    """A group's finished games, neither deleted nor left out, narrowed by whichever of the rest are given."""

    group_id: int
    days: tuple[date, date] | None = None  # the first and the last
    rules_key: str | None = None
    player_id: int | None = None

    def games(self) -> QuerySet[Game]:
        return Game.objects.filter(**self._conditions("", player="seats__player"))

    def seats(self) -> QuerySet[Seat]:
        return Seat.objects.filter(**self._conditions("game__", player="player"))

    def _conditions(self, game: str, player: str) -> dict[str, Any]:
        """Return the filter's lookups, given the model's prefix to the game and its path to the player."""
        counted = {"group": self.group_id, "finished": True, "deleted_at": None, "left_out": False}
        always = {game + column: value for column, value in counted.items()}
        asked = {
            f"{game}played_on__range": self.days,
            f"{game}rules_key": self.rules_key,
            player: self.player_id,
        }
        return always | {name: value for name, value in asked.items() if value}


@dataclass(frozen=True)
class RuleSet:
    """House rules that the group has finished a game under."""

    key: str
    rules: HouseRules
    name: str


def rule_sets(group_id: int) -> list[RuleSet]:
    """Return the rule sets of the group's counted games, the most played first, in three queries."""
    counts = Scope(group_id).games().values("rules_key").annotate(games=Count("pk"), latest=Max("pk"))
    examples = list(counts.order_by("-games", "-latest").values_list("latest", flat=True))
    games = Game.objects.only("rules", "preset", "rules_name").in_bulk(examples)
    saved = [each.house_rules for each in SavedRules.objects.filter(group=group_id).order_by("pk")]
    sets, named = [], Counter[str]()
    for rules in (games[pk].house_rules for pk in examples if pk in games):
        name = _current_name(rules, [*PRESETS.values(), *saved])
        named[name] += 1
        sets.append(RuleSet(rules.key, rules, name if named[name] == 1 else f"{name} ({named[name]})"))
    return sets


def _current_name(rules: HouseRules, choices: list[HouseRules]) -> str:
    """Return what the group calls these rules today. A saved set that has since changed keeps its name."""
    if same := next((known for known in choices if known.key == rules.key), None):
        return rules_title(same)
    is_taken = any(known.name == rules.saved_as for known in choices)
    return rules_title(replace(rules, saved_as="") if is_taken else rules)


def most_played_rules(scope: Scope, sets: list[RuleSet]) -> RuleSet | None:
    """Return the rules that most of the scope's games were played under. Only their totals are compared."""
    counts = dict(scope.games().values_list("rules_key").annotate(Count("pk")))
    return max((each for each in sets if each.key in counts), key=lambda each: counts[each.key], default=None)


def years_played(group_id: int) -> list[int]:
    """Return the years in which the group has a counted game, the latest first."""
    # Cut from the date's text, because on SQLite Django's date functions call Python for each row.
    games = Scope(group_id).games().annotate(year=Left(Cast("played_on", CharField()), 4))
    return sorted(map(int, games.values_list("year", flat=True).distinct()), reverse=True)
