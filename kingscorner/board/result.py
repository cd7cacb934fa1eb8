"""How a hand ended, in words and figures."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kingscorner.match import PERSON, Match
from kingscorner.players.ladders import card_bits, plan_moves
from kingscorner.players.smart import plan_to_go_out
from kingscorner.rules import Game, Move, Table
from kingscorner.rules.cards import card_names

from .log import Step, move_step
from .names import player_name
from .position import describe_position


def describe_result(match: Match) -> dict[str, Any]:
    """Return the winners, the cards left and the scores of a hand that is over."""
    game, table = match.game, match.game.table
    points_game_over = bool(game.options.target and game.winners and not match.practice)
    return {
        "headline": _game_headline(match) if points_game_over else _hand_headline(match),
        "why": f"{_how_the_hand_ended(match)} {_how_the_game_stands(match)}".strip(),
        "left": [card_names(hand) for hand in table.hands],
        "penalties": table.penalties,
        "totals": match.scored_game.totals,
        "handWinners": table.winners,
        "gameWinners": match.scored_game.winners,
        "missed": None if PERSON in table.winners else _missed_chance(game),
    }


def _game_headline(match: Match) -> str:
    """Return words such as "Mabel wins the game". A points game never ends in a tie."""
    [winner] = match.game.winners
    if winner == PERSON:
        return _("You win the game")
    return _("%(name)s wins the game") % {"name": player_name(match, winner)}


def _hand_headline(match: Match) -> str:
    """Return words such as "Mabel wins the hand"."""
    winners = match.game.table.winners
    names = [player_name(match, seat) for seat in winners]
    if len(winners) > 1:
        return _("A shared win: %(names)s") % {"names": ", ".join(names)}
    return _("You win the hand") if PERSON in winners else _("%(name)s wins the hand") % {"name": names[0]}


def _how_the_hand_ended(match: Match) -> str:
    """Return a sentence that says who went out, or that the hand was blocked."""
    table = match.game.table
    if table.blocked:
        return _("The deck ran out and everyone passed, so the fewest points win the hand.")
    turns = len(match.game.turn_starts(table.turn))
    if table.turn == PERSON:
        sentence = ngettext("You went out in %(count)s turn.", "You went out in %(count)s turns.", turns)
    else:
        sentence = ngettext(
            "%(name)s went out in %(count)s turn.", "%(name)s went out in %(count)s turns.", turns
        )
    return sentence % {"name": player_name(match, table.turn), "count": turns}


def _how_the_game_stands(match: Match) -> str:
    """Return a sentence on whether the game goes on, or "" for a game of one hand."""
    game, target = match.game, match.game.options.target
    if match.practice:
        return _("This was practice, and does not count.")
    if target is None:
        return ""
    if game.winners:
        return _("Someone has reached %(target)s points, so the lowest total wins.") % {"target": target}
    if max(game.totals) >= target:
        return _("The lowest total is tied, so there is another hand.")
    return _("The game ends when someone reaches %(target)s points.") % {"target": target}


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
