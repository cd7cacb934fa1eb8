"""A person's game against computer players of one level, and the form in which it is stored."""

from dataclasses import dataclass, replace
from datetime import date
from functools import reduce
from random import Random
from typing import Any

from .players import LEVELS, take_turn
from .players.earlier import EARLIER_LEVELS
from .rules import Game, IllegalMove, Move, Options
from .rules.cards import card_names, parse_cards
from .rules.game import Action, shuffled_deck
from .rules.language import gettext_noop

FORMAT = 3  # 2 added "day", "practice" and "original", and 3 "earlier_opponents"
READABLE_FORMATS = (1, 2, 3)
PERSON = 0  # their seat
END_TURN = "end"
UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Match:
    """A game and its opponents' level. It is always the person's turn, unless the hand is over."""

    level: str
    game: Game
    day: date | None = None  # set for a deal of the day
    practice: bool = False  # a deal that has been seen before stays out of the record
    original: Game | None = None  # in a points game, the first play of a deal that is being practised
    earlier_opponents: bool = False  # a points game that began in format 1 or 2

    @staticmethod
    def start(level: str, options: Options, rng: Random) -> "Match":
        """Return a newly dealt match, which the person leads."""
        return Match(level, Game.deal(options, shuffled_deck(rng)))

    @property
    def scored_game(self) -> Game:
        """The game whose score stands, which practice leaves alone."""
        return self.original or self.game

    def next_hand(self, rng: Random) -> "Match":
        """Return the next hand of a points game, played up to the person's first turn."""
        dealt = self.scored_game.next_hand(shuffled_deck(rng))
        return replace(self, game=dealt, practice=False, original=None)._after_computer_turns()

    def another_game(self, rng: Random) -> "Match":
        """Return a new match with the same level and options. Raise IllegalMove until this one is over."""
        if not self.scored_game.winners:
            raise IllegalMove(gettext_noop("This game is still being played."))
        return Match.start(self.level, self.game.options, rng)

    def same_deal(self) -> "Match":
        """Return this hand dealt again, as practice. Raise IllegalMove until it is over."""
        if not self.game.table.over:
            raise IllegalMove(gettext_noop("This hand is still being played."))
        dealt = Game.deal(self.game.options, self.game.deck, self.game.scored)
        original = self.scored_game if self.game.options.target else None
        return replace(self, game=dealt, practice=True, original=original)._after_computer_turns()

    def play(self, text: str) -> "Match":
        """Return the match after a move such as "10H>N", "end" or "undo", and any computer turns."""
        game = self.game.undo() if text == UNDO else self.game.act(parse_action(text))
        return replace(self, game=game)._after_computer_turns()

    def to_dict(self) -> dict[str, Any]:
        """Return the match as it is stored: the deck and the actions, from which the rest follows."""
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
            "earlier_opponents": self.earlier_opponents,
        }

    @staticmethod
    def from_dict(state: dict[str, Any]) -> "Match":
        options = Options(state["players"], state["target"], state["draw_first"])
        dealt = Game.deal(options, parse_cards(state["deck"]), tuple(map(tuple, state["scored"])))
        day, original = state.get("day"), state.get("original")
        return Match(
            state["level"],
            _replay(dealt, state["actions"]),
            date.fromisoformat(day) if day else None,
            state.get("practice", False),
            _replay(dealt, original) if original else None,
            state.get("earlier_opponents", options.target is not None),
        )

    def _after_computer_turns(self) -> "Match":
        """Return the match once the computers have played up to the person's turn or the hand's end."""
        game, player = self.game, (EARLIER_LEVELS if self.earlier_opponents else LEVELS)[self.level]
        while game.table.turn != PERSON and not game.table.over:
            # Seeded by the deal, so that the same play of the same cards always meets the same answers.
            rng = Random(f"{' '.join(card_names(game.deck))} {game.actions.count(None)}")
            game = take_turn(game, player, rng)
        return replace(self, game=game)


def parse_action(text: str) -> Action:
    """Return the move that `text` names, or None for "end". Raise ValueError for anything else."""
    return None if text == END_TURN else Move.parse(text)


def _action_names(game: Game) -> list[str]:
    """Return the hand's actions in the notation that `parse_action` reads."""
    return [str(action or END_TURN) for action in game.actions]


def _replay(dealt: Game, actions: list[str]) -> Game:
    """Return the game after these stored actions."""
    return reduce(Game.act, map(parse_action, actions), dealt)
