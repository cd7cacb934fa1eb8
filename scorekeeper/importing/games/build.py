"""One game, from its draft to a record."""

import re

from scorekeeper.exporting.records import GameRecord
from scorekeeper.importing.cells import Mark, is_score, points_in
from scorekeeper.importing.grid.grid import Cell
from scorekeeper.importing.hand_labels import Label
from scorekeeper.importing.reading import Faulty, Reading, quoted
from scorekeeper.importing.roles.draft import Draft
from scorekeeper.rules.house_rules import MAX_HANDS, HouseRules
from scorekeeper.rules.new_games import past_sheet
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import count_cards
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat

from .checks import breaches, score, score_key, with_dealers
from .details import record_of
from .points import Hands, read_points
from .rules import choose_rules, rules_of_past_game
from .seats import name_players, read_dealers, read_seats
from .slips import check_totals, point_out_oddities


def build_game(draft: Draft, reading: Reading) -> GameRecord | None:
    """Return None for a table that nobody has filled in. Raises Faulty."""
    if any(cell.text for player in draft.players for cell in player.scores) or (draft.is_own and draft.hands):
        return _game(draft, reading)
    has_totals = any(
        re.search("[1-9]", cell.text)
        for player in draft.players
        for _, cell in player.totals
        if cell.text[:1] != "="
    )
    return _past_game(draft, reading) if has_totals or draft.is_own else None


def _past_game(draft: Draft, reading: Reading) -> GameRecord:
    draft.hands = []
    names = name_players(draft, reading)
    totals = [player.totals[-1][1] for player in draft.players]
    for name, cell in zip(names, totals, strict=True):
        if not is_score(cell.text):
            raise Faulty(f"{name} has {quoted(cell.text)} for a total. {_why(cell)}", cell)
    rules = rules_of_past_game(draft, reading)
    try:
        sheet = past_sheet(
            rules, [(n, points_in(cell.text) or 0) for n, cell in zip(names, totals, strict=True)]
        )
    except Refused as refusal:
        raise Faulty(str(refusal), max(totals, key=lambda cell: points_in(cell.text) or 0)) from None
    return record_of(draft, sheet, reading)


def _game(draft: Draft, reading: Reading) -> GameRecord | None:
    _put_in_order(draft, reading)
    names = name_players(draft, reading)
    hands, is_running = read_points(draft, reading)
    if not hands and not draft.is_own:
        return None
    seats = read_seats(draft, names, hands, is_running, reading)
    rules = choose_rules(draft, hands, seats, reading)
    sheet = Sheet(rules, tuple(seats), {}, _scores(draft, seats, hands, rules, is_running, reading))
    for breach in (found := breaches(sheet)):
        player = draft.players[breach.seat.number - 1 if breach.seat else -1]
        cell = player.scores[breach.hand - 1] if breach.seat and breach.hand else player.cell
        reading.fault(breach.text, cell, "" if draft.is_own else breach.choice)
    if found:
        raise Faulty
    sheet = with_dealers(sheet, read_dealers(draft, rules.hands, reading))
    check_totals(draft, sheet, is_running, reading)
    if not draft.is_own:
        point_out_oddities(draft, sheet, reading)
    return record_of(draft, sheet, reading)


def _put_in_order(draft: Draft, reading: Reading) -> None:
    """Numbered hands may have been sorted any way, but none may be missing or there twice."""
    hands, numbers = draft.hands, [hand.label.number or 0 for hand in draft.hands]
    if len(hands) > MAX_HANDS:
        text = f"A game has at most {MAX_HANDS} hands. Start each game with its own row of names."
        raise Faulty(text, hands[MAX_HANDS].cell)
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
        hand.label = Label(wild=hand.label.rank) if are_deals else hand.label
        if hand.label.number not in (None, number):
            raise Faulty(f"This is hand {hand.label.number}, where hand {number} should be.", hand.cell)


def _scores(
    draft: Draft, seats: list[SheetSeat], hands: Hands, rules: HouseRules, is_running: bool, reading: Reading
) -> dict[tuple[int, int], SheetScore]:
    scores, faults = {}, len(reading.remarks)
    for hand, values in enumerate(hands, start=1):
        for seat, player, value in zip(seats, draft.players, values, strict=True):
            cell = player.scores[hand - 1]
            if isinstance(value, int) and value >= 0:
                scores[score_key(hand, seat.number)] = score(value)
            elif isinstance(value, int):
                reading.fault(
                    f"{seat.name}’s running total falls by {-value} in hand {hand}.", cell, "scores"
                )
            elif value is Mark.TEXT and not is_running and (cards := _cards(cell.text, rules, hand)):
                scores[hand, seat.number] = cards
            elif value in (Mark.TEXT, Mark.UNKNOWN):
                reading.fault(f"{seat.name} has {quoted(cell.text)} in hand {hand}. {_why(cell)}", cell)
    if len(reading.remarks) > faults:
        raise Faulty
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
