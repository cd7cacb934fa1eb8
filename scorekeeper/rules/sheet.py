"""A game's score sheet as a value. Totals, dealers and the current hand are derived from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from .adjustments import Adjustments, adjustments_from_json, adjustments_to_json
from .house_rules import HouseRules
from .language import gettext
from .refusals import Refused


@dataclass(frozen=True)
class Break:
    """Hands that a player missed between leaving and coming back."""

    first_hand: int
    last_hand: int
    back_on: int | None = None  # the total that they come back on; None: level with the highest


@dataclass(frozen=True)
class SheetSeat:
    """One player's column on a sheet. It is stored as a `models.Seat`."""

    number: int  # names this seat for the whole game, wherever it moves
    name: str = field(compare=False)
    player_id: int = 0
    first_hand: int = 1
    last_hand: int | None = None  # set once the player has left, or has said when they will
    starting_points: int | None = 0  # None: level with the highest total, which `Sheet.start` works out
    short_name: str = field(default="", compare=False)
    colour: int = field(default=1, compare=False)  # the player's chip
    mark: str = field(default="", compare=False)
    breaks: tuple[Break, ...] = field(default=(), kw_only=True)

    def plays(self, hand: int) -> bool:
        if hand < self.first_hand or (self.last_hand is not None and hand > self.last_hand):
            return False
        return not (self.breaks and any(away.first_hand <= hand <= away.last_hand for away in self.breaks))

    @property
    def left(self) -> bool:
        """Whether the player has left, or has said after which hand they will."""
        return self.last_hand is not None


@dataclass(frozen=True)
class SheetScore:
    """One player's points in one hand. It is stored as a `models.Score`."""

    points: int  # of the cards alone. 0: went out
    cards: str = ""  # as `write_cards` spells them, if they were tapped
    adjustments: Adjustments = ()

    def to_json(self) -> list[Any]:
        """Return the score as the log and the phone keep it: points, cards and any adjustments."""
        extra = [adjustments_to_json(self.adjustments)] if self.adjustments else []
        return [self.points, self.cards, *extra]

    @classmethod
    def from_json(cls, stored: list[Any]) -> Self:
        points, cards, *extra = stored
        return cls(points, cards, *map(adjustments_from_json, extra))


@dataclass(frozen=True)
class Sheet:
    """One game's rules, seats, dealers and scores. A change makes a new sheet."""

    rules: HouseRules
    seats: tuple[SheetSeat, ...]  # in the order that the deal passes
    dealers: Mapping[int, int]  # hand -> seat number: hand 1, every hand with a score, and corrections
    scores: Mapping[tuple[int, int], SheetScore] = field(default_factory=dict)  # by (hand, seat number)
    totals_only: bool = False  # a past game with no hands: each seat's `starting_points` is its final total
    finished_early: bool = False  # the table ended it after its last complete hand
    tie_break: int | None = None  # the seat number of its winner. Ask `tie_winner`.

    @property
    def hands(self) -> range:
        """The number of every hand in the game, played or not, from 1."""
        return range(1, self.rules.hands + 1)

    def seat(self, number: int) -> SheetSeat:
        """Return the seat with that number, or raise Refused."""
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise Refused(gettext("That player is no longer in this game."))

    def playing(self, hand: int) -> list[SheetSeat]:
        """Return the seats that play that hand, in order."""
        return [seat for seat in self.seats if seat.plays(hand)]

    def points(self, hand: int, seat: SheetSeat) -> int | None:
        """Return a player's card points in that hand, or None if they have not been entered."""
        score = self.scores.get((hand, seat.number))
        return None if score is None else score.points

    def adjustments(self, hand: int, seat: SheetSeat) -> Adjustments:
        """Return a player's bonuses and penalties in that hand."""
        score = self.scores.get((hand, seat.number))
        return score.adjustments if score else ()

    def counted(self, hand: int, seat: SheetSeat) -> int | None:
        """Return what that hand adds to a player's total, or None if they have no score in it."""
        if (score := self.scores.get((hand, seat.number))) is None:
            return None
        extra = sum(each.points for each in score.adjustments) if score.adjustments else 0
        return (score.points or self.rules.going_out) * self._multipliers[hand] + extra

    @cached_property
    def _multipliers(self) -> dict[int, int]:
        return {hand: self.rules.multiplier(hand) for hand in self.hands}

    def missing(self, hand: int) -> list[SheetSeat]:
        """Return the players of that hand who have no score yet."""
        return [seat for seat in self.playing(hand) if (hand, seat.number) not in self.scores]

    def has_scores(self, hand: int) -> bool:
        """Return whether anyone has a score in that hand."""
        return any((hand, seat.number) in self.scores for seat in self.seats)

    def went_out(self, hand: int) -> list[SheetSeat]:
        """Return those who scored 0 in that hand."""
        return [seat for seat in self.seats if self.points(hand, seat) == 0]

    def is_stuck(self, hand: int) -> bool:
        """Return whether the hand is fully scored and nobody went out."""
        return not self.missing(hand) and not self.went_out(hand)

    @cached_property
    def hands_played(self) -> int:
        """How many hands, from the first on, have every score."""
        return next((hand - 1 for hand in self.hands if self.missing(hand)), self.rules.hands)

    @cached_property
    def finished(self) -> bool:
        """Whether the game is over: played out, finished early, ended by a total, or only totals."""
        is_played_out = self.hands_played == self.rules.hands
        return self.totals_only or is_played_out or self.finished_early or self._has_reached_the_end()

    def _has_reached_the_end(self) -> bool:
        """Return whether a total has reached the rules' `ends_at` after the latest complete hand."""
        limit, hand = self.rules.ends_at, self.hands_played
        return limit is not None and hand > 0 and self.highest_total(hand) >= limit

    @cached_property
    def last_hand(self) -> int:
        """The hand that the game ended with or, until then, the last that its rules allow."""
        return self.hands_played if self.finished and not self.totals_only else self.rules.hands

    @cached_property
    def contenders(self) -> list[SheetSeat]:
        """Those who take a place: the players of the last hand. The others have left."""
        return self.playing(self.last_hand)

    def plays_throughout(self, seat: SheetSeat) -> bool:
        """Return whether a player is in every hand: no late start, break or leaving."""
        is_away = any(away.first_hand <= self.last_hand for away in seat.breaks)
        return seat.first_hand == 1 and seat.plays(self.last_hand) and not is_away

    @property
    def tied(self) -> list[SheetSeat]:
        """Those who share the lowest total of a finished game. It is empty unless there are several."""
        lowest = min(map(self.total, self.contenders), default=0)
        seats = [seat for seat in self.contenders if self.total(seat) == lowest]
        return seats if self.finished and len(seats) > 1 else []

    @property
    def tie_winner(self) -> SheetSeat | None:
        """Whoever won the tie-break, if there was one and they are still among the tied."""
        if self.tie_break is None:
            return None
        return next((seat for seat in self.tied if seat.number == self.tie_break), None)

    def place(self, seat: SheetSeat, through: int | None = None) -> int | None:
        """Return a player's place, or None if they have left. Equal totals share one: 1, 1, 3.

        Those who lost a tie-break share second.
        """
        if seat not in self.contenders:
            return None
        total = self.total(seat, through)
        ahead = sum(self.total(rival, through) < total for rival in self.contenders)
        return 1 + (ahead or self.tie_winner not in (None, seat))

    @property
    def current_hand(self) -> int:
        """The hand being played; the last one once the game is over."""
        return min(self.hands_played + 1, self.last_hand)

    def total(self, seat: SheetSeat, through: int | None = None) -> int:
        """Return a player's total after hand `through`, or with everything that counts."""
        return self._running_totals[seat.number][self.last_hand if through is None else through]

    def start(self, seat: SheetSeat) -> int:
        """Return the points that a player had before their first hand."""
        return self.total(seat, 0)

    def highest_total(self, hand: int) -> int:
        """Return the highest total after `hand` among those who played it, or 0 for hand 0."""
        return max((self.total(seat, hand) for seat in self.playing(hand)), default=0)

    @cached_property
    def _running_totals(self) -> dict[int, list[int]]:
        """Each seat's total before the first hand and after every hand, by seat number."""
        totals = {seat.number: [seat.starting_points or 0] for seat in self.seats}
        latecomers = [seat for seat in self.seats if seat.starting_points is None or seat.breaks]
        for hand in self.hands:
            for seat in self.seats:
                running = totals[seat.number]
                running.append(running[-1] + (self.counted(hand, seat) or 0))
            for seat in latecomers:
                self._catch_up(seat, hand, totals)
        return totals

    def _catch_up(self, seat: SheetSeat, hand: int, totals: dict[int, list[int]]) -> None:
        """Set the total of a player who joins or comes back after `hand`."""
        running = totals[seat.number]
        highest = max((totals[other.number][hand] for other in self.playing(hand)), default=0)
        if seat.starting_points is None and seat.first_hand == hand + 1:
            running[:] = [highest] * len(running)
        for away in seat.breaks:
            if away.last_hand == hand:
                running[hand] = max(highest, running[hand]) if away.back_on is None else away.back_on

    def dealer(self, hand: int) -> SheetSeat:
        return self._deal_order[hand - 1]

    @cached_property
    def _deal_order(self) -> list[SheetSeat]:
        """Each hand's dealer: the one in `dealers`, or else the next player along."""
        order: list[SheetSeat] = []
        for hand in self.hands:
            fixed = self.dealers.get(hand)
            order.append(self.next_seat(order[-1], hand) if fixed is None else self.seat(fixed))
        return order

    def next_seat(self, after: SheetSeat, hand: int) -> SheetSeat:
        """Return the first player in `hand` who sits after `after`."""
        start = self.seats.index(after) + 1
        return next(seat for seat in self.seats[start:] + self.seats[:start] if seat.plays(hand))
