"""Seeded evenings of joining, leaving, coming back and changing the length of a game."""

import random
from collections import Counter

import pytest

from scorekeeper.exporting.csv_file import write_csv
from scorekeeper.exporting.json_file import write_json
from scorekeeper.exporting.stored import record_of
from scorekeeper.queries import sheet_of, undo_and_redo
from scorekeeper.rules import PRESETS
from scorekeeper.rules.seating import arrivals
from tests.importing.samples import only_game, read
from tests.posting import post, press_undo_or_redo
from tests.table import play_through, start, url


def sheet_summary(sheet):
    """Return what an export must keep: the rules, and each player's name, absences and totals."""
    return sheet.rules, [
        (
            seat.name,
            seat.last_hand,
            seat.breaks,
            arrivals(seat),
            [sheet.total(seat, hand) for hand in sheet.hands],
        )
        for seat in sheet.seats
    ]


def make_random_change(client, game, rng):
    """Try a random change to the game. Return its name if the sheet changed."""
    sheet = sheet_of(game)
    seat, hand = rng.choice(sheet.seats), sheet.current_hand
    leaver = next((each for each in sheet.seats if each.left), seat)
    forms = {
        "join": {"name": rng.choice("EFG")},
        "leave": {"leaver": seat.number, "last_hand": rng.choice([hand - 1, hand])},
        "back": {"back": leaver.number},
        "start": {
            "start": seat.number,
            "hand": max(arrivals(seat), default=1),
            "points": rng.choice(["", "70"]),
        },
    }
    move = rng.choice([*forms, "leave", "back", "play", "play", "one score", "hands", "undo"])
    if move == "play":
        play_through(game, hand)
    elif move == "one score":
        score = {f"score-{seat.number}": "9", f"shown-{seat.number}": ""}
        if seat.plays(hand):
            post(client, url("hand", game, hand), partial=1, confirmed=1, **score)
    elif move == "undo":
        if undo_and_redo(game)[0]:
            press_undo_or_redo(client, game, "undo")
    elif move == "hands":
        post(client, url("game_rules", game), hands=hand + rng.randint(1, 6))
    else:
        post(client, url("people", game), **forms[move])
    game.refresh_from_db()
    return move if sheet_of(game) != sheet else None


@pytest.mark.parametrize(("seed", "rules"), [(0, "Kings"), (1, "Five Crowns"), (2, "Three Thirteen")])
@pytest.mark.slow
def test_pages_load_and_exports_read_back_after_each_change(client, group, seed, rules):
    game, rng, made = start(group, list("ABCD"), PRESETS[rules]), random.Random(seed), Counter()
    for _ in range(60):
        if move := make_random_change(client, game, rng):
            made[move] += 1
            for page in ("game", "people"):
                assert client.get(url(page, game), follow=True).status_code == 200
            record = record_of(game)
            for write in (write_json, write_csv):
                assert sheet_summary(only_game(read(b"".join(write([record])))).sheet) == sheet_summary(
                    record.sheet
                )
    assert {"join", "leave", "back", "hands", "undo"} <= set(made)
