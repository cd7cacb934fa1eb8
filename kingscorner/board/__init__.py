"""What the browser is told: the person's view, never the stock, and other hands only once a hand is over."""

from typing import Any

from kingscorner.match import Match

from .hint import describe_hint
from .log import recent_turns
from .names import LEVEL_NAMES, player_name
from .position import describe_position, legal_destinations
from .result import describe_result


def describe_match(match: Match) -> dict[str, Any]:
    """Return all that the page needs to draw the match. static/js/corner/types.js has the shape."""
    game, table = match.game, match.game.table
    return {
        "level": match.level,
        "levelName": str(LEVEL_NAMES[match.level]),
        "target": game.options.target,
        "drawFirst": game.options.draw_first,
        "handNumber": len(game.scored) + 1,
        "names": [player_name(match, seat) for seat in range(game.options.players)],
        "totals": game.earlier_totals,
        "day": match.day and match.day.isoformat(),
        "practice": match.practice,
        **describe_position(table),
        "turns": recent_turns(game),
        "legal": None if table.over else legal_destinations(game),
        "hint": None if table.over else describe_hint(game.view),
        "result": describe_result(match) if table.over else None,
    }
