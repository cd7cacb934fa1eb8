"""Commands that waited on a phone through an upgrade. Add cases for a new version; never change these."""

from scorekeeper.models import Change
from tests.posting import send, stored_points
from tests.table import correct_hand, play

# The key under which release 052b260 logged this hand.
HAND_KEY = "d96f9a523220ad9932592a45ba78c3151614f68f7b96cf9df9e400559acad772"
ENTRIES = [
    {"seat": 1, "name": "Alex", "points": 0, "cards": [], "shown": None},
    {"seat": 2, "name": "Sam", "points": 14, "cards": ["K", "4"], "shown": None},
    {"seat": 3, "name": "Jo", "points": 26, "cards": [], "shown": None},
    {"seat": 4, "name": "Lee", "points": 37, "cards": [], "shown": None},
]


def version_2_hand(game):
    flags = {"stuck": False, "confirmed": True, "partial": False, "without": [], "stayed": []}
    return {
        "version": 2,
        "kind": "hand",
        "id": "a" * 32,
        "game": str(game.uid),
        "hand": 1,
        "entries": ENTRIES,
    } | flags


def test_a_hand_whose_answer_was_lost_before_the_upgrade_is_not_saved_again(client, game):
    play(game, [0, 14, 26, 37])
    Change.objects.update(request_key=HAND_KEY)
    correct_hand(game, 1, [0, 41, 26, 37])
    assert send(client, game.group, version_2_hand(game)).json()["answer"] == "done"
    assert (stored_points(game, 1), game.changes.count()) == ([0, 41, 26, 37], 2)


def test_a_hand_that_arrived_before_the_upgrade_can_be_taken_back(client, game):
    play(game, [0, 14, 26, 37])
    Change.objects.update(request_key=HAND_KEY)
    taken = version_2_hand(game)
    send(client, game.group, taken | {"kind": "take back", "id": "b" * 32, "taken": taken})
    assert stored_points(game, 1) == [None] * 4
