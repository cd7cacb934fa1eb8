"""Which game a file's game is: one of ours, or another that is asked about or left out."""

import re
from collections.abc import Collection, Mapping

from django.utils.translation import gettext

from scorekeeper.exporting.cell_text import read_rules
from scorekeeper.rules.descriptions import rules_title
from scorekeeper.rules.house_rules import PRESETS, HouseRules
from scorekeeper.rules.names import name_key

from ..cells import normalize
from ..grid.grid import Cell
from ..reading import Reading, quote

SHORTEST_GAME = min(rules.hands for rules in PRESETS.values())
_SPELLINGS = {
    "5 crowns": "Five Crowns",
    "3-13": "Three Thirteen",
    "3 13": "Three Thirteen",
    "313": "Three Thirteen",
}
# "Benny’s birthday", "a quick one" and "Countdown to Christmas" say nothing of rules.
_IN_A_TITLE = re.compile(
    r"\b(five[ -]crowns|5 crowns|three[ -]thirteen|crazy rummy|(?<![\d-])3-13(?![\d-]))\b"
)
_OTHER_GAMES = re.compile(
    r"\b(scrabble|yahtzee|kniffel|uno|hearts|spades|canasta|cribbage|gin rummy|rummikub|phase 10|skyjo|yaniv"
    r"|farkle|whist|dominoes|mexican train|darts|bowling|(mini ?)?golf|catan|kings? (in the )?corners?"
    r"|chinch[oó]n|parch[ií]s|domin[oó]|tute|brisca|escoba|mus|truco|pocha|generala"
    r"|skat|doppelkopf|schafkopf|mau[ -]?mau|wizard|6 nimmt|kegeln)\b"
)


def other_game_in(text: str) -> str:
    """Return the name of a well-known other game that the text mentions, or ""."""
    return found[0] if (found := _OTHER_GAMES.search(text[:300].lower())) else ""


def named_rules(text: str, known: Mapping[str, HouseRules] = PRESETS) -> HouseRules | None:
    """Return the rules that the whole text names or spells out, or None."""
    return read_rules(text, known) or read_rules(_SPELLINGS.get(normalize(text), normalize(text)), known)


def rules_in_title(title: str) -> HouseRules | None:
    """Return the preset that a title is or plainly names, or None."""
    found = _IN_A_TITLE.search(title.lower())
    return named_rules(found[0] if found else title)


def ask_which_game(words: str, rules: HouseRules, cell: Cell, reading: Reading) -> None:
    text = gettext("%(text)s may be another game. It was read as %(rules)s.")
    reading.ask(text % {"text": quote(words), "rules": rules_title(rules)}, cell, "rules")


def choose_kinds(kinds: Mapping[str, Cell | None], reading: Reading, not_ours: Collection[str] = ()) -> None:
    """Decide which of the games that a file names are taken, and ask about each that is not one of ours.

    Unless the user has said, ours are taken. If none is ours, all are, apart from those known to be others.
    """
    choices, wanted = reading.choices, set(map(name_key, reading.choices.games))
    ours = {kind for kind in kinds if named_rules(kind, choices.memory.rules) and kind not in not_ours}
    for kind, cell in kinds.items():
        is_taken = kind in ours or not (ours or kind in not_ours)
        reading.kinds[kind] = name_key(kind) in wanted if wanted else is_taken
        if wanted or kind in ours or (len(kinds) == 1 and choices.rules and is_taken):
            continue
        if is_taken:
            text = gettext("%(game)s is not a game that Kings knows, but it was read as one.")
            reading.ask(text % {"game": quote(kind)}, cell, "game" if len(kinds) > 1 else "rules")
        else:
            text = gettext("%(game)s is not a game that Kings scores, so it was left out.")
            reading.ask(text % {"game": quote(kind)}, cell, "game")
    if wanted and kinds and not any(reading.kinds.values()):
        games = ", ".join(map(quote, list(kinds)[:10]))
        text = gettext("This file has only games of %(games)s.") % {"games": games}
        reading.problem(text, None, "game")
