"""A person's game against computer players of one level, and the form in which it is stored."""

from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Any

from .players import LEVELS, take_turn
from .rules import Game, Move, Options
from .rules.cards import card_names, parse_cards
from .rules.game import Action, shuffled

FORMAT = 1
PERSON = 0  # their seat
END_TURN = "end"
UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Match:
    """Always at rest on the person's turn or at the end of a hand: the computers answer at once."""

    level: str
    game: Game

    @staticmethod
    def start(level: str, options: Options, rng: Random) -> "Match":
        return Match(level, Game.deal(options, shuffled(rng)))

    def next_hand(self, rng: Random) -> "Match":
        return self._answered(self.game.next_hand(shuffled(rng)), rng)

    def play(self, text: str, rng: Random) -> "Match":
        """Takes a move in its notation, "end" or "undo"."""
        return self._answered(self.game.undo() if text == UNDO else self.game.act(parse_action(text)), rng)

    def name(self, seat: int) -> str:
        if seat == PERSON:
            return "You"
        return self.level.title() if self.game.options.players == 2 else f"{self.level.title()} {seat}"

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "level": self.level,
            "players": self.game.options.players,
            "target": self.game.options.target,
            "draw_first": self.game.options.draw_first,
            "scored": self.game.scored,
            "deck": card_names(self.game.deck),
            "actions": [str(action or END_TURN) for action in self.game.actions],
        }

    @staticmethod
    def from_dict(state: dict[str, Any]) -> "Match":
        options = Options(state["players"], state["target"], state["draw_first"])
        dealt = Game.deal(options, parse_cards(state["deck"]), tuple(map(tuple, state["scored"])))
        return Match(state["level"], reduce(Game.act, map(parse_action, state["actions"]), dealt))

    def _answered(self, game: Game, rng: Random) -> "Match":
        while game.table.turn != PERSON and not game.table.over:
            game = take_turn(game, LEVELS[self.level], rng)
        return replace(self, game=game)


def parse_action(text: str) -> Action:
    return None if text == END_TURN else Move.parse(text)
