"""Holding a game against its own sheet and the rules: totals, zeros, cards, notes and the winner."""

import re
from itertools import compress

from django.utils.translation import gettext, ngettext

from scorekeeper.rules.deck_checks import doubts, possible_scores
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.standings import winners

from ..cells import bracketed_total, normalize, points_in, total_in
from ..reading import Reading, quote
from ..shapes.draft import GameDraft
from ..words import Role
from .checks import last_scored_hand
from .kinds import ask_which_game, other_game_in, rules_in_title

_HIGH_PER_HAND = 70  # on average, all through a game
_HIGHEST_WINS = re.compile(r"\b(highest|high score|most points)\b.{0,12}\bwins\b", re.IGNORECASE)
_CUT_SHORT = re.compile(
    r"\b(unfinished|incomplete|abandoned|stopped|gave up|(not|n['’]t|never) finish"
    r"|(after|only) \d+ (hands|rounds))",
    re.IGNORECASE,
)
_WON = re.compile(r"(?:^|[.!,;] )([^.!,;:]{1,40}?) (?:won|wins)(?: again| it| the game| by \d+)?(?:[.!,;]|$)")
_ADJUSTS = re.compile(r"(?<![\w)])[+−-]\d|\b(penalty|bonus|plus|minus)\D{0,20}\d|\d\D{0,20}(penalty|bonus)")
_UNFINISHED = re.compile(r"no|false|0|(un|not |in)(finished|completed?)|in progress|stopped|abandoned|paused")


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
    is_sum = last > 2 and all(sheet.points(last, seat) == sheet.total(seat, last - 1) for seat in sheet.seats)
    if is_sum and not draft.hands[last - 1].label.place:
        text = gettext("These scores add up those before them. They were read as a hand, not as the totals.")
        reading.ask(text, draft.hands[last - 1].cell, "rows")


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
    elif sheet.totals_only and status and _UNFINISHED.fullmatch(normalize(status.text)):
        cell, text = status, gettext("This game is marked as unfinished, so it was left out.")
    elif sheet.totals_only and _CUT_SHORT.search(words):
        text = gettext("This game’s words say that it was not finished, so it was left out.")
    elif _HIGHEST_WINS.search(f"{draft.heading}\n{words}"):
        text = gettext("The sheet says that this game is won by the highest total, so it was left out.")
    else:
        _check_size_of_totals(draft, sheet, reading)
        _check_words(draft, sheet, reading)
        return _check_winner(draft, sheet, reading)
    reading.ask(text, cell, "left out")
    return False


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


def _check_words(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Ask about words that name other rules or add points. A winner that they name becomes a fact."""
    cell, names = draft.players[0].cell, {name_key(player.name) for player in draft.players}
    are_rules_given = Role.RULES in draft.facts or reading.choices.rules
    is_played_out = sheet.finished and not sheet.totals_only
    for line in filter(None, (draft.heading, *draft.notes)):
        words, named = name_key(line[:300]), rules_in_title(line)
        is_other = other_game_in(line) or (named and named.name != sheet.rules.name)
        # All the hands of a game outweigh a note, which may well speak of hearts.
        if is_other and not are_rules_given and (line == draft.heading or not is_played_out):
            ask_which_game(line, sheet.rules, cell, reading)
        if _ADJUSTS.search(words) and not all(player.totals for player in draft.players):
            text = gettext("%(text)s was kept as words, and changes nobody’s score.")
            reading.ask(text % {"text": quote(line)}, cell, "cells")
        if line != draft.heading and (won := _WON.search(words)) and won[1] in names:
            draft.facts.setdefault(Role.WINNER, cell._replace(text=won[1]))


def _check_winner(draft: GameDraft, sheet: Sheet, reading: Reading) -> bool:
    """Ask if the sheet names another winner than its totals. Return False if that is the highest total."""
    if not (cell := draft.facts.get(Role.WINNER)):
        return True
    words = {name_key(cell.text), *map(str.strip, re.split(r"[,&/(!]| and | with |\d", name_key(cell.text)))}
    named = list(compress(sheet.seats, (name_key(player.name) in words for player in draft.players)))
    if not named or set(named) == set(won := winners(sheet)):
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
