"""BG Stats files. Each play is put in the form of an exported game, and read as one."""

import re
from uuid import NAMESPACE_URL, uuid5

from scorekeeper.exporting.cell_text import read_rules
from scorekeeper.rules.house_rules import STANDARD
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused

from ..cells import points_in, strip_controls
from ..limits import MAX_SEATS
from ..reading import Reading, quote
from .values import JsonObject, field, items


def chosen_plays(file: JsonObject, reading: Reading) -> list[JsonObject]:
    """Return the plays of one of the file's games, with its title and their players' names filled in."""
    names, titles = _names_by_id(file, "players"), _names_by_id(file, "games")
    plays = [
        play | {"game": titles.get(str(play.get("gameRefId")), "")} for play in items(file, "plays", dict)
    ]
    reading.titles = sorted({play["game"] for play in plays} - {""})
    wanted = [title for title in reading.titles if name_key(title) == name_key(reading.choices.game)]
    if not reading.titles:
        raise Refused("This BG Stats file holds no plays.")
    title = (wanted or list(filter(read_rules, reading.titles)) or reading.titles)[0]
    if not wanted and (reading.titles[1:] or reading.choices.game):
        listed = ", ".join(map(quote, reading.titles[:10])) + (" and more" if reading.titles[10:] else "")
        reading.ask(f"This file has plays of {listed}. Which game do you want?", None, "game")
    if any(each.get("highestWins") and titles[str(each.get("id"))] == title for each in file["games"]):
        reading.warn(f"In BG Stats the highest score wins {quote(title)}. Here the lowest does.")
    plays = [play | {"names": names} for play in plays if play["game"] == title]
    if ignored := sum(bool(play.get("ignored")) for play in plays):
        reading.warn(f"Plays that BG Stats ignores in its statistics were left out: {ignored:,}.")
    return [play for play in plays if not play.get("ignored")]


def _names_by_id(file: JsonObject, key: str) -> dict[str, str]:
    return {
        str(each.get("id")): strip_controls(field(each, "name", str, "")) for each in items(file, key, dict)
    }


def as_exported(play: JsonObject, reading: Reading) -> JsonObject:
    """Return a play in the form of an exported game. Raises Refused.

    Sums become hands if they have a term for each hand, in most of which somebody goes out.
    """
    seats = items(play, "playerScores", dict)
    rules = reading.choices.rules or read_rules(play["game"]) or STANDARD
    if len(seats) > MAX_SEATS:
        raise Refused(f"It has more than {MAX_SEATS} players.")
    seats.sort(key=lambda seat: field(seat, "seatOrder", int, 0))
    names = [play["names"].get(str(seat.get("playerRefId"))) or "Unknown player" for seat in seats]
    terms = [_terms(name, seat.get("score")) for name, seat in zip(names, seats, strict=True)]
    hands = list(zip(*terms, strict=False)) if {len(each) for each in terms} == {rules.hands} else []
    outs = [hand.count(0) for hand in hands]
    are_hands = 2 * sum(map(bool, outs)) > len(hands) and (rules.last_turn or max(outs) == 1)
    uid = field(play, "uuid", str, "")
    reading.choices_used["rules"].add(rules.name)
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
        raise Refused(f"{quote(name)} has no score.")
    terms = [(sign, points_in(term)) for sign, term in re.findall(r"(^-?|[+-])([^+-]*)", text.lstrip("+"))]
    points = [-value if sign == "-" else value for sign, value in terms if value is not None]
    if len(points) < len(terms) or sum(points) < 0:
        raise Refused(f"{quote(name)} has {quote(text)}, and a total is a whole number that is not negative.")
    return points if min(points) >= 0 else [sum(points)]
