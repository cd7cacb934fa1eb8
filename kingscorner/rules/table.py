"""One hand of Kings Corner, with every card known."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from .cards import Cards, penalty
from .language import gettext_noop
from .moves import CORNERS, SIDES, IllegalMove, Move, Piles, View

HAND_SIZE = 7


@dataclass(frozen=True, slots=True)
class Table:
    """Where every card is at one moment, and whose turn it is."""

    hands: tuple[Cards, ...]
    piles: Piles
    stock: Cards  # the next card to be drawn is first
    turn: int = 0
    draw_first: bool = False
    idle: bool = False  # this turn began with an empty stock and has had no move
    passes: int = 0  # idle turns in a row

    @staticmethod
    def deal(deck: Cards, players: int, leader: int = 0, draw_first: bool = False) -> "Table":
        """Return the opening table: from the top of `deck`, the hands, the sides and then the stock."""
        dealt = players * HAND_SIZE
        hands = tuple(deck[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE))
        piles: dict[str, Cards] = {side: (card,) for side, card in zip(SIDES, deck[dealt:], strict=False)}
        piles |= dict.fromkeys(CORNERS, ())
        table = Table(hands, MappingProxyType(piles), deck[dealt + len(SIDES) :], draw_first=draw_first)
        return table._begin_turn(leader, passes=0)

    @property
    def blocked(self) -> bool:
        """Whether every player in a row has passed with the stock empty."""
        return self.passes == len(self.hands)

    @property
    def over(self) -> bool:
        """Whether the hand has ended, because someone is out or it is blocked."""
        return self.blocked or not all(self.hands)

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(map(penalty, self.hands))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the smallest penalty, or none until the hand is over."""
        return lowest_seats(self.penalties) if self.over else ()

    def view(self, target: int | None = None, totals: tuple[int, ...] = ()) -> View:
        """Return all that the player to move may know. `totals` are by seat."""
        others = self.hands[self.turn + 1 :] + self.hands[: self.turn]
        sizes, totals = tuple(map(len, others)), totals[self.turn :] + totals[: self.turn]
        return View(self.hands[self.turn], self.piles, len(self.stock), sizes, target, totals)

    def play(self, move: Move) -> "Table":
        """Return the table after a move. Raise IllegalMove if it is not allowed."""
        self._require_in_play()
        view = self.view().after(move)
        return replace(self, hands=self._hands_with(view.hand), piles=view.piles, idle=False, passes=0)

    def end_turn(self) -> "Table":
        """Return the table as the next player's turn begins, with a card drawn if there is one."""
        self._require_in_play()
        table = self if self.draw_first else self._draw()
        return table._begin_turn((self.turn + 1) % len(self.hands), self.passes + 1 if self.idle else 0)

    def _begin_turn(self, seat: int, passes: int) -> "Table":
        """Return the table on this seat's turn, with its card drawn if the game draws first."""
        table = replace(self, turn=seat, idle=not self.stock, passes=passes)
        return table._draw() if self.draw_first else table

    def _draw(self) -> "Table":
        """Return the table with the stock's top card, if any, in the hand of the player to move."""
        return replace(
            self, hands=self._hands_with(self.hands[self.turn] + self.stock[:1]), stock=self.stock[1:]
        )

    def _hands_with(self, hand: Cards) -> tuple[Cards, ...]:
        """Return all the hands, with `hand` in place of that of the player to move."""
        return (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])

    def _require_in_play(self) -> None:
        """Raise IllegalMove if the hand is over."""
        if self.over:
            raise IllegalMove(gettext_noop("This hand is over."))


def lowest_seats(points: tuple[int, ...]) -> tuple[int, ...]:
    """Return the seats that share the fewest points."""
    return tuple(seat for seat, score in enumerate(points) if score == min(points))
