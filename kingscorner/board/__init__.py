"""What the browser is told: the person's view, never the stock, and other hands only once a hand is over."""

from typing import Any

from kingscorner.match import Match

from .hint import hint
from .legal import legal_landings
from .log import recent_turns
from .position import position
from .result import result


def describe(match: Match) -> dict[str, Any]:
    game, table = match.game, match.game.table
    return {
        "level": match.level,
        "target": game.options.target,
        "drawFirst": game.options.draw_first,
        "handNumber": len(game.scored) + 1,
        "names": [match.name(seat) for seat in range(game.options.players)],
        "totals": game.earlier_totals,
        "day": match.day and match.day.isoformat(),
        "practice": match.practice,
        **position(table),
        "turns": recent_turns(game),
        "legal": None if table.over else legal_landings(game),
        "hint": None if table.over else hint(game.view),
        "result": result(match) if table.over else None,
    }
