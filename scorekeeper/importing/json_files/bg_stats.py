"""BG Stats files. Each play is put in the form of an exported game, and read as one."""

import re
from collections import Counter
from dataclasses import replace
from itertools import compress
from uuid import NAMESPACE_URL, uuid5

from django.utils.translation import gettext

from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.house_rules import STANDARD
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.standings import winners

from ..cells import points_in, strip_controls
from ..games.kinds import choose_kinds, named_rules
from ..limits import MAX_SEATS
from ..reading import GameProblem, Reading, quote
from .game import read_game
from .values import JsonObject, field, items

_HIGHEST, _LOWEST = 1, 2  # which score wins, in a play's "scoringSetting"; 0 leaves it to the game


def read_plays(file: JsonObject, reading: Reading) -> None:
    """Add the plays of our games to the reading. Raises Refused."""
    names, titles = _names_by_id(file, "players"), _names_by_id(file, "games")
    guests = {str(each.get("id")) for each in file["players"] if each.get("isAnonymous")}
    usual = {str(each.get("id")): _HIGHEST for each in file["games"] if each.get("highestWins")}
    plays = [(str(play.get("gameRefId")), play) for play in items(file, "plays", dict)]
    if not (kinds := sorted({titles.get(game, "") for game, _ in plays})):
        raise Refused(gettext("This BG Stats file holds no plays."))
    lowest_wins = [
        (play.get("scoringSetting") or usual.get(game, _LOWEST)) == _LOWEST for game, play in plays
    ]
    possible = {titles.get(game, "") for game, _ in compress(plays, lowest_wins)}
    others = [kind for kind in kinds if kind not in possible and not named_rules(kind)]
    choose_kinds(dict.fromkeys(kinds), reading, others)
    for number, ((game, play), is_lowest) in enumerate(zip(plays, lowest_wins, strict=True), start=1):
        if not reading.kinds[title := titles.get(game, "")]:
            continue
        if play.get("ignored"):
            text = gettext("Play %(number)s is ignored in BG Stats’ statistics, so it was left out.")
            reading.warn(text % {"number": number})
        elif not is_lowest:
            text = gettext("Play %(number)s is not won by the lowest score, so it was left out.")
            reading.ask(text % {"number": number}, None, "left out")
        else:
            try:
                _add_play(number, play | {"game": title}, names, guests, reading)
            except Refused as refusal:
                text = gettext("Play %(number)s: %(problem)s")
                reading.add(GameProblem(text % {"number": number, "problem": refusal}))


def _add_play(
    number: int, play: JsonObject, names: dict[str, str], guests: set[str], reading: Reading
) -> None:
    """Add one play, and ask about any winner that its totals do not give. Raises Refused."""
    seats = sorted(items(play, "playerScores", dict), key=lambda seat: field(seat, "seatOrder", int, 0))
    if len(seats) > MAX_SEATS:
        raise Refused(gettext("It has more than %(most)s players.") % {"most": MAX_SEATS})
    ids, seen, players = [str(seat.get("playerRefId")) for seat in seats], Counter[str](), []
    for each in ids:  # guests share one id
        seen[each] += 1
        players.append((names.get(each) or "Unknown player") + (f" {seen[each]}" if seen[each] > 1 else ""))
    record = read_game(_as_exported(play, seats, players, reading), reading, [])
    sheet = record.sheet
    for each, name, seat in zip(ids, players, sheet.seats, strict=True):
        found = reading.names[name_key(name)]
        found.has_played = True
        if each in guests or ids.count(each) > 1:
            found.unproved = gettext("%(name)s is a guest with no name. Who was it?") % {"name": quote(name)}
        else:
            found.is_settled |= any(sheet.points(hand, seat) == 0 for hand in sheet.hands)
    named = [seat for seat, scored in zip(sheet.seats, seats, strict=True) if scored.get("winner")]
    won = winners(sheet)
    if named and not set(named) & set(won):
        text = gettext("Play %(number)s was not won by the lowest total, so it was left out.")
        reading.ask(text % {"number": number}, None, "left out")
        return
    if len(named) == 1 and len(won) > 1:
        record = replace(record, sheet=replace(sheet, tie_break=named[0].number))
    elif named and set(named) != set(won):
        text = gettext(
            "Play %(number)s names other winners than its totals do. The lowest totals were taken to win."
        )
        reading.ask(text % {"number": number}, None, "winner")
    reading.add(record)


def _names_by_id(file: JsonObject, key: str) -> dict[str, str]:
    return {
        str(each.get("id")): strip_controls(field(each, "name", str, "")) for each in items(file, key, dict)
    }


def _as_exported(play: JsonObject, seats: list[JsonObject], names: list[str], reading: Reading) -> JsonObject:
    """Return a play in the form of an exported game. Raises Refused.

    Sums become hands if they have a term for each hand, in most of which somebody goes out.
    """
    rules = reading.choices.rules or named_rules(play["game"], reading.choices.memory.rules) or STANDARD
    terms = [_terms(name, seat.get("score")) for name, seat in zip(names, seats, strict=True)]
    hands = list(zip(*terms, strict=False)) if {len(each) for each in terms} == {rules.hands} else []
    outs = [hand.count(0) for hand in hands]
    are_hands = 2 * sum(map(bool, outs)) > len(hands) and (rules.last_turn or max(outs) == 1)
    # Under rules that change a total, the terms may not be the points of the cards.
    are_hands = are_hands and not (rules.going_out or rules.multipliers or rules.ends_at)
    uid = field(play, "uuid", str, "")
    reading.used["rules"].add(rules_title(rules))
    return {
        "id": uid and str(uuid5(NAMESPACE_URL, f"bgstats:{uid.lower()!a}")),
        "date": field(play, "playDate", str, "")[:10],
        "note": field(play, "comments", str, "")[:2000],
        "players": names,
        "totals": dict(zip(names, map(sum, terms), strict=True)),
        "hands": [
            {"number": number, "scores": dict(zip(names, hand, strict=True))}
            for number, hand in enumerate(hands if are_hands else (), start=1)
        ],
        "rules": rules.to_dict(),
        "preset": rules.preset,
        "rules_name": rules.saved_as,
        "from_paper": True,
    }


def _terms(name: str, score: object) -> list[int]:
    """Return the terms of a score such as "70+74+64", or just their sum if one is negative."""
    text = "" if score is None else str(score).replace(" ", "")[:1000]
    if not text:
        raise Refused(gettext("%(name)s has no score.") % {"name": quote(name)})
    terms = [(sign, points_in(term)) for sign, term in re.findall(r"(^-?|[+-])([^+-]*)", text.strip("+"))]
    points = [-value if sign == "-" else value for sign, value in terms if value is not None]
    if len(points) < len(terms):
        message = gettext("%(name)s has %(text)s, and a total is a whole number.")
        raise Refused(message % {"name": quote(name), "text": quote(text)})
    return points if min(points) >= 0 else [sum(points)]
