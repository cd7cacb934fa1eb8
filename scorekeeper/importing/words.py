"""The roles that a cell can have, and the words that announce them over a column or beside a row."""

import re
from enum import IntEnum
from functools import lru_cache

from .cells import CACHE_SIZE, normalize


class Role(IntEnum):
    """What a cell holds. The user can give a row or column any of those up to PASSED."""

    PLAYER, SCORE, TOTAL, HAND, WILD, DEALER, GAME, DATE, RULES, TITLE, NOTE = range(1, 12)
    PASSED = 12  # of no use: places, averages, times of day
    START, JOINED, LEFT, LEVEL, MISSED, ADJUSTED, TIE_BREAK = range(13, 20)  # rows about seats
    WINNER, LENGTH, RULES_NAME, PRESET, STATUS, DELETED, COUNTED, ID = range(20, 28)  # facts about a game


LABELS = (Role.HAND, Role.WILD)
POINTS = (Role.SCORE, Role.TOTAL)
DIVIDERS = (Role.GAME, Role.DATE, Role.RULES, Role.TITLE)  # where one changes, a new game starts
SEAT_NUMBERS = (Role.START, Role.JOINED, Role.LEFT)
SEAT_ROWS = (*SEAT_NUMBERS, Role.LEVEL, Role.MISSED, Role.ADJUSTED, Role.TIE_BREAK)
FACTS = (Role.DATE, Role.RULES, Role.TITLE, Role.NOTE, *(role for role in Role if role >= Role.WINNER))

_POINTS = r"scores?|points?|pts|(minus)?punkte|pkt|puntos|puntuación|puntaje"
_RUNNING = r"(running|cumulative|cum|run)( (totals?|scores?|points))?|acumulado|acum|summe|gesamt|stand"
_SHARED = {
    Role.TOTAL: rf"((grand|final|game|hand|round|row|sub) ?)?totals?( ?({_POINTS}|so far|after \w+))?"
    rf"|{_RUNNING}|tot|sum|σ|∑|=|final( ?({_POINTS}))?|so far"
    r"|(zwischen|end|gesamt)(stand|summe|ergebnis|punkte)|insgesamt|totaal|totales?|suma|итого|合計|合计",
    Role.DATE: r"(game |play )?date( played)?|played( on)?|started|day|when|year"
    r"|datum|gespielt( am)?|tag|jahr|fecha|jugad[ao]( el)?|día|año",
    Role.GAME: r"(game|match|session|spiel|partida)( ?(#|no|nr|number))?( ?\d+)?",
    Role.RULES: r"(house )?rules|variant|game (name|type)|reglas|(haus)?regeln|variante",
    Role.NOTE: r"notes?|comments?|remarks?|memo|notas?|comentarios?|observaciones"
    r"|notiz(en)?|kommentar|(an|be)merkung(en)?",
    Role.DEALER: r"dealer|dealt( by)?|deals|who dealt|dlr|geber|reparte|repartidor",
    Role.TITLE: r"title|event|occasion|título|titel|anlass",
    Role.WINNER: r"winners?|won( by)?|who won|champion"
    r"|(sieger|gewinner)(in)?|gewonnen|ganadora?|ganó|campeón",
    Role.STATUS: r"status|finished|completed?|estado|terminada|beendet",
}
_WENT_OUT = r"out|(who )?went out|who out|(quién )?(cierra|cerró)|aus(gemacht)?"
_OUTCOMES = (
    rf"{_WENT_OUT}|(total |games? |hands? )?(wins|won|lost|played|outs?)|losses"
    r"|(average|avg|mean)( \w+)?|diff(erence)?|gap|margin|behind|leader|seat"
    r"|victorias|promedio|media|diferencia|siege|(durch)?schnitt|differenz"
)
_PLACE = r"place|position|pos|rank(ing)?|result|puesto|posición|platz(ierung)?|rang"
_HEADINGS = _SHARED | {
    Role.LENGTH: r"(number of |no of )?(hands|rounds|manos|rondas|runden)( played)?",
    Role.HAND: r"(hand|round|rnd|rd|deal)( ?(#|no|nr|num|number|id))?|#|no|nr|number"
    r"|runde|manche|ronda|mano|(hand|round|player|name)s? ?[/\\] ?(hand|round|wild|player|name)s?",
    Role.WILD: r"wilds?( ?(cards?|rank|is))?|card|jokers?|trumps?|comod[ií]n|wilde karte",
    Role.PLAYER: r"player( ?(names?|id))?|players|names?|who|spieler|jugadora?|nombre|joueur",
    Role.SCORE: rf"(this|per|each) hand|((hand|round) ?)?({_POINTS})|\+",
    Role.GAME: rf"{_SHARED[Role.GAME]}|(game|match|session) ?id",
    Role.WINNER: rf"{_SHARED[Role.WINNER]}|{_PLACE}",
    Role.PASSED: rf"{_OUTCOMES}|cards( dealt)?|time(stamp)?|location|where|id|index|check|stuck"
    r"|ended|length|duration|minutes|(number|no) of players|hora|lugar|cartas|uhrzeit|ort|karten",
}
# "Max" beside a row is the highest score, but over a column he is a player.
_CAPTIONS = _SHARED | {
    Role.START: r"start(ing)?( (points|score|total))?|handicap|carried( over)?",
    Role.JOINED: r"joined( at hand)?",
    Role.LEFT: r"left after( hand)?",
    Role.LEVEL: r"starts level",
    Role.MISSED: r"missed hands",
    Role.ADJUSTED: r"bonus or penalty by hand",
    Role.TIE_BREAK: r"won the tie-break",
    Role.RULES_NAME: r"rules name",
    Role.PRESET: r"based on",
    Role.DELETED: r"deleted",
    Role.COUNTED: r"in statistics",
    Role.ID: r"game id",
    Role.PASSED: rf"{_OUTCOMES}|{_PLACE}|min(imum)?|max(imum)?|median"
    r"|(best|worst|highest|lowest)( (hand|game|score))?",
}
_FIRST_PLACE = (
    "1",
    "1st",
    "1.",
    "1o",
    "yes",
    "sí",
    "ja",
    "true",
    "won",
    "win",
    "winner",
    "ganó",
    "sieger",
    "x",
    "✓",
    "🏆",
    "🥇",
)
_CHANGES_SCORES = re.compile(
    r"\b(penal|bonus(?! (game|spiel))|bonif|castigo|multa|straf|verdoppel)"
    r"|\b(doubl(e[sd]?|ing)|doble|doppelte?|[x×] ?2)\b"
    r"(?! (?!points|scor|for|in|on|puntos|punkte|gezählt|gewertet|hand|round|mano|ronda|runde)\w)"  # no deck
    r"|(?<![\w)])[+−-]\d|\b(plus|minus)\b\D{0,20}\d",
    re.IGNORECASE,
)
_COLUMN_WORD = rf"(?:(?P<total>totals?|tot|{_RUNNING})|{_POINTS})"
_NAME_AND_WORD = (
    re.compile(rf"(?P<name>.+?)(?:['’]s)?[ _(-]+{_COLUMN_WORD}\)?", re.IGNORECASE),
    re.compile(rf"{_COLUMN_WORD}[ _:.(-]+(?:(?:of|for|de|von) )?(?P<name>.+?)\)?", re.IGNORECASE),
)


def changes_scores(text: str) -> bool:
    """Return whether the text speaks of a penalty, a bonus or doubling."""
    return bool(_CHANGES_SCORES.search(text[:300]))


def heads_who_went_out(text: str) -> bool:
    """Return whether, over a column of a score sheet, the text says that it names each hand's winner."""
    return heading_role(text) is Role.WINNER or bool(re.fullmatch(_WENT_OUT, normalize(text).strip("¿?:")))


def is_first_place(text: str) -> bool:
    """Return whether a cell under or beside a heading such as "Place" or "Winner" marks the winner."""
    return normalize(text).strip("!¡") in _FIRST_PLACE


def heading_role(text: str) -> Role | None:
    """Return the role that this text gives the column under it, or None."""
    return _role(normalize(text), True)


def caption_role(text: str) -> Role | None:
    """Return the role that this text gives the row beside it, or None."""
    return _role(normalize(text), False)


def numbered_role(text: str) -> Role | None:
    """Return the role of a heading that ends in a number, such as "Player 2" or "total_7", or None."""
    return heading_role(text.rstrip("0123456789")) if text[-1:].isdigit() else None


_HEADING, _CAPTION = (
    re.compile("|".join(f"(?P<{role.name}>{pattern})" for role, pattern in words.items()))
    for words in (_HEADINGS, _CAPTIONS)
)


@lru_cache(maxsize=2 * CACHE_SIZE)
def _role(text: str, is_heading: bool) -> Role | None:
    bare = " ".join(text.replace("_", " ").strip(" :.?!*()[]").split())
    found = (_HEADING if is_heading else _CAPTION).fullmatch(bare)
    return Role[found.lastgroup] if found and found.lastgroup else None


def name_in(heading: str) -> tuple[str, bool]:
    """Return the name in "Sam", "Sam’s score" or "score_Sam", and whether the column calls itself a total."""
    name = heading.strip(":").removeprefix("**").removesuffix("**").strip() or heading
    for pattern in _NAME_AND_WORD if len(name) < 100 else ():
        if found := pattern.fullmatch(name):
            return found["name"], bool(found["total"])
    return name, False
