"""From what is written in a game's cells to points per hand, be they running totals or not."""

from django.utils.translation import gettext

from scorekeeper.rules.deck_checks import possible_scores
from scorekeeper.rules.house_rules import PRESETS, STANDARD

from ..cells import CellMark, CellValue, cell_value, points_in, total_in
from ..reading import Reading
from ..shapes.draft import DraftPlayer, GameDraft
from ..words import Role

HandValues = list[list[CellValue]]  # by hand, then by player

GAPS = (CellMark.EMPTY, CellMark.CROSS)
_USUAL_MOST = possible_scores(STANDARD, 1).ceilings[0]
_CONVINCING_RISES = 5


def read_points(draft: GameDraft, reading: Reading) -> tuple[HandValues, bool]:
    """Return the hands that were played, and whether they were written as running totals."""
    rows = zip(*(player.scores for player in draft.players), strict=True)
    written = [[cell_value(cell.text) for cell in row] for row in rows]
    while written and all(value is CellMark.EMPTY for value in written[-1]):
        written.pop()
    hands: HandValues = [[0 if value is CellMark.OUT else value for value in hand] for hand in written]
    if draft.is_export:
        return hands, False
    steps = _differences(written, [number_in_row(player, Role.START) or 0 for player in draft.players])
    way = reading.choices.scores or _guess_scores_choice(draft, hands, steps, reading)
    reading.used["scores"].add(way)
    hands = steps if way == "running" else hands
    _drop_hands_to_come(draft, hands, reading)
    _read_gaps(draft, hands, reading)
    return hands, way == "running"


def _drop_hands_to_come(draft: GameDraft, hands: HandValues, reading: Reading) -> None:
    """Remove the rows of zeros that templates and formulas leave after the last hand played.

    After a last turn, though, a game's final hand can be all zeros.
    """
    played = len(hands)
    while played and hands[played - 1].count(0) > 1 and set(hands[played - 1]) <= {0, CellMark.EMPTY}:
        played -= 1
    options = [reading.choices.rules] if reading.choices.rules else PRESETS.values()
    if not any(rules.last_turn and rules.hands == len(draft.hands) == played + 1 for rules in options):
        del hands[played:]


def number_in_row(player: DraftPlayer, role: Role) -> int | None:
    """Return the number in a player's row such as "Starting points" or "Joined at hand", or None."""
    return total_in(player.seat[role].text) if role in player.seat else None


def _numbers(hands: HandValues) -> list[int]:
    return [value for hand in hands for value in hand if isinstance(value, int)]


def _differences(written: HandValues, totals: list[int]) -> HandValues:
    """Return each hand's points, taking what is written for running totals that start from `totals`."""
    hands = []
    for row in written:
        hand: list[CellValue] = []
        for at, value in enumerate(row):
            hand.append(
                value - totals[at] if isinstance(value, int) else 0 if value is CellMark.OUT else value
            )
            totals[at] = value if isinstance(value, int) else totals[at]
        hands.append(hand)
    return hands


def _guess_scores_choice(draft: GameDraft, hands: HandValues, steps: HandValues, reading: Reading) -> str:
    """Return "per-hand" or "running", whichever looks more like a game. Asks when it is close."""
    if hands == steps:
        return "per-hand"
    chosen = reading.choices
    last_turn = chosen.outs == "several" or bool(chosen.rules and chosen.rules.last_turn)
    lead = _count_oddities(hands, last_turn) - _count_oddities(steps, last_turn)
    falls = any(value < 0 for value in _numbers(steps))
    if falls or abs(lead) > 1 or any(hand.count(0) > 1 for hand in hands[:-1]):
        return "running" if lead > 0 else "per-hand"
    totals = [points_in(cell.text) for player in draft.players for _, cell in sorted(player.totals)[-1:]]
    for way, points in (("per-hand", hands), ("running", steps)):
        if totals == [sum(v for v in column if isinstance(v, int)) for column in zip(*points, strict=True)]:
            return way
    cell = draft.players[0].scores[len(hands) - 1]
    reading.ask(gettext("Are these each hand’s points, or running totals?"), cell, "scores")
    rises = sum(a != b != 0 for pair in zip(hands, steps, strict=True) for a, b in zip(*pair, strict=True))
    return "running" if lead > 0 or (lead == 0 and rises >= _CONVINCING_RISES) else "per-hand"


def _count_oddities(hands: HandValues, last_turn: bool) -> int:
    """Return how many scores are out of the usual range, and hands lack exactly one player out."""
    unlikely = sum(not 0 <= value <= _USUAL_MOST for value in _numbers(hands))
    outs = [(0 in hand) if last_turn else hand.count(0) for hand in hands if _only_gap(hand) is None]
    return unlikely + sum(count != 1 for count in outs)


def _only_gap(hand: list[CellValue]) -> int | None:
    """Return where a hand with nobody out has its one empty cell."""
    gaps = [at for at, value in enumerate(hand) if value in GAPS]
    return gaps[0] if len(gaps) == 1 and 0 not in hand else None


def _read_gaps(draft: GameDraft, hands: HandValues, reading: Reading) -> None:
    """Score 0 for a hand's one empty cell if that means going out. Asks when nobody else ever does."""
    gaps = {hand: at for hand, values in enumerate(hands) if (at := _only_gap(values)) is not None}
    way = reading.choices.blanks
    if not way and len(gaps) > 1 and not any(0 in hand for hand in hands):
        way, (hand, at) = "out", next(iter(gaps.items()))
        text = gettext(
            "Nobody scores 0, and %(hands)s hands have one cell with no score. Did that player go out?"
        )
        reading.ask(text % {"hands": len(gaps)}, draft.players[at].scores[hand], "blanks")
    if gaps:
        reading.used["blanks"].add(way or "missing")
    for hand, at in gaps.items() if way == "out" else ():
        hands[hand][at] = 0
