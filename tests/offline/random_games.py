"""Seeded games under every preset, with joiners, leavers, returns, seat changes and corrections.

`random_game_with_totals` adds whatever changes a total or the ending.
"""

import random
from contextlib import suppress
from dataclasses import replace

from scorekeeper.rules import PRESETS, endings, seating
from scorekeeper.rules.adjustments import Adjustment, adjustments_to_json
from scorekeeper.rules.cards import parse_cards
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.rule_changes import with_hands
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat
from scorekeeper.rules.submissions import Entry, Submission, merge_submission
from scorekeeper.views.app.game_data import sheet_state
from scorekeeper.views.app.schedule import schedule

NAMES = ["Alex", "Sam", "Great Aunt Wilhelmina", "<Jo>", "Christopher Anderson", "Christine", "Zoë", "Bo"]


def game_state(sheet):
    """Return a sheet in the form in which the server describes a game to the phone."""
    blank = {
        "done": [],
        "undone": [],
        "stopped": False,
        "deleted": False,
        "title": "",
        "note": "",
        "me": None,
    }
    named = {"uid": "8b1c6a52-51c5-4e6b-8a3c-0d7a4f0e9b11", "day": "2026-08-14"}
    return blank | named | {"rules": schedule(sheet.rules), **sheet_state(sheet)}


def as_command(submission):
    """Return a submission as the phone's queue would hold it. Any other step is a command already."""
    if isinstance(submission, dict):
        return submission
    entries = [
        {
            "seat": entry.seat,
            "points": entry.submitted.points,
            "cards": entry.submitted.cards.split(),
            "shown": entry.shown,
            **_adjusted(entry),
        }
        for entry in submission.entries
    ]
    return {
        "kind": "hand",
        "hand": submission.hand,
        "entries": entries,
        "without": submission.without,
        "stayed": submission.stayed,
    }


def _adjusted(entry):
    """Return an entry's adjustments as a command has them, which is only if they were changed."""
    now, shown = entry.submitted.adjustments, entry.shown_adjustments
    both = {"adjustments": adjustments_to_json(now), "shown_adjustments": adjustments_to_json(shown)}
    return both if now != shown else {}


def random_game_with_totals(seed):
    """Return the same as `random_game`, with adjustments, other endings and the rules that change a total."""
    rng = random.Random(seed)
    start, _, _ = random_game(seed)
    rules = replace(
        start.rules,
        going_out=rng.choice([0, -10, -100]),
        multipliers=tuple((hand, rng.randint(2, 5)) for hand in start.hands if rng.random() < 0.3),
        ends_at=rng.choice([None, None, 150, 600]),
    )
    sheet = start = replace(start, rules=rules)
    steps = []
    for _ in range(rng.randint(1, 8)):
        with suppress(Refused):
            sheet, step = _random_step(sheet, rng)
            steps.append(step)
    return start, steps, sheet


def _random_step(sheet, rng):
    """Return the sheet after a random hand, finish, resumption or tie-break, and that step."""
    if sheet.tied and rng.random() < 0.7:
        tied, shown = [seat.number for seat in sheet.tied], sheet.tie_break
        winner = rng.choice([*tied, *tied, None])
        command = {"kind": "tie break", "winner": winner, "tied": tied, "shown": shown}
        return endings.break_tie(sheet, winner, tied, shown), command
    if sheet.finished_early and rng.random() < 0.2:
        return endings.play_on(sheet), {"kind": "play on"}
    if not sheet.finished and rng.random() < 0.2:
        return endings.finish_now(sheet, sheet.hands_played), {"kind": "finish", "after": sheet.hands_played}
    is_levelling = sheet.finished and rng.random() < 0.6
    submission = (
        _levelling(sheet) if is_levelling else _with_adjustments(sheet, _random_submission(sheet, rng), rng)
    )
    return merge_submission(sheet, submission), submission


def _with_adjustments(sheet, submission, rng):
    """Return the submission with some of its players' bonuses and penalties kept, added to or removed."""
    entries = []
    for entry in submission.entries:
        shown = sheet.adjustments(submission.hand, sheet.seat(entry.seat))
        more = (*shown, Adjustment(rng.choice([-300, -10, 25]), rng.choice(["", "Misdeal"])))
        score = replace(entry.submitted, adjustments=rng.choice([shown, shown, more, ()]))
        entries.append(replace(entry, submitted=score, shown_adjustments=shown))
    return replace(submission, entries=entries)


def _levelling(sheet):
    """Return a correction whose bonus brings the runner-up level with the winner."""
    hand, (first, second, *_) = sheet.last_hand, sorted(sheet.contenders, key=sheet.total)
    stored = sheet.scores[hand, second.number]
    more = (*stored.adjustments, Adjustment(sheet.total(first) - sheet.total(second)))
    entry = Entry(second.number, SheetScore(stored.points, "", more), stored.points, stored.adjustments)
    return Submission(hand, [entry], partial=True)


def random_game(seed):
    """Return a sheet part of the way through a game, more hands to save on it, and the sheet after those."""
    rng = random.Random(seed)
    rules = list(PRESETS.values())[seed % len(PRESETS)]
    rules = with_hands(rules, rng.choice([2, 4, 6, rules.hands]))
    names = rng.sample(NAMES, rng.randint(2, rules.most_players))
    seats = tuple(SheetSeat(at, name, at, colour=at, mark=name[:2]) for at, name in enumerate(names, start=1))
    sheet = Sheet(rules, seats, {1: rng.choice(seats).number})
    for step in range(rng.randint(0, 2 * rules.hands)):
        with suppress(Refused):
            moving = not sheet.finished and rng.random() < 0.4
            sheet = (
                _change_seating(sheet, rng, step)
                if moving
                else merge_submission(sheet, _random_submission(sheet, rng))
            )
    start, submissions = sheet, []
    for _ in range(rng.randint(1, 4)):
        with suppress(Refused):
            submission = _random_submission(sheet, rng)
            sheet = merge_submission(sheet, submission)
            submissions.append(submission)
    return start, submissions, sheet


def _change_seating(sheet, rng, step):
    """Return the sheet after a random join, leave, return, reordering or change of dealer."""
    seat, hand, points = rng.choice(sheet.seats).number, sheet.current_hand, rng.choice([None, None, 40])
    joining = seating.joining_hand(sheet)
    newcomer = SheetSeat(
        1000 + step, f"Guest {step}", 1000 + step, joining, None, points if joining > 1 else 0, mark="G"
    )
    staying = [each.number for each in sheet.seats if not each.left]
    moves = [
        lambda: seating.join(sheet, newcomer, seat),
        lambda: seating.leave(sheet, seat, rng.choice([None, hand])),
        lambda: seating.come_back(
            sheet, next((each.number for each in sheet.seats if each.left), seat), points
        ),
        lambda: seating.reorder(sheet, rng.sample(staying, len(staying))),
        lambda: seating.set_dealer(sheet, hand, seat),
    ]
    return rng.choice(moves)()


def _random_submission(sheet, rng):
    """Return a submission of the next hand, of one player's own score in it, or of a correction."""
    hand = rng.randint(1, sheet.current_hand) if rng.random() < 0.25 else sheet.current_hand
    fresh = not sheet.has_scores(hand)
    late = [
        seat
        for seat in sheet.playing(hand)
        if fresh and seating.arrives_at(seat, hand) and rng.random() < 0.5
    ]
    stayed = [seat for seat in sheet.seats if fresh and seat.last_hand == hand - 1 and rng.random() < 0.3]
    seats = [seat for seat in [*sheet.playing(hand), *stayed] if seat not in late]
    partial = rng.random() < 0.15
    seats = seats[:1] if partial else seats
    out = rng.sample(seats, min(len(seats), rng.choice([0, 1, 1, 1 + sheet.rules.last_turn])))
    entries = [
        Entry(
            seat.number,
            SheetScore(0) if seat in out else _random_score(sheet, hand, rng),
            sheet.points(hand, seat),
        )
        for seat in seats
    ]
    without, stayed = ([seat.number for seat in each] for each in (late, stayed))
    return replace(Submission(hand, entries, confirmed=True, partial=partial), without=without, stayed=stayed)


def _random_score(sheet, hand, rng):
    """Return a score that is either typed points or tapped cards."""
    if rng.random() < 0.6:
        return SheetScore(rng.choice([rng.randint(1, 9), rng.randint(1, 60), rng.randint(90, 170)]))
    ranks = list(sheet.rules.card_values(hand))[-rng.randint(1, 12) :]
    cards = " ".join(rng.choices(ranks, k=rng.randint(1, sheet.rules.dealt(hand) + 1)))
    return SheetScore(sheet.rules.points(parse_cards(cards), hand), cards)
