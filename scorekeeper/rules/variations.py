"""House rules seen as a preset with changes, and put into words."""

from collections.abc import Sequence
from itertools import cycle, groupby, islice, pairwise

from .cards import RANKS
from .house_rules import PRESETS, STANDARD, HouseRules

FEW_CHANGES = 3


def wild_order(preset: HouseRules, hands: int) -> tuple[str, ...]:
    """The preset's climb or countdown, cut short or carried on round the ranks."""
    return repeat_order(RANKS if preset.wilds[0] == RANKS[0] else RANKS[::-1], hands)


def repeat_order(wilds: Sequence[str], hands: int) -> tuple[str, ...]:
    return tuple(islice(cycle(wilds), hands))


def changes(preset: HouseRules, rules: HouseRules) -> dict[str, int | str]:
    """What turns the preset's wilds and values into these. A card's value goes by `value_A` to `value_K`."""
    found: dict[str, int | str] = {}
    if rules.wilds != wild_order(preset, rules.hands):
        found["wilds"] = " ".join(rules.wilds)
    elif rules.hands != preset.hands:
        found["hands"] = rules.hands
    if rules.wild_value != preset.wild_value:
        found["wild_value"] = rules.wild_value
    if rules.joker_value != rules.wild_value:
        found["joker_value"] = rules.joker_value
    values = zip(RANKS, preset.values, rules.values, strict=True)
    return found | {f"value_{rank}": value for rank, usual, value in values if value != usual}


def nearest_preset(rules: HouseRules) -> str:
    """Rules that are far from every preset count as the standard game, changed."""
    distance = {name: len(changes(preset, rules)) for name, preset in PRESETS.items()}
    nearest = min(distance, key=distance.__getitem__)
    return nearest if distance[nearest] <= FEW_CHANGES else STANDARD.name


def title(rules: HouseRules) -> str:
    """ "Kings", "Benny, two decks" or "Quick with changes, 10 cards each"."""
    name = nearest_preset(rules)
    parts = [f"{name} with changes" if changes(PRESETS[name], rules) else name]
    if rules.decks == 2:
        parts.append("two decks")
    if rules.cards_dealt != STANDARD.cards_dealt:
        parts.append(f"{rules.cards_dealt} cards each")
    return ", ".join(parts)


def describe_wilds(rules: HouseRules) -> str:
    """ "A up to K, then A", with any stretch that neither climbs nor falls spelt out."""
    stretches: list[str] = []
    left = rules.wilds
    while left:
        length, word = max((_stretch(left, 1), "up"), (_stretch(left, -1), "down"))
        length = length if length >= 3 else 1
        stretches.append(f"{left[0]} {word} to {left[length - 1]}" if length > 1 else left[0])
        left = left[length:]
    return (", then " if len(stretches) == 2 else ", ").join(stretches)


def _stretch(wilds: Sequence[str], step: int) -> int:
    first = RANKS.index(wilds[0])
    return next((at for at, wild in enumerate(wilds) if RANKS.index(wild) != first + at * step), len(wilds))


def value_bands(rules: HouseRules, wild: str = "") -> list[tuple[str, str]]:
    """Ranks in a row that score alike, leaving out `wild`: ("2 to 10", "face value"), ("J, Q, K", "10")."""
    worth = dict(zip(RANKS, map(str, rules.values), strict=True))
    for pair in pairwise(RANKS):
        if all(worth[rank] in (rank, "face value") for rank in pair):
            worth |= dict.fromkeys(pair, "face value")
    bands = [(_name_ranks(list(ranks), wild), points) for points, ranks in groupby(RANKS, worth.__getitem__)]
    return [(ranks, points) for ranks, points in bands if ranks]


def _name_ranks(ranks: list[str], wild: str) -> str:
    at = ranks.index(wild) if wild in ranks else len(ranks)
    sides = (ranks[:at], ranks[at + 1 :])
    return ", ".join(
        f"{side[0]} to {side[-1]}" if len(side) > 3 else ", ".join(side) for side in sides if side
    )
