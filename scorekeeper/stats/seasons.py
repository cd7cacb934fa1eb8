"""Who leads each season, or won it."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Case, Count, Expression, Sum, Value, When

from scorekeeper.models import Season
from scorekeeper.rules.chips import Chip

from .leaderboard import roster_with_chips
from .rating import Rating, leaders
from .scope import Scope


@dataclass(frozen=True)
class SeasonLead:
    """The players in first place in one season."""

    season: Season
    names: list[str]  # none until a game has finished
    chips: list[Chip]


def season_leads(group_id: int, seasons: Sequence[Season]) -> list[SeasonLead]:
    """Return each season's leaders, in two queries that read a game once however the seasons overlap."""
    if not seasons:
        return []
    # Cut the calendar wherever a season begins or ends, and add up each piece.
    after = {each.last_day + timedelta(days=1) for each in seasons if each.last_day < date.max}
    cuts = sorted({each.first_day for each in seasons} | after)
    days = (cuts[0], max(each.last_day for each in seasons))
    seats = Scope(group_id, days).seats().annotate(piece=_piece_index(cuts, 0, len(cuts)))
    rows = list(seats.values_list("piece", "player").annotate(Count("share_beaten"), Sum("share_beaten")))
    players, found = roster_with_chips(group_id, unranked_too=False), []
    ranked = {pk for pk, _, _ in players}
    for season in seasons:
        pieces = range(bisect_left(cuts, season.first_day), bisect_right(cuts, season.last_day))
        ratings = defaultdict[int, Rating](lambda: Rating(0, 0))
        for piece, player, games, shares in rows:
            if piece in pieces and games and player in ranked:
                ratings[player] = Rating(ratings[player].games + games, ratings[player].shares + shares)
        first = leaders(ratings)
        names = [name for pk, name, _ in players if pk in first]
        found.append(SeasonLead(season, names, [chip for pk, _, chip in players if pk in first]))
    return found


def _piece_index(cuts: list[date], start: int, end: int) -> Expression:
    """Return a binary search, in SQL, for the index of the last cut on or before a game's day."""
    if end - start == 1:
        return Value(start)
    middle = (start + end) // 2
    earlier = When(game__played_on__lt=cuts[middle], then=_piece_index(cuts, start, middle))
    return Case(earlier, default=_piece_index(cuts, middle, end))
