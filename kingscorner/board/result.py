"""How a hand ended, in words and figures."""

from typing import Any

from kingscorner.match import PERSON, Match
from kingscorner.rules.cards import card_names

from .missed import missed_chance


def result(match: Match) -> dict[str, Any]:
    game, table = match.game, match.game.table
    points_game_over = bool(game.options.target and game.winners and not match.practice)
    return {
        "headline": _wins(match, game.winners, "game")
        if points_game_over
        else _wins(match, table.winners, "hand"),
        "why": f"{_how_the_hand_ended(match)} {_how_the_game_stands(match)}".strip(),
        "left": [card_names(hand) for hand in table.hands],
        "penalties": table.penalties,
        "totals": match.scored_game.totals,
        "handWinners": table.winners,
        "gameWinners": match.scored_game.winners,
        "missed": None if PERSON in table.winners else missed_chance(game),
    }


def _wins(match: Match, seats: tuple[int, ...], prize: str) -> str:
    *others, last = map(match.name, seats)
    if others:
        return f"{', '.join(others)} and {last} share the {prize}"
    return f"{last} {'win' if PERSON in seats else 'wins'} the {prize}"


def _how_the_hand_ended(match: Match) -> str:
    table = match.game.table
    if table.blocked:
        return "The stock ran out and a whole round passed with no move, so the fewest points took the hand."
    turns = len(match.game.turn_starts(table.turn))
    return f"{match.name(table.turn)} went out in {turns} turn{'' if turns == 1 else 's'}."


def _how_the_game_stands(match: Match) -> str:
    game, target = match.game, match.game.options.target
    if match.practice:
        return "This was practice, and does not count."
    if target is None:
        return ""
    if game.winners:
        return f"A total has reached {target}, and the lowest wins."
    if max(game.totals) >= target:
        return "The lowest total is tied, so there is another hand."
    return f"The game ends when a total reaches {target}."
