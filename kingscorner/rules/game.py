"""A whole game: its options, the hands already scored, and the hand in play as a deck and what was done."""

from dataclasses import dataclass, replace
from operator import add
from random import Random

from .cards import DECK, Card, Cards
from .language import gettext_noop
from .moves import IllegalMove, Move, View
from .table import Table, lowest_seats

Action = Move | None  # None ends a turn


@dataclass(frozen=True, slots=True)
class Options:
    """The choices made before a game."""

    players: int = 2
    target: int | None = None  # None plays one hand
    draw_first: bool = False


@dataclass(frozen=True, slots=True)
class Game:
    """The hand in play, with every table that it has passed through, and the scores of earlier hands."""

    options: Options
    scored: tuple[tuple[int, ...], ...]  # each earlier hand's penalties, by seat
    deck: Cards
    actions: tuple[Action, ...]
    tables: tuple[Table, ...]  # as dealt, then after each action

    @staticmethod
    def deal(options: Options, deck: Cards, scored: tuple[tuple[int, ...], ...] = ()) -> "Game":
        """Return a hand dealt from `deck`. The lead moves on a seat for each hand already `scored`."""
        table = Table.deal(deck, options.players, len(scored) % options.players, options.draw_first)
        return Game(options, scored, deck, (), (table,))

    @property
    def table(self) -> Table:
        """The table as it is now."""
        return self.tables[-1]

    @property
    def view(self) -> View:
        """What the player to move may know."""
        return self.table.view(self.options.target, self.earlier_totals if self.options.target else ())

    @property
    def earlier_totals(self) -> tuple[int, ...]:
        """Each seat's points before this hand."""
        return tuple(sum(hand[seat] for hand in self.scored) for seat in range(self.options.players))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points, with this hand's once it is over."""
        if not self.table.over:
            return self.earlier_totals
        return tuple(map(add, self.earlier_totals, self.table.penalties))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the game, or none while it goes on. A points game tied for lowest goes on."""
        if self.options.target is None or not self.table.over:
            return self.table.winners
        leaders = lowest_seats(self.totals)
        return leaders if max(self.totals) >= self.options.target and len(leaders) == 1 else ()

    def turn_starts(self, seat: int) -> list[Table]:
        """Return the table as each of this seat's turns began."""
        begun = (
            table for before, table in zip((None, *self.actions), self.tables, strict=True) if before is None
        )
        return [table for table in begun if table.turn == seat and not table.over]

    def cards_played(self, seat: int) -> list[int]:
        """Return how many cards this seat played in each of its turns."""
        counts: list[int] = []
        for before, action, table in zip((None, *self.actions), self.actions, self.tables, strict=False):
            if table.turn == seat:
                if before is None:
                    counts.append(0)
                counts[-1] += bool(action and isinstance(action.source, Card))
        return counts

    def act(self, action: Action) -> "Game":
        """Return the game after a move, or after the end of the turn for None."""
        table = self.table.play(action) if action else self.table.end_turn()
        return replace(self, actions=(*self.actions, action), tables=(*self.tables, table))

    def undo(self) -> "Game":
        """Return the game before this turn's last move. Raise IllegalMove if there is none to take back."""
        if self.table.over or not self.actions or self.actions[-1] is None:
            raise IllegalMove(gettext_noop("There is nothing to undo in this turn."))
        return replace(self, actions=self.actions[:-1], tables=self.tables[:-1])

    def next_hand(self, deck: Cards) -> "Game":
        """Return a points game's next hand. Raise IllegalMove during a hand, or once the game is over."""
        if self.winners:
            raise IllegalMove(gettext_noop("This game is over."))
        if not self.table.over:
            raise IllegalMove(gettext_noop("This hand is still being played."))
        return Game.deal(self.options, deck, (*self.scored, self.table.penalties))


def shuffled_deck(rng: Random) -> Cards:
    return tuple(rng.sample(DECK, len(DECK)))
