"""The rules of one game: changing them while it is played, and choosing those of its rematch."""

from collections.abc import Mapping
from dataclasses import replace

from .cards import parse_cards
from .descriptions import is_unnamed
from .endings import keep_tie_break
from .house_rules import PRESETS, HouseRules
from .language import gettext as _
from .refusals import Refused
from .rule_changes import with_hands
from .seating import check_every_hand
from .sheet import Sheet, SheetSeat
from .tables import max_table_size

_NAME_ROOM = 50  # of a set's name, so that it can still say that there are two decks


def change_rules(sheet: Sheet, rules: HouseRules, *, recount: bool = True) -> Sheet:
    """Return the sheet under other rules, or raise Refused.

    Tapped cards that now count differently are recounted. Without `recount`, such a score keeps its points
    and loses its cards, as if it had been typed.
    """
    last_scored = _last_scored(sheet)
    if rules.hands < last_scored:
        raise Refused(
            _("Hand %(hand)s has scores, so the game needs at least %(hand)s hands.") % {"hand": last_scored}
        )
    if last_scored and _how_played(rules, last_scored) != _how_played(sheet.rules, last_scored):
        raise Refused(
            _("A hand has been saved, so its wild, its deal and the kind of deck cannot change now.")
        )
    scores = dict(sheet.scores)
    for cell, points in recounts(sheet, rules).items():
        scores[cell] = replace(scores[cell], points=points) if recount else replace(scores[cell], cards="")
    dealers = {hand: seat for hand, seat in sheet.dealers.items() if hand <= rules.hands}
    seats = tuple(_fit_seat(seat, rules.hands) for seat in sheet.seats)
    changed = replace(sheet, rules=rules, seats=seats, dealers=dealers, scores=scores)
    if changed.hands_played == rules.hands:
        changed = replace(changed, finished_early=False)
    return keep_tie_break(sheet, check_every_hand(changed))


def _last_scored(sheet: Sheet) -> int:
    """Return the last hand that has a score, or 0."""
    return max(sheet.scores, default=(0, 0))[0]


def _how_played(rules: HouseRules, hands: int) -> tuple[object, ...]:
    """Return what cannot be counted differently afterwards, once that many hands have been played."""
    return rules.wilds[:hands], rules.deals[:hands], rules.deck_kind, rules.last_turn


def recounts(sheet: Sheet, rules: HouseRules) -> dict[tuple[int, int], int]:
    """Return the new points, by hand and seat, of the tapped cards that these rules count differently."""
    return {
        (hand, seat): points
        for (hand, seat), score in sorted(sheet.scores.items())
        if score.cards and (points := rules.points(parse_cards(score.cards), hand)) != score.points
    }


def _fit_seat(seat: SheetSeat, hands: int) -> SheetSeat:
    """Return the seat as it is in a game of that many hands. Raise Refused if it joins after the last."""
    arrival = max([seat.first_hand, *(away.last_hand + 1 for away in seat.breaks)])
    if arrival > hands:
        raise Refused(
            _("%(name)s joins at hand %(hand)s. First take them out of the game, under Players.")
            % {"name": seat.name, "hand": arrival}
        )
    # Someone who was to leave after what is now the last hand sees the game out.
    return replace(seat, last_hand=None) if (seat.last_hand or 0) >= hands else seat


def with_length(sheet: Sheet, rules: HouseRules, hands: int) -> HouseRules:
    """Return the rules for this game at that many hands. They keep their name.

    The last hand's multiplier moves to the new last hand, unless either has been scored.
    """
    if _last_scored(sheet) >= min(hands, rules.hands):
        return with_hands(rules, hands)
    return _with_last_hand(rules, hands)


def _with_last_hand(rules: HouseRules, hands: int) -> HouseRules:
    """Return the rules at that many hands, with the last hand's multiplier on the new last hand."""
    changed, times = with_hands(rules, hands), rules.multiplier(rules.hands)
    if times == 1:
        return changed
    others = {hand: each for hand, each in changed.multipliers if hand != rules.hands}
    return replace(changed, multipliers=tuple(sorted(({hands: times} | others).items())))


def at_usual_length(sheet: Sheet, rules: HouseRules, choices: Mapping[str, HouseRules]) -> HouseRules:
    """Return new rules for a game under way as later games will play them: at the length that it began with.

    Multipliers that were left alone are those of the set that it began with too.
    """
    usual = choices.get(rematch_name(sheet.rules))
    if not (sheet.scores and usual) or usual.hands == rules.hands:
        return rules
    if with_hands(usual, rules.hands).wilds != rules.wilds:
        return rules
    is_untouched = rules.multipliers == sheet.rules.multipliers
    multipliers = (usual if is_untouched else _with_last_hand(rules, usual.hands)).multipliers
    return replace(rules, wilds=usual.wilds, multipliers=multipliers)


def rematch_name(rules: HouseRules) -> str:
    """Return the name of the saved set or preset that a game began with, or "" if it was neither."""
    preset = PRESETS.get(rules.preset)
    is_preset = preset and with_hands(preset, rules.hands) == rules
    return rules.saved_as or (rules.preset if is_preset else rules.same_preset)


def rematch_rules(rules: HouseRules, choices: Mapping[str, HouseRules], players: int) -> HouseRules:
    """Return a rematch's rules: the game's set as it is today, at its full length.

    If the set is gone, they are the game's own. If it no longer seats the table, they lose its name.
    """
    today = choices.get(rematch_name(rules), rules)
    return today if players <= max_table_size(today) else replace(rules, saved_as="")


def with_two_decks(rules: HouseRules, players: int) -> HouseRules | None:
    """Return the rules with a second deck, if that many players need one and it is enough for them."""
    if rules.decks != 1 or rules.deck.repeats > 1:
        return None
    is_named = rules.saved_as and not is_unnamed(rules)
    doubled = replace(rules, decks=2, saved_as=f"{rules.saved_as[:_NAME_ROOM]}, 2 decks" if is_named else "")
    return doubled if max_table_size(rules) < players <= max_table_size(doubled) else None
