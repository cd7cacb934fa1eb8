"""Reading the JSON export. Nothing in it is trusted, and only the keys that the format fixes are needed."""

import json
import re
from typing import Any, NamedTuple

from django.utils.translation import gettext

from scorekeeper.exporting.json_file import FORMAT
from scorekeeper.exporting.records import GameRecord, PlayerRecord, RuleSets
from scorekeeper.rules.chips import check_colour, clean_mark
from scorekeeper.rules.dates import SeasonSpan, clean_season_name
from scorekeeper.rules.language import gettext_noop
from scorekeeper.rules.names import MAX_SHORT_NAME, clean_text, name_key
from scorekeeper.rules.refusals import Refused

from ..games.names import name_for
from ..limits import MAX_CELLS, MAX_GAMES, MAX_PLAYERS, MAX_RULE_SETS, MAX_SEASONS, TooMany, refuse_above
from ..reading import GameProblem, Reading, quote
from .bg_stats import read_plays
from .game import parse_day, read_game, stated_rules
from .values import JsonObject, field, items, refusals_within


class _GameResult(NamedTuple):
    """A game's record or the reason that it has none, and what to ask about it."""

    outcome: GameRecord | str
    doubts: list[str]


def read_json(text: str, reading: Reading) -> None:
    """Add what a Kings export or a BG Stats file holds to the reading. Raises Refused."""
    refuse_above(MAX_GAMES, len(re.findall(r'"players"\s*:\s*\[', text)), TooMany.GAMES)
    refuse_above(MAX_CELLS, sum(map(text.count, ",[{")), TooMany.VALUES)
    file = _parse(text, reading)
    if isinstance(file, dict) and "plays" in file:
        read_plays(file, reading)
    elif isinstance(file, dict) and isinstance(file.get("games"), list):
        _read_export(file, reading)
    else:
        message = gettext(
            "This JSON file is not an export from Kings or BG Stats: it has no list of “games”."
        )
        raise Refused(message)
    if reading.is_empty and not (reading.faulty_games or reading.remarks):
        raise Refused(gettext("This export holds no games."))


def _parse(text: str, reading: Reading) -> object:
    """Return the parsed JSON with each game already read: its dicts are several times a record's size."""

    def shrink(value: JsonObject) -> object:
        is_game = isinstance(value.get("players"), list) and isinstance(value.get("hands"), list)
        return _try_game(value, reading) if is_game else value

    try:
        return json.loads(text, object_hook=shrink)
    except json.JSONDecodeError as error:
        text = gettext(
            "This JSON file is damaged or cut short at line %(line)s, column %(column)s: %(detail)s."
        )
        raise Refused(text % {"line": error.lineno, "column": error.colno, "detail": error.msg}) from None
    except (ValueError, RecursionError):
        message = gettext(
            "This JSON file is not an export from Kings or BG Stats: it is nested "
            "too deeply, or a number is too long."
        )
        raise Refused(message) from None


def _read_export(export: JsonObject, reading: Reading) -> None:
    version = export.get("format")
    if isinstance(version, int) and version > FORMAT:
        message = gettext("This export comes from a newer release of Kings. Update Kings, then import it.")
        raise Refused(message)
    if not isinstance(version, int | float) or not 1 <= version <= FORMAT:
        message = gettext(
            "This JSON file is not an export from Kings or BG Stats: its “format” is not 1 or %(newest)s."
        )
        raise Refused(message % {"newest": FORMAT})
    refuse_above(MAX_GAMES, len(export["games"]), TooMany.GAMES)
    for number, game in enumerate(export["games"], start=1):
        outcome, doubts = game if isinstance(game, _GameResult) else _try_game(game, reading)
        for text in doubts:
            reading.ask(_in_game(number, text), None, "totals")
        reading.add(GameProblem(_in_game(number, outcome)) if isinstance(outcome, str) else outcome)

    def listed(key: str, most: int, what: TooMany) -> list[JsonObject]:
        refuse_above(most, len(found := items(export, key, dict, [])), what)
        return found

    with refusals_within(gettext_noop("In the list of players: %(problem)s")):
        players = (_player(each, reading) for each in listed("roster", MAX_PLAYERS, TooMany.NAMES))
        reading.roster = [player for player in players if player.name]
    with refusals_within(gettext_noop("In the rule sets: %(problem)s")):
        saved = tuple(map(stated_rules, listed("rule_sets", MAX_RULE_SETS, TooMany.RULE_SETS)))
        if not all(name_key(rules.saved_as) for rules in saved):
            raise Refused(gettext("Each needs a “rules_name”."))
        reading.rule_sets = RuleSets(saved, field(export, "usual_rules", str, ""))
    with refusals_within(gettext_noop("In the seasons: %(problem)s")):
        reading.seasons = list(map(_season, listed("seasons", MAX_SEASONS, TooMany.SEASONS)))


def _in_game(number: int, problem: str) -> str:
    return gettext("Game %(number)s: %(problem)s") % {"number": number, "problem": problem}


def _try_game(game: Any, reading: Reading) -> _GameResult:
    """Read a game of an export, and keep any refusal as its outcome."""
    doubts: list[str] = []
    try:
        return _GameResult(read_game(game, reading, doubts), doubts)
    except Refused as refusal:
        return _GameResult(str(refusal), doubts)


def _player(player: JsonObject, reading: Reading) -> PlayerRecord:
    return PlayerRecord(
        name_for(field(player, "name", str), None, (), reading, is_exact=True),
        clean_text(field(player, "short_name", str, ""), "A short name", MAX_SHORT_NAME),
        field(player, "hidden", bool, False),
        (colour := field(player, "colour", int, 0)) and check_colour(colour),
        clean_mark(field(player, "mark", str, "")),
        field(player, "unranked", bool, False),
    )


def _season(season: JsonObject) -> SeasonSpan:
    name = clean_season_name(field(season, "name", str))
    first, last = (parse_day(field(season, key, str)) for key in ("first_day", "last_day"))
    if last < first:
        raise Refused(gettext("%(name)s ends before it begins.") % {"name": quote(name)})
    return SeasonSpan(name, first, last)
