"""Holding a game against its own sheet and the rules: totals, zeros, cards and the winner."""

import re
from itertools import compress, pairwise, takewhile

from django.utils.translation import gettext, ngettext

from scorekeeper.rules.deck_checks import doubts, possible_scores
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.standings import winners

from ..cells import bracketed_total, has_digit, normalize, points_in, total_in
from ..grid.grid import Cell
from ..reading import Reading, quote
from ..shapes.draft import GameDraft
from ..words import Role
from .checks import last_scored_hand
from .prose import CUT_SHORT, HIGHEST_WINS, check_words, names_in

_HIGH_PER_HAND = 70  # on average, all through a game
_AND = re.compile(r"[ ,&/+]*((and|with|y|e|und) )?")
_STARS = ("*", "★", "✓", "✔")
_UNFINISHED = re.compile(
    r"no|nein|false|0|(un|not |in)(finished|completed?)|in progress|paused|en curso|offen"
)


def check_totals(draft: GameDraft, sheet: Sheet, is_running: bool, reading: Reading) -> bool:
    """Ask about each written total that the hands do not add up to. Return whether every player's does."""
    are_proved = True
    for seat, player in zip(sheet.seats, draft.players, strict=True):
        written = [(hands or len(draft.hands), cell) for hands, cell in player.totals]
        for hand, cell in enumerate(player.scores if not (is_running or draft.is_export) else (), start=1):
            written += [(hand, cell._replace(text=text))] if (text := bracketed_total(cell.text)) else []
        carried, points = 0, None  # one slip in adding up shows in every total after it
        for hands, cell in sorted(written):
            points, total = total_in(cell.text), sheet.total(seat, min(hands, sheet.last_hand))
            is_to_come = not points and hands > sheet.hands_played
            if points is None and normalize(cell.text) and not cell.text.startswith("="):
                text = gettext("%(name)s’s total is %(text)s, but the hands add up to %(total)s.") % {
                    "name": seat.name,
                    "text": quote(cell.text),
                    "total": total,
                }
                reading.ask(text, cell, "totals")
            elif points is not None and points - total not in (0, carried) and not is_to_come:
                carried = points - total
                text = gettext(
                    "%(name)s’s total is written as %(points)s, but the hands add up to %(total)s."
                )
                reading.ask(text % {"name": seat.name, "points": points, "total": total}, cell, "totals")
        are_proved &= points == sheet.total(seat)
    return are_proved


def check_hands(draft: GameDraft, sheet: Sheet, are_totalled: bool, reading: Reading) -> None:
    """Ask about hands with nobody out, missing scores, and scores above what the cards can make."""
    last = last_scored_hand(sheet)
    stuck = [hand for hand in range(1, last + 1) if sheet.is_stuck(hand)]
    for hand in stuck:
        tell = reading.warn if are_totalled and len(stuck) == 1 else reading.ask
        text = gettext("Nobody has 0 in hand %(hand)s, so it was read as a stuck hand.") % {"hand": hand}
        tell(text, draft.hands[hand - 1].cell, "stuck")
    for hand in range(1, last + 1):
        possible = possible_scores(sheet.rules, hand, len(sheet.playing(hand)))
        for seat, player in zip(sheet.seats, draft.players, strict=True):
            points, cell = sheet.points(hand, seat), player.scores[hand - 1]
            if points is None and seat.plays(hand):
                text = gettext("%(name)s has no score in hand %(hand)s, so the game is unfinished.")
                reading.ask(text % {"name": seat.name, "hand": hand}, cell, "missing")
            elif points and not possible.allows(points):
                tell = reading.ask if points > possible.ceilings[0] else reading.warn
                text = gettext("Hand %(hand)s: %(problem)s")
                tell(text % {"hand": hand, "problem": doubts(sheet, hand, [seat])[0]}, cell, "high")
    _check_who_went_out(draft, sheet, reading)
    is_sum = last > 2 and all(sheet.points(last, seat) == sheet.total(seat, last - 1) for seat in sheet.seats)
    if is_sum and not draft.hands[last - 1].label.place:
        text = gettext("These scores add up those before them. They were read as a hand, not as the totals.")
        reading.ask(text, draft.hands[last - 1].cell, "rows")


def _check_who_went_out(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Ask about the first hand in which the player who is named as going out has points."""
    seats = {name_key(player.name): seat for seat, player in zip(sheet.seats, draft.players, strict=True)}
    for hand, line in zip(sheet.hands, draft.hands, strict=False):
        if line.out and (seat := seats.get(name_key(line.out.text))) and sheet.points(hand, seat):
            text = gettext("%(name)s is named as going out in hand %(hand)s, but does not have 0.")
            reading.ask(text % {"name": seat.name, "hand": hand}, line.out, "winner")
            return


def is_ours(draft: GameDraft, sheet: Sheet, reading: Reading) -> bool:
    """Return False, with a question, for a game that is unfinished in its source or won by the highest."""
    cell, words = draft.players[0].cell, "\n".join([draft.title, *draft.notes])
    length, status = draft.facts.get(Role.LENGTH), draft.facts.get(Role.STATUS)
    if sheet.totals_only and length and (hands := points_in(length.text)) not in (None, sheet.rules.hands):
        cell, text = (
            length,
            ngettext(
                "This game has %(count)s hand, and a finished one has %(hands)s, so it was left out.",
                "This game has %(count)s hands, and a finished one has %(hands)s, so it was left out.",
                hands or 0,
            ),
        )
        text %= {"count": hands, "hands": sheet.rules.hands}
    elif sheet.totals_only and status and _says_unfinished(status.text):
        cell, text = status, gettext("This game is marked as unfinished, so it was left out.")
    elif sheet.totals_only and CUT_SHORT.search(words):
        text = gettext("This game’s words say that it was not finished, so it was left out.")
    elif HIGHEST_WINS.search(f"{draft.heading}\n{words}"):
        text = gettext("The sheet says that this game is won by the highest total, so it was left out.")
    else:
        _check_size_of_totals(draft, sheet, reading)
        check_words(draft, sheet, reading)
        return _check_winner(draft, sheet, reading)
    reading.ask(text, cell, "left out")
    return False


def _says_unfinished(status: str) -> bool:
    return bool(_UNFINISHED.fullmatch(normalize(status)) or CUT_SHORT.search(status))


def _check_size_of_totals(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Ask about final totals that are more like a season's points, or a count of wins."""
    if not sheet.totals_only:
        return
    cells = [player.totals[-1][1] for player in draft.players]
    highest, cell = max(zip(map(sheet.total, sheet.seats), cells, strict=True))
    lowest, lowest_cell = min(zip(map(sheet.total, sheet.seats), cells, strict=True))
    if lowest < 0 and not sheet.rules.going_out:
        text = gettext("The lowest total here is %(lowest)s, which is below zero.")
        reading.ask(text % {"lowest": lowest}, lowest_cell, "high")
    is_low = highest < 2 * sheet.rules.hands and not reading.choices.scores
    if is_low or highest > _HIGH_PER_HAND * sheet.rules.hands:
        text = gettext("The highest total here is %(highest)s, which is unlike one whole game.")
        reading.ask(text % {"highest": highest}, cell, "high")


def _starred_total(draft: GameDraft) -> Cell | None:
    """Return a final total that has a star or a tick, with its player's name for its text."""
    finals = [(player.name, cell) for player in draft.players for _, cell in player.totals[-1:]]
    starred = [cell._replace(text=name) for name, cell in finals if cell.text.endswith(_STARS)]
    return starred[0] if 0 < len(starred) < len(finals) else None  # ticks on all only say that they add up


def _first_names(words: str, draft: GameDraft) -> set[str]:
    """Return the first name in the words and those listed with it, so not the Sam of "Lee (Sam second)"."""
    names = names_in(words, draft)
    listed = takewhile(lambda pair: _AND.fullmatch(words, pair[0].end(), pair[1].start()), pairwise(names))
    return {name[0] for name in (*names[:1], *(second for _, second in listed))}


def _check_winner(draft: GameDraft, sheet: Sheet, reading: Reading) -> bool:
    """Ask if the sheet names another winner than its totals. Return False if that is the highest total."""
    if not (cell := draft.facts.get(Role.WINNER) or _starred_total(draft)):
        return True
    words, keys = name_key(cell.text[:300]), [name_key(player.name) for player in draft.players]
    found = _first_names(words, draft) or {key for key in keys if key.startswith(words.rstrip("."))}
    named = list(compress(sheet.seats, (key in found for key in keys)))
    won = winners(sheet)
    may_be_a_name = any(map(str.isalpha, words)) and not has_digit(words) and points_in(words) is None
    if not named and sheet.finished and len(won) == 1 and may_be_a_name:
        text = gettext("%(name)s is named as the winner, but %(other)s has the lowest total.")
        reading.ask(text % {"name": quote(cell.text), "other": won[0].name}, cell, "winner")
    if not named or set(named) == set(won):
        return True
    name = named[0].name
    if not sheet.finished:
        text = gettext("%(name)s is named as the winner, but this game was read as unfinished.")
        reading.ask(text % {"name": name}, cell, "rules")
    elif set(named) < set(won):
        text = gettext("%(name)s is named as the winner, but the totals make it a shared win.")
        reading.ask(text % {"name": name}, cell, "winner")
    elif sheet.total(named[0]) < max(map(sheet.total, sheet.seats)):
        text = gettext("%(name)s is named as the winner, but %(other)s has the lowest total.")
        reading.ask(text % {"name": name, "other": won[0].name}, cell, "winner")
    else:
        text = gettext("%(name)s won with the highest total, so this game was left out.")
        reading.ask(text % {"name": name}, cell, "left out")
        return False
    return True
