"""Finishing a game early, and recording a tie-break. Both can be undone."""

from collections.abc import Collection

from scorekeeper.log.entries import Kind, log_entry
from scorekeeper.models import Game
from scorekeeper.rules import endings
from scorekeeper.rules.sheet import Sheet

from .write_path import Outcome, write


def finish_now(game: Game, request_key: str, after: int) -> Game:
    """End a game, paused or not, after hand `after`. Raise Refused unless that is its last complete hand."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        game.stopped = False
        return Outcome(log_entry(Kind.FINISHED_EARLY, hand=after), endings.finish_now(sheet, after))

    return write(game, request_key, decide)


def play_on(game: Game, request_key: str) -> Game:
    """Open a game again that was finished early."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        return Outcome(log_entry(Kind.REOPENED), endings.play_on(sheet))

    return write(game, request_key, decide)


def break_tie(
    game: Game, request_key: str, winner: int | None, tied: Collection[int], shown: int | None = None
) -> Game:
    """Record who won a tie-break, as `rules.endings.break_tie` does."""

    def decide(game: Game, sheet: Sheet) -> Outcome:
        settled = endings.break_tie(sheet, winner, tied, shown)
        seat = settled.tie_winner
        entry = log_entry(Kind.TIE_BREAK, name=seat.name) if seat else log_entry(Kind.WIN_SHARED)
        return Outcome(entry, settled)

    return write(game, request_key, decide)
