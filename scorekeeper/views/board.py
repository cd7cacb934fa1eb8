"""What the scoreboard says. static/js/game/overlay.js words it the same way while hands are waiting."""

from dataclasses import dataclass

from scorekeeper.models import Game
from scorekeeper.rules.cards import plural
from scorekeeper.rules.labels import labels
from scorekeeper.rules.names import join_names
from scorekeeper.rules.sheet import Seat, Sheet
from scorekeeper.rules.standings import Standing, scored_hands, standings, winners

LABEL_WIDTH = 12
_LONG_NAME = 13


@dataclass(frozen=True)
class Row:
    seat: Seat
    place: int | None
    total: int
    colour: int
    note: str
    playing: bool
    long_name: bool
    hands_won: int
    best: int | None  # the lowest count in a hand that they did not win
    worst: int | None


@dataclass(frozen=True)
class Board:
    running: bool
    wild: str
    headline: str
    progress: str
    detail: str
    rows: list[Row]


def board(game: Game, sheet: Sheet) -> Board:
    hand = sheet.current_hand
    running = not (sheet.finished or game.stopped or game.deleted_at)
    table = standings(sheet)
    rows = [_row(sheet, standing, standing.seat.colour, running) for standing in table]
    wild, progress = sheet.rules.wild(hand), f"Hand {hand} of {sheet.rules.hands}"
    if game.deleted_at:
        return Board(False, "", "This game was deleted", "Deleted", "A scorer can restore it", [])
    if sheet.finished:
        names = [seat.name for seat in winners(sheet)]
        headline = f"{join_names(names)} {'wins' if len(names) == 1 else 'share the win'}"
        return Board(False, "", headline, "Game over", f"{table[0].total} points", rows)
    if game.stopped:
        return Board(False, wild, "Game stopped", progress, "It can be resumed at any time", rows)
    dealer, dealt = labels(sheet, LABEL_WIDTH)[sheet.dealer(hand).number], sheet.rules.cards_dealt
    deal = f"{dealer} deals {dealt} cards each, takes {dealt + 1}"
    return Board(True, wild, wild_in_words(wild), progress, deal, rows)


def wild_in_words(wild: str) -> str:
    return f"{plural(wild).capitalize()} are wild"


def _row(sheet: Sheet, standing: Standing, colour: int, running: bool) -> Row:
    seat = standing.seat
    scores = list(scored_hands(sheet, seat).values())
    counted = [points for points in scores if points]
    position = _position(sheet, standing, counting=running and sheet.has_scores(sheet.current_hand))
    return Row(
        seat=seat,
        place=standing.place,
        total=standing.total,
        colour=colour,
        note=" · ".join(filter(None, [position, _duty(sheet, seat) if running else ""])),
        playing=running and seat.plays(sheet.current_hand),
        long_name=len(seat.name) > _LONG_NAME,
        hands_won=scores.count(0),
        best=min(counted, default=None),
        worst=max(counted, default=None),
    )


def _position(sheet: Sheet, standing: Standing, counting: bool) -> str:
    if standing.seat.left:
        return f"Left after hand {standing.seat.last_hand}"
    if counting:
        return ""  # some have this hand in their totals and some do not
    if standing.gap:
        return f"{standing.gap} behind"
    if sheet.finished:
        return "Winner"
    return "Leading" if sheet.scores else ""


def _duty(sheet: Sheet, seat: Seat) -> str:
    hand = sheet.current_hand
    if seat.first_hand > hand:
        return f"joins at hand {seat.first_hand}"
    if sheet.has_scores(hand) and seat.plays(hand):
        points = sheet.points(hand, seat)
        return "still to score" if points is None else f"scored {points}" if points else "went out"
    return "dealer" if sheet.dealer(hand) == seat else ""
