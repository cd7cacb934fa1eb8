"""The guide's examples. The cards are picked to suit the deck and the wild; the rules supply every answer."""

from dataclasses import dataclass

from .cards import Card, parse_cards
from .deck_checks import possible_scores
from .house_rules import MAX_PLAYERS, HouseRules
from .language import gettext as _
from .melds import Verdict, check_meld


@dataclass(frozen=True)
class Example:
    """Some cards under a caption, and whether they make a meld."""

    title: str
    cards: tuple[Card, ...]
    verdict: Verdict


@dataclass(frozen=True)
class Examples:
    """The guide's examples for one hand of a rule set."""

    rules: HouseRules
    hand: int
    players: int = MAX_PLAYERS

    @property
    def wild(self) -> str:
        return self.rules.wild(self.hand)

    @property
    def wilds(self) -> tuple[Card, ...]:
        """A card of the wild rank, and a joker if the deck has any."""
        return parse_cards(f"{self.wild} joker" if self.rules.deck.jokers else self.wild)

    @property
    def plain_set(self) -> Example:
        """A set with no wild."""
        rank = self._plain_ranks[-1]
        return self._judge(_("Three of a kind"), f"{rank}C {rank}D {rank}{self.rules.deck.suits[-1]}")

    @property
    def plain_run(self) -> Example:
        """A run with no wild."""
        return self._judge(_("Three in a row"), " ".join(f"{rank}H" for rank in self._plain_ranks[:3]))

    @property
    def sets(self) -> list[Example]:
        """Legal and illegal attempts at a set."""
        rank, wild, joker = self._plain_ranks[-1], self.wild, self._joker
        shown = [
            self.plain_set,
            self._judge(_("A pair and a wild"), f"{rank}C {rank}D {joker}"),
            self._judge(_("A pair and two wilds"), f"{rank}C {rank}D {wild}S {joker}"),
            self._judge(_("Three of the wild rank"), f"{wild}C {wild}D {wild}H"),
        ]
        twins = self._judge(_("The same suit twice"), f"{rank}C {rank}C {rank}H")
        return [*shown, twins] if twins.verdict.legal else shown

    @property
    def runs(self) -> list[Example]:
        """Legal and illegal attempts at a run."""
        (first, second, third, fourth), wild, joker = self._plain_ranks, self.wild, self._joker
        shown = [
            self.plain_run,
            self._judge(_("A wild on either end"), f"{first}H {second}H {joker}"),
            self._judge(_("Two wilds in one gap"), f"{first}H {wild}C {joker} {fourth}H"),
            self._judge(_("Two suits"), f"{first}H {second}S {third}H"),
        ]
        if not self.rules.free_wilds:
            shown.insert(
                2, self._judge(_("Two wilds that do not touch"), f"{wild}C {first}H {second}H {joker}")
            )
        return shown + self._runs_at_the_ends

    @property
    def _runs_at_the_ends(self) -> list[Example]:
        """Runs that reach the king or go past it, picked so that no wild changes what they show."""
        wild, joker = self.wild, self._joker
        lowest, next_lowest = self.rules.deck.ranks[:2]
        if self.rules.ace_high and lowest == "A":
            corner = {"K": "QS KS AS 2S", "2": "KS AS 2S 3S"}.get(wild, "KS AS 2S")
            return [
                self._judge(_("The ace after the king"), "QS KS AS"),
                self._judge(_("Going on past the king"), corner),
            ]
        corner = f"KS {joker} {next_lowest}S" if wild == lowest else f"QS KS {lowest}S"
        end = f"{lowest}D {next_lowest}D" if wild in ("Q", "K") else "QD KD"
        no_room = (
            [] if self.rules.free_wilds else [self._judge(_("No room at the end"), f"{end} {wild}C {joker}")]
        )
        return [self._judge(_("Going on past the king"), corner), *no_room]

    @property
    def wild_in_its_own_place(self) -> Example:
        """A run that holds a card of the wild rank where that rank belongs. It still counts as a wild."""
        ranks = self.rules.deck.ranks
        low = min(ranks.index(self.wild), len(ranks) - 2)
        return self._judge(
            _("The wild rank in its own place"), f"{ranks[low]}S {ranks[low + 1]}S {self._joker}"
        )

    @property
    def replaceable(self) -> Example:
        """A run with a wild in the middle, which the real card could replace."""
        first, third = self._plain_ranks[::2]
        return self._judge(_("On the table"), f"{first}H {self._joker} {third}H")

    @property
    def held(self) -> list[tuple[Card, int]]:
        """A losing hand with no meld in it, each card with its points."""
        court = "K" if self.wild == "Q" else "Q"
        # Where wilds are free, two of them and any card would make a meld.
        joker = "joker" if self.rules.deck.jokers and not self.rules.free_wilds else ""
        cards = parse_cards(f"{court}S {self._plain_ranks[2]}D {self.wild}C {joker}")
        return [(card, self.rules.points([card], self.hand)) for card in cards[: self.rules.dealt(self.hand)]]

    @property
    def held_sum(self) -> str:
        """The held cards' points, such as "10 + 7 + 20"."""
        return " + ".join(str(points) for _card, points in self.held)

    @property
    def held_points(self) -> int:
        """What the held cards add to a total, with the hand's multiplier."""
        return sum(points for _card, points in self.held) * self.rules.multiplier(self.hand)

    @property
    def highest_score(self) -> int:
        return possible_scores(self.rules, self.hand, self.players).ceilings[0]

    @property
    def lowest_impossible_score(self) -> int | None:
        """The lowest score that no cards add up to, or None if there is no such gap."""
        return min(possible_scores(self.rules, self.hand, self.players).holes, default=None)

    @property
    def _joker(self) -> str:
        """A joker as text, or a card of the wild rank if the deck has none."""
        return "joker" if self.rules.deck.jokers else f"{self.wild}H"

    @property
    def _plain_ranks(self) -> tuple[str, ...]:
        """Four ranks in a row, none of them wild, with room at both ends."""
        ranks = self.rules.deck.ranks
        rows = [ranks[low : low + 4] for low in range(1, len(ranks) - 4)]
        return min((row for row in rows if self.wild not in row), key=lambda row: row[0] != "5")

    def _judge(self, title: str, text: str) -> Example:
        """Return an example of the cards in `text`, with the meld checker's verdict on them."""
        cards, decks = parse_cards(text), self.rules.decks_for(self.players)
        return Example(title, cards, check_meld(cards, self.wild, decks, self.rules))
