"""What the cards in use can and cannot add up to."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from .cards import parse_cards, plural
from .house_rules import MAX_PLAYERS, HouseRules
from .language import gettext, ngettext
from .names import join_names
from .sheet import Sheet, SheetSeat


@dataclass(frozen=True)
class PossibleScores:
    """The scores that the cards in use can make in one hand."""

    ceilings: tuple[int, ...]  # the most that one player, two players, ... can hold together
    holes: frozenset[int]  # scores below the highest that no cards make

    def allows(self, points: int) -> bool:
        """Return whether one player's cards can add up to these points."""
        return points <= self.ceilings[0] and points not in self.holes


@lru_cache(maxsize=1024)
def possible_scores(rules: HouseRules, hand: int, players: int = MAX_PLAYERS) -> PossibleScores:
    """Return the scores that are possible in that hand, at a table of that size."""
    values, dealt = rules.card_values(hand), rules.dealt(hand)
    deck = sorted((values[rank] for rank in values for _ in range(rules.copies(rank, players))), reverse=True)
    # Bit p of sums[n] is set when at most n cards can add up to p.
    sums = [1] * (dealt + 1)
    for value in deck:
        for held in range(dealt, 0, -1):
            sums[held] |= sums[held - 1] << value
    ceilings = tuple(sum(deck[: holders * dealt]) for holders in range(1, players + 1))
    return PossibleScores(
        ceilings, frozenset(points for points in range(ceilings[0]) if not sums[-1] >> points & 1)
    )


def doubts(sheet: Sheet, hand: int, changed: Collection[SheetSeat]) -> list[str]:
    """Return a sentence for each thing in the hand that the deck cannot produce.

    Only what involves a `changed` seat is listed: the table has already accepted the rest.
    """
    alone = [doubt for seat in changed if (doubt := _doubt_about_score(sheet, hand, seat))]
    return alone or _overdrawn_ranks(sheet, hand, changed) or _too_high_together(sheet, hand, changed)


def _doubt_about_score(sheet: Sheet, hand: int, seat: SheetSeat) -> str:
    """Return why no cards can make this one player's score, or ""."""
    score, possible = (
        sheet.scores[hand, seat.number],
        possible_scores(sheet.rules, hand, len(sheet.playing(hand))),
    )
    held, dealt = len(score.cards.split()), sheet.rules.dealt(hand)
    values = {"name": seat.name, "points": score.points, "held": held}
    if held > dealt:
        text = gettext("%(name)s has %(held)s cards, but nobody holds more than %(most)s.")
        return text % (values | {"most": dealt})
    if score.points > possible.ceilings[0]:
        text = gettext("%(name)s has %(points)s, but the most this hand allows is %(most)s.")
        return text % (values | {"most": possible.ceilings[0]})
    if not possible.allows(score.points):
        return gettext("%(name)s has %(points)s, but no cards add up to that in this hand.") % values
    return ""


def _overdrawn_ranks(sheet: Sheet, hand: int, changed: Collection[SheetSeat]) -> list[str]:
    """Return a sentence for each rank of which the players hold more cards than are in play.

    Only ranks held by a seat in `changed`, whose score is being saved, are reported.
    """
    held = {
        seat: Counter(card.rank for card in parse_cards(score.cards))
        for seat in sheet.seats
        if (score := sheet.scores.get((hand, seat.number)))
    }
    found = []
    for rank, count in sum(held.values(), Counter[str]()).items():
        holders = [seat for seat in held if held[seat][rank]]
        copies = sheet.rules.copies(rank, len(sheet.playing(hand)))
        if count > copies and any(seat in changed for seat in holders):
            text = ngettext(
                "%(names)s has %(held)s %(cards)s, but only %(copies)s are in play.",
                "%(names)s have %(held)s %(cards)s, but only %(copies)s are in play.",
                len(holders),
            )
            names = join_names(seat.name for seat in holders)
            found.append(text % {"names": names, "held": count, "cards": plural(rank), "copies": copies})
    return found


def _too_high_together(sheet: Sheet, hand: int, changed: Collection[SheetSeat]) -> list[str]:
    """Return a sentence if the highest scores add up to more than that many players can hold.

    It is reported only if one of them is in `changed`, the seats whose scores are being saved.
    """
    points = {seat: sheet.points(hand, seat) or 0 for seat in sheet.playing(hand)}
    highest = sorted(points, key=lambda seat: -points[seat])
    for count, ceiling in enumerate(possible_scores(sheet.rules, hand, len(highest)).ceilings, start=1):
        holders = highest[:count]
        together = sum(points[seat] for seat in holders)
        if together > ceiling:
            if count == 1 or not any(seat in changed for seat in holders):
                break  # the table has already stood by these
            text = gettext("%(names)s have %(points)s between them, but the cards allow %(most)s at most.")
            names = join_names(seat.name for seat in holders)
            return [text % {"names": names, "points": together, "most": ceiling}]
    return []
