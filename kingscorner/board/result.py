"""How a hand ended, in words and figures."""

from typing import Any

from kingscorner.match import PERSON, Match
from kingscorner.players.ladders import card_bits, plan_moves
from kingscorner.players.smart import plan_to_go_out
from kingscorner.rules import Game, Move, Table
from kingscorner.rules.cards import card_names

from .log import Step, move_step
from .position import describe_position


def describe_result(match: Match) -> dict[str, Any]:
    """Return the winners, the cards left and the scores of a hand that is over."""
    game, table = match.game, match.game.table
    points_game_over = bool(game.options.target and game.winners and not match.practice)
    return {
        "headline": _headline(match, game.winners, "game")
        if points_game_over
        else _headline(match, table.winners, "hand"),
        "why": f"{_how_the_hand_ended(match)} {_how_the_game_stands(match)}".strip(),
        "left": [card_names(hand) for hand in table.hands],
        "penalties": table.penalties,
        "totals": match.scored_game.totals,
        "handWinners": table.winners,
        "gameWinners": match.scored_game.winners,
        "missed": None if PERSON in table.winners else _missed_chance(game),
    }


def _headline(match: Match, seats: tuple[int, ...], prize: str) -> str:
    """Return words such as "Mabel wins the hand". `prize` is "hand" or "game"."""
    *others, last = map(match.player_name, seats)
    if others:
        return f"{', '.join(others)} and {last} share the {prize}"
    return f"{last} {'win' if PERSON in seats else 'wins'} the {prize}"


def _how_the_hand_ended(match: Match) -> str:
    """Return a sentence that says who went out, or that the hand was blocked."""
    table = match.game.table
    if table.blocked:
        return "The stock ran out and a whole round passed with no move, so the fewest points took the hand."
    turns = len(match.game.turn_starts(table.turn))
    return f"{match.player_name(table.turn)} went out in {turns} turn{'' if turns == 1 else 's'}."


def _how_the_game_stands(match: Match) -> str:
    """Return a sentence on whether the game goes on, or "" for a game of one hand."""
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


def _missed_chance(game: Game) -> dict[str, Any] | None:
    """Return the first turn on which the person could have gone out, and how. None if there was none."""
    for number, table in enumerate(game.turn_starts(PERSON), start=1):
        if plan := plan_to_go_out(*card_bits(table.view())):
            steps = _move_steps(table, plan_moves(table.view(), plan))
            return {"turn": number, "position": describe_position(table), "steps": steps}
    return None


def _move_steps(table: Table, moves: list[Move]) -> list[Step]:
    """Return the steps of these moves, played in order from `table`."""
    steps = []
    for move in moves:
        steps.append(move_step(table, move))
        table = table.play(move)
    return steps
