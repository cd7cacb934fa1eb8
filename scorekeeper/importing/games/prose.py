"""What a game's title and notes say that bears on its result, in English, Spanish or German."""

import re

from django.utils.translation import gettext

from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.standings import winners

from ..cells import points_in, total_in
from ..dates import lone_numbers
from ..reading import Reading, quote
from ..shapes.draft import DraftPlayer, GameDraft
from ..words import Role, changes_scores
from .kinds import ask_which_game, other_game_in, rules_in_title

HIGHEST_WINS = re.compile(
    r"\b(highest|high score|most points|höchste\w*|meisten punkte\w*)\b.{0,20}\b(wins|gewinnt)\b"
    r"|\b(gana|gewinnt)\b.{0,25}\b(más puntos|más alt[ao]|mayor|höchste\w*|meisten)\b",
    re.IGNORECASE,
)
CUT_SHORT = re.compile(
    r"\b(unfinished|incomplete|abandoned|stopped|gave up|(not|n['’]t|never) finish"
    r"|(sin|no) (termin|acab)|incomplet|abandonad|suspendid|abgebrochen|nicht (beendet|fertig|zu ende)"
    r"|(after|only|tras|s[oó]lo|nach|nur) \d+ (hands|rounds|manos|rondas|runden))",
    re.IGNORECASE,
)
_WINS = re.compile(
    r"\b(won|wins|winner|champion|gan[aóo]|ganad[oa]\w*|campe[oó]n\w*|gew[aio]nn\w*|sieg(t|er|erin)?)\b"
    r"(?! (the|an?|el|la|una?|d[aei][sne]|eine?n?) (?!game|match|partida|juego|spiel|partie))"  # no raffle
    r"(?!['’]t| (\w+ )?(hand|round|mano|ronda|runde)| (buys|deals|pays|gets|paga|zahlt))|🏆"
)
_LOSES = re.compile(
    r"\b(lost|loses|loser|pierde|perdió|perdedora?|verl(ier|or)\w*)\b"
    r"(?! (the|an?|his|her|to|buys|deals|pays|paga|zahlt|gegen|contra) )"
)
_NOT_THIS_RESULT = re.compile(
    r"\b(last (time|week|month|year)|next|low(est)? (score|total) wins"
    r"|almost|nearly|never|casi|nunca|fast|nie|letztes mal)\b"
)
_CHANGES_A_SEAT = re.compile(
    r"\b(disquali|descalific|forfeit|instead of|(takes|took) over|replac\w+ (?!the |an? )"
    r"|en (lugar|vez) de|sustitu"
    r"|(an)?statt|übern[ia]|ersetzt)"
)
_OF_A_HAND = re.compile(r"^hand \d+: ")
_LONGEST_LINE = 300


def check_words(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Ask about words that name other rules or may change a score. A winner that they name becomes a fact."""
    cell = draft.players[0].cell
    are_rules_given = Role.RULES in draft.facts or reading.choices.rules
    is_played_out = sheet.finished and not sheet.totals_only
    for line in filter(None, (draft.heading, *draft.notes)):
        words, named = name_key(line[:_LONGEST_LINE]), rules_in_title(line)
        is_other = other_game_in(line) or (named and named.name != sheet.rules.name)
        # All the hands of a game outweigh a note, which may well speak of hearts.
        if is_other and not are_rules_given and (line == draft.heading or not is_played_out):
            ask_which_game(line, sheet.rules, cell, reading)
        is_doubtful = changes_scores(words) or (line != draft.heading and _gives_points(words, draft, sheet))
        is_unsettled = is_doubtful and not _has_final_totals(draft, sheet)
        if is_unsettled or (_CHANGES_A_SEAT.search(words) and names_in(words, draft)):
            text = gettext("%(text)s was kept as words, and changes nobody’s score.")
            reading.ask(text % {"text": quote(line)}, cell, "cells")
        is_inherited = line == draft.heading != draft.title
        if not (is_inherited or _OF_A_HAND.match(words) or _NOT_THIS_RESULT.search(words)):
            _check_outcome(words, draft, sheet, reading)


def names_in(words: str, draft: GameDraft) -> list[re.Match[str]]:
    """Return where the words, as `name_key` gives them, have a player's name. "At Sam’s" is a place."""
    names = sorted((name_key(player.name) for player in draft.players), key=len, reverse=True)
    return list(re.finditer(rf"(?<!\w)(?<!\bat )({'|'.join(map(re.escape, names))})(?!\w)", words))


def _gives_points(words: str, draft: GameDraft, sheet: Sheet) -> bool:
    """Return whether a note gives a player a number that is no total, margin or score of theirs."""
    words = _OF_A_HAND.sub("", words)
    if not ((named := {name[0] for name in names_in(words, draft)}) and (numbers := lone_numbers(words))):
        return False
    totals = sorted(map(sheet.total, sheet.seats))
    players = (player for player in draft.players if name_key(player.name) in named)
    scores = {points_in(cell.text) for player in players for cell in player.scores}
    return not set(numbers) <= {*totals, totals[1] - totals[0], *scores}


def _has_final_totals(draft: GameDraft, sheet: Sheet) -> bool:
    """Return whether the sheet has each player's total as it was read."""
    return all(
        any(total_in(cell.text) == sheet.total(seat) for _, cell in player.totals)
        for seat, player in zip(sheet.seats, draft.players, strict=True)
    )


def _check_outcome(words: str, draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Keep a winner that the words name as a fact, or else ask about a loser who has the lowest total."""
    if player := _named_beside(_WINS, words, draft):
        draft.facts.setdefault(Role.WINNER, player.cell._replace(text=player.name))
    elif (player := _named_beside(_LOSES, words, draft)) and sheet.finished:
        seat = sheet.seats[draft.players.index(player)]
        if list(winners(sheet)) == [seat]:
            text = gettext("%(name)s is named as the loser, but has the lowest total.")
            reading.ask(text % {"name": seat.name}, player.cell, "winner")


def _named_beside(pattern: re.Pattern[str], words: str, draft: GameDraft) -> DraftPlayer | None:
    """Return the player whose name stands nearest to the pattern's first match, or None."""
    if not ((word := pattern.search(words)) and (names := names_in(words, draft))):
        return None
    nearest = min(names, key=lambda name: max(name.start() - word.end(), word.start() - name.end()))
    return next(player for player in draft.players if name_key(player.name) == nearest[0])
