"""Merging a submitted hand into a sheet, when other phones may have got there first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .adjustments import Adjustments
from .cards import parse_cards
from .deck_checks import doubts
from .descriptions import rules_title
from .endings import keep_tie_break
from .language import gettext as _
from .language import ngettext
from .names import join_names
from .refusals import (
    AdjustmentClash,
    Clash,
    Conflict,
    CutShort,
    FinishedEarly,
    Questioned,
    Recounted,
    Refused,
)
from .score_parsing import check_limit
from .seating import miss_hand, stay_for_hand
from .sheet import Sheet, SheetScore, SheetSeat


@dataclass(frozen=True)
class Entry:
    """One seat's part of a submission."""

    seat: int
    submitted: SheetScore | None  # None: left blank
    shown: int | None = None  # the points that the form began with
    shown_adjustments: Adjustments = ()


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
        raise CutShort(
            _("There is no hand %(hand)s: this game now ends with hand %(last)s.")
            % {"hand": hand, "last": sheet.rules.hands}
        )
    if hand > sheet.last_hand and sheet.finished_early:
        raise FinishedEarly(_("This game was finished after hand %(hand)s.") % {"hand": sheet.last_hand})
    if hand > sheet.last_hand:
        raise Refused(
            _("This game ended after hand %(hand)s, because a total reached %(total)s.")
            % {"hand": sheet.last_hand, "total": sheet.rules.ends_at}
        )
    if hand > sheet.current_hand:
        raise Refused(
            _("Hand %(current)s has to be finished before hand %(hand)s.")
            % {"current": sheet.current_hand, "hand": hand}
        )
    for leaver in submission.stayed:
        sheet = stay_for_hand(sheet, leaver, hand)
    for joiner in submission.without:
        sheet = miss_hand(sheet, joiner, hand)
    return keep_tie_break(sheet, _merge_scores(sheet, submission))


def _merge_scores(sheet: Sheet, submission: Submission) -> Sheet:
    """Return the sheet with the new scores, having checked the hand that results."""
    hand = submission.hand
    writes = _scores_to_write(sheet, submission)
    # A new penalty alone does not bring the cards beside it into question again.
    counted = [seat for seat, score in writes.items() if not _has_same_cards(sheet, hand, seat, score)]
    for seat in counted:
        _require_same_count(writes[seat], sheet, hand)
        check_limit(writes[seat], sheet.rules)
    merged = replace(
        sheet,
        scores={**sheet.scores, **{(hand, seat.number): score for seat, score in writes.items()}},
        dealers={**sheet.dealers, hand: sheet.dealer(hand).number},
    )
    _require_scores(merged, submission)
    if not writes:
        return sheet
    _require_one_out(merged, hand)
    if counted and not submission.confirmed:
        questions = doubts(merged, hand, counted)
        if merged.is_stuck(hand) and not (submission.stuck or sheet.is_stuck(hand)):
            questions.append(_("Nobody went out, so this would be a stuck hand."))
        if questions:
            raise Questioned(" ".join(questions))
    return merged


def _scores_to_write(sheet: Sheet, submission: Submission) -> dict[SheetSeat, SheetScore]:
    """Return the scores that this form changes. Raise Conflict for any that another phone changed too.

    Points and adjustments are merged apart, so one phone may give a penalty while another counts the cards.
    """
    writes, clashes, adjustment_clashes = {}, [], []
    for entry in submission.entries:
        if (mine := entry.submitted) is None:
            continue
        seat = sheet.seat(entry.seat)
        if not seat.plays(submission.hand):
            raise Refused(
                _("%(name)s is not playing hand %(hand)s.") % {"name": seat.name, "hand": submission.hand}
            )
        stored = score = sheet.scores.get((submission.hand, seat.number))
        points = stored.points if stored else None
        if points == entry.shown and (mine.points != points or mine.cards):
            score = replace(mine, adjustments=stored.adjustments) if stored else mine
        elif mine.points not in (points, entry.shown):
            clashes.append(Clash(seat.number, seat.name, points, mine.points))
        if stored and score and mine.adjustments not in (stored.adjustments, entry.shown_adjustments):
            if stored.adjustments == entry.shown_adjustments:
                score = replace(score, adjustments=mine.adjustments)
            else:
                clash = AdjustmentClash(seat.number, seat.name, stored.adjustments, mine.adjustments)
                adjustment_clashes.append(clash)
        if score and score != stored:
            writes[seat] = score
    if clashes or adjustment_clashes:
        raise Conflict(clashes, adjustment_clashes)
    return writes


def _has_same_cards(sheet: Sheet, hand: int, seat: SheetSeat, score: SheetScore) -> bool:
    """Return whether the sheet has this score's points and cards already."""
    stored = sheet.scores.get((hand, seat.number))
    return stored is not None and (stored.points, stored.cards) == (score.points, score.cards)


def _require_same_count(score: SheetScore, sheet: Sheet, hand: int) -> None:
    """Raise Recounted if the sheet's rules do not give a score's cards the points that came with them."""
    cards, rules = parse_cards(score.cards), sheet.rules
    if cards and (any(map(rules.deck.lacks, cards)) or rules.points(cards, hand) != score.points):
        raise Recounted(
            _("The rules have changed to %(rules)s, which counts these cards differently.")
            % {"rules": rules_title(rules)}
        )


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
        text = ngettext("%(names)s still needs a score.", "%(names)s still need a score.", len(missing))
        raise Refused(text % {"names": names}, {seat.number: _("Enter a score.") for seat in missing})


def _require_one_out(merged: Sheet, hand: int) -> None:
    """Raise Refused if several players scored 0 and the rules let only one go out."""
    out = merged.went_out(hand)
    if len(out) > 1 and not merged.rules.last_turn:
        text = _("%(names)s cannot both go out.") if len(out) == 2 else _("%(names)s cannot all go out.")
        raise Refused(
            text % {"names": join_names(seat.name for seat in out)},
            {seat.number: _("Only one player scores 0.") for seat in out},
        )
