"""Which games and seats the statistics draw on."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Max, Q, QuerySet

from scorekeeper.models import Game, Seat
from scorekeeper.rules.house_rules import HouseRules

# Only these seats have a total that means the same as everyone else's.
WHOLE_GAME = Q(first_hand=1, last_hand=None, breaks__isnull=True)


@dataclass(frozen=True)
class Scope:
    """A group's finished games that are not deleted, narrowed by whichever of the rest are given."""

    group_id: int
    year: int | None = None
    rules_key: str | None = None
    player_id: int | None = None

    def games(self) -> QuerySet[Game]:
        return Game.objects.filter(**self._conditions("", player="seats__player"))

    def seats(self) -> QuerySet[Seat]:
        return Seat.objects.filter(**self._conditions("game__", player="player"))

    def _conditions(self, game: str, player: str) -> dict[str, Any]:
        always = {f"{game}group": self.group_id, f"{game}finished": True, f"{game}deleted_at": None}
        asked = {
            f"{game}played_on__year": self.year,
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
    """The most played first. Two queries."""
    counts = Scope(group_id).games().values("rules_key").annotate(games=Count("pk"), latest=Max("pk"))
    examples = list(counts.order_by("-games", "-latest").values_list("latest", flat=True))
    games = Game.objects.only("rules").in_bulk(examples)
    sets, named = [], Counter[str]()
    for rules in (games[pk].house_rules for pk in examples if pk in games):
        name = _name(rules)
        named[name] += 1
        sets.append(RuleSet(rules.key, rules, name if named[name] == 1 else f"{name} ({named[name]})"))
    return sets


def _name(rules: HouseRules) -> str:
    if rules.name != "Custom":
        return rules.name
    decks = ", two decks" if rules.decks == 2 else ""
    return f"Custom: {rules.hands} hand{'s' * (rules.hands != 1)}, wilds {rules.wild_value}{decks}"


def usual_rules(scope: Scope, sets: list[RuleSet]) -> RuleSet | None:
    """The rules that most of the scope's games were played under. Only their totals are compared."""
    counts = dict(scope.games().values_list("rules_key").annotate(Count("pk")))
    return max((each for each in sets if each.key in counts), key=lambda each: counts[each.key], default=None)


def years(group_id: int) -> list[int]:
    """Those with a finished game, the latest first."""
    return [day.year for day in Scope(group_id).games().dates("played_on", "year", order="DESC")]
