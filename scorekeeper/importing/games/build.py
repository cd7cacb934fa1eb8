"""One game, from its draft to a record."""

import re
from contextlib import suppress
from datetime import date
from uuid import UUID

from scorekeeper.exporting.records import GameRecord
from scorekeeper.importing.cells import CellMark, is_score, normalize, points_in
from scorekeeper.importing.grid.grid import Cell
from scorekeeper.importing.hand_labels import HandLabel
from scorekeeper.importing.reading import GameProblem, Reading, quote
from scorekeeper.importing.roles.draft import GameDraft
from scorekeeper.importing.words import CellRole
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.rules.house_rules import MAX_HANDS, HouseRules
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import count_cards
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat

from .checks import find_breaches, score, score_key, with_dealers
from .identity import uid_from_content
from .points import HandValues, read_points
from .rules import choose_rules, rules_of_past_game
from .seats import name_players, read_dealers, read_seats
from .warnings import check_totals, point_out_oddities


def build_game(draft: GameDraft, reading: Reading) -> GameRecord | None:
    """Return None for a table that nobody has filled in. Raises Faulty."""
    if any(cell.text for player in draft.players for cell in player.scores) or (
        draft.is_export and draft.hands
    ):
        return _game(draft, reading)
    has_totals = any(
        re.search("[1-9]", cell.text)
        for player in draft.players
        for _, cell in player.totals
        if cell.text[:1] != "="
    )
    return _past_game(draft, reading) if has_totals or draft.is_export else None


def _past_game(draft: GameDraft, reading: Reading) -> GameRecord:
    draft.hands = []
    names = name_players(draft, reading)
    totals = [player.totals[-1][1] for player in draft.players]
    for name, cell in zip(names, totals, strict=True):
        if not is_score(cell.text):
            raise GameProblem(f"{name} has {quote(cell.text)} for a total. {_why(cell)}", cell)
    rules = rules_of_past_game(draft, reading)
    try:
        sheet = past_sheet(
            rules, [(n, points_in(cell.text) or 0) for n, cell in zip(names, totals, strict=True)]
        )
    except Refused as refusal:
        raise GameProblem(str(refusal), max(totals, key=lambda cell: points_in(cell.text) or 0)) from None
    return record_of(draft, sheet, reading)


def _game(draft: GameDraft, reading: Reading) -> GameRecord | None:
    _put_in_order(draft, reading)
    names = name_players(draft, reading)
    hands, is_running = read_points(draft, reading)
    if not hands and not draft.is_export:
        return None
    seats = read_seats(draft, names, hands, is_running, reading)
    rules = choose_rules(draft, hands, seats, reading)
    sheet = Sheet(rules, tuple(seats), {}, _scores(draft, seats, hands, rules, is_running, reading))
    for breach in (found := find_breaches(sheet)):
        player = draft.players[breach.seat.number - 1 if breach.seat else -1]
        cell = player.scores[breach.hand - 1] if breach.seat and breach.hand else player.cell
        reading.problem(breach.text, cell, "" if draft.is_export else breach.choice)
    if found:
        raise GameProblem
    sheet = with_dealers(sheet, read_dealers(draft, rules.hands, reading))
    check_totals(draft, sheet, is_running, reading)
    if not draft.is_export:
        point_out_oddities(draft, sheet, reading)
    return record_of(draft, sheet, reading)


def _put_in_order(draft: GameDraft, reading: Reading) -> None:
    """Numbered hands may have been sorted any way, but none may be missing or there twice."""
    hands, numbers = draft.hands, [hand.label.number or 0 for hand in draft.hands]
    if len(hands) > MAX_HANDS:
        text = f"A game has at most {MAX_HANDS} hands. Start each game with its own row of names."
        raise GameProblem(text, hands[MAX_HANDS].cell)
    if numbers != sorted(numbers) and sorted(numbers) == list(range(1, len(numbers) + 1)):
        if is_score(hands[0].cell.text) and not hands[0].label.wild:  # they could be Countdown's wilds
            reading.warn(
                f"The hands start at {numbers[0]}. They were put in order, with hand 1 first.", hands[0].cell
            )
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


def _scores(
    draft: GameDraft,
    seats: list[SheetSeat],
    hands: HandValues,
    rules: HouseRules,
    is_running: bool,
    reading: Reading,
) -> dict[tuple[int, int], SheetScore]:
    scores, faults = {}, len(reading.remarks)
    for hand, values in enumerate(hands, start=1):
        for seat, player, value in zip(seats, draft.players, values, strict=True):
            cell = player.scores[hand - 1]
            if isinstance(value, int) and value >= 0:
                scores[score_key(hand, seat.number)] = score(value)
            elif isinstance(value, int):
                reading.problem(
                    f"{seat.name}’s running total falls by {-value} in hand {hand}.", cell, "scores"
                )
            elif value is CellMark.TEXT and not is_running and (cards := _cards(cell.text, rules, hand)):
                scores[hand, seat.number] = cards
            elif value in (CellMark.TEXT, CellMark.UNKNOWN):
                reading.problem(f"{seat.name} has {quote(cell.text)} in hand {hand}. {_why(cell)}", cell)
    if len(reading.remarks) > faults:
        raise GameProblem
    return scores


def _cards(text: str, rules: HouseRules, hand: int) -> SheetScore | None:
    """Read cards such as "Q 7 joker". Without a letter in it, "3,5" could as well be a decimal."""
    try:
        return count_cards(text, rules, hand) if any(map(str.isalpha, text)) else None
    except Refused:
        return None


def _why(cell: Cell) -> str:
    if cell.text.startswith("="):
        return "This formula was saved without its result."
    if cell.text.startswith(("-", "−", "–")) and is_score(cell.text[1:]):
        return "That is negative, and scores in Kings run from 0 up."
    return "A score is a whole number from 0 up, a dash or “out”."


def record_of(draft: GameDraft, sheet: Sheet, reading: Reading) -> GameRecord:
    facts, uid = {role: normalize(cell.text) for role, cell in draft.facts.items()}, None
    with suppress(ValueError):
        uid = UUID(facts.get(CellRole.ID, ""))
    title, notes = (
        ("", [draft.title, *draft.notes]) if len(draft.title) > MAX_TITLE else (draft.title, draft.notes)
    )
    if len(note := "\n".join(notes)) > MAX_NOTE:
        reading.warn(f"This game’s notes were cut to {MAX_NOTE:,} characters.", draft.players[0].cell)
    names = [player.name for player in draft.players]
    written_day = min(draft.dates[0][0].days) if draft.dates else None  # whichever way round dates are
    return GameRecord(
        uid=uid or uid_from_content(sheet, names, written_day),
        sheet=sheet,
        played_on=_day(draft, bool(uid), reading) if draft.dates else None,
        title=title,
        note=note[:MAX_NOTE],
        stopped=not (sheet.finished or facts.get(CellRole.STATUS) == "in progress"),
        from_paper=not uid,
        former_uid=uid_from_content(sheet, names, None) if draft.shares_date else None,
        deleted=facts.get(CellRole.DELETED) == "yes",
        left_out=facts.get(CellRole.COUNTED) == "no",
    )


def _day(draft: GameDraft, is_exported: bool, reading: Reading) -> date | None:
    (written, cell), order = draft.dates[0], reading.choices.dates
    for other, other_cell in draft.dates[1:]:
        if not set(other.days) & set(written.days):
            reading.warn(f"This is a second date. The game was dated {quote(written.text)}.", other_cell)
    if len(written.days) > 1 and not order:
        one, another = (f"{day.day} {day:%B %Y}" for day in written.days)
        reading.ask(f"{quote(written.text)} could be {one} or {another}.", cell, "dates")
        return None
    reading.choices_used["dates"].update([order] if written.days[1:] else [])
    return reading.checked_day(
        written.days[-1 if order == "month-first" else 0], cell, is_exported=is_exported
    )
