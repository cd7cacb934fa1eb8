"""From drafts to the records of games."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext

from scorekeeper.exporting.records import GameRecord
from scorekeeper.models.game import MAX_NOTE, MAX_TITLE
from scorekeeper.rules.house_rules import MAX_HANDS, HouseRules
from scorekeeper.rules.new_games import MAX_TOTAL, past_sheet
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import count_cards
from scorekeeper.rules.sheet import Sheet, SheetScore

from ..cells import CellMark, is_score, normalize, one_line, strip_controls, total_in
from ..grid.grid import Cell
from ..hand_labels import HandLabel
from ..limits import MAX_GAMES, TooMany, refuse_above
from ..reading import GameProblem, Reading, quote
from ..shapes.draft import GameDraft
from ..words import Role
from .checks import find_breaches, score_key, shared_score, with_dealers
from .dating import check_years, choose_day, proved_order, written_date
from .endings import with_stated_adjustments, with_stated_ending
from .identity import uid_from_content
from .kinds import choose_kinds, named_rules
from .names import leave_out_doubtful, prove_names
from .points import HandValues, read_points
from .proof import check_hands, check_totals, is_ours
from .rules import choose_rules, rules_of_past_game
from .seasons import leave_out_summaries, read_season
from .seats import name_players, read_dealers, read_seats


def build_games(drafts: list[GameDraft], reading: Reading, left_out: Collection[str] = ()) -> None:
    """Add the drafts' games to the reading. `left_out` has the names that were no players last time."""
    refuse_above(MAX_GAMES, len(drafts), TooMany.GAMES)
    named = [draft.facts[Role.RULES] for draft in drafts if Role.RULES in draft.facts and not draft.is_export]
    choose_kinds({cell.text: cell for cell in reversed(named)}, reading)
    drafts = [each for each in drafts if each.is_export or reading.kinds.get(_kind(each), True)]
    leave_out_doubtful(drafts, reading, left_out)
    read_season(drafts, reading)
    order, seen = proved_order(drafts), dict[UUID, GameDraft]()
    check_years(drafts, order, reading)
    for draft in drafts:
        try:
            sheet = _make_sheet(draft, reading)
        except GameProblem as problem:
            reading.add(problem)
            continue
        if not (sheet and (draft.is_export or is_ours(draft, sheet, reading))):
            continue
        prove_names(draft, sheet, reading)
        if drafts[1:] and not (sheet.finished or draft.is_export or draft.hands[0].label.place):
            text = gettext("A game was taken to start here, but it is short. It was read as unfinished.")
            reading.ask(text, draft.hands[0].cell, "games")
        record = _make_record(draft, sheet, order, reading)
        if (first := seen.setdefault(record.uid, draft)) is draft or _counts_again(draft, first, reading):
            reading.add(record)
    leave_out_summaries(reading)


def _kind(draft: GameDraft) -> str:
    return draft.facts[Role.RULES].text if Role.RULES in draft.facts else ""


def _counts_again(draft: GameDraft, first: GameDraft, reading: Reading) -> bool:
    """Return whether a repeated game counts as another. On another worksheet it is taken for a copy."""
    way = reading.choices.repeats or ("each" if draft.grid is first.grid and not draft.is_export else "once")
    reading.used["repeats"].add(way)
    if not reading.choices.repeats:
        cell = (draft.players[0].scores or [draft.players[0].totals[-1][1]])[0]
        text = gettext("This game has the same players, scores and date as an earlier one.")
        reading.ask(text, cell, "repeats")
    return way == "each"


def _make_sheet(draft: GameDraft, reading: Reading) -> Sheet | None:
    """Return a draft's sheet, or None for a table that nobody has filled in. Raises GameProblem."""
    has_scores = any(cell.text for player in draft.players for cell in player.scores)
    if has_scores or (draft.is_export and draft.hands):
        return _sheet_of_hands(draft, reading)
    totals = (cell.text for player in draft.players for _, cell in player.totals if cell.text[:1] != "=")
    has_totals = all(player.totals for player in draft.players)
    if has_totals and (draft.is_export or any(re.search("[1-9]", text) for text in totals)):
        return _sheet_of_totals(draft, reading)
    return None


def _sheet_of_totals(draft: GameDraft, reading: Reading) -> Sheet:
    """Return the sheet of a past game, which has only final totals."""
    draft.hands, totals = [], []
    for name, player in zip(name_players(draft, reading), draft.players, strict=True):
        cell = player.totals[-1][1]
        if (points := total_in(cell.text)) is None or abs(points) > MAX_TOTAL:
            text = gettext("%(name)s has %(text)s for a total.") % {"name": name, "text": quote(cell.text)}
            limit = gettext("A total runs from -%(most)s to %(most)s.") % {"most": intcomma(MAX_TOTAL)}
            raise GameProblem(f"{text} {limit if points else _why_not_a_score(cell)}", cell)
        totals.append((name, points))
        if {total_in(other.text) for _, other in player.totals} - {points, None}:
            text = gettext("%(name)s has more than one total. %(points)s was taken for the game’s.")
            reading.ask(text % {"name": name, "points": points}, cell, "cells")
    reading.used["scores"].update([] if draft.is_export else [reading.choices.scores or "totals"])
    try:
        return with_stated_ending(draft, past_sheet(rules_of_past_game(draft, reading), totals))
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
    sheet = with_stated_ending(draft, with_stated_adjustments(draft, sheet))
    are_totalled = check_totals(draft, sheet, is_running, reading)
    if not draft.is_export:
        check_hands(draft, sheet, are_totalled, reading)
    return sheet


def _put_in_order(draft: GameDraft, reading: Reading) -> None:
    """Sort numbered hands by number. Raise GameProblem if one is missing or there twice."""
    hands, numbers = draft.hands, [hand.label.number or 0 for hand in draft.hands]
    if len(hands) > MAX_HANDS:
        text = gettext("A game has at most %(most)s hands. Start each game with its own row of names.")
        raise GameProblem(text % {"most": MAX_HANDS}, hands[MAX_HANDS].cell)
    if numbers != sorted(numbers) and sorted(numbers) == list(range(1, len(numbers) + 1)):
        if is_score(hands[0].cell.text) and not hands[0].label.wild:  # they could be Countdown's wilds
            text = gettext("The hands start at %(hand)s. They were put in order, with hand 1 first.")
            reading.ask(text % {"hand": numbers[0]}, hands[0].cell, "order")
        order = sorted(range(len(hands)), key=numbers.__getitem__)
        hands[:] = [hands[at] for at in order]
        for player in draft.players:
            player.scores = [player.scores[at] for at in order]
            player.totals = [(0, cell) for after, cell in player.totals if after in (0, len(hands))][-1:]
    # Five Crowns and Three Thirteen name each hand by its deal, which is also its wild.
    are_deals = len(hands) > 2 and numbers == list(range(3, 14))[: len(hands)]
    for number, hand in enumerate(hands, start=1):
        hand.label = HandLabel(wild=hand.label.rank) if are_deals else hand.label
        if hand.label.number not in (None, number):
            text = gettext("This is hand %(written)s, where hand %(number)s should be.")
            raise GameProblem(text % {"written": hand.label.number, "number": number}, hand.cell)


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
                text = gettext("%(name)s’s running total falls by %(points)s in hand %(hand)s.")
                reading.problem(text % {"name": name, "points": -value, "hand": hand}, cell, "scores")
            elif value is CellMark.TEXT and not is_running and (held := _cards(cell.text, sheet.rules, hand)):
                scores[hand, seat.number] = held
            elif value in (CellMark.TEXT, CellMark.UNKNOWN):
                text = gettext("%(name)s has %(text)s in hand %(hand)s.") % {
                    "name": name,
                    "text": quote(cell.text),
                    "hand": hand,
                }
                reading.problem(f"{text} {_why_not_a_score(cell)}", cell)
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
        return gettext("This formula was saved without its result.")
    if cell.text.startswith(("-", "−", "–")) and is_score(cell.text[1:]):
        return gettext("That is negative, and the cards in a hand count from 0 up.")
    return gettext("A score is a whole number from 0 up, a dash or “out”.")


def _make_record(draft: GameDraft, sheet: Sheet, order: str, reading: Reading) -> GameRecord:
    """Return the sheet with the id, date, title and note that its draft gives it."""
    facts, uid = {role: normalize(cell.text) for role, cell in draft.facts.items()}, None
    with suppress(ValueError):
        uid = UUID(facts.get(Role.ID, ""))
    kind = "" if draft.is_export or named_rules(_kind(draft), reading.choices.memory.rules) else _kind(draft)
    title, notes = one_line(draft.title or kind), list(map(strip_controls, draft.notes))
    if len(title) > MAX_TITLE:
        title, notes = "", [title, *notes]
    if len(note := "\n".join(notes)) > MAX_NOTE:
        text = gettext("This game’s notes were cut to %(most)s characters.")
        reading.warn(text % {"most": intcomma(MAX_NOTE)}, draft.players[0].cell)
    names = [player.name for player in draft.players]
    written = written_date(draft, draft.dates[0]) if draft.dates else None
    written_day = min(written.days, default=None) if written else None  # whichever way round dates are
    return GameRecord(
        uid=uid or uid_from_content(sheet, names, written_day),
        sheet=sheet,
        played_on=choose_day(draft, order, reading, is_exported=bool(uid)),
        title=title,
        note=note[:MAX_NOTE],
        stopped=not (sheet.finished or facts.get(Role.STATUS) == "in progress"),
        from_paper=not uid,
        former_uid=uid_from_content(sheet, names, None) if draft.shares_date and written else None,
        deleted=facts.get(Role.DELETED) == "yes",
        left_out=facts.get(Role.COUNTED) == "no",
    )
