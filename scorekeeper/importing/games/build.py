"""One game, from its draft to a record."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from uuid import UUID

from scorekeeper.exporting.records import GameRecord
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.rules.house_rules import MAX_HANDS, HouseRules
from scorekeeper.rules.new_games import MAX_TOTAL, past_sheet
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import count_cards
from scorekeeper.rules.sheet import Sheet, SheetScore

from ..cells import CellMark, is_score, normalize, points_in
from ..grid.grid import Cell
from ..hand_labels import HandLabel
from ..reading import GameProblem, Reading, quote
from ..roles.draft import GameDraft
from ..words import CellRole
from .checks import find_breaches, score_key, shared_score, with_dealers
from .identity import uid_from_content
from .points import HandValues, read_points
from .rules import choose_rules, rules_of_past_game
from .seats import name_players, read_dealers, read_seats
from .warnings import check_totals, warn_of_oddities


def build_game(draft: GameDraft, reading: Reading) -> GameRecord | None:
    """Return a draft's game, or None for a table that nobody has filled in. Raises GameProblem."""
    scores = (cell.text for player in draft.players for cell in player.scores)
    totals = (cell.text for player in draft.players for _, cell in player.totals if cell.text[:1] != "=")
    if any(scores) or (draft.is_export and draft.hands):
        sheet = _sheet_of_hands(draft, reading)
    elif draft.is_export or any(re.search("[1-9]", text) for text in totals):
        sheet = _sheet_of_totals(draft, reading)
    else:
        sheet = None
    return _make_record(draft, sheet, reading) if sheet else None


def _sheet_of_totals(draft: GameDraft, reading: Reading) -> Sheet:
    """Return the sheet of a past game, which has only final totals."""
    draft.hands, totals = [], []
    for name, player in zip(name_players(draft, reading), draft.players, strict=True):
        cell = player.totals[-1][1]
        if (points := points_in(cell.text)) is None or points > MAX_TOTAL:
            why = f"A total is at most {MAX_TOTAL:,}." if points else _why_not_a_score(cell)
            raise GameProblem(f"{name} has {quote(cell.text)} for a total. {why}", cell)
        totals.append((name, points))
    try:
        return past_sheet(rules_of_past_game(draft, reading), totals)
    except Refused as refusal:
        raise GameProblem(str(refusal), draft.players[-1].cell) from None


def _sheet_of_hands(draft: GameDraft, reading: Reading) -> Sheet | None:
    """Return the sheet of a game that was scored hand by hand, or None if no hand was played."""
    _put_in_order(draft, reading)
    names = name_players(draft, reading)
    hands, is_running = read_points(draft, reading)
    if not hands and not draft.is_export:
        return None
    seats = read_seats(draft, names, hands, is_running, reading)
    sheet = Sheet(choose_rules(draft, hands, seats, reading), tuple(seats), {})
    sheet = replace(sheet, scores=_make_scores(draft, sheet, hands, is_running, reading))
    for breach in (found := find_breaches(sheet)):
        player = draft.players[breach.seat.number - 1 if breach.seat else -1]
        cell = player.scores[breach.hand - 1] if breach.seat and breach.hand else player.cell
        reading.problem(breach.text, cell, "" if draft.is_export else breach.choice)
    if found:
        raise GameProblem
    sheet = with_dealers(sheet, read_dealers(draft, sheet.rules.hands, reading))
    check_totals(draft, sheet, is_running, reading)
    if not draft.is_export:
        warn_of_oddities(draft, sheet, reading)
    return sheet


def _put_in_order(draft: GameDraft, reading: Reading) -> None:
    """Sort numbered hands by number. Raise GameProblem if one is missing or there twice."""
    hands, numbers = draft.hands, [hand.label.number or 0 for hand in draft.hands]
    if len(hands) > MAX_HANDS:
        text = f"A game has at most {MAX_HANDS} hands. Start each game with its own row of names."
        raise GameProblem(text, hands[MAX_HANDS].cell)
    if numbers != sorted(numbers) and sorted(numbers) == list(range(1, len(numbers) + 1)):
        if is_score(hands[0].cell.text) and not hands[0].label.wild:  # they could be Countdown's wilds
            text = f"The hands start at {numbers[0]}. They were put in order, with hand 1 first."
            reading.warn(text, hands[0].cell)
        order = sorted(range(len(hands)), key=numbers.__getitem__)
        hands[:] = [hands[at] for at in order]
        for player in draft.players:
            player.scores = [player.scores[at] for at in order]
            player.running = player.running and [player.running[at] for at in order]
            player.totals = [(0, cell) for _, cell in player.totals]
    # Five Crowns and Three Thirteen name each hand by its deal, which is also its wild.
    are_deals = len(hands) > 2 and numbers == list(range(3, 14))[: len(hands)]
    for number, hand in enumerate(hands, start=1):
        hand.label = HandLabel(wild=hand.label.rank) if are_deals else hand.label
        if hand.label.number not in (None, number):
            raise GameProblem(f"This is hand {hand.label.number}, where hand {number} should be.", hand.cell)


def _make_scores(
    draft: GameDraft, sheet: Sheet, hands: HandValues, is_running: bool, reading: Reading
) -> dict[tuple[int, int], SheetScore]:
    """Return the scores by hand and seat number. Notes each cell that holds none, then raises GameProblem."""
    scores, faults = {}, len(reading.remarks)
    for hand, values in enumerate(hands, start=1):
        for seat, player, value in zip(sheet.seats, draft.players, values, strict=True):
            name, cell = seat.name, player.scores[hand - 1]
            if isinstance(value, int) and value >= 0:
                scores[score_key(hand, seat.number)] = shared_score(value)
            elif isinstance(value, int):
                reading.problem(f"{name}’s running total falls by {-value} in hand {hand}.", cell, "scores")
            elif (
                value is CellMark.TEXT and not is_running and (cards := _cards(cell.text, sheet.rules, hand))
            ):
                scores[hand, seat.number] = cards
            elif value in (CellMark.TEXT, CellMark.UNKNOWN):
                reading.problem(
                    f"{name} has {quote(cell.text)} in hand {hand}. {_why_not_a_score(cell)}", cell
                )
    if len(reading.remarks) > faults:
        raise GameProblem
    return scores


def _cards(text: str, rules: HouseRules, hand: int) -> SheetScore | None:
    """Return the score of cards such as "Q 7 joker", or None. Without a letter, "3,5" could be a decimal."""
    try:
        return count_cards(text, rules, hand) if any(map(str.isalpha, text)) else None
    except Refused:
        return None


def _why_not_a_score(cell: Cell) -> str:
    if cell.text.startswith("="):
        return "This formula was saved without its result."
    if cell.text.startswith(("-", "−", "–")) and is_score(cell.text[1:]):
        return "That is negative, and scores in Kings run from 0 up."
    return "A score is a whole number from 0 up, a dash or “out”."


def _make_record(draft: GameDraft, sheet: Sheet, reading: Reading) -> GameRecord:
    """Return the sheet with the id, date, title and note that its draft gives it."""
    facts, uid = {role: normalize(cell.text) for role, cell in draft.facts.items()}, None
    with suppress(ValueError):
        uid = UUID(facts.get(CellRole.ID, ""))
    if len(draft.title) > MAX_TITLE:
        draft.title, draft.notes = "", [draft.title, *draft.notes]
    if len(note := "\n".join(draft.notes)) > MAX_NOTE:
        reading.warn(f"This game’s notes were cut to {MAX_NOTE:,} characters.", draft.players[0].cell)
    names = [player.name for player in draft.players]
    written_day = min(draft.dates[0][0].days) if draft.dates else None  # whichever way round dates are
    return GameRecord(
        uid=uid or uid_from_content(sheet, names, written_day),
        sheet=sheet,
        played_on=_choose_day(draft, bool(uid), reading) if draft.dates else None,
        title=draft.title,
        note=note[:MAX_NOTE],
        stopped=not (sheet.finished or facts.get(CellRole.STATUS) == "in progress"),
        from_paper=not uid,
        former_uid=uid_from_content(sheet, names, None) if draft.shares_date else None,
        deleted=facts.get(CellRole.DELETED) == "yes",
        left_out=facts.get(CellRole.COUNTED) == "no",
    )


def _choose_day(draft: GameDraft, is_exported: bool, reading: Reading) -> date | None:
    """Return the day of the draft's most trusted date, or None while a question about it is open."""
    (written, cell), order = draft.dates[0], reading.choices.dates
    for other, other_cell in draft.dates[1:]:
        if not set(other.days) & set(written.days):
            reading.warn(f"This is a second date. The game was dated {quote(written.text)}.", other_cell)
    if len(written.days) > 1 and not order:
        one, another = (f"{day.day} {day:%B %Y}" for day in written.days)
        reading.ask(f"{quote(written.text)} could be {one} or {another}.", cell, "dates")
        return None
    reading.choices_used["dates"].update([order] if written.days[1:] else [])
    day = written.days[-1 if order == "month-first" else 0]
    return reading.checked_day(day, cell, is_exported=is_exported)
