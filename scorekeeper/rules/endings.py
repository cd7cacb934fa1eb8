"""Finishing a game before its last hand, and breaking a tie. Each function returns a new sheet."""

from collections.abc import Collection
from dataclasses import replace

from .language import gettext as _
from .refusals import Refused
from .sheet import Sheet


def finish_now(sheet: Sheet, after: int) -> Sheet:
    """End the game after its last complete hand, which the table believes is hand `after`.

    Scores in a hand that is under way stay on the sheet, and do not count.
    """
    if not sheet.hands_played:
        raise Refused(_("A game needs one complete hand before it can be finished."))
    if after != sheet.hands_played:
        raise Refused(
            _("The game was not finished, because its last complete hand is now hand %(hand)s.")
            % {"hand": sheet.hands_played}
        )
    return sheet if sheet.finished else replace(sheet, finished_early=True)


def play_on(sheet: Sheet) -> Sheet:
    """Open a game again that was finished early."""
    return keep_tie_break(sheet, replace(sheet, finished_early=False))


def break_tie(sheet: Sheet, winner: int | None, tied: Collection[int], shown: int | None = None) -> Sheet:
    """Record the seat that won the tie-break or, with None, share the win again.

    `tied` and `shown` are the tied seats and the tie-break's winner as the table saw them.
    """
    if not sheet.tied or set(tied) != {seat.number for seat in sheet.tied}:
        raise Refused(_("The tie-break was not saved, because the result has changed."))
    if winner is not None and winner not in tied:
        raise Refused(_("%(name)s is not one of those who tied.") % {"name": sheet.seat(winner).name})
    if sheet.tie_winner and sheet.tie_winner.number not in (shown, winner):
        raise Refused(
            _("Another phone has already said that %(name)s won the tie-break.")
            % {"name": sheet.tie_winner.name}
        )
    return replace(sheet, tie_break=winner)


def keep_tie_break(old: Sheet, new: Sheet) -> Sheet:
    """Return `new` with the tie-break of `old` if the same seats are still tied, and otherwise with none."""
    if old.tie_break is None:
        return new
    is_same_tie = {seat.number for seat in old.tied} == {seat.number for seat in new.tied}
    return replace(new, tie_break=old.tie_break if is_same_tie else None)
