"""One game of a JSON export."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext

from scorekeeper.exporting.records import GameRecord
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.models.group import MAX_RULES_NAME
from scorekeeper.rules.adjustments import Adjustments, clean_adjustments
from scorekeeper.rules.cards import parse_cards, write_cards
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.house_rules import MAX_HANDS, MAX_PLAYERS, PRESETS, HouseRules
from scorekeeper.rules.language import gettext_noop
from scorekeeper.rules.names import clean_text, name_key
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import MAX_ENTRY_LENGTH
from scorekeeper.rules.sheet import Break, Sheet, SheetScore, SheetSeat

from ..cells import strip_controls
from ..games.checks import find_breaches, score_key, shared_score, with_dealers, with_ending
from ..games.dating import checked_day
from ..games.identity import uid_from_content
from ..games.names import name_for
from ..limits import MAX_SEATS
from ..reading import Reading, quote
from .values import JsonObject, field, items, refusals_within


def read_game(game: object, reading: Reading, doubts: list[str]) -> GameRecord:
    """Return a game's record, and add to `doubts` any total that is wrong. Raises Refused."""
    if not isinstance(game, dict):
        raise Refused(gettext("A game must be an object."))
    names, hands = items(game, "players", str), _hands(game)
    seats, rules = _seats(game, names, reading), _choose_rules(game, hands, reading)
    totals = field(game, "totals", dict, {})
    if not hands and _has_only_totals(game, totals):
        sheet = past_sheet(rules, [(seat.name, field(totals, name, int)) for name, seat in seats.items()])
        sheet = _with_stated_ending(game, sheet, seats)
    else:
        sheet = Sheet(rules, tuple(seats.values()), {}, _scores(hands, seats, rules))
        if found := find_breaches(sheet):
            raise Refused(found[0].text)
        sheet = _with_stated_ending(game, with_dealers(sheet, _dealers(game, hands, seats, rules)), seats)
        doubts += _wrong_totals(totals, seats, sheet)
    day = parse_day(text) if (text := field(game, "date", str, "")) else None
    uid, from_paper = _uid(game), field(game, "from_paper", bool, False)
    if len(note := strip_controls(field(game, "note", str, ""))) > MAX_NOTE:
        raise Refused(gettext("A note can have up to %(most)s characters.") % {"most": intcomma(MAX_NOTE)})
    return GameRecord(
        uid=uid or uid_from_content(sheet, names, day),
        sheet=sheet,
        played_on=day and checked_day(day, None, reading, is_exported=bool(uid) and not from_paper),
        title=clean_text(strip_controls(field(game, "title", str, "")), "A title", MAX_TITLE),
        note=note,
        stopped=field(game, "stopped", bool, True) and not sheet.finished,
        from_paper=from_paper or not uid,
        deleted=field(game, "deleted", bool, False),
        left_out=field(game, "left_out", bool, False),
    )


def _with_stated_ending(game: JsonObject, sheet: Sheet, seats: dict[str, SheetSeat]) -> Sheet:
    """Return the sheet with the game's "finished_early" and "tie_break". Raises Refused."""
    winner = field(game, "tie_break", str, "")
    is_early = field(game, "finished_early", bool, False)
    return with_ending(sheet, is_early, _seat_number(winner, seats) if winner else None)


def _has_only_totals(game: JsonObject, totals: JsonObject) -> bool:
    """Return whether a game without hands is a past game. A new one has a dealer, and no winners."""
    return bool(game.get("winners")) or (any(totals.values()) and not game.get("next_dealers"))


def _hands(game: JsonObject) -> dict[int, JsonObject]:
    """Return the game's hands by number."""
    listed = items(game, "hands", dict)
    hands = {field(hand, "number", int): hand for hand in listed}
    if len(hands) < len(listed):
        raise Refused(gettext("Two hands have the same number."))
    if not all(1 <= number <= MAX_HANDS for number in hands):
        raise Refused(gettext("Hands are numbered from 1 to %(most)s at most.") % {"most": MAX_HANDS})
    return hands


def _seats(game: JsonObject, names: list[str], reading: Reading) -> dict[str, SheetSeat]:
    """Return the game's seats by the name that the file gives each."""
    if len(names) > MAX_SEATS:
        raise Refused(gettext("A hand has room for %(most)s players at most.") % {"most": MAX_PLAYERS})
    seats, taken = {}, set()
    for number, written in enumerate(names, start=1):
        name = name_for(written, None, names, reading, is_exact=not game.get("from_paper"))
        if not name:
            raise Refused(gettext("%(name)s played in it, and so needs a name.") % {"name": quote(written)})
        if name_key(name) in taken:
            raise Refused(gettext("Two players here are both %(name)s.") % {"name": quote(name)})
        taken.add(name_key(name))
        seats[written] = _stated_seat(number, name, field(field(game, "seats", dict, {}), written, dict, {}))
    return seats


def _stated_seat(number: int, name: str, seat: JsonObject) -> SheetSeat:
    first, last = field(seat, "first_hand", int, 1), _number_or_none(seat, "last_hand")
    is_level = field(seat, "starts_level", bool, False) and first > 1
    points = None if is_level else field(seat, "starting_points", int, 0)
    breaks = tuple(
        Break(field(away, "first_hand", int), field(away, "last_hand", int), _number_or_none(away, "back_on"))
        for away in items(seat, "breaks", dict, [])
    )
    return SheetSeat(number, name, first_hand=first, last_hand=last, starting_points=points, breaks=breaks)


def _number_or_none(parent: JsonObject, key: str) -> int | None:
    return None if parent.get(key) is None else field(parent, key, int)


def _scores(
    hands: dict[int, JsonObject], seats: dict[str, SheetSeat], rules: HouseRules
) -> dict[tuple[int, int], SheetScore]:
    """Return the scores by hand and seat number. Cards must add up to their score."""
    scores = {}
    for number, hand in hands.items():
        with refusals_within(gettext_noop("Hand %(hand)s: %(problem)s"), hand=number):
            written, cards = field(hand, "scores", dict), field(hand, "cards", dict, {})
            for name in written:
                points, held = field(written, name, int), field(cards, name, str, "")
                found = _count_cards(held, rules, number) if held else shared_score(points)
                if found.points != points:
                    text = gettext("%(name)s holds cards worth %(points)s, which is not the score.")
                    raise Refused(text % {"name": quote(name), "points": found.points})
                scores[score_key(number, _seat_number(name, seats))] = found
            for name in (extra := field(hand, "adjustments", dict, {})):
                place, adjustments = (number, _seat_number(name, seats)), _adjustments(extra, name)
                if place in scores:
                    scores[place] = replace(scores[place], adjustments=adjustments)
                elif adjustments:
                    text = gettext("%(name)s has a bonus or penalty, but no score.")
                    raise Refused(text % {"name": quote(name)})
    return scores


def _adjustments(by_name: JsonObject, name: str) -> Adjustments:
    """Return one player's bonuses and penalties in a hand. Raises Refused."""
    listed = items(by_name, name, dict, [])
    return clean_adjustments(
        [(field(each, "points", int), field(each, "reason", str, "")) for each in listed]
    )


def _count_cards(cards: str, rules: HouseRules, hand: int) -> SheetScore:
    """Return the score that these cards make in this hand, or raise Refused."""
    with suppress(ValueError):
        if len(cards) <= MAX_ENTRY_LENGTH:
            held = parse_cards(cards)
            return shared_score(rules.points(held, hand), write_cards(held))
    raise Refused(gettext("%(text)s are not cards that anyone could hold.") % {"text": quote(cards)})


def _seat_number(name: str, seats: dict[str, SheetSeat]) -> int:
    """Return the number of the named player's seat, or raise Refused."""
    if name in seats:
        return seats[name].number
    for written, seat in seats.items():
        if name_key(written) == name_key(name):
            return seat.number
    raise Refused(gettext("%(name)s is not one of the players.") % {"name": quote(name)})


def _dealers(
    game: JsonObject, hands: dict[int, JsonObject], seats: dict[str, SheetSeat], rules: HouseRules
) -> dict[int, int]:
    """Return the seat numbers of the dealers that the game names, by hand."""
    to_come = field(game, "next_dealers", dict, {})
    named = {hand: field(to_come, str(hand), str, "") for hand in range(1, rules.hands + 1) if to_come}
    named |= {number: field(hand, "dealer", str, "") for number, hand in hands.items()}
    return {hand: _seat_number(name, seats) for hand, name in named.items() if name}


def _wrong_totals(totals: JsonObject, seats: dict[str, SheetSeat], sheet: Sheet) -> list[str]:
    """Return a sentence for each written total that the hands do not add up to."""
    sheet = replace(sheet)  # the record need not keep what this copy caches
    return [
        gettext("%(name)s’s total is written as %(points)s, but the hands add up to %(total)s.")
        % {"name": seat.name, "points": quote(str(totals[name])), "total": sheet.total(seat)}
        for name, seat in seats.items()
        if name in totals and totals[name] != sheet.total(seat)
    ]


def parse_day(text: str) -> date:
    """Return the day that "2026-08-14" spells, or raise Refused."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        message = gettext("%(text)s is not a date: it is not written like 2026-08-14.")
        raise Refused(message % {"text": quote(text)}) from None


def _uid(game: JsonObject) -> UUID | None:
    text = field(game, "id", str, "")
    try:
        return UUID(text) if text else None
    except ValueError:
        raise Refused(gettext("Its id, %(text)s, is not a UUID.") % {"text": quote(text)}) from None


def _choose_rules(game: JsonObject, hands: dict[int, JsonObject], reading: Reading) -> HouseRules:
    """Return the rules that the game states, or else the user's choice or the preset that fits its hands."""
    if game.get("rules") is not None:
        options = [stated_rules(game)]
    else:
        options = [reading.choices.rules] if reading.choices.rules else list(PRESETS.values())
        reading.used.setdefault("rules", set())
        if game.get("winners") and hands:  # the game is over, so it has no more hands than these
            options.sort(key=lambda rules: rules.hands != len(hands))
    for rules in options:
        if not _rules_problem(rules, hands):
            reading.used.get("rules", set()).add(rules_title(rules))
            return rules
    raise Refused(_rules_problem(options[0], hands))


def _rules_problem(rules: HouseRules, hands: dict[int, JsonObject]) -> str:
    """Return why these hands cannot have been played under these rules, or ""."""
    for number, hand in hands.items():
        if number > rules.hands:
            return gettext("There is no hand %(number)s: the game has %(hands)s.") % {
                "number": number,
                "hands": rules.hands,
            }
        wild = rules.wilds[number - 1]
        if hand.get("wild") is not None and str(hand["wild"]).upper() != wild:
            return gettext("Hand %(number)s’s wild is %(text)s, but its rules say %(wild)s.") % {
                "number": number,
                "text": quote(str(hand["wild"])),
                "wild": wild,
            }
    return ""


def stated_rules(owner: JsonObject) -> HouseRules:
    """Return the rules of a game or of a saved set, with their names. Raises Refused."""
    preset = field(owner, "preset", str, "")
    name = clean_text(field(owner, "rules_name", str, ""), "The name of a rule set", MAX_RULES_NAME)
    try:
        rules = HouseRules.from_dict(field(owner, "rules", dict))
    except ValueError as error:
        raise Refused(str(error)) from None
    return _check_rules(rules, preset if preset in PRESETS else "", name)


@lru_cache(maxsize=64)
def _check_rules(rules: HouseRules, preset: str, name: str) -> HouseRules:
    """Return the rules with their names, or raise Refused if they cannot be played.

    The names are arguments because rules that differ only in them are equal, and would share a cache entry.
    """
    if problems := rules.problems():
        raise Refused(" ".join(problems.values()))
    return replace(rules, preset=preset, saved_as=name)
