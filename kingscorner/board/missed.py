"""The first turn on which the person could have gone out, and the moves that would have done it."""

from typing import Any

from kingscorner.match import PERSON
from kingscorner.players.ladders import read, spell_out
from kingscorner.players.smart import plan_to_go_out
from kingscorner.rules import Game, Move, Table

from .log import Step, move_step
from .position import position


def missed_chance(game: Game) -> dict[str, Any] | None:
    for number, table in enumerate(game.turn_starts(PERSON), start=1):
        if plan := plan_to_go_out(*read(table.view())):
            steps = _steps(table, spell_out(table.view(), plan))
            return {"turn": number, "position": position(table), "steps": steps}
    return None


def _steps(table: Table, moves: list[Move]) -> list[Step]:
    steps = []
    for move in moves:
        steps.append(move_step(table, move))
        table = table.play(move)
    return steps
