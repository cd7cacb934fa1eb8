"""Merging a submitted hand into a sheet, when other phones may have got there first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .cards import parse_cards
from .deck_checks import doubts
from .names import join_names
from .refusals import Clash, Conflict, CutShort, Questioned, Recounted, Refused
from .score_parsing import check_limit
from .seating import miss_hand, stay_for_hand
from .sheet import Sheet, SheetScore, SheetSeat


@dataclass(frozen=True)
class Entry:
    """One seat's part of a submission."""

    seat: int
    submitted: SheetScore | None  # None: left blank
    shown: int | None = None  # the points that the form began with


@dataclass(frozen=True)
class Submission:
    """What one form says about one hand."""

    hand: int
    entries: Sequence[Entry]
    stuck: bool = False  # the table said that nobody went out
    confirmed: bool = False  # the table stands by whatever was questioned
    partial: bool = False  # other seats will be entered on their own phones
    without: Sequence[int] = ()  # joiners who came too late for this hand
    stayed: Sequence[int] = ()  # leavers who played this hand before they went


def merge_submission(sheet: Sheet, submission: Submission) -> Sheet:
    """Return the sheet with the submission's scores on it.

    Raise Conflict if another phone changed one of them first, Questioned if the table should confirm them,
    and Refused if they break a rule.
    """
    hand = submission.hand
    if hand not in sheet.hands:
        raise CutShort(f"There is no hand {hand}: this game now ends with hand {sheet.rules.hands}.")
    if hand > sheet.current_hand:
        raise Refused(f"Hand {sheet.current_hand} has to be finished before hand {hand}.")
    for leaver in submission.stayed:
        sheet = stay_for_hand(sheet, leaver, hand)
    for joiner in submission.without:
        sheet = miss_hand(sheet, joiner, hand)
    return _merge_scores(sheet, submission)


def _merge_scores(sheet: Sheet, submission: Submission) -> Sheet:
    """Return the sheet with the new scores, having checked the hand that results."""
    hand = submission.hand
    writes = _scores_to_write(sheet, submission)
    for score in writes.values():
        _require_same_count(score, sheet, hand)
        check_limit(score, sheet.rules)
    merged = replace(
        sheet,
        scores={**sheet.scores, **{(hand, seat.number): score for seat, score in writes.items()}},
        dealers={**sheet.dealers, hand: sheet.dealer(hand).number},
    )
    _require_scores(merged, submission)
    if not writes:
        return sheet
    _require_one_out(merged, hand)
    if not submission.confirmed:
        questions = doubts(merged, hand, writes)
        if merged.is_stuck(hand) and not (submission.stuck or sheet.is_stuck(hand)):
            questions.append("Nobody went out, so this would be a stuck hand.")
        if questions:
            raise Questioned(" ".join(questions))
    return merged


def _scores_to_write(sheet: Sheet, submission: Submission) -> dict[SheetSeat, SheetScore]:
    """Return the scores that this form changes. Raise Conflict for any that another phone changed too."""
    writes, clashes = {}, []
    for entry in submission.entries:
        if entry.submitted is None:
            continue
        seat = sheet.seat(entry.seat)
        if not seat.plays(submission.hand):
            raise Refused(f"{seat.name} is not playing hand {submission.hand}.")
        stored = sheet.points(submission.hand, seat)
        if entry.submitted.points == stored:
            recounted = (
                entry.submitted.cards and entry.submitted != sheet.scores[submission.hand, seat.number]
            )
            if recounted and stored == entry.shown:
                writes[seat] = entry.submitted
        elif stored == entry.shown:
            writes[seat] = entry.submitted
        elif entry.submitted.points != entry.shown:
            clashes.append(Clash(seat.number, seat.name, stored, entry.submitted.points))
    if clashes:
        raise Conflict(clashes)
    return writes


def _require_same_count(score: SheetScore, sheet: Sheet, hand: int) -> None:
    """Raise Recounted if the sheet's rules do not give a score's cards the points that came with them."""
    cards, rules = parse_cards(score.cards), sheet.rules
    if cards and (any(map(rules.deck.lacks, cards)) or rules.points(cards, hand) != score.points):
        raise Recounted(f"The rules have changed to {rules.name}, which counts these cards differently.")


def _require_scores(merged: Sheet, submission: Submission) -> None:
    """Raise Refused if a score is missing or was erased. A partial form answers only for its own seats."""
    blank = {entry.seat for entry in submission.entries if entry.submitted is None}
    erased = {entry.seat for entry in submission.entries if entry.seat in blank and entry.shown is not None}
    unscored = merged.missing(submission.hand)
    missing = [
        seat
        for seat in merged.playing(submission.hand)
        if seat.number in erased or (seat in unscored and (seat.number in blank or not submission.partial))
    ]
    if missing:
        names = join_names(seat.name for seat in missing)
        raise Refused(
            f"{names} still {'needs' if len(missing) == 1 else 'need'} a score.",
            {seat.number: "Enter a score." for seat in missing},
        )


def _require_one_out(merged: Sheet, hand: int) -> None:
    """Raise Refused if several players scored 0 and the rules let only one go out."""
    out = merged.went_out(hand)
    if len(out) > 1 and not merged.rules.last_turn:
        raise Refused(
            f"{join_names(seat.name for seat in out)} cannot {'both' if len(out) == 2 else 'all'} go out.",
            {seat.number: "Only one player scores 0." for seat in out},
        )
