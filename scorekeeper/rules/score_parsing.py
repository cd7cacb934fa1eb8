"""Reading one score as it was typed or tapped."""

import re
from functools import lru_cache

from .card_glossary import card_glossary
from .cards import ENGLISH_ONLY, Glossary, parse_cards, reading_doubt, write_cards
from .deck_checks import possible_scores
from .house_rules import HouseRules
from .language import gettext as _
from .refusals import Refused
from .sheet import SheetScore

MAX_ENTRY_LENGTH = 400


@lru_cache(maxsize=256)
def max_points(rules: HouseRules) -> int:
    """Return the highest score that can be saved. Above it a score is refused, not just questioned."""
    return max(999, *(possible_scores(rules, hand).ceilings[0] for hand in range(1, rules.hands + 1)))


def parse_score(text: str, rules: HouseRules, hand: int) -> SheetScore:
    """Return the score that typed text stands for, or raise Refused.

    "37" and "10+7+20" are points, "out" is 0, and anything else is read as cards, in English or in the
    reader's language.
    """
    text = text.strip()
    if text.lower() == "out":
        return SheetScore(0)
    if len(text) <= MAX_ENTRY_LENGTH and re.fullmatch(r"\d+(\s*\+\s*\d+)*", text):
        return check_limit(SheetScore(sum(map(int, text.split("+")))), rules)
    # "3,5" is a decimal comma at least as often as it is two cards.
    if re.fullmatch(r"[-−+]\s*\d+|\d*[.,]\d+", text):
        raise _unreadable(_("“%(text)s” is not a score.") % {"text": text[:20]})
    return count_cards(text, rules, hand, card_glossary())


def adjustment_in(text: str) -> str:
    """Return the signed bonus or penalty in a score typed like "-10", "+25" or "37-10", or else ""."""
    found = re.fullmatch(r"(?:[0-9+]*[-−–]|(\+))([0-9]{1,9})", "".join(text[:MAX_ENTRY_LENGTH].split()))
    return f"{found[1] or '-'}{found[2]}" if found else ""


def count_cards(text: str, rules: HouseRules, hand: int, glossary: Glossary = ENGLISH_ONLY) -> SheetScore:
    """Return the score of the cards in `text`, with the cards kept. Raise Refused if they cannot be read."""
    if len(text) > MAX_ENTRY_LENGTH:
        raise Refused(_("A score can have up to %(most)s characters.") % {"most": MAX_ENTRY_LENGTH})
    try:
        cards = parse_cards(text, glossary)
    except ValueError as error:
        raise _unreadable(str(error)) from None
    if not cards:
        raise _unreadable()
    if doubt := reading_doubt(text, glossary):
        raise Refused(doubt)
    try:
        points = rules.points(cards, hand)
    except ValueError as error:
        raise Refused(str(error)) from None
    return check_limit(SheetScore(points, write_cards(cards)), rules)


def _unreadable(fault: str = "") -> Refused:
    """Return a refusal that names any fault, and says how to type a score."""
    advice = _("Type a whole number such as 37, a sum such as 10+7+20, or cards such as Q 7 K.")
    return Refused(f"{fault} {advice}".lstrip())


def check_limit(score: SheetScore, rules: HouseRules) -> SheetScore:
    """Return the score, or raise Refused if it is above `max_points`."""
    if score.points > max_points(rules):
        raise Refused(_("That is too high: a score runs from 0 to %(most)s.") % {"most": max_points(rules)})
    return score
