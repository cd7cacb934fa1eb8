"""The practice hand: one fixed turn of Kings. The meld checker judges the cards that the learner chooses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from django.utils.translation import gettext as _

from scorekeeper.rules import check_meld
from scorekeeper.rules.cards import Card, parse_cards
from scorekeeper.rules.house_rules import STANDARD

HAND = 4
WILD = STANDARD.wild(HAND)
ANNS_CARDS = parse_cards("AS 7C QD 4S")
ANNS_POINTS = STANDARD.points(ANNS_CARDS, HAND)
# The totals to choose from. The wrong ones count the wild as a 4, and the queen as 12.
_WILD_MISSED, _QUEEN_TOO_HIGH = ANNS_POINTS - 16, ANNS_POINTS + 2
TOTALS = (_WILD_MISSED, ANNS_POINTS, _QUEEN_TOO_HIGH)
_ANNS_RUN, _UNDER_THE_KING = parse_cards("5H 6H 7H"), Card("3", "D")

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Stage:
    """What the learner is asked to do, and the table as it then lies. The last stage has no task."""

    task: Literal["draw", "meld", "add", "discard", "count", ""]
    title: str
    advice: str
    held: Cards = ()
    wanted: Cards = ()  # the cards that the task plays
    melds: tuple[Cards, ...] = ()
    anns_run: Cards = _ANNS_RUN
    discard: Card = _UNDER_THE_KING


@dataclass(frozen=True)
class Fault:
    """Why a tap did not finish the task. A move that `is_allowed` breaks no rule, but is not the lesson's."""

    reason: str
    is_allowed: bool = False


def stages() -> list[Stage]:
    """Return the lesson, in order."""
    kings, run, rest = parse_cards("KC KD KH"), parse_cards("9S 4D JS"), parse_cards("2C 4D 8H 9S JS")
    adding = Stage(
        "add",
        _("Add to Ann’s run"),
        _("With a meld of your own down, you may add to anyone’s. Tap the card that fits, then Ann’s run."),
        held=parse_cards("2C 8H"),
        wanted=parse_cards("8H"),
        melds=(kings, run),
    )
    return [
        Stage(
            "draw",
            _("Draw a card"),
            _("Every turn starts with a draw. You hold two kings, so tap the third on the discard pile."),
            held=(*rest, *kings[:2]),
            discard=kings[2],
        ),
        Stage(
            "meld",
            _("Lay down a set"),
            _("Sets and runs are called melds. A set is three of a kind. Tap your kings, then “Lay down”."),
            held=(*rest, *kings),
            wanted=kings,
        ),
        Stage(
            "meld",
            _("Use a wild"),
            _("Your 4 is wild, so it can be any card. Lay down a run: three in a row, in one suit."),
            held=rest,
            wanted=run,
            melds=(kings,),
        ),
        adding,
        replace(
            adding,
            task="discard",
            title=_("Go out"),
            advice=_(
                "A turn ends with a discard. This is your last card, so tap the discard pile to go out."
            ),
            held=parse_cards("2C"),
            wanted=parse_cards("2C"),
            anns_run=(*adding.anns_run, *adding.wanted),
        ),
        Stage(
            "count",
            _("Count Ann’s cards"),
            _("You are out, and score 0. Tap each of Ann’s cards to see its points, then choose their sum."),
        ),
        Stage(
            "",
            _("You won the hand"),
            _("That is all there is to it. The next hand has 5s wild, and after 13 the lowest total wins."),
        ),
    ]


def find_fault(stage: Stage, tap: str, chosen: Sequence[Card]) -> Fault | None:
    """Return what is wrong with tapping that place with these cards chosen, or None if it does the task."""
    if stage.task == "draw":
        return _fault_in_drawing(tap)
    if stage.task == "count":
        return _fault_in_counting(tap)
    if tap == "deck":
        return Fault(_("You draw only one card in a turn, and you have drawn it."))
    if tap == "discards":
        last = stage.task == "discard"
        return None if last else Fault(_("A discard would end your turn. If you can go out, you must."))
    if tap == "run":
        return _fault_in_adding(stage, chosen)
    verdict = check_meld(chosen, WILD)
    if not verdict.legal:
        return Fault(verdict.reason)
    if set(chosen) != set(stage.wanted):
        return Fault(_("That is a legal set, but you need the wild next. Lay down just the kings."), True)
    return None


def _fault_in_drawing(tap: str) -> Fault | None:
    if tap == "discards":
        return None
    if tap == "deck":
        return Fault(_("You may draw from the deck, but the king on the discard pile helps you more."), True)
    return Fault(_("You must draw before you play any card."))


def _fault_in_adding(stage: Stage, chosen: Sequence[Card]) -> Fault | None:
    if not stage.melds:
        return Fault(_("You may not add to Ann’s run until you have laid down a meld of your own."))
    if not chosen:
        return Fault(_("First tap the card that you want to add."), True)
    verdict = check_meld((*stage.anns_run, *chosen), WILD)
    if not verdict.legal:
        return Fault(verdict.reason)
    if stage.task != "add":
        return Fault(_("That would fit, but first lay down a run with your wild."), True)
    return None


def _fault_in_counting(tap: str) -> Fault | None:
    if tap == str(ANNS_POINTS):
        return None
    if tap == str(_QUEEN_TOO_HIGH):
        return Fault(_("A queen counts only 10, and so do a jack and a king."))
    return Fault(_("Ann’s 4 is wild in this hand, and a wild counts 20."))
