"""Bonuses and penalties: points added to one player's hand, or taken off it, apart from their cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from .language import gettext
from .names import clean_text
from .refusals import Refused

MAX_ADJUSTMENT = 999
MAX_REASON = 40
MOST_ADJUSTMENTS = 10  # for one player in one hand


@dataclass(frozen=True)
class Adjustment:
    """A penalty or, below zero, a bonus."""

    points: int
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.points:+} {self.reason}".rstrip()


Adjustments = tuple[Adjustment, ...]


def clean_adjustments(given: Sequence[tuple[int, str]]) -> Adjustments:
    """Return one player's points and reasons in a hand as they are stored, or raise Refused."""
    if len(given) > MOST_ADJUSTMENTS:
        raise Refused(
            gettext("A player can have up to %(most)s bonuses and penalties in one hand.")
            % {"most": MOST_ADJUSTMENTS}
        )
    if any(abs(points) > MAX_ADJUSTMENT for points, _ in given):
        raise _out_of_range()
    return tuple(Adjustment(points, clean_text(reason, "A reason", MAX_REASON)) for points, reason in given)


def parse_adjustment(text: str) -> int:
    """Return the points in typed text such as "-10", "+25" or "25", or raise Refused."""
    if not (found := re.fullmatch(r"([-−–+]?)\s*([0-9]{1,9})", text.strip())):
        raise _out_of_range()
    return int(found[2]) if found[1] in ("", "+") else -int(found[2])


def _out_of_range() -> Refused:
    text = gettext("A bonus or penalty is a whole number from -%(most)s to %(most)s.")
    return Refused(text % {"most": MAX_ADJUSTMENT})


def adjustments_to_json(adjustments: Adjustments) -> list[dict[str, Any]]:
    return list(map(asdict, adjustments))


def adjustments_from_json(stored: Iterable[Mapping[str, Any]] | None) -> Adjustments:
    """Read what `adjustments_to_json` stored. It is trusted."""
    return tuple(Adjustment(**each) for each in stored) if stored else ()


def describe_adjustments(adjustments: Adjustments) -> str:
    """Return "+25 Misdeal, -10", or "" for none."""
    return ", ".join(map(str, adjustments))
