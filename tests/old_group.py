"""A group whose games hold everything that an export must carry."""

from dataclasses import replace
from datetime import date

from scorekeeper.actions import games, seating
from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.hands import save_hand
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.exporting.stored import records_of
from scorekeeper.rules.chips import Chip
from scorekeeper.rules.house_rules import PRESETS, STANDARD
from scorekeeper.rules.sheet import SheetScore
from scorekeeper.rules.submissions import Entry, Submission
from tests.table import new_request_key, play, play_through, start

AWKWARD_NAMES = ["=Max", "007", "Total", "'-Jo", 'Zoë "Z" Lee, Jr.', "😀"]
OWN_RULES = replace(STANDARD, wilds=("3", "9", "K"), wild_value=30, joker_value=50, cards_dealt=9, decks=2)


def add_varied_games(group):
    """Give the group eight games with awkward names, joiners, tapped cards and other rules."""
    awkward = play_through(start(group, AWKWARD_NAMES, dealer=2))
    games.set_details(
        awkward, new_request_key(), "=1+1 on 2 May 2001", "Line one\n+line, two", date(2024, 4, 3)
    )

    busy = play_through(start(group, ["Alex", "Sam", "Jo"], PRESETS["Countdown"]), 3)
    busy = play_through(seating.join(busy, new_request_key(), "Lee", 120, after=1), 6)
    busy = seating.leave(busy, new_request_key(), 2)
    busy = play_through(seating.set_dealer(busy, new_request_key(), 7, 3))
    games.set_details(busy, new_request_key(), "Jacks", "", date(2025, 12, 31))

    play_through(start(group, ["Hand", "Dealer"], PRESETS["Quick"]))
    play_through(start(group, ["1", "2", "3"], OWN_RULES))
    games.set_stopped(play(start(group), [0, 5, 9, 12], [4, 6, 9, 14]), new_request_key(), True)

    tapped = start(group, ["Alex", "Sam", "Jo"])
    save_hand(tapped, new_request_key(), Submission(1, [Entry(2, SheetScore(37, "Q 7 joker"))], partial=True))
    seating.join(tapped, new_request_key(), "Lee")

    seating.set_dealer(play(start(group), [0, 5, 9, 12]), new_request_key(), 2, 4)
    start(group, ["Sam", "Jo"], dealer=1)
    edit_player(
        get_or_add_player(group, "Great-aunt Ida"), "Great-aunt Ida", "Ida", hidden=True, chip=Chip(8, "🦉")
    )


def game_facts(group, *, cards=True):
    """Return all that is known of each game, by names, since ids and seat numbers differ between groups."""
    return [_facts(record, cards) for record in records_of(group)]


def _facts(record, cards):
    sheet = record.sheet
    return {
        "details": (record.uid, record.played_on, record.title, record.note, record.stopped),
        "rules": (sheet.rules, sheet.rules.preset, sheet.rules.saved_as),
        "seats": [
            (seat.name, seat.first_hand, seat.last_hand, seat.starting_points, seat.breaks)
            for seat in sheet.seats
        ],
        "dealers": {hand: sheet.seat(number).name for hand, number in sheet.dealers.items()},
        "scores": {
            (hand, sheet.seat(number).name): score if cards else score.points
            for (hand, number), score in sheet.scores.items()
        },
    }
