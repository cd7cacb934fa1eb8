"""The requests that a phone's script makes, sent to a real server."""

import json
import secrets
from urllib.parse import urlencode

_TOKEN = "t" * 32
POSTING = {
    "Content-Type": "application/x-www-form-urlencoded",
    "Cookie": f"csrftoken={_TOKEN}",
    "HX-Request": "true",
    "X-CSRFToken": _TOKEN,
}


def post(kings, path, **fields):
    return kings.request(
        "POST", path, urlencode({"request": secrets.token_hex(16), **fields}, doseq=True), POSTING
    )


def start_game(kings):
    """Start a game for Alex and Sam in a new group, and return its path."""
    new_game = post(kings, "/new/", name="The Lake House").headers["Location"]
    return post(kings, new_game, player=["Alex", "Sam"], start="1").headers["Location"]


def save(kings, game, hand, points):
    """Save a hand in which Alex goes out. Its request key is always the same, as a waiting hand's is."""
    scores = {"shown-1": "", "score-1": 0, "shown-2": "", "score-2": points}
    return post(kings, f"{game}hands/{hand}/", request=f"the-key-for-hand-{hand}", **scores)


def sams_total(kings, game):
    return json.loads(kings.get(f"{game}export.json").text)["games"][0]["totals"]["Sam"]
