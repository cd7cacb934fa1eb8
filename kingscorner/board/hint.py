"""The hint: what to play next, and why."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kingscorner.players.ladders import card_bits, plan_moves
from kingscorner.players.smart import longest_plans
from kingscorner.rules import CORNERS, Move, View


def describe_hint(view: View) -> dict[str, str] | None:
    """Return the first move of the turn that sheds the most cards, and why. None if nothing can move."""
    plan = longest_plans(*card_bits(view))[0]
    if not (turn := plan_moves(view, plan)):
        return None
    why = _reason(view, turn[0])
    if len(plan) == len(view.hand):
        why += " " + _("You can play all your cards!")
    elif len(plan) > 1:
        prospect = ngettext("You can play %(count)s card.", "You can play %(count)s cards.", len(plan))
        why += " " + prospect % {"count": len(plan)}
    return {"source": str(turn[0].source), "target": turn[0].target, "why": why}


def _reason(view: View, move: Move) -> str:
    """Return a sentence that says what the move is good for."""
    if isinstance(move.source, str):
        return _("That frees a side for any card.")
    if not view.piles[move.target]:
        if move.target in CORNERS:
            return _("A king left in your hand costs 10 points.")
        if any(card.fits(move.source) for card in view.hand):
            return _("More of your cards can follow it.")
    if any(pile and pile[0].fits(move.source) for pile in view.piles.values()):
        return _("A side pile can then move onto it.")
    if any(card.fits(move.source) for card in view.hand):
        return _("Another of your cards fits on it.")
    return _("It fits there.") if view.piles[move.target] else _("An empty side takes any card.")
