"""The rows and captions of a sheet that change a total or the ending."""

from dataclasses import replace

from django.utils.translation import gettext

from scorekeeper.exporting.cell_text import read_adjustments
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet

from ..cells import normalize
from ..reading import GameProblem
from ..shapes.draft import GameDraft
from ..words import Role
from .checks import with_ending


def with_stated_adjustments(draft: GameDraft, sheet: Sheet) -> Sheet:
    """Return the sheet with the bonuses and penalties under each player's name. Raises GameProblem."""
    adjusted = {}
    for seat, player in zip(sheet.seats, draft.players, strict=True):
        cell = player.seat.get(Role.ADJUSTED)
        try:
            for hand, adjustments in read_adjustments(cell.text if cell else "").items():
                if not (score := sheet.scores.get((hand, seat.number))):
                    text = gettext("%(name)s has a bonus or penalty in hand %(hand)s, but no score.")
                    raise Refused(text % {"name": seat.name, "hand": hand})
                adjusted[hand, seat.number] = replace(score, adjustments=adjustments)
        except Refused as refusal:
            raise GameProblem(str(refusal), cell) from None
    return replace(sheet, scores={**sheet.scores, **adjusted}) if adjusted else sheet


def with_stated_ending(draft: GameDraft, sheet: Sheet) -> Sheet:
    """Return the sheet finished early, or with a tie-break, if its draft says so. Raises GameProblem."""
    status = draft.facts.get(Role.STATUS)
    cells = {at: player.seat.get(Role.TIE_BREAK) for at, player in enumerate(draft.players, start=1)}
    won = {seat: cell for seat, cell in cells.items() if cell and normalize(cell.text) == "yes"}
    try:
        if len(won) > 1:
            raise Refused(gettext("Only one player can win a tie-break."))
        is_early = status is not None and normalize(status.text) == "finished early"
        return with_ending(sheet, is_early, next(iter(won), None))
    except Refused as refusal:
        raise GameProblem(str(refusal), next(iter(won.values()), status)) from None
