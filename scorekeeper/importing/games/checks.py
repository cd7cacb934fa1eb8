"""What every game from outside must satisfy before it may be stored."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext

from scorekeeper.rules.names import join_names
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.score_parsing import max_points
from scorekeeper.rules.seating import MAX_STARTING_POINTS, check_table_size
from scorekeeper.rules.sheet import Sheet, SheetScore, SheetSeat

_ALWAYS_ALLOWED = 999  # the least that `max_points` gives, and far cheaper to ask

# Thousands of games share few different scores, and fewer keys.
shared_score = lru_cache(maxsize=16_384)(SheetScore)


@lru_cache(maxsize=1024)
def score_key(hand: int, seat: int) -> tuple[int, int]:
    """Return a key for `Sheet.scores`, the same object for every game, which saves memory."""
    return hand, seat


@dataclass(frozen=True)
class Breach:
    """One way in which a sheet breaks the rules, and where."""

    text: str
    hand: int | None = None
    seat: SheetSeat | None = None
    choice: str = ""  # the way of reading a home-made sheet that may fix it


def find_breaches(sheet: Sheet) -> list[Breach]:
    """Return what is wrong with a sheet's seats or, if nothing is, with its scores."""
    return list(_seat_breaches(sheet)) or list(_score_breaches(sheet))


def last_scored_hand(sheet: Sheet) -> int:
    """Return the number of the last hand that has a score, or 0."""
    return max(sheet.scores, default=(0, 0))[0]


def with_dealers(sheet: Sheet, known: Mapping[int, int]) -> Sheet:
    """Return the sheet with a dealer for each scored hand, passing on from those known and back to hand 1."""
    dealers = dict(known)
    if 1 not in dealers:
        table = [seat.number for seat in sheet.playing(1)]
        hand = min((hand for hand in known if known[hand] in table), default=None)
        dealers[1] = table[(table.index(known[hand]) - hand + 1) % len(table)] if hand else table[0]
    for hand in range(2, last_scored_hand(sheet) + 1):
        if hand not in dealers:
            dealers[hand] = sheet.next_seat(sheet.seat(dealers[hand - 1]), hand).number
    return replace(sheet, dealers=dealers)


def with_ending(sheet: Sheet, finished_early: bool, tie_break: int | None) -> Sheet:
    """Return the sheet with the ending that a file states, or raise Refused if its scores rule that out."""
    if finished_early and not sheet.totals_only:
        if not sheet.hands_played:
            raise Refused(gettext("It is marked as finished early, but it has no complete hand."))
        sheet = replace(sheet, finished_early=True)
    if tie_break is not None:
        sheet = replace(sheet, tie_break=tie_break)
        if not sheet.tie_winner:
            text = gettext("%(name)s won its tie-break, but did not tie for the win.")
            raise Refused(text % {"name": sheet.seat(tie_break).name})
    return sheet


def _seat_breaches(sheet: Sheet) -> Iterator[Breach]:
    hands, changes = sheet.rules.hands, {1}  # those in which the number of players may change
    for seat in sheet.seats:
        if not 1 <= seat.first_hand <= (hands if seat.last_hand is None else seat.last_hand) <= hands:
            yield Breach(
                gettext("%(name)s’s first and last hands do not fit a game of %(hands)s.")
                % {"name": seat.name, "hands": hands},
                seat=seat,
            )
        elif seat.last_hand == hands:
            yield Breach(
                gettext("%(name)s cannot leave after the last hand.") % {"name": seat.name}, seat=seat
            )
        elif not _breaks_fit(seat, hands):
            yield Breach(
                gettext("%(name)s’s missed hands must lie between hands played, in order.")
                % {"name": seat.name},
                seat=seat,
            )
        starts = [seat.starting_points, *(away.back_on for away in seat.breaks)]
        if not all(abs(points or 0) <= MAX_STARTING_POINTS for points in starts):
            most = intcomma(MAX_STARTING_POINTS)
            yield Breach(
                gettext("%(name)s’s starting points must be -%(most)s to %(most)s.")
                % {"name": seat.name, "most": most},
                seat=seat,
            )
        changes.update((seat.first_hand, (seat.last_hand or 0) + 1))
        changes.update(hand for away in seat.breaks for hand in (away.first_hand, away.last_hand + 1))
    for hand in sorted(changes.intersection(sheet.hands)):
        players = len(sheet.playing(hand))
        try:
            check_table_size(sheet.rules, players)
        except Refused as refusal:
            text = gettext("Hand %(hand)s has %(players)s.") % {"hand": hand, "players": players}
            yield Breach(f"{refusal} {text}", hand, choice="rules")
            return


def _breaks_fit(seat: SheetSeat, hands: int) -> bool:
    """Return whether a seat's missed hands are in order, with a hand played on each side of them."""
    arrival = seat.first_hand
    for away in seat.breaks:
        if not arrival < away.first_hand <= away.last_hand:
            return False
        arrival = away.last_hand + 1
    return arrival <= (seat.last_hand or hands)


def _score_breaches(sheet: Sheet) -> Iterator[Breach]:
    last = last_scored_hand(sheet)
    for hand in range(1, last + 1):
        out = []
        for seat in sheet.seats:
            points = sheet.points(hand, seat)
            if points is None:
                if hand < last and seat.plays(hand):
                    yield Breach(
                        gettext("%(name)s has no score in hand %(hand)s.")
                        % {"name": seat.name, "hand": hand},
                        hand,
                        seat,
                        "blanks",
                    )
            elif not seat.plays(hand):
                yield Breach(
                    gettext("%(name)s has a score in hand %(hand)s, but was not playing it.")
                    % {"name": seat.name, "hand": hand},
                    hand,
                    seat,
                )
            elif points < 0 or (points > _ALWAYS_ALLOWED and points > max_points(sheet.rules)):
                text = gettext("%(name)s’s score in hand %(hand)s must be 0 to %(most)s.") % {
                    "name": seat.name,
                    "hand": hand,
                    "most": max_points(sheet.rules),
                }
                yield Breach(text, hand, seat)
            elif points == 0:
                out.append(seat)
        for seat in out if len(out) > 1 and not sheet.rules.last_turn else ():
            others = join_names(other.name for other in out if other != seat)
            text = gettext(
                "%(name)s is out in hand %(hand)s, as well as %(others)s, and only one can be."
            ) % {"name": seat.name, "hand": hand, "others": others}
            yield Breach(text, hand, seat, "outs")
