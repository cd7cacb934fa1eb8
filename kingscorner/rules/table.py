"""One hand of Kings Corner, with every card known."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from .cards import Cards, penalty
from .moves import CORNERS, SIDES, IllegalMove, Move, Piles, View

HAND_SIZE = 7


@dataclass(frozen=True, slots=True)
class Table:
    hands: tuple[Cards, ...]
    piles: Piles
    stock: Cards  # the next card to be drawn is first
    turn: int = 0
    draw_first: bool = False
    idle: bool = False  # this turn began with an empty stock and has had no move
    passes: int = 0  # idle turns in a row

    @staticmethod
    def deal(deck: Cards, players: int, leader: int = 0, draw_first: bool = False) -> "Table":
        dealt = players * HAND_SIZE
        hands = tuple(deck[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE))
        piles: dict[str, Cards] = {side: (card,) for side, card in zip(SIDES, deck[dealt:], strict=False)}
        piles |= dict.fromkeys(CORNERS, ())
        table = Table(hands, MappingProxyType(piles), deck[dealt + len(SIDES) :], draw_first=draw_first)
        return table._begin_turn(leader, passes=0)

    @property
    def blocked(self) -> bool:
        return self.passes == len(self.hands)

    @property
    def over(self) -> bool:
        return self.blocked or not all(self.hands)

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(map(penalty, self.hands))

    @property
    def winners(self) -> tuple[int, ...]:
        return lowest(self.penalties) if self.over else ()

    def view(self, target: int | None = None, totals: tuple[int, ...] = ()) -> View:
        """All that the player to move may know. `totals` are by seat."""
        others = self.hands[self.turn + 1 :] + self.hands[: self.turn]
        sizes, totals = tuple(map(len, others)), totals[self.turn :] + totals[: self.turn]
        return View(self.hands[self.turn], self.piles, len(self.stock), sizes, target, totals)

    def play(self, move: Move) -> "Table":
        self._require_open()
        view = self.view().after(move)
        return replace(self, hands=self._holding(view.hand), piles=view.piles, idle=False, passes=0)

    def end_turn(self) -> "Table":
        self._require_open()
        table = self if self.draw_first else self._draw()
        return table._begin_turn((self.turn + 1) % len(self.hands), self.passes + 1 if self.idle else 0)

    def _begin_turn(self, seat: int, passes: int) -> "Table":
        table = replace(self, turn=seat, idle=not self.stock, passes=passes)
        return table._draw() if self.draw_first else table

    def _draw(self) -> "Table":
        return replace(
            self, hands=self._holding(self.hands[self.turn] + self.stock[:1]), stock=self.stock[1:]
        )

    def _holding(self, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])

    def _require_open(self) -> None:
        if self.over:
            raise IllegalMove("This hand is over.")


def lowest(points: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that share the fewest points."""
    return tuple(seat for seat, score in enumerate(points) if score == min(points))
