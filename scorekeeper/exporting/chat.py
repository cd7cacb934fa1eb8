"""A game's result in a few lines, to paste into a chat."""

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scorekeeper.rules.names import join_names
from scorekeeper.rules.rule_changes import preset_of
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.standings import Standing, standings, winners

from .records import GameRecord


def chat_text(record: GameRecord) -> str:
    """Return a game's title and date, its winner and its standings as plain text."""
    day = ", " + format_date(record.played_on, _("j F Y")) if record.played_on else ""
    places = map(_place, standings(record.sheet))
    sheet = record.sheet
    early = (
        [_("Finished after hand %(hand)s") % {"hand": sheet.last_hand} + "."]
        if sheet.last_hand < sheet.rules.hands
        else []
    )
    return "\n".join([f"{record.title or _game_name(sheet)}{day}", _headline(sheet), *places, *early])


def _game_name(sheet: Sheet) -> str:
    """Return "Kings" for Kings and its variations, and a cousin's own name."""
    preset = preset_of(sheet.rules)
    return preset.name if preset.last_turn else "Kings"


def _headline(sheet: Sheet) -> str:
    """Return who won, or how far the game has got."""
    if not sheet.finished:
        return ngettext(
            "After %(played)s of %(count)s hand:", "After %(played)s of %(count)s hands:", sheet.rules.hands
        ) % {"played": sheet.hands_played, "count": sheet.rules.hands}
    if sheet.tie_winner:
        return _("%(name)s wins the tie-break!") % {"name": sheet.tie_winner.name}
    names = [seat.name for seat in winners(sheet)]
    return ngettext("%(names)s wins!", "%(names)s share the win!", len(names)) % {"names": join_names(names)}


def _place(row: Standing) -> str:
    """Return one player's line in the standings."""
    result = f"{row.seat.name} {row.total}"
    if row.place is not None:
        return f"{row.place}. {result}"
    if row.seat.last_hand is None:
        return f"– {result} " + _("(not in the last hand)")
    return f"– {result} " + _("(left after hand %(hand)s)") % {"hand": row.seat.last_hand}
