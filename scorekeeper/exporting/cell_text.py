"""Rules, missed hands and adjustments, each spelled out in one cell of a CSV or XLSX export."""

import re
from collections.abc import Iterable, Mapping

from django.utils.translation import gettext

from scorekeeper.rules.adjustments import Adjustments, clean_adjustments
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Break, Sheet, SheetSeat

_LONGEST = 1000
# It starts with a word, or a spreadsheet would take "4-6" for a date.
_BREAK = re.compile(r"hands (\d{1,2}) to (\d{1,2}), back (?:level|on (-?\d{1,6}))")
_ADJUSTMENT = re.compile(r'hand (\d{1,2}): ([-+]\d{1,6})(?: "((?:[^"]|"")*+)")?(?:; |\Z)', re.IGNORECASE)


def write_rules(rules: HouseRules) -> str:
    """Return a preset's name, or else every setting spelled out."""
    return next((name for name, preset in PRESETS.items() if preset == rules), "") or rules.to_text()


def read_rules(text: str, known: Mapping[str, HouseRules] = PRESETS) -> HouseRules | None:
    """Return the rules that the text names or spells out, or None unless they can be played."""
    named = {"standard": STANDARD} | {_comparable(name): rules for name, rules in known.items()}
    try:
        rules = (
            known.get(text) or named.get(_comparable(text)) or HouseRules.from_text(name_key(text[:_LONGEST]))
        )
    except ValueError:
        return None
    return None if rules.problems() else rules


def _comparable(text: str) -> str:
    """Return the text as rules are compared: "Five-Crowns" is "five crowns"."""
    return name_key(text[:_LONGEST].replace("-", " "))


def write_breaks(breaks: Iterable[Break]) -> str:
    """Return missed hands as "hands 4 to 6, back level; hands 9 to 9, back on 120"."""
    return "; ".join(
        f"hands {away.first_hand} to {away.last_hand}, "
        f"back {'level' if away.back_on is None else f'on {away.back_on}'}"
        for away in breaks
    )


def read_breaks(text: str) -> tuple[Break, ...]:
    """Return the missed hands that `write_breaks` spelled. Raises ValueError."""
    breaks = []
    for part in filter(None, " ".join(text.lower().split()).split("; ")):
        if not (found := _BREAK.fullmatch(part)):
            # Translators: Files are read in English, so the examples stay as they are.
            message = gettext("Write missed hands like “hands 4 to 6, back level” or “…, back on 120”.")
            raise ValueError(message)
        breaks.append(Break(int(found[1]), int(found[2]), int(found[3]) if found[3] else None))
    return tuple(breaks)


def write_adjustments(sheet: Sheet, seat: SheetSeat) -> str:
    """Return a player's bonuses and penalties as 'hand 2: +25 "Misdeal"; hand 9: -10'."""
    return "; ".join(
        f"hand {hand}: {each.points:+}"
        + (' "{}"'.format(each.reason.replace('"', '""')) if each.reason else "")
        for hand in sheet.hands
        for each in sheet.adjustments(hand, seat)
    )


def read_adjustments(text: str) -> dict[int, Adjustments]:
    """Return the adjustments that `write_adjustments` spelled, by hand. Raises Refused."""
    by_hand: dict[int, list[tuple[int, str]]] = {}
    text, at = " ".join(text.split()), 0
    while at < len(text):
        if not (found := _ADJUSTMENT.match(text, at)):
            example = 'hand 2: +25 "Misdeal"; hand 9: -10'
            message = gettext("Write bonuses and penalties like this: %(example)s")
            raise Refused(message % {"example": example})
        by_hand.setdefault(int(found[1]), []).append((int(found[2]), (found[3] or "").replace('""', '"')))
        at = found.end()
    return {hand: clean_adjustments(given) for hand, given in by_hand.items()}
