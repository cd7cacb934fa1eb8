"""How far each player was behind the leader, hand by hand."""

from dataclasses import dataclass
from math import ceil
from unicodedata import east_asian_width

from scorekeeper.rules.labels import labels
from scorekeeper.rules.names import join_names
from scorekeeper.rules.sheet import Seat, Sheet

from .layout import Tick, percent, polyline, scale_for, spread

Trail = dict[int, int]  # points behind the leader, by hand

_LABEL_LETTERS = 7
_LABEL_GAP = 12  # percent of the plot: a little over one line of text
_LABEL_EMS = 4.6  # the room that race.css leaves
_MOST_HAND_TICKS = 14
_LEAST_DEPTH = 10  # points; a lead of one should not fill the chart


@dataclass(frozen=True)
class Line:
    seat: Seat
    style: int  # 1 to 8: a colour, and a dash pattern for those who cannot tell colours apart
    points: list[tuple[float, float]]
    label: str
    label_y: float | None  # None once the player has left: a note under the chart names that line

    @property
    def path(self) -> str:
        return polyline(self.points)

    @property
    def squeezed_to(self) -> float | None:
        """A width in ems for a label whose letters are too wide to fit."""
        return _LABEL_EMS if sum(map(_ems, self.label)) > _LABEL_EMS else None


@dataclass(frozen=True)
class Race:
    lines: list[Line]  # the leader's last, so that it is drawn on top
    levels: list[Tick]
    hands: list[Tick]
    description: str


def race(sheet: Sheet) -> Race | None:
    """None until a hand is complete."""
    played = sheet.hands_played
    if not played:
        return None
    trails = _trails(sheet)
    scale = scale_for(0, max(_LEAST_DEPTH, *(max(trail.values()) for trail in trails.values())), rising=False)
    running = sorted((seat for seat in trails if not seat.left), key=lambda seat: trails[seat][played])
    label_ys = spread([scale.y(trails[seat][played]) for seat in running], _LABEL_GAP)
    placed = dict(zip(running, label_ys, strict=True))
    names, styles = labels(sheet, _LABEL_LETTERS), {seat.number: seat.colour for seat in sheet.seats}

    def line(seat: Seat) -> Line:
        points = [(percent(hand / played), scale.y(gap)) for hand, gap in trails[seat].items()]
        return Line(seat, styles[seat.number], points, names[seat.number], placed.get(seat))

    lines = [line(seat) for seat in [*(seat for seat in trails if seat not in placed), *running[::-1]]]
    return Race(lines, scale.ticks, _hand_ticks(sheet), _describe(played, running, trails))


def _trails(sheet: Sheet) -> dict[Seat, Trail]:
    trails = {}
    for hand in range(1, sheet.hands_played + 1):
        table, lead = sheet.playing(hand), _lead(sheet, hand)
        for seat in table:
            if hand == seat.first_hand:
                lead_before = min(sheet.total(rival, hand - 1) for rival in table)
                trails[seat] = {hand - 1: sheet.start(seat) - lead_before}
            trails[seat][hand] = max(0, sheet.total(seat, hand) - lead)
        # A line crosses missed hands straight to where its player comes back.
        for seat in (seat for seat in trails if not seat.plays(hand)):
            if seat.plays(hand + 1):
                trails[seat][hand] = max(0, sheet.total(seat, hand) - lead)
            elif hand == sheet.hands_played and not seat.left:
                trails[seat][hand] = max(0, sheet.total(seat) - lead)
    return trails


def _lead(sheet: Sheet, hand: int) -> int:
    """The chart ends as the scoreboard stands, where someone who has just left no longer leads."""
    table = sheet.playing(hand)
    staying = [seat for seat in table if not seat.left] if hand == sheet.hands_played else []
    return min(sheet.total(seat, hand) for seat in staying or table)


def _hand_ticks(sheet: Sheet) -> list[Tick]:
    played = sheet.hands_played
    shown = range(played, 0, -ceil(played / _MOST_HAND_TICKS))
    return [Tick(percent(hand / played), sheet.rules.wild(hand)) for hand in reversed(shown)]


def _describe(played: int, running: list[Seat], trails: dict[Seat, Trail]) -> str:
    behind = {seat.name: trails[seat][played] for seat in running}
    parts = [f"{name} is {gap} behind" for name, gap in behind.items() if gap]
    if leaders := [name for name, gap in behind.items() if not gap]:
        parts.insert(0, f"{join_names(leaders)} {'leads' if len(leaders) == 1 else 'share the lead'}")
    led = {seat.name: list(trail.values())[1:].count(0) for seat, trail in trails.items()}
    spells = ", ".join(f"{name} {hands}" for name, hands in led.items() if hands)
    return f"{', '.join([f'After hand {played}', *parts])}. Hands in the lead: {spells}."


def _ems(letter: str) -> float:
    """A generous guess, since the server cannot measure the phone's font."""
    if east_asian_width(letter) in "WF" or letter in "MWmw@":
        return 1.1
    return 0.35 if letter in "ijlI.’' " else 0.78 if letter.isupper() else 0.64
