"""The JSON export: everything about each game, and no keys."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from scorekeeper.rules.adjustments import adjustments_to_json
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.rules.house_rules import HouseRules
from scorekeeper.rules.seating import arrivals
from scorekeeper.rules.sheet import Sheet, SheetSeat
from scorekeeper.rules.standings import winners

from .english import in_english
from .records import GameRecord, PlayerRecord, RuleSets

FORMAT = 2  # the newest. A file says 1 unless it holds something that format 1 lacks.
_FORMAT_2_RULES = 3  # the first version of house rules that needs it

# These alone are escaped: one of them would make Python read the whole file at four bytes a character.
_EMOJI = re.compile("[\U00010000-\U0010ffff]")


@in_english
def write_json(
    records: Iterable[GameRecord],
    roster: Sequence[PlayerRecord] = (),
    rule_sets: RuleSets | None = None,
    seasons: Sequence[SeasonSpan] = (),
) -> Iterator[bytes]:
    """Yield a JSON export a game at a time, so that a large one is never whole in memory."""
    needs_2 = any(rules.version >= _FORMAT_2_RULES for rules in (rule_sets.saved if rule_sets else ()))
    yield b"{"
    if roster:
        yield b'"roster": %s,\n' % _encode([asdict(player) for player in roster])
    if rule_sets and rule_sets.usual:
        yield b'"usual_rules": %s, ' % _encode(rule_sets.usual)
    if rule_sets and rule_sets.saved:
        yield b'"rule_sets": %s,\n' % _encode([_rules_json(rules) for rules in rule_sets.saved])
    if seasons:
        yield b'"seasons": %s,\n' % _encode(
            [{key: str(value) for key, value in span._asdict().items()} for span in seasons]
        )
    yield b'"games": ['
    for index, record in enumerate(records):
        yield (b",\n" if index else b"\n") + _encode(_game_json(record))
        needs_2 = needs_2 or _needs_format_2(record.sheet)
    yield b'\n], "format": %d}\n' % (2 if needs_2 else 1)  # last, because only now is it known


def _needs_format_2(sheet: Sheet) -> bool:
    """Return whether a release that knows only format 1 would misread the game, or refuse it."""
    starts = (points for seat in sheet.seats for points in arrivals(seat).values())
    return (
        sheet.rules.version >= _FORMAT_2_RULES
        or sheet.finished_early
        or sheet.tie_winner is not None
        or any(score.adjustments for score in sheet.scores.values())
        or any((points or 0) < 0 for points in starts)
    )


def _encode(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False)
    return _EMOJI.sub(lambda found: json.dumps(found[0])[1:-1], text).encode()


def _game_json(record: GameRecord) -> dict[str, Any]:
    sheet = record.sheet
    scored = [hand for hand in sheet.hands if sheet.has_scores(hand)]
    to_deal = [] if sheet.totals_only else sorted(sheet.dealers.keys() - scored)
    return {
        "id": str(record.uid),
        "date": record.played_on and record.played_on.isoformat(),
        "title": record.title,
        "note": record.note,
        "stopped": record.stopped,
        **({"finished_early": True} if sheet.finished_early else {}),
        **({"tie_break": sheet.tie_winner.name} if sheet.tie_winner else {}),
        **({"deleted": True} if record.deleted else {}),
        **({"left_out": True} if record.left_out else {}),
        "players": [seat.name for seat in sheet.seats],
        "totals": {seat.name: sheet.total(seat) for seat in sheet.seats},
        "winners": [seat.name for seat in winners(sheet)],
        **_rules_json(sheet.rules),
        "seats": {seat.name: _seat_json(sheet, seat) for seat in sheet.seats if not sheet.totals_only},
        "hands": [_hand_json(sheet, hand) for hand in scored],
        "next_dealers": {hand: sheet.dealer(hand).name for hand in to_deal},
    }


def _rules_json(rules: HouseRules) -> dict[str, Any]:
    names = {"rules_name": rules.saved_as, "preset": rules.preset}
    return {"rules": rules.to_dict()} | {key: name for key, name in names.items() if name}


def _seat_json(sheet: Sheet, seat: SheetSeat) -> dict[str, Any]:
    rare = {"starts_level": seat.starting_points is None, "breaks": list(map(asdict, seat.breaks))}
    return {
        "first_hand": seat.first_hand,
        "last_hand": seat.last_hand,
        "starting_points": sheet.start(seat),
        **{key: value for key, value in rare.items() if value},
    }


def _hand_json(sheet: Sheet, hand: int) -> dict[str, Any]:
    scores = {seat.name: score for seat in sheet.seats if (score := sheet.scores.get((hand, seat.number)))}
    extra = {name: adjustments_to_json(each.adjustments) for name, each in scores.items() if each.adjustments}
    return {
        "number": hand,
        "wild": sheet.rules.wild(hand),
        "dealer": sheet.dealer(hand).name,
        "scores": {name: score.points for name, score in scores.items()},
        "cards": {name: score.cards for name, score in scores.items() if score.cards},
        **({"adjustments": extra} if extra else {}),
    }
