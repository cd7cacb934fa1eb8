"""Holding a game against its title and notes, which may speak of another game, winner or score."""

import re

from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet

from ..reading import Reading, quote
from ..shapes.draft import GameDraft
from ..words import Role
from .kinds import ask_which_game, other_game_in, rules_in_title

_WON = re.compile(r"(?:^|[.!,;] )([^.!,;:]{1,40}?) (?:won|wins)(?: again| it| the game| by \d+)?(?:[.!,;]|$)")
_ADJUSTS = re.compile(r"(?<![\w)])[+−-]\d|\b(penalty|bonus|plus|minus)\D{0,20}\d|\d\D{0,20}(penalty|bonus)")


def check_words(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Ask about words that name other rules or add points. A winner that they name becomes a fact."""
    cell, names = draft.players[0].cell, {name_key(player.name) for player in draft.players}
    are_rules_given = Role.RULES in draft.facts or reading.choices.rules
    for line in filter(None, (draft.heading, *draft.notes)):
        words, named = name_key(line[:300]), rules_in_title(line)
        if not are_rules_given and (other_game_in(line) or (named and named.name != sheet.rules.name)):
            ask_which_game(line, sheet.rules, cell, reading)
        if _ADJUSTS.search(words) and not all(player.totals for player in draft.players):
            reading.ask(f"{quote(line)} was kept as words, and changes nobody’s score.", cell, "cells")
        if line != draft.heading and (won := _WON.search(words)) and won[1] in names:
            draft.facts.setdefault(Role.WINNER, cell._replace(text=won[1]))
