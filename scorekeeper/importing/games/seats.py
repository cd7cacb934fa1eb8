"""Who played a game, for which hands, and who dealt."""

from dataclasses import replace

from django.utils.translation import gettext

from scorekeeper.exporting.cell_text import read_breaks
from scorekeeper.rules.house_rules import MAX_PLAYERS, MIN_PLAYERS
from scorekeeper.rules.names import name_key
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.sheet import SheetSeat

from ..cells import CellMark, CellValue, cell_value, normalize, points_in, strip_controls
from ..limits import MAX_SEATS
from ..reading import GameProblem, Reading, quote
from ..shapes.draft import DraftPlayer, GameDraft
from ..words import SEAT_NUMBERS, Role
from .names import name_for
from .points import GAPS, HandValues, number_in_row


def name_players(draft: GameDraft, reading: Reading) -> list[str]:
    """Return the names to store. Those who sat the game out, or are no players, leave the draft."""
    players: dict[str, tuple[str, DraftPlayer]] = {}
    written = [player.name for player in draft.players[:MAX_SEATS]]
    for player in draft.players:
        if not draft.is_export and _sat_out(player, draft, reading):
            continue
        try:
            name = name_for(player.name, player.cell, written, reading, is_exact=draft.is_export)
        except Refused as refusal:
            raise GameProblem(str(refusal), player.cell) from None
        if not name:
            cells = [player.cell, *player.scores, *(cell for _, cell in player.totals)]
            draft.grid.mark((cell for cell in cells if cell.text), Role.PASSED)
        elif players.setdefault(name_key(name), (name, player))[1] is not player:
            text = gettext("Two players here are both %(name)s.")
            raise GameProblem(text % {"name": quote(name)}, player.cell)
        if len(players) > MAX_SEATS:
            text = gettext("A hand has room for %(most)s players at most.")
            raise GameProblem(text % {"most": MAX_PLAYERS}, player.cell)
    if len(players) < MIN_PLAYERS:
        cell = draft.hands[0].cell if draft.hands else draft.players[0].totals[-1][1]
        raise GameProblem(gettext("A game needs the scores of two players or more."), cell)
    draft.players = [player for _, player in players.values()]
    return [name for name, _ in players.values()]


def _sat_out(player: DraftPlayer, draft: GameDraft, reading: Reading) -> bool:
    """Return whether a player has no points in a game that others go out in, and say so in a remark."""
    cells = player.scores if draft.hands else [player.totals[-1][1]]
    marks = {cell_value(cell.text) for cell in cells} - {CellMark.EMPTY}
    if not marks <= {0, CellMark.OUT, CellMark.CROSS, CellMark.AWAY, CellMark.UNKNOWN}:
        return False
    if marks - {CellMark.AWAY, CellMark.UNKNOWN} and draft.hands and not _others_go_out(draft):
        return False
    # Under a heading of names, an empty cell or a dash plainly did not play.
    is_plain = not (player.is_listed or (marks if draft.hands else 0 in marks))
    if not is_plain and reading.choices.names.get(name_key(player.name)) != "":
        text = gettext("%(name)s has no points, and was read as sitting this game out.")
        reading.ask(text % {"name": quote(player.name)}, cells[0], "seats")
    return True


def _others_go_out(draft: GameDraft) -> bool:
    """Return whether, in most hands, one of the players who have points goes out."""
    columns = (player.scores for player in draft.players[:MAX_SEATS])
    others = [cells for cells in columns if any(points_in(cell.text) for cell in cells)]
    rows = [[points_in(cell.text) or 0 for cell in hand] for hand in zip(*others, strict=True)]
    pairs = zip(rows, [[0] * len(others), *rows], strict=False)
    outs = [[not now or now == before for now, before in zip(*pair, strict=True)] for pair in pairs]
    played = [any(hand) for hand in outs if not all(hand)]
    return len(played) > 2 and 3 * sum(played) > 2 * len(played)


def read_seats(
    draft: GameDraft, names: list[str], hands: HandValues, is_running: bool, reading: Reading
) -> list[SheetSeat]:
    """Return the seats, with who joined or left. Mends a joiner's first running total in `hands`."""
    seats = [_stated_seat(at + 1, name, draft.players[at]) for at, name in enumerate(names)]
    if draft.is_export:
        return seats
    seats = [_with_absences(seat, [hand[at] for hand in hands]) for at, seat in enumerate(seats)]
    level = set()  # joiners who start on the highest total
    for at in sorted(range(len(seats)), key=lambda at: seats[at].first_hand):
        seat, player = seats[at], draft.players[at]
        if 1 < seat.first_hand <= len(hands) and number_in_row(player, Role.START) is None:
            before = hands[: seat.first_hand - 1]
            present = (other for other in seats if other.plays(len(before)))
            totals = [(other.starting_points or 0) + _sum_of_hands(before, other) for other in present]
            highest = max(totals, default=0)
            points = _joining_points(player, seat, hands, highest, is_running)
            seats[at] = replace(seat, starting_points=points)
            level |= {at} if points == highest else set()
            text = gettext("%(name)s was read as joining at hand %(hand)s, on %(points)s.") % {
                "name": seat.name,
                "hand": seat.first_hand,
                "points": points,
            }
            if Role.JOINED not in player.seat:
                reading.ask(text, player.scores[0], "seats")
        if seat.last_hand and seat.last_hand < len(hands) and Role.LEFT not in player.seat:
            text = gettext("%(name)s was read as leaving after hand %(hand)s, and so cannot win.") % {
                "name": seat.name,
                "hand": seat.last_hand,
            }
            reading.ask(text, player.scores[seat.last_hand], "seats")
    return [replace(seat, starting_points=None) if at in level else seat for at, seat in enumerate(seats)]


def _stated_seat(number: int, name: str, player: DraftPlayer) -> SheetSeat:
    """Return a seat as rows such as "Starting points" and "Joined at hand" describe it."""
    start, first, last = (number_in_row(player, role) for role in SEAT_NUMBERS)
    level, missed = player.seat.get(Role.LEVEL), player.seat.get(Role.MISSED)
    try:
        breaks = read_breaks(missed.text) if missed else ()
    except ValueError as error:
        raise GameProblem(str(error), missed) from None
    points = None if (first or 1) > 1 and level and normalize(level.text) == "yes" else start or 0
    return SheetSeat(
        number, name, first_hand=first or 1, last_hand=last, starting_points=points, breaks=breaks
    )


def _with_absences(seat: SheetSeat, entries: list[CellValue]) -> SheetSeat:
    """Return the seat with its first and last hands moved in past the empty cells at each end."""
    before, after = _hands_away(entries), _hands_away(entries[::-1])
    if before == len(entries):
        return seat
    last_hand = seat.last_hand or (len(entries) - after if after else None)
    return replace(seat, first_hand=max(seat.first_hand, before + 1), last_hand=last_hand)


def _hands_away(entries: list[CellValue]) -> int:
    """Return how many hands a player missed at the start. One empty cell is a forgotten score."""
    count = next(
        (at for at, value in enumerate(entries) if value not in (*GAPS, CellMark.AWAY)), len(entries)
    )
    return count if count > 1 or entries[0] is CellMark.AWAY else 0


def _joining_points(
    player: DraftPlayer, seat: SheetSeat, hands: HandValues, highest: int, is_running: bool
) -> int:
    """Return a joiner's start: what their written total implies, or else the highest at the table."""
    hand, at = hands[seat.first_hand - 1], seat.number - 1
    if not is_running:
        spare = (
            (points_in(player.totals[-1][1].text) or -1) - _sum_of_hands(hands, seat) if player.totals else -1
        )
        return spare if spare >= 0 else highest
    if not isinstance(first := hand[at], int) or first < highest:
        return 0
    hand[at] = first - highest
    return highest


def _sum_of_hands(hands: HandValues, seat: SheetSeat) -> int:
    return sum(value for hand in hands if isinstance(value := hand[seat.number - 1], int))


def read_dealers(draft: GameDraft, hands: int, reading: Reading) -> dict[int, int]:
    """Return the seats that the sheet names, by hand. An initial will do, if only one name starts with it."""
    dealers, names = {}, [name_key(player.name) for player in draft.players]
    for number, hand in enumerate(draft.hands[:hands], start=1):
        if not hand.dealer or not (key := name_key(strip_controls(hand.dealer.text))):
            continue
        matches = [key] if key in names else [name for name in names if name.startswith(key.rstrip("."))]
        if len(matches) == 1:
            dealers[number] = names.index(matches[0]) + 1
        else:
            text = gettext("%(name)s is not one of the players, so the deal passes on as usual.")
            reading.warn(text % {"name": quote(hand.dealer.text)}, hand.dealer)
    return dealers
