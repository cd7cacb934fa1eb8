"""Reading the JSON export. Nothing in it is trusted, and only the keys that the format fixes are needed."""

import json
import re
from dataclasses import replace
from datetime import date
from typing import Any

from scorekeeper.exporting.json_file import FORMAT
from scorekeeper.exporting.records import GameRecord, PlayerRecord, RuleSets
from scorekeeper.importing.reading import GameProblem, Reading, quote
from scorekeeper.rules.chips import check_colour, clean_mark
from scorekeeper.rules.dates import SeasonSpan, clean_season_name
from scorekeeper.rules.names import MAX_SHORT_NAME, clean_text, name_key
from scorekeeper.rules.refusals import Refused

from ..limits import MAX_CELLS, MAX_GAMES, MAX_PLAYERS, MAX_RULE_SETS, MAX_SEASONS, refuse_above
from .bg_stats import as_exported, chosen_plays
from .game import read_game, stated_rules
from .values import JsonObject, field, items

_NOT_OURS = "This JSON file is not an export from Kings or BG Stats"


def read_json(text: str, reading: Reading) -> None:
    refuse_above(MAX_GAMES, len(re.findall(r'"players"\s*:\s*\[', text)), "games")
    refuse_above(MAX_CELLS, sum(map(text.count, ",[{")), "values")
    export = _parse(text, reading)
    if isinstance(export, dict) and "plays" in export:
        for number, play in enumerate(chosen_plays(export, reading), start=1):
            _add(f"Play {number}", _Read(play, reading, is_play=True), reading)
        return
    if not isinstance(export, dict) or not isinstance(export.get("games"), list):
        raise Refused(f"{_NOT_OURS}: it has no list of “games”.")
    version = export.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Refused("This export comes from a newer release of Kings. Update Kings, then import it.")
    if not isinstance(version, int | float) or not 1 <= version <= FORMAT:
        raise Refused(f"{_NOT_OURS}: its “format” is not {FORMAT}.")
    refuse_above(MAX_GAMES, len(export["games"]), "games")
    for number, game in enumerate(export["games"], start=1):
        _add(f"Game {number}", game if isinstance(game, _Read) else _Read(game, reading), reading)
    reading.roster = _roster(export, reading)
    reading.rule_sets = _rule_sets(export)
    reading.seasons = read_seasons(export)


class _Read:
    """A game, read while the file is still being parsed: its dicts are several times a record's size."""

    def __init__(self, game: Any, reading: Reading, is_play: bool = False) -> None:
        self.warnings: list[str] = []
        self.outcome: GameRecord | str
        try:
            self.outcome = read_game(as_exported(game, reading) if is_play else game, reading, self.warnings)
        except Refused as refusal:
            self.outcome = str(refusal)


def _parse(text: str, reading: Reading) -> object:
    def shrink(value: dict[str, Any]) -> object:
        is_game = isinstance(value.get("players"), list) and isinstance(value.get("hands"), list)
        return _Read(value, reading) if is_game else value

    try:
        return json.loads(text, object_hook=shrink)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refused(f"This JSON file is damaged or cut short at {where}: {error.msg}.") from None
    except (ValueError, RecursionError):
        raise Refused(f"{_NOT_OURS}: it is nested too deeply, or a number is too long.") from None


def _add(which: str, game: _Read, reading: Reading) -> None:
    for text in game.warnings:
        reading.warn(f"{which}: {text}")
    reading.add(GameProblem(f"{which}: {game.outcome}") if isinstance(game.outcome, str) else game.outcome)


def _roster(export: dict[str, Any], reading: Reading) -> list[PlayerRecord]:
    try:
        listed = items(export, "roster", dict, [])
        refuse_above(MAX_PLAYERS, len(listed), "different names")
        players = [
            PlayerRecord(
                field(player, "name", str),
                clean_text(field(player, "short_name", str, ""), "A short name", MAX_SHORT_NAME),
                field(player, "hidden", bool, False),
                (colour := field(player, "colour", int, 0)) and check_colour(colour),
                clean_mark(field(player, "mark", str, "")),
            )
            for player in listed
        ]
        named = [replace(player, name=reading.name_for(player.name)) for player in players]
    except Refused as refusal:
        raise Refused(f"In the roster: {refusal}") from None
    return [player for player in named if player.name]


def _rule_sets(export: dict[str, Any]) -> RuleSets:
    try:
        listed = items(export, "rule_sets", dict, [])
        refuse_above(MAX_RULE_SETS, len(listed), "rule sets")
        saved = tuple(map(stated_rules, listed))
        if not all(name_key(rules.saved_as) for rules in saved):
            raise Refused("Each needs a “rules_name”.")
        return RuleSets(saved, field(export, "usual_rules", str, ""))
    except Refused as refusal:
        raise Refused(f"In the rule sets: {refusal}") from None


def read_seasons(export: JsonObject) -> list[SeasonSpan]:
    try:
        listed = items(export, "seasons", dict, [])
        refuse_above(MAX_SEASONS, len(listed), "seasons")
        return list(map(_span, listed))
    except Refused as refusal:
        raise Refused(f"In the seasons: {refusal}") from None


def _span(season: JsonObject) -> SeasonSpan:
    name = clean_season_name(field(season, "name", str))
    first, last = (_season_day(field(season, key, str)) for key in ("first_day", "last_day"))
    if last < first:
        raise Refused(f"{quote(name)} ends before it begins.")
    return SeasonSpan(name, first, last)


def _season_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(f"{quote(text)} is not a date written like 2026-08-14.") from None
