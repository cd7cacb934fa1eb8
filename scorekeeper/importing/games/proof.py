"""Holding a game against its own sheet and the rules: totals, zeros, the cards and the winner."""

import re

from scorekeeper.rules.deck_checks import doubts, possible_scores
from scorekeeper.rules.names import name_key
from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.standings import winners

from ..cells import bracketed_total, normalize, points_in
from ..reading import Reading, quote
from ..shapes.draft import GameDraft
from ..words import Role
from .checks import last_scored_hand
from .prose import check_words

_HIGH_PER_HAND = 70  # on average, all through a game
_HIGHEST_WINS = re.compile(r"\b(highest|high score|most points)\b.{0,12}\bwins\b", re.IGNORECASE)
_CUT_SHORT = re.compile(
    r"\b(unfinished|incomplete|abandoned|stopped|gave up|(not|n['’]t|never) finish"
    r"|(after|only) \d+ (hands|rounds))",
    re.IGNORECASE,
)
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
            points, total = points_in(cell.text), sheet.total(seat, min(hands, sheet.rules.hands))
            if points is None and normalize(cell.text) and not cell.text.startswith("="):
                reading.ask(
                    f"{seat.name}’s total is {quote(cell.text)}, but the hands add up to {total}.",
                    cell,
                    "totals",
                )
            elif (
                points is not None
                and points - total not in (0, carried)
                and (points or hands <= sheet.hands_played)
            ):
                carried = points - total
                text = f"{seat.name}’s total is written as {points}, but the hands add up to {total}."
                reading.ask(text, cell, "totals")
        are_proved &= points == sheet.total(seat)
    return are_proved


def check_hands(draft: GameDraft, sheet: Sheet, are_totalled: bool, reading: Reading) -> None:
    """Ask about hands with nobody out, missing scores, and scores above what the cards can make."""
    last = last_scored_hand(sheet)
    stuck = [hand for hand in range(1, last + 1) if sheet.is_stuck(hand)]
    for hand in stuck:
        tell = reading.warn if are_totalled and len(stuck) == 1 else reading.ask
        tell(
            f"Nobody has 0 in hand {hand}, so it was read as a stuck hand.",
            draft.hands[hand - 1].cell,
            "stuck",
        )
    for hand in range(1, last + 1):
        possible = possible_scores(sheet.rules, hand, len(sheet.playing(hand)))
        for seat, player in zip(sheet.seats, draft.players, strict=True):
            points, cell = sheet.points(hand, seat), player.scores[hand - 1]
            if points is None and seat.plays(hand):
                reading.ask(
                    f"{seat.name} has no score in hand {hand}, so the game is unfinished.", cell, "missing"
                )
            elif points and not possible.allows(points):
                tell = reading.ask if points > possible.ceilings[0] else reading.warn
                tell(f"Hand {hand}: {doubts(sheet, hand, [seat])[0]}", cell, "high")
    is_sum = last > 2 and all(sheet.points(last, seat) == sheet.total(seat, last - 1) for seat in sheet.seats)
    if is_sum and not draft.hands[last - 1].label.place:
        text = "These scores add up those before them. They were read as a hand, not as the totals."
        reading.ask(text, draft.hands[last - 1].cell, "rows")


def is_ours(draft: GameDraft, sheet: Sheet, reading: Reading) -> bool:
    """Return False, with a question, for a game that is unfinished in its source or won by the highest."""
    facts, cell = draft.facts, draft.players[0].cell
    length = points_in(facts[Role.LENGTH].text) if Role.LENGTH in facts else None
    if sheet.totals_only and length not in (None, sheet.rules.hands):
        text = f"This game has {length} hands, and a finished one has {sheet.rules.hands}. It was left out."
        reading.ask(text, facts[Role.LENGTH], "left out")
    elif (
        sheet.totals_only
        and Role.STATUS in facts
        and _UNFINISHED.fullmatch(normalize(facts[Role.STATUS].text))
    ):
        reading.ask("This game is marked as unfinished, so it was left out.", facts[Role.STATUS], "left out")
    elif sheet.totals_only and any(map(_CUT_SHORT.search, (draft.title, *draft.notes))):
        reading.ask("This game’s words say that it was not finished, so it was left out.", cell, "left out")
    elif any(map(_HIGHEST_WINS.search, (draft.heading, *draft.notes))):
        reading.ask(
            "The sheet says that the highest total wins, so this game was left out.", cell, "left out"
        )
    else:
        _check_size_of_totals(draft, sheet, reading)
        check_words(draft, sheet, reading)
        return _check_winner(draft, sheet, reading)
    return False


def _check_size_of_totals(draft: GameDraft, sheet: Sheet, reading: Reading) -> None:
    """Ask about final totals that are more like a season's points, or a count of wins."""
    if not sheet.totals_only:
        return
    highest, cell = max(
        (sheet.total(seat), each.totals[-1][1]) for seat, each in zip(sheet.seats, draft.players, strict=True)
    )
    if highest > _HIGH_PER_HAND * sheet.rules.hands or (
        highest < 2 * sheet.rules.hands and not reading.choices.scores
    ):
        reading.ask(f"The highest total here is {highest}, which is unlike one whole game.", cell, "high")


def _check_winner(draft: GameDraft, sheet: Sheet, reading: Reading) -> bool:
    """Ask if the sheet names another winner than its totals. Return False if that is the highest total."""
    if not (cell := draft.facts.get(Role.WINNER)):
        return True
    words = {name_key(cell.text), *map(str.strip, re.split(r"[,&/(!]| and | with |\d", name_key(cell.text)))}
    named = [
        seat
        for seat, player in zip(sheet.seats, draft.players, strict=True)
        if name_key(player.name) in words
    ]
    if not named or set(named) == set(won := winners(sheet)):
        return True
    if not sheet.finished:
        reading.ask(
            f"{named[0].name} is named as the winner, but this game was read as unfinished.", cell, "rules"
        )
    elif set(named) < set(won):
        reading.ask(
            f"{named[0].name} is named as the winner, but the totals make it a shared win.", cell, "winner"
        )
    elif sheet.total(named[0]) == max(map(sheet.total, sheet.seats)):
        reading.ask(
            f"{named[0].name} won with the highest total, so this game was left out.", cell, "left out"
        )
        return False
    else:
        reading.ask(
            f"{named[0].name} is named as the winner, but {won[0].name} has the lowest total.", cell, "winner"
        )
    return True
