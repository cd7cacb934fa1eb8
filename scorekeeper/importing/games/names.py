"""Who played. A new name is proved by going out or by a written total, and any other is asked about."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import chain, pairwise
from statistics import median

import regex
from django.utils.translation import gettext

from scorekeeper.rules.names import clean_name, name_key, without_accents
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import Sheet, SheetSeat

from ..cells import points_in
from ..choices import MENUS
from ..grid.grid import Cell
from ..limits import MAX_PLAYERS, MAX_SEATS, TooMany, refuse_above
from ..reading import NameInFile, Reading, quote
from ..shapes.draft import DraftPlayer, GameDraft
from ..words import numbered_role

_PATTERN_HANDS = 4  # fewer could be chance
# "hand_Sam", "Sam (dealer)", "Sam 🏆", "Sam +50", "Sam - won", "Sam’s hand"
_MORE_THAN_A_NAME = regex.compile(r"[_(\[*\p{So}]| [+–-]|[!?]$|['’]s\b")
_A_THING = re.compile(
    r"\b(pot|kitty|stakes?|bets?|bank|money|cash|cents|pence|chips|bonus|penalty|fines?|mins|secs|cards|wilds"
    r"|jokers|melds|turns|draws|drinks|table|left|used|extra|other|all|par|target|high|low"
    r"|bote|pozo|apuestas?|banca|dinero|euros?|fichas|castigos?|multas?|minutos|cartas|comodines|mesa"
    r"|kasse|topf|pott|einsatz|geld|cent|strafen?|strafpunkte|minuten|karten|tisch|rest)\b"
)
_SMALL = 10  # nobody is left with less in every hand


def name_for(
    written: str, cell: Cell | None, beside: Iterable[str], reading: Reading, *, is_exact: bool
) -> str:
    """Return the name to store for one in the file, or "" if it is no player's. Raises Refused.

    `beside` has the other names at its table. A name that `is_exact` comes from Kings, and needs no proof.
    """
    if not (key := name_key(written)):
        raise Refused(gettext("A name cannot be invisible."))
    if key not in reading.names:
        reading.names[key] = _match(NameInFile(written, cell, written, is_exact), beside, reading)
    found = reading.names[key]
    return found.name and clean_name(found.name)


def _match(found: NameInFile, beside: Iterable[str], reading: Reading) -> NameInFile:
    """Return a name as the user, the roster or an earlier import has it, or else as it is written."""
    key, choices, taken = name_key(found.written), reading.choices, set(map(name_key, beside))
    roster, earlier = choices.memory.roster, choices.memory.matches.get(key)
    if key in choices.names or key in roster:
        found.name, found.is_settled = choices.names.get(key, found.written), True
    elif earlier and name_key(earlier) not in taken:
        found.name, found.is_settled = earlier, True
        text = gettext("%(name)s was read as %(player)s, as it was last time.")
        reading.note(text % {"name": quote(found.written), "player": earlier}, found.cell)
    elif not found.is_settled:
        alike = [name for other, name in roster.items() if without_accents(other) == without_accents(key)]
        if len(alike) == 1 and name_key(alike[0]) not in taken:
            text = gettext("Is %(name)s %(player)s, who is already in the group?")
            found.name, found.doubt = alike[0], text % {"name": quote(found.written), "player": alike[0]}
    return found


def leave_out_doubtful(drafts: list[GameDraft], reading: Reading, left_out: Collection[str]) -> None:
    """Untick each new name whose numbers are unlike a player's, and those `left_out` last time."""
    players, signs = defaultdict(list), defaultdict[str, list[bool]](list)
    for draft in (draft for draft in drafts if not draft.is_export):
        for player in draft.players:
            players[player.name].append(player)
        refuse_above(MAX_PLAYERS, len(players), TooMany.NAMES)
        for player, sign in zip(draft.players, _signs(draft), strict=True):
            signs[player.name] += [] if sign is None else [sign]
    for name, [player, *_] in players.items():
        key = name_key(name)
        if key in reading.choices.names or player.is_marked:
            continue
        if key in left_out:
            reading.names[key] = NameInFile(name, player.cell, "", is_settled=True)
            text = gettext("%(name)s was left out, as it was last time.")
            reading.note(text % {"name": quote(name)}, player.cell)
        elif key not in reading.choices.memory.roster and signs[name] and all(signs[name]):
            doubt = gettext("The numbers of %(name)s do not look like a player’s, so they were left out.") % {
                "name": quote(name)
            }
            reading.names[key] = NameInFile(name, player.cell, "", is_settled=False, doubt=doubt)


def _signs(draft: GameDraft) -> list[bool | None]:
    """Return whether each player's numbers look like stakes, counts or sums, or None if too few to tell."""
    rows = [row for row in zip(*map(_points, draft.players), strict=True) if any(row)]
    columns = list(zip(*rows, strict=True))
    if sum(map(any, columns)) < 3 or (draft.hands and len(rows) < _PATTERN_HANDS):
        return [None] * len(draft.players)
    usual, sums = median(filter(None, chain(*rows))), list(map(sum, rows))
    alone_out = {row.index(0) for row in rows if row.count(0) == 1}
    highest = tuple(sorted(row)[-2] for row in rows)  # apart from one that repeats it

    def is_odd(at: int, column: tuple[int, ...]) -> bool:
        is_sum = all(2 * own == total for own, total in zip(column, sums, strict=True))
        if not draft.hands:
            return is_sum or not usual / 8 < column[0] < usual * 5
        is_counter = len({now - was for was, now in pairwise(column)}) == 1
        is_worst = column == highest == tuple(map(max, rows)) and len(set(column)) > _PATTERN_HANDS
        is_small = max(column) < min(usual / 2, _SMALL)
        if at not in alone_out and (is_small or is_worst or _names_a_thing(draft.players[at].name, draft)):
            return True
        return is_sum or is_counter or (is_small and max(column) < _SMALL / 2)

    return [is_odd(at, column) if any(column) else None for at, column in enumerate(columns)]


def _points(player: DraftPlayer) -> list[int]:
    return [points_in(cell.text) or 0 for cell in player.scores or [cell for _, cell in player.totals[-1:]]]


def _names_a_thing(name: str, draft: GameDraft) -> bool:
    """Return whether a heading is such as "Pot", or adds a word to another player's name."""
    words = re.findall(r"\w+", name_key(name))
    others = {name_key(player.name) for player in draft.players[:MAX_SEATS] if player.name != name}
    return bool(_A_THING.search(name_key(name)) or others & {" ".join(words[:-1]), " ".join(words[1:])})


def prove_names(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Settle each name that the user marked, that went out, or whose written total is right."""
    share_a_word = _share_a_word([player.name for player in draft.players])
    for seat, player in zip(sheet.seats, draft.players, strict=True):
        found = reading.names[name_key(player.name)]
        found.is_settled, found.has_played = found.is_settled or player.is_marked, True
        if found.is_settled or sheet.totals_only:
            continue
        is_explained = _is_explained(player.name, draft)
        if share_a_word or is_explained or _MORE_THAN_A_NAME.search(player.name):
            found.unproved = gettext("Is %(name)s the player’s name, just as it is written?") % {
                "name": quote(found.written)
            }
            found.doubt = found.doubt or (found.unproved if is_explained else "")
            continue
        outs = [sheet.went_out(hand) for hand in sheet.hands if sheet.points(hand, seat) == 0]
        # Where several may go out, a column of bonuses is mostly zeros too.
        goes_out = [seat] in outs or 0 < 3 * len(outs) <= 2 * max(sheet.hands_played, _PATTERN_HANDS)
        is_totalled = any(points_in(cell.text) == sheet.total(seat) for _, cell in player.totals)
        found.is_settled, found.is_totalled = goes_out, is_totalled and _scores_like_others(seat, sheet)
        found.games += 1


def _is_explained(name: str, draft: GameDraft) -> bool:
    """Return whether the game's words may say whom a name stands for: "Player 1: Alex", or "A = Alex"."""
    words, after = name_key("\n".join([draft.title, *draft.notes])), r"\b" if numbered_role(name) else " ?="
    return name_key(name) in words and bool(re.search(rf"\b{re.escape(name_key(name))}{after}", words))


def _share_a_word(names: list[str]) -> bool:
    """Return whether all the names start or end with the same word, unless as "Team A" or a surname."""
    firsts = {name.partition(" ")[0] for name in names}
    lasts = {name.partition(" ")[2].rpartition(" ")[2] for name in names}
    are_numbered = numbered_role(names[0]) or all(len(name.partition(" ")[2]) == 1 for name in names)
    return (len(firsts) == 1 and not are_numbered) or (len(lasts) == 1 and min(lasts).islower())


def _scores_like_others(seat: SheetSeat, sheet: Sheet) -> bool:
    """Return whether somebody who never goes out loses, with scores as varied as those that cards make."""
    points = [each for hand in sheet.hands if (each := sheet.points(hand, seat))]
    is_round = all(each % 5 == 0 for each in points) and any(
        each.points % 5 for each in sheet.scores.values()
    )
    is_even = len(set(points)) <= len(points) / 3 or max(points, default=0) < 2 * min(points, default=0)
    is_lowest = sheet.total(seat) == min(map(sheet.total, sheet.seats))
    return not (is_lowest or (len(points) > _PATTERN_HANDS and (is_round or is_even)))


def ask_about_names(reading: Reading) -> None:
    """Ask about each name that nothing has settled, and about spellings that the file leaves open."""
    choices, memory = reading.choices, reading.choices.memory
    for key, found in reading.names.items():
        is_new = not any(key in known for known in (choices.names, memory.roster, memory.matches))
        if reading.is_spelling_unsure and is_new and found.name and not found.written.isascii():
            text = gettext("The file does not say which alphabet it uses. Is %(name)s spelled correctly?") % {
                "name": quote(found.written)
            }
            reading.ask(text, found.cell, "encoding", name=found.written, answers=_spellings(found.written))
        # One game may pass without going out, but hardly several.
        is_proved = found.is_settled or (found.is_totalled and found.games == 1)
        if found.doubt or (found.has_played and not is_proved):
            if found.games:
                text = gettext("%(name)s is a new name, and the scores do not prove that it is a player’s.")
            else:
                text = gettext("%(name)s is a new name, and final totals do not prove that it is a player’s.")
            text %= {"name": quote(found.written)}
            reading.ask(found.doubt or found.unproved or text, found.cell, "names", name=found.written)


def _is_spelled(name: str) -> bool:
    return name.isprintable() and all(char.isascii() or char.isalpha() or char == "’" for char in name)


def _spellings(name: str) -> dict[str, str]:
    """Return how each alphabet would spell a name that was read as Windows-1252, each spelling once."""
    spellings: dict[str, str] = {}
    for encoding in (each for each in MENUS["encoding"].options if not each.startswith("utf")):
        with suppress(UnicodeError):
            spellings.setdefault(name.encode("cp1252").decode(encoding), encoding)
    return {code: name for name, code in spellings.items() if _is_spelled(name) or code == "windows-1252"}
