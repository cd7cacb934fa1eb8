"""The guide's examples. The cards are picked to suit the hand's wild; the rules supply every answer."""

from dataclasses import dataclass

from .cards import RANKS, Card, parse_cards
from .deck_checks import reach
from .house_rules import HouseRules
from .melds import Verdict, check_meld


@dataclass(frozen=True)
class Example:
    title: str
    cards: tuple[Card, ...]
    verdict: Verdict


@dataclass(frozen=True)
class Examples:
    rules: HouseRules
    hand: int

    @property
    def wild(self) -> str:
        return self.rules.wild(self.hand)

    @property
    def sets(self) -> list[Example]:
        rank, wild = self._plain_ranks[-1], self.wild
        return [
            self._judge("Three of a kind", f"{rank}C {rank}D {rank}S"),
            self._judge("A pair and a wild", f"{rank}C {rank}D joker"),
            self._judge("A pair and two wilds", f"{rank}C {rank}D {wild}S joker"),
            self._judge("Three of the wild rank", f"{wild}C {wild}D {wild}H"),
        ]

    @property
    def runs(self) -> list[Example]:
        (first, second, third, fourth), wild = self._plain_ranks, self.wild
        # A wild ace, queen or king would change what the usual example shows.
        corner = "KS joker 2S" if wild == "A" else "QS KS AS"
        end = "AD 2D" if wild in ("Q", "K") else "QD KD"
        return [
            self._judge("Three in a row", f"{first}H {second}H {third}H"),
            self._judge("A wild on either end", f"{first}H {second}H joker"),
            self._judge("Two wilds, kept apart", f"{wild}C {first}H {second}H joker"),
            self._judge("Two wilds in one gap", f"{first}H {wild}C joker {fourth}H"),
            self._judge("Two suits", f"{first}H {second}S {third}H"),
            self._judge("Round the corner", corner),
            self._judge("No room at the end", f"{end} {wild}C joker"),
        ]

    @property
    def wild_in_its_own_place(self) -> Example:
        low = min(RANKS.index(self.wild), len(RANKS) - 2)
        return self._judge("The wild rank in its own place", f"{RANKS[low]}S {RANKS[low + 1]}S joker")

    @property
    def replaceable(self) -> Example:
        first, _, third, _ = self._plain_ranks
        return self._judge("On the table", f"{first}H joker {third}H")

    @property
    def held(self) -> list[tuple[Card, int]]:
        """A losing hand, each card with its points."""
        court = "K" if self.wild == "Q" else "Q"
        cards = parse_cards(f"{court}S {self._plain_ranks[2]}D {self.wild}C joker")
        return [(card, self.rules.points([card], self.hand)) for card in cards[: self.rules.dealt(self.hand)]]

    @property
    def held_points(self) -> int:
        return self.rules.points((card for card, _ in self.held), self.hand)

    @property
    def highest_score(self) -> int:
        return reach(self.rules, self.hand).ceilings[0]

    @property
    def lowest_impossible_score(self) -> int | None:
        return min(reach(self.rules, self.hand).holes, default=None)

    @property
    def _plain_ranks(self) -> tuple[str, ...]:
        """Four in a row, none of them wild, with room at both ends."""
        return next(row for low in (4, 5, 1, 6) if self.wild not in (row := RANKS[low : low + 4]))

    def _judge(self, title: str, text: str) -> Example:
        cards = parse_cards(text)
        return Example(title, cards, check_meld(cards, self.wild, rules=self.rules))
