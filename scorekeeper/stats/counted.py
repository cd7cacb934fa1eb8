"""Which games and seats the statistics draw on."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, Max, Q, QuerySet

from scorekeeper.models import Game, Seat
from scorekeeper.rules.house_rules import HouseRules

# Only these seats have a total that means the same as everyone else's.
WHOLE_GAME = Q(first_hand=1, last_hand=None)


def counted_games(group_id: int) -> QuerySet[Game]:
    return Game.objects.filter(group=group_id, finished=True, deleted_at=None)


def counted_seats(group_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(game__group=group_id, game__finished=True, game__deleted_at=None)


@dataclass(frozen=True)
class RuleSet:
    """The games that were played under one set of house rules."""

    key: str
    rules: HouseRules
    name: str
    games: int


def rule_sets(games: QuerySet[Game]) -> list[RuleSet]:
    """The most played first. Two queries."""
    found = list(games.values_list("rules_key").annotate(Count("pk"), Max("pk")))
    examples = Game.objects.filter(pk__in=games.values("rules_key").annotate(last=Max("pk")).values("last"))
    stored = dict(examples.values_list("rules_key", "rules"))
    sets, named = [], Counter[str]()
    for key, count, _ in sorted(found, key=lambda row: (-row[1], -row[2])):
        if key in stored:  # its last game may have been deleted between the two queries
            rules = HouseRules.from_dict(stored[key])
            name = _name(rules)
            named[name] += 1
            sets.append(RuleSet(key, rules, name if named[name] == 1 else f"{name} ({named[name]})", count))
    return sets


def _name(rules: HouseRules) -> str:
    if rules.name != "Custom":
        return rules.name
    decks = ", two decks" if rules.decks == 2 else ""
    return f"Custom: {rules.hands} hand{'s' * (rules.hands != 1)}, wilds {rules.wild_value}{decks}"


def choose(sets: list[RuleSet], key: str) -> RuleSet | None:
    """The one asked for, or else the most played."""
    return next((each for each in sets if each.key == key), sets[0] if sets else None)
