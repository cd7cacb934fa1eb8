"""Warnings about what is allowed on a home-made sheet, but may be a slip."""

from scorekeeper.rules.deck_checks import doubts, possible_scores
from scorekeeper.rules.sheet import Sheet, SheetSeat

from ..cells import bracketed_total, normalize, points_in
from ..reading import Reading, quote
from ..roles.draft import GameDraft
from .checks import last_scored_hand

_PATTERN_HANDS = 7  # fewer could be chance


def check_totals(draft: GameDraft, sheet: Sheet, is_running: bool, reading: Reading) -> None:
    """Warn of each written total that the hands do not add up to. The hands are believed."""
    for seat, player in zip(sheet.seats, draft.players, strict=True):
        written = [(hands or len(draft.hands), cell) for hands, cell in player.totals]
        written += [(hand, cell) for hand, cell in enumerate(player.running, 1) if points_in(cell.text) != 0]
        for hand, cell in enumerate(player.scores if not (is_running or draft.is_export) else (), start=1):
            written += [(hand, cell._replace(text=text))] if (text := bracketed_total(cell.text)) else []
        carried = 0  # one slip in adding up shows in every total after it
        for hands, cell in sorted(written):
            points, total = points_in(cell.text), sheet.total(seat, min(hands, sheet.rules.hands))
            if points is None and normalize(cell.text) and not cell.text.startswith("="):
                text = f"{seat.name}’s total is {quote(cell.text)}, which is no number."
                reading.warn(f"{text} The hands add up to {total}.", cell)
            elif points is not None and points - total not in (0, carried):
                carried = points - total
                text = f"{seat.name}’s total is written as {points}, but the hands add up to {total}."
                reading.warn(f"{text} The hands were kept.", cell)


def warn_of_oddities(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Warn of unlikely players, scores that no cards can make, missing scores and stuck hands."""
    for seat, player in zip(sheet.seats, draft.players, strict=True):
        if pattern := _pattern_of(seat, sheet):
            text = f"{quote(seat.name)} has {pattern} in every hand. If this is no player, clear the name."
            reading.warn(text, player.cell)
    for hand in range(1, last_scored_hand(sheet) + 1):
        possible = possible_scores(sheet.rules, hand, len(sheet.playing(hand)))
        for seat, player in zip(sheet.seats, draft.players, strict=True):
            points, cell = sheet.points(hand, seat), player.scores[hand - 1]
            if points is None and seat.plays(hand):
                text = f"{seat.name} has no score in hand {hand}, so the game is unfinished."
                reading.warn(text, cell, "blanks")
            elif points and not possible.allows(points):
                reading.warn(f"Hand {hand}: {doubts(sheet, hand, [seat])[0]}", cell)
        if sheet.is_stuck(hand):
            text = f"Nobody has 0 in hand {hand}, so it was read as a stuck hand."
            reading.warn(text, draft.hands[hand - 1].cell)


def _pattern_of(seat: SheetSeat, sheet: Sheet) -> str:
    """Return what gives away a column of stakes or sums that has a heading like a name."""
    hands = range(1, sheet.hands_played + 1)
    if len(hands) < _PATTERN_HANDS or len(sheet.seats) < 3 or not all(sheet.points(h, seat) for h in hands):
        return ""
    if len({sheet.points(hand, seat) for hand in hands}) == 1:
        return "the same score"
    rows = ((sheet.points(h, seat), [sheet.points(h, other) or 0 for other in sheet.seats]) for h in hands)
    return "the sum of the others" if all(2 * (own or 0) == sum(row) for own, row in rows) else ""
