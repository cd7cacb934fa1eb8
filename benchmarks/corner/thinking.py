"""Processor time for one Kings Corner turn at each level, in real play and with the largest hands."""

from dataclasses import replace
from random import Random
from statistics import median, quantiles
from time import process_time

from kingscorner.players import LEVELS, Player
from kingscorner.rules import Move, View

from .matches import play_game, seat_players

GOAL_MS = 25
LARGEST_HAND = 24
POSITIONS = 2000


def main() -> None:
    slow = []
    largest = views_with_largest_hands()
    positions = {
        "in play": views_in_play(players=2, target=None),
        "in play for points": views_in_play(players=3, target=25),
        "with 24 cards": largest,
        "with 24 cards for points": [replace(view, target=25, totals=(10, 10)) for view in largest],
    }
    for title, views in positions.items():
        for level, player in LEVELS.items():
            times = [time_turn(player, view) for view in views]
            p99 = quantiles(times, n=100)[-1]
            print(
                f"{level} {title}: median {median(times):.2f} ms, p99 {p99:.2f} ms, most {max(times):.2f} ms"
            )
            if p99 > GOAL_MS:
                slow.append(f"{level} {title}")
    if slow:
        raise SystemExit(f"p99 is over {GOAL_MS} ms: {'; '.join(slow)}")


def time_turn(player: Player, view: View) -> float:
    """Return the milliseconds of processor time that the player takes over this view."""
    rng, start = Random(1), process_time()
    player(view, rng)
    return (process_time() - start) * 1000


def views_in_play(players: int, target: int | None) -> list[View]:
    """Return the views that Expert meets in games against Smart."""
    views: list[View] = []

    def record_view(view: View, rng: Random) -> list[Move]:
        views.append(view)
        return LEVELS["expert"](view, rng)

    while len(views) < POSITIONS:
        play_game(seat_players(record_view, 0, LEVELS["smart"], players), f"thinking {len(views)}", target)
    return views[:POSITIONS]


def views_with_largest_hands() -> list[View]:
    """Return early tables, empty sides included, each with a hand of 24 of the other cards."""
    rng = Random("thinking")
    views: list[View] = []
    while len(views) < POSITIONS:
        for table in play_game([LEVELS["easy"]] * 2, f"thinking {len(views)}").tables[:20:2]:
            hand = rng.sample(sum(table.hands, table.stock), LARGEST_HAND)
            views.append(replace(table.view(), hand=tuple(hand)))
    return views[:POSITIONS]


if __name__ == "__main__":
    main()
