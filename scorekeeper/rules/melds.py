"""Whether cards make a set or a run, how they lie, and if not, which rule they break."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from .cards import JOKER, RANKS, SUITS, Card, plural, rank_name
from .decks import Deck
from .house_rules import STANDARD, HouseRules
from .language import gettext as _
from .language import ngettext

MIN_MELD = 3


class MeldFault(Enum):
    """The rule that an illegal meld breaks."""

    NOT_IN_THE_DECK = auto()
    TOO_SHORT = auto()
    ALL_WILD = auto()
    TOO_MANY_WILDS = auto()
    MIXED = auto()
    SUIT_UNKNOWN = auto()
    ROUND_THE_CORNER = auto()
    GAP = auto()
    WILDS_TOUCH = auto()
    OFF_THE_END = auto()


@dataclass(frozen=True)
class LaidCard:
    """A card in its place in a meld."""

    card: Card
    stands_for: Card | None = None  # for a wild; in a set any suit will do, so it has none


@dataclass(frozen=True)
class Verdict:
    """What `check_meld` found: a meld's kind and how it lies, or else its fault and the reason in words."""

    kind: str = ""  # "set" or "run"
    arrangements: tuple[tuple[LaidCard, ...], ...] = ()  # every way to lay them, counting all wilds as alike
    fault: MeldFault | None = None
    reason: str = ""

    @property
    def legal(self) -> bool:
        return self.fault is None


def check_meld(
    cards: Iterable[Card], wild: str, decks: int | None = None, rules: HouseRules = STANDARD
) -> Verdict:
    """Return whether the cards, in any order, make a set or a run when the rank `wild` is wild.

    Cards that `decks` decks cannot hold are not legal. Left out, it is the most that the rules use.
    """
    if wild not in RANKS:
        raise ValueError(f"The wild is a rank from A to K, not {wild!r}.")
    held = Counter(cards)
    if surplus := _deck_problem(held, rules.deck, rules.decks_for() if decks is None else decks):
        return _illegal(MeldFault.NOT_IN_THE_DECK, surplus)
    ordered = sorted(held.elements(), key=lambda card: ((*RANKS, JOKER).index(card.rank), card.suit or ""))
    real = [card for card in ordered if not card.is_wild(wild)]
    wilds = [card for card in ordered if card.is_wild(wild)]
    if len(ordered) < MIN_MELD:
        return _illegal(MeldFault.TOO_SHORT, _("A meld needs at least three cards."))
    if rules.free_wilds:
        is_set = not real or real[0].rank == real[-1].rank
        return _lay_set(real, wilds) if is_set else _check_run(real, wilds, rules)
    if not real:
        return _illegal(MeldFault.ALL_WILD, _("These are all wild, and wilds alone make no meld."))
    if len(real) == 1:
        return _illegal(
            MeldFault.TOO_MANY_WILDS,
            _("One real card is too few for %(wilds)s wilds, in a set or a run.") % {"wilds": len(wilds)},
        )
    if real[0].rank == real[-1].rank:
        return _check_set(real, wilds)
    return _check_run(real, wilds, rules)


def _illegal(fault: MeldFault, reason: str) -> Verdict:
    return Verdict(fault=fault, reason=reason)


def _deck_problem(held: Counter[Card], deck: Deck, decks: int) -> str:
    """Return why that many decks cannot supply these cards, or ""."""
    for card in sorted(held, key=str):
        if missing := deck.lacks(card):
            return missing
        if card.suit and (count := held[card]) > (most := decks * deck.repeats):
            return ngettext(
                "The %(card)s is here %(times)s times, but the deck has only %(most)s.",
                "The %(card)s is here %(times)s times, but the decks have only %(most)s.",
                decks,
            ) % {"card": card.rank + SUITS[card.suit], "times": count, "most": most}
    for rank in (*RANKS, JOKER):
        count = sum(copies for card, copies in held.items() if card.rank == rank)
        if count > (most := decks * deck.copies(rank)):
            return ngettext(
                "There are %(held)s %(cards)s here, but the deck has only %(most)s.",
                "There are %(held)s %(cards)s here, but the decks have only %(most)s.",
                decks,
            ) % {"held": count, "cards": plural(rank), "most": most}
    return ""


def _check_set(real: Sequence[Card], wilds: Sequence[Card]) -> Verdict:
    """Judge real cards of one rank and their wilds, where wilds are limited."""
    if len(real) <= len(wilds):
        reason = _("A set needs more real cards than wilds. This has %(real)s real and %(wilds)s wild.")
        return _illegal(MeldFault.TOO_MANY_WILDS, reason % {"real": len(real), "wilds": len(wilds)})
    return _lay_set(real, wilds)


def _check_run(real: Sequence[Card], wilds: Sequence[Card], rules: HouseRules) -> Verdict:
    """Judge real cards of several ranks and their wilds, with the ace low and, if the rules allow, high."""
    if unlike := _check_ranks_and_suit(real):
        return unlike
    check, ranks = _check_free_run if rules.free_wilds else _check_limited_run, rules.deck.ranks
    low = check(real, wilds, ranks)
    if not (rules.ace_high and "A" in ranks):
        return low
    high = check(real, wilds, (*ranks[1:], "A"))
    if low.legal or high.legal:
        return Verdict("run", tuple(dict.fromkeys(low.arrangements + high.arrangements)))
    if low.fault == high.fault == MeldFault.ROUND_THE_CORNER:
        reason = _("An ace can start a run or end it, but a run cannot go on from the king through to the 2.")
        return _illegal(MeldFault.ROUND_THE_CORNER, reason)
    # Explain the fault at the end of the ranks that the other cards are nearer to.
    others = [ranks.index(card.rank) for card in real if card.rank != "A"]
    is_high = low.fault == MeldFault.ROUND_THE_CORNER or min(others) + max(others) > len(ranks)
    return high if is_high and high.fault != MeldFault.ROUND_THE_CORNER else low


def _check_free_run(real: Sequence[Card], wilds: Sequence[Card], ranks: Sequence[str]) -> Verdict:
    """Judge real cards of one suit and their wilds, where any number of wilds may lie anywhere."""
    heights, length = sorted(ranks.index(card.rank) for card in real), len(real) + len(wilds)
    if heights[-1] - heights[0] >= length:
        return _gap_verdict(heights, len(wilds), ranks)
    if length > len(ranks):
        reason = _("The longest run has %(cards)s cards, from %(lowest)s to %(highest)s.")
        longest = {"cards": len(ranks), "lowest": ranks[0], "highest": ranks[-1]}
        return _illegal(MeldFault.OFF_THE_END, reason % longest)
    lows = range(max(0, heights[-1] - length + 1), min(heights[0], len(ranks) - length) + 1)
    return Verdict("run", tuple(_lay_run(ranks[low : low + length], real, wilds) for low in lows))


def _lay_set(real: Sequence[Card], wilds: Sequence[Card]) -> Verdict:
    """Return the verdict for a legal set, with the real cards first."""
    rank = Card(real[0].rank) if real else None
    return Verdict("set", ((*map(LaidCard, real), *(LaidCard(card, rank) for card in wilds)),))


def _check_ranks_and_suit(real: Sequence[Card]) -> Verdict | None:
    """Return an illegal verdict if a rank repeats or the suits differ or are unknown, and otherwise None."""
    if len({card.rank for card in real}) < len(real):
        return _illegal(
            MeldFault.MIXED, _("A set must be all of a kind, and a run cannot hold two of a kind.")
        )
    if len({card.suit for card in real if card.suit}) > 1:
        return _illegal(MeldFault.MIXED, _("A set must be all of a kind, and a run must be all in one suit."))
    if not all(card.suit for card in real):
        return _illegal(
            MeldFault.SUIT_UNKNOWN, _("A run depends on suits. Give each card its own, as in 5H 6H 7H.")
        )
    return None


def _check_limited_run(real: Sequence[Card], wilds: Sequence[Card], ranks: Sequence[str]) -> Verdict:
    """Judge real cards of one suit and their wilds, where wilds are limited and kept apart."""
    heights = sorted(ranks.index(card.rank) for card in real)
    gaps = [high - low - 1 for low, high in pairwise(heights)]
    spare = len(wilds) - sum(gaps)
    if len(wilds) > len(real):
        reason = _("A run cannot have more wilds than real cards. This has %(real)s real and %(wilds)s wild.")
        return _illegal(MeldFault.TOO_MANY_WILDS, reason % {"real": len(real), "wilds": len(wilds)})
    if spare < 0:
        return _gap_verdict(heights, len(wilds), ranks)
    if max(gaps) > 1 or spare > 2:
        return _illegal(
            MeldFault.WILDS_TOUCH, _("Two wilds would lie side by side, and a run does not allow that.")
        )
    # With the gaps filled, each end can take one more wild.
    ends = [(heights[0] - below, heights[-1] + spare - below) for below in (1, 0) if spare - below in (0, 1)]
    spans = [ranks[low : high + 1] for low, high in ends if low >= 0 and high < len(ranks)]
    if not spans:
        return _illegal(MeldFault.OFF_THE_END, _off_the_end_reason(heights, ranks))
    return Verdict("run", tuple(_lay_run(span, real, wilds) for span in spans))


def _gap_verdict(heights: Sequence[int], wilds: int, ranks: Sequence[str]) -> Verdict:
    """Return the verdict for a run that its wilds cannot fill: it has a gap, or goes on past the king.

    `heights` are the real cards' indexes in `ranks`.
    """
    gaps = [high - low - 1 for low, high in pairwise(heights)]
    past_the_king = len(ranks) - 1 - heights[-1] + heights[0]
    if sum(gaps) - max(gaps) + past_the_king <= wilds:
        # Translators: The lowest rank is the ace or the 3.
        reason = _("The %(lowest)s is low, so a run cannot carry on past the king.")
        return _illegal(MeldFault.ROUND_THE_CORNER, reason % {"lowest": rank_name(ranks[0])})
    missing = ", ".join(ranks[at] for at in range(heights[0], heights[-1]) if at not in heights)
    if wilds:
        reason = _("A run has no gaps, and this one skips %(ranks)s, with too few wilds to fill in.")
    else:
        reason = _("A run has no gaps, and this one skips %(ranks)s.")
    return _illegal(MeldFault.GAP, reason % {"ranks": missing})


def _off_the_end_reason(heights: Sequence[int], ranks: Sequence[str]) -> str:
    """Return the sentence for a run with a wild that fits at neither end."""
    if len(ranks) - 1 not in heights:
        # Translators: The lowest rank is the ace, the 2 or the 3.
        reason = _(
            "Nothing goes below the %(lowest)s, and wilds cannot lie side by side, so a wild is left over."
        )
    elif 0 not in heights:
        # Translators: The highest rank is the king or the ace.
        reason = _(
            "Nothing goes above the %(highest)s, and wilds cannot lie side by side, so a wild is left over."
        )
    else:
        reason = _(
            "Nothing goes below the %(lowest)s or above the %(highest)s, "
            "and wilds cannot lie side by side, so a wild is left over."
        )
    return reason % {"lowest": rank_name(ranks[0]), "highest": rank_name(ranks[-1])}


def _lay_run(span: Sequence[str], real: Sequence[Card], wilds: Sequence[Card]) -> tuple[LaidCard, ...]:
    """Return a card for each rank in `span`: the real one, or else a wild that stands for it."""
    by_rank, unused = {card.rank: LaidCard(card) for card in real}, iter(wilds)
    return tuple(by_rank.get(rank) or LaidCard(next(unused), Card(rank, real[0].suit)) for rank in span)
