"""A game's result in a few lines, to paste into a chat."""

from django.utils.dateformat import format as format_date

from scorekeeper.rules.names import join_names
from scorekeeper.rules.rule_changes import preset_of
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.standings import Standing, standings, winners

from .records import GameRecord


def chat_text(record: GameRecord) -> str:
    """Return a game's title and date, its winner and its standings as plain text."""
    day = f", {format_date(record.played_on, 'j F Y')}" if record.played_on else ""
    places = map(_place, standings(record.sheet))
    sheet = record.sheet
    early = [f"Finished after hand {sheet.last_hand}."] if sheet.last_hand < sheet.rules.hands else []
    return "\n".join([f"{record.title or _game_name(sheet)}{day}", _headline(sheet), *places, *early])


def _game_name(sheet: Sheet) -> str:
    """Return "Kings" for Kings and its variations, and a cousin's own name."""
    preset = preset_of(sheet.rules)
    return preset.name if preset.last_turn else "Kings"


def _headline(sheet: Sheet) -> str:
    """Return who won, or how far the game has got."""
    if not sheet.finished:
        return f"After {sheet.hands_played} of {sheet.rules.hands} hands:"
    if sheet.tie_winner:
        return f"{sheet.tie_winner.name} wins the tie-break!"
    names = [seat.name for seat in winners(sheet)]
    return f"{join_names(names)} {'wins' if len(names) == 1 else 'share the win'}!"


def _place(row: Standing) -> str:
    """Return one player's line in the standings."""
    if row.place is None and row.seat.last_hand is None:
        return f"– {row.seat.name} {row.total} (not in the last hand)"
    if row.place is None:
        return f"– {row.seat.name} {row.total} (left after hand {row.seat.last_hand})"
    return f"{row.place}. {row.seat.name} {row.total}"
