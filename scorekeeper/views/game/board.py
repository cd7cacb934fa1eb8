"""The figures that the display and the plain page show of a game.

static/js/core/board.ts works out the same for the app, and tests/offline/test_parity.py holds the two equal.
"""

from dataclasses import dataclass

from scorekeeper.rules.adjustments import Adjustments
from scorekeeper.rules.cards import plural
from scorekeeper.rules.labels import labels
from scorekeeper.rules.sheet import Sheet, SheetSeat

LABEL_WIDTH = 12
_HEADING_WIDTHS = {2: 14, 3: 10, 4: 8, 5: 7, 6: 6}  # letters that fit a column at 320 px
_NARROWEST_HEADING = 4


@dataclass(frozen=True)
class PlayerRow:
    """One player's figures, for the standings and for the top of their column."""

    number: int
    name: str
    label: str
    heading: str
    colour: int
    mark: str
    start: int
    total: int
    place: int | None  # after the last whole hand; None before the first, and for a player who left
    gap: int  # points behind the leader then
    moved: int  # places gained in that hand
    last: int | None  # their card points in the latest hand that has scores
    last_counted: int | None  # what that hand added to their total
    plays: bool
    deals: bool
    arrives_at: int | None
    last_hand: int | None


@dataclass(frozen=True)
class SheetCell:
    """One player's score in one hand."""

    seat: int
    name: str
    plays: bool
    points: int | None  # of the cards
    adjustments: Adjustments
    counted: int | None  # what the hand adds to the total
    total: int
    dealt: bool
    caught_up: int  # points added or taken off as they came back from a break


@dataclass(frozen=True)
class SheetLine:
    """One hand's row of the score sheet."""

    hand: int
    wild: str
    multiplier: int
    cells: list[SheetCell]


@dataclass(frozen=True)
class Board:
    """Everything that the scoreboard shows of one game."""

    hand: int
    hands: int
    played: int
    finished: bool
    counting: bool  # some have this hand in their totals and some do not
    wild: str
    wilds: str
    multiplier: int
    dealt: int
    takes: int | None  # the dealer's cards, if more than the others'
    dealer: str
    rows: list[PlayerRow]  # in seat order
    ranked: list[PlayerRow]
    leaders: list[str]
    tie_broken: bool


def headings(sheet: Sheet) -> dict[int, str]:
    """Return each seat's column heading by its number. The more players, the shorter they are."""
    return labels(sheet, _HEADING_WIDTHS.get(len(sheet.seats), _NARROWEST_HEADING))


def board(sheet: Sheet) -> Board:
    """Work out the scoreboard's figures from a sheet."""
    hand, rules, played = sheet.current_hand, sheet.rules, sheet.hands_played
    label, heading = labels(sheet, LABEL_WIDTH), headings(sheet)
    rows = [_player_row(sheet, seat, label[seat.number], heading[seat.number]) for seat in sheet.seats]
    contenders = {seat.number for seat in sheet.contenders}
    ranked = sorted(rows, key=lambda row: (row.number not in contenders, row.place or 0))
    return Board(
        hand=hand,
        hands=rules.hands,
        played=played,
        finished=sheet.finished,
        counting=_is_partly_scored(sheet),
        wild=rules.wild(hand),
        wilds=plural(rules.wild(hand)),
        multiplier=rules.multiplier(hand),
        dealt=rules.dealt(hand),
        takes=rules.dealt(hand) + 1 if rules.dealer_takes_extra else None,
        dealer=label[sheet.dealer(hand).number],
        rows=rows,
        ranked=ranked,
        leaders=[row.name for row in ranked if row.place == 1],
        tie_broken=sheet.tie_winner is not None,
    )


def _is_partly_scored(sheet: Sheet) -> bool:
    """Return whether the current hand has some of its scores but not all."""
    return not sheet.finished and sheet.has_scores(sheet.current_hand)


def _player_row(sheet: Sheet, seat: SheetSeat, label: str, heading: str) -> PlayerRow:
    """Return one player's figures on the scoreboard: total, place, gap to the leader and so on."""
    hand, played = sheet.current_hand, sheet.hands_played
    rivals = sheet.contenders
    place = sheet.place(seat, played) if played else None
    has_moved = seat.plays(played) and seat.plays(played - 1)
    # Among the same rivals, so that nobody is said to rise when another leaves.
    stayers = [rival for rival in rivals if rival.plays(played)]
    before = _place_among(sheet, seat, played - 1, stayers) if has_moved else None
    latest = hand if _is_partly_scored(sheet) else played
    hands = sheet.hands[: sheet.last_hand]
    lead = min(sheet.total(rival, played) for rival in rivals)
    return PlayerRow(
        number=seat.number,
        name=seat.name,
        label=label,
        heading=heading,
        colour=seat.colour,
        mark=seat.mark,
        start=sheet.start(seat),
        total=sheet.total(seat),
        place=place,
        gap=sheet.total(seat, played) - lead,
        moved=before - place if before and place else 0,
        last=sheet.points(latest, seat),
        last_counted=sheet.counted(latest, seat),
        plays=seat.plays(hand),
        deals=sheet.dealer(hand) == seat,
        arrives_at=None if seat.plays(hand) else next(filter(seat.plays, hands[hand:]), None),
        last_hand=None if seat in rivals else max(filter(seat.plays, hands), default=None),
    )


def _place_among(sheet: Sheet, seat: SheetSeat, hand: int, rivals: list[SheetSeat]) -> int:
    """Return a player's place among `rivals` after that hand."""
    return 1 + sum(sheet.total(rival, hand) < sheet.total(seat, hand) for rival in rivals)


def sheet_lines(sheet: Sheet) -> list[SheetLine]:
    """Return the score sheet, with a line for each hand and a cell for each seat."""
    return [
        SheetLine(
            hand,
            sheet.rules.wild(hand),
            sheet.rules.multiplier(hand),
            [_sheet_cell(sheet, hand, seat) for seat in sheet.seats],
        )
        for hand in sheet.hands[: sheet.last_hand]
    ]


def _sheet_cell(sheet: Sheet, hand: int, seat: SheetSeat) -> SheetCell:
    """Return a player's cell for one hand, with their points and running total."""
    counted, total = sheet.counted(hand, seat), sheet.total(seat, hand)
    dealt = hand <= sheet.current_hand and sheet.dealer(hand) is seat
    caught_up = total - sheet.total(seat, hand - 1) - (counted or 0)
    points, extra = sheet.points(hand, seat), sheet.adjustments(hand, seat)
    return SheetCell(
        seat.number, seat.name, seat.plays(hand), points, extra, counted, total, dealt, caught_up
    )
