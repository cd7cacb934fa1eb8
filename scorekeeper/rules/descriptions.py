"""House rules put into words, in the reader's language. Only `automatic_name` is always in English."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from . import language
from .cards import RANKS
from .house_rules import PRESETS, HouseRules
from .language import ENGLISH, Translator, gettext, gettext_noop, ngettext, pgettext
from .rule_changes import BOXES, VALUE_BOXES, changes_from_preset, preset_of
from .shortcuts import OTHER, buttons_and_boxes

_MOST_NAMED = 2
# How a title words a change, by its box and that box's text. Stored names hold the English of these
# phrases and are recognised by it, so it must not change.
_PHRASES = {
    ("direction", "down"): gettext_noop("wilds down"),
    ("direction", "up and down"): gettext_noop("wilds up and down"),
    ("wild_value", "usual"): gettext_noop("wilds usual"),
    ("decks", "auto"): gettext_noop("auto decks"),
    ("deck_kind", "standard"): gettext_noop("standard"),
    ("deck_kind", "no jokers"): gettext_noop("no jokers"),
    ("deck_kind", "five suits"): gettext_noop("five suits"),
    ("growing_deal", "yes"): gettext_noop("growing deal"),
    ("growing_deal", "no"): gettext_noop("no growing deal"),
    ("dealer_takes_extra", "yes"): gettext_noop("extra card"),
    ("dealer_takes_extra", "no"): gettext_noop("no extra card"),
    ("last_turn", "yes"): gettext_noop("last turn"),
    ("last_turn", "no"): gettext_noop("no last turn"),
    ("free_wilds", "yes"): gettext_noop("free wilds"),
    ("free_wilds", "no"): gettext_noop("no free wilds"),
    ("ace_high", "yes"): gettext_noop("ace high"),
    ("ace_high", "no"): gettext_noop("no ace high"),
}
# The same for any other text in a box.
_GENERAL_PHRASES = {
    "wilds": gettext_noop("own wilds"),
    "wild_value": gettext_noop("wilds %(points)s"),
    "joker_value": gettext_noop("jokers %(points)s"),
    "going_out": gettext_noop("going out %(points)s"),
    "multipliers": gettext_noop("own multipliers"),
    "extra": gettext_noop("last hand double"),
    "ends_at": gettext_noop("ends at %(points)s"),
} | dict.fromkeys(VALUE_BOXES, gettext_noop("own values"))
_ANY_PHRASE = "|".join(
    [
        *_PHRASES.values(),
        *dict.fromkeys(phrase % {"points": r"-?\d+"} for phrase in _GENERAL_PHRASES.values()),
        r"\d+ (hands|cards|decks)|1 hand|1 deck",
    ]
)
# Whatever `automatic_name` can return, and the number that it gets where that name is taken.
_AUTOMATIC_NAME = re.compile(rf"({'|'.join(PRESETS)})(, ({_ANY_PHRASE}))+( and more)?( \(\d+\))?")


def rules_title(rules: HouseRules) -> str:
    """Return the rules' name, or else one such as "Benny, 2 decks" or "Kings, 9 hands, own values"."""
    if rules.saved_as and not is_unnamed(rules):
        return rules.saved_as
    if preset := rules.same_preset:
        return _preset_title(preset, language)
    return _made_up_name(rules, language)


def rule_labels(choices: Mapping[str, HouseRules]) -> dict[str, str]:
    """Return each set's title by its stored name. A title that is taken gets a number."""
    labels, uses = {}, Counter[str]()
    for name, rules in choices.items():
        title = rules_title(rules)
        uses[title] += 1
        labels[name] = title if uses[title] == 1 else f"{title} ({uses[title]})"
    return labels


def is_unnamed(rules: HouseRules) -> bool:
    """Return whether the rules were saved under a name that Kings made up, because nobody gave one."""
    return bool(_AUTOMATIC_NAME.fullmatch(rules.saved_as))


def automatic_name(rules: HouseRules) -> str:
    """Return the name under which rules are stored if nobody gives one."""
    return _made_up_name(rules, ENGLISH)


def _made_up_name(rules: HouseRules, words: Translator) -> str:
    """Return the name of the rules' preset, followed by the first things that differ from it."""
    preset = preset_of(rules)
    changes, buttons = changes_from_preset(preset, rules), buttons_and_boxes(preset, rules)
    if "wilds" in changes and buttons["direction"] != OTHER:
        changes = {"direction": buttons["direction"]} | {
            name: buttons[name] for name in BOXES if name in buttons
        }
    if buttons["extra"] == "last":
        changes = {"extra" if name == "multipliers" else name: text for name, text in changes.items()}
    phrases = list(dict.fromkeys(_describe_change(name, text, words) for name, text in changes.items()))
    name = ", ".join([_preset_title(preset.name, words), *phrases[:_MOST_NAMED]])
    return words.gettext("%(rules)s and more") % {"rules": name} if phrases[_MOST_NAMED:] else name


def _preset_title(name: str, words: Translator) -> str:
    """Return a preset's name. The options of Kings are translated, and games keep their proper names."""
    options = {
        "Countdown": words.pgettext("an option of Kings", "Countdown"),
        "Quick": words.pgettext("an option of Kings", "Quick"),
    }
    return options.get(name, name)


def _describe_change(name: str, text: str, words: Translator) -> str:
    """Return a phrase for one changed box, such as "9 hands" or "no extra card"."""
    if phrase := _PHRASES.get((name, text)) or _GENERAL_PHRASES.get(name):
        return words.gettext(phrase) % {"points": text}
    count = int(text)
    counted = {
        "hands": words.ngettext("%(count)s hand", "%(count)s hands", count),
        "cards_dealt": words.ngettext("%(count)s card", "%(count)s cards", count),
        "decks": words.ngettext("%(count)s deck", "%(count)s decks", count),
    }
    return counted[name] % {"count": count}


def rules_outline(rules: HouseRules) -> str:
    """Return a line that tells rule sets apart, such as "13 hands of 7 cards. Wild: A up to K, worth 20."."""
    return " ".join([_describe_deals(rules), *_describe_cards(rules), *_describe_scoring(rules)])


def _describe_deals(rules: HouseRules) -> str:
    """Return a sentence such as "11 hands of 3 to 13 cards."."""
    fewest, most, count = min(rules.deals), max(rules.deals), rules.hands
    if fewest == most:
        text = ngettext("%(count)s hand of %(most)s cards.", "%(count)s hands of %(most)s cards.", count)
    else:
        text = ngettext(
            "%(count)s hand of %(fewest)s to %(most)s cards.",
            "%(count)s hands of %(fewest)s to %(most)s cards.",
            count,
        )
    return text % {"count": count, "fewest": fewest, "most": most}


def _describe_cards(rules: HouseRules) -> Iterator[str]:
    """Yield a sentence about the wilds, and one for the jokers and the other cards if they are unusual."""
    wilds = {"order": describe_wilds(rules), "points": rules.wild_value}
    if rules.wild_value:
        yield gettext("Wild: %(order)s, worth %(points)s.") % wilds
    else:
        yield gettext("Wild: %(order)s.") % wilds
    if not rules.deck.jokers:
        yield gettext("No jokers.")
    elif rules.joker_value != rules.wild_value:
        yield gettext("Jokers count %(points)s.") % {"points": rules.joker_value}
    if rules.values != preset_of(rules).values:
        yield gettext("Own card values.")


def _describe_scoring(rules: HouseRules) -> Iterator[str]:
    """Yield a sentence for each further rule that is in use."""
    if rules.going_out:
        yield gettext("Going out takes %(points)s off.") % {"points": -rules.going_out}
    yield from describe_multipliers(rules)
    if rules.ends_at:
        yield gettext("A total of %(total)s ends the game.") % {"total": rules.ends_at}
    if rules.ace_high:
        yield gettext("The ace may be high.")


def describe_multipliers(rules: HouseRules) -> Iterator[str]:
    """Yield a sentence for each hand that counts extra."""
    for hand, times in rules.multipliers:
        if times == 2:
            yield gettext("Hand %(hand)s counts double.") % {"hand": hand}
        else:
            yield gettext("Hand %(hand)s counts %(times)s times.") % {"hand": hand, "times": times}


def describe_wilds(rules: HouseRules) -> str:
    """Return the order of wilds, such as "A up to K, then A". Ranks out of order are listed."""
    stretches: list[str] = []
    left = rules.wilds
    while left:
        up, down = _stretch_length(left, 1), _stretch_length(left, -1)
        length = max(up, down) if max(up, down) >= 3 else 1
        text = gettext("%(first)s up to %(last)s") if up > down else gettext("%(first)s down to %(last)s")
        stretches.append(text % {"first": left[0], "last": left[length - 1]} if length > 1 else left[0])
        left = left[length:]
    if len(stretches) == 2:
        return gettext("%(first)s, then %(second)s") % {"first": stretches[0], "second": stretches[1]}
    return ", ".join(stretches)


def _stretch_length(wilds: Sequence[str], step: int) -> int:
    """Return how many of the first wilds go up (`step` 1) or down (-1) by one rank at a time."""
    first = RANKS.index(wilds[0])
    return next((at for at, wild in enumerate(wilds) if RANKS.index(wild) != first + at * step), len(wilds))


def value_bands(rules: HouseRules, wild: str = "") -> list[tuple[str, str]]:
    """Return ranks that score alike, leaving out `wild`: ("2 to 10", "face value"), ("J, Q, K", "10")."""
    ranks, face_value = rules.deck.ranks, gettext("face value")
    worth = dict(zip(RANKS, map(str, rules.values), strict=True))
    for pair in pairwise(ranks):
        if all(worth[rank] in (rank, face_value) for rank in pair):
            worth |= dict.fromkeys(pair, face_value)
    bands = [(_name_ranks(list(band), wild), points) for points, band in groupby(ranks, worth.__getitem__)]
    return [(band, points) for band, points in bands if band]


def rank_span(first: str, last: str) -> str:
    """Return a phrase such as "2 to 10"."""
    return pgettext("from one card to another", "%(first)s to %(last)s") % {"first": first, "last": last}


def _name_ranks(ranks: list[str], wild: str) -> str:
    """Return a row of ranks without the wild, such as "2 to 6, 8, 9, 10"."""
    at = ranks.index(wild) if wild in ranks else len(ranks)
    sides = (ranks[:at], ranks[at + 1 :])
    return ", ".join(
        rank_span(side[0], side[-1]) if len(side) > 3 else ", ".join(side) for side in sides if side
    )
