"""A person's game against computer players of one level, and the form in which it is stored."""

from dataclasses import dataclass, replace
from datetime import date
from functools import reduce
from random import Random
from typing import Any

from .players import LEVELS, take_turn
from .rules import Game, IllegalMove, Move, Options
from .rules.cards import card_names, parse_cards
from .rules.game import Action, shuffled

FORMAT = 2  # adds "day", "practice" and "original"
READABLE_FORMATS = (1, 2)
PERSON = 0  # their seat
END_TURN = "end"
UNDO = "undo"
OPPONENTS = {
    "easy": ("Pip", "Dot", "Benny"),
    "smart": ("Mabel", "Otto", "Rosa"),
    "sharp": ("Vera", "Silas", "Inez"),
    "expert": ("Hugo", "Greta", "Felix"),
}


@dataclass(frozen=True, slots=True)
class Match:
    """Always at rest on the person's turn or at the end of a hand: the computers answer at once."""

    level: str
    game: Game
    day: date | None = None  # set for a deal of the day
    practice: bool = False  # a deal that has been seen before stays out of the record
    original: Game | None = None  # in a points game, the first play of a deal that is being practised

    @staticmethod
    def start(level: str, options: Options, rng: Random) -> "Match":
        return Match(level, Game.deal(options, shuffled(rng)))

    @property
    def scored_game(self) -> Game:
        """The game whose score stands, which practice leaves alone."""
        return self.original or self.game

    def next_hand(self, rng: Random) -> "Match":
        return Match(self.level, self.scored_game.next_hand(shuffled(rng)))._answered()

    def another_game(self, rng: Random) -> "Match":
        if not self.scored_game.winners:
            raise IllegalMove("This game is still being played.")
        return Match.start(self.level, self.game.options, rng)

    def same_deal(self) -> "Match":
        if not self.game.table.over:
            raise IllegalMove("This hand is still being played.")
        dealt = Game.deal(self.game.options, self.game.deck, self.game.scored)
        original = self.scored_game if self.game.options.target else None
        return replace(self, game=dealt, practice=True, original=original)._answered()

    def play(self, text: str) -> "Match":
        """Takes a move in its notation, "end" or "undo"."""
        game = self.game.undo() if text == UNDO else self.game.act(parse_action(text))
        return replace(self, game=game)._answered()

    def name(self, seat: int) -> str:
        return ("You", *OPPONENTS[self.level])[seat]

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "level": self.level,
            "players": self.game.options.players,
            "target": self.game.options.target,
            "draw_first": self.game.options.draw_first,
            "scored": self.game.scored,
            "deck": card_names(self.game.deck),
            "actions": _action_names(self.game),
            "day": self.day and self.day.isoformat(),
            "practice": self.practice,
            "original": self.original and _action_names(self.original),
        }

    @staticmethod
    def from_dict(state: dict[str, Any]) -> "Match":
        options = Options(state["players"], state["target"], state["draw_first"])
        dealt = Game.deal(options, parse_cards(state["deck"]), tuple(map(tuple, state["scored"])))
        day, original = state.get("day"), state.get("original")
        return Match(
            state["level"],
            _after(dealt, state["actions"]),
            date.fromisoformat(day) if day else None,
            state.get("practice", False),
            _after(dealt, original) if original else None,
        )

    def _answered(self) -> "Match":
        game = self.game
        while game.table.turn != PERSON and not game.table.over:
            # Seeded by the deal, so that the same play of the same cards always meets the same answers.
            rng = Random(f"{' '.join(card_names(game.deck))} {game.actions.count(None)}")
            game = take_turn(game, LEVELS[self.level], rng)
        return replace(self, game=game)


def parse_action(text: str) -> Action:
    return None if text == END_TURN else Move.parse(text)


def _action_names(game: Game) -> list[str]:
    return [str(action or END_TURN) for action in game.actions]


def _after(dealt: Game, actions: list[str]) -> Game:
    return reduce(Game.act, map(parse_action, actions), dealt)
