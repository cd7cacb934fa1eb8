"""One night of games: which tables are in play, and how everyone stands."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import inf

from .language import gettext as _
from .sheet import Sheet, SheetSeat
from .standings import scored_hands, standings, winners

NIGHT_GAP = timedelta(hours=8)  # with no game started for this long, a night is over


@dataclass(frozen=True)
class NightGame:
    """One of a night's games: its sheet, its times and its round."""

    id: int
    sheet: Sheet
    running: bool
    started: datetime
    changed: datetime
    round_number: int | None = None

    @property
    def players(self) -> set[int]:
        """The ids of those who have not left."""
        return {seat.player_id for seat in self.sheet.seats if not seat.left}


@dataclass(frozen=True)
class NightStanding:
    """One player's results over the whole night."""

    seat: SheetSeat  # their latest, for the name and the chip
    place: int | None  # None before their first hand
    wins: int
    points: int
    per_hand: float | None


def table_title(table: int, round_number: int) -> str:
    """Return the title that a round gives to one table's game."""
    if round_number > 1:
        return _("Table %(number)s, round %(round)s") % {"number": table, "round": round_number}
    return _("Table %(number)s") % {"number": table}


def latest_round(night: Iterable[NightGame]) -> int:
    """Return the night's highest round number, or 0 if no game is part of a round."""
    return max((game.round_number or 0 for game in night), default=0)


def tables_in_play(night: Sequence[NightGame]) -> list[NightGame]:
    """Return the games that no later one has taken the place of. `night` has the oldest first."""
    round_number = latest_round(night)

    def is_replaced(game: NightGame, later: Sequence[NightGame]) -> bool:
        since_its_last_change = [other for other in later if other.started >= game.changed]
        if game.running:
            # With half of its players at newer games, it has been left as it was.
            moved = game.players & {player for other in since_its_last_change for player in other.players}
            return 2 * len(moved) >= len(game.players)
        if any(game.players & other.players for other in later):
            return True
        return bool(since_its_last_change) and game.round_number != round_number

    return [game for at, game in enumerate(night) if not is_replaced(game, night[at + 1 :])]


def night_standings(sheets: Iterable[Sheet]) -> list[NightStanding]:
    """Return everyone's results, by most wins and then by fewest points a hand.

    Points a hand are fair while tables are at different hands.
    """
    seats: dict[int, SheetSeat] = {}
    wins: dict[int, int] = defaultdict(int)
    hands: dict[int, list[int]] = defaultdict(list)
    for sheet in sheets:
        for seat in sheet.seats:
            seats[seat.player_id] = seat
            hands[seat.player_id] += (sheet.counted(hand, seat) or 0 for hand in scored_hands(sheet, seat))
        for seat in winners(sheet):
            wins[seat.player_id] += 1
    per_hand = {player: sum(points) / len(points) for player, points in hands.items() if points}
    ranking = {player: (-wins[player], per_hand.get(player, inf)) for player in seats}
    return [
        NightStanding(
            seats[player],
            None
            if ranking[player] == (0, inf)
            else 1 + sum(other < ranking[player] for other in ranking.values()),
            wins[player],
            sum(hands[player]),
            per_hand.get(player),
        )
        for player in sorted(seats, key=ranking.__getitem__)
    ]


def winners_first(tables: Iterable[NightGame], night: Iterable[NightGame]) -> list[int]:
    """Return the tables' players by their place there, and within a place by the night's standings."""
    places = {row.seat.player_id: row.place for game in tables for row in standings(game.sheet) if row.place}
    ranked = (row.seat.player_id for row in night_standings(game.sheet for game in night))
    return sorted((player for player in ranked if player in places), key=places.__getitem__)
