"""Who leads each season, or won it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Case, Count, Expression, Sum, Value, When

from scorekeeper.models import Season
from scorekeeper.rules.chips import Chip

from .leaderboard import roster
from .rating import Rated, leaders
from .scope import Scope


@dataclass(frozen=True)
class Lead:
    season: Season
    names: list[str]  # none until a game has finished
    chips: list[Chip]


def leads(group_id: int, seasons: Sequence[Season]) -> list[Lead]:
    """Return each season's leaders, in two queries that read a game once however the seasons overlap."""
    if not seasons:
        return []
    # Cut the calendar wherever a season begins or ends, and add up each piece.
    after = {each.last_day + timedelta(days=1) for each in seasons if each.last_day < date.max}
    cuts = sorted({each.first_day for each in seasons} | after)
    days = (cuts[0], max(each.last_day for each in seasons))
    seats = Scope(group_id, days).seats().annotate(piece=_piece(cuts, 0, len(cuts)))
    rows = list(seats.values_list("piece", "player").annotate(Count("share_beaten"), Sum("share_beaten")))
    players, found = roster(group_id), []
    for season in seasons:
        pieces = range(bisect_left(cuts, season.first_day), bisect_right(cuts, season.last_day))
        rated = defaultdict[int, Rated](lambda: Rated(0, 0))
        for piece, player, games, shares in rows:
            if piece in pieces and games:
                rated[player] = Rated(rated[player].games + games, rated[player].shares + shares)
        first = leaders(rated)
        names = [name for pk, name, _ in players if pk in first]
        found.append(Lead(season, names, [chip for pk, _, chip in players if pk in first]))
    return found


def _piece(cuts: list[date], start: int, end: int) -> Expression:
    """Return a binary search, in SQL, for the index of the last cut on or before a game's day."""
    if end - start == 1:
        return Value(start)
    middle = (start + end) // 2
    earlier = When(game__played_on__lt=cuts[middle], then=_piece(cuts, start, middle))
    return Case(earlier, default=_piece(cuts, middle, end))
