"""The requests that a phone's script makes, sent to a real server."""

import json
import secrets
from types import SimpleNamespace
from urllib.parse import urlencode

from tests.commands import hand_command, start_command

_TOKEN = "t" * 32
POSTING = {
    "Content-Type": "application/x-www-form-urlencoded",
    "Cookie": f"csrftoken={_TOKEN}",
    "Accept": "application/json",
    "X-CSRFToken": _TOKEN,
}


def post(kings, path, **fields):
    return kings.request(
        "POST", path, urlencode({"request": secrets.token_hex(16), **fields}, doseq=True), POSTING
    )


def send(kings, group, command):
    """Send a command to the group at that path."""
    headers = POSTING | {"Content-Type": "application/json"}
    return kings.request("POST", f"{group}commands/", json.dumps(command), headers)


def start_game(kings):
    """Start a game for Alex and Sam in a new group, and return its path."""
    group = post(kings, "/new/", name="The Lake House").headers["Location"].removesuffix("games/new/")
    game = json.loads(send(kings, group, start_command(["Alex", "Sam"])).text)["game"]
    return f"{group}games/{game['uid']}/"


def save(kings, game, hand, points, key=""):
    """Save a hand in which Alex goes out. By default its id is always the same, as a waiting hand's is."""
    group, uid = game.rstrip("/").split("games/")
    command = hand_command(SimpleNamespace(uid=uid), hand, [0, points], id=key or f"{hand:032x}")
    return send(kings, group, command)


def sams_total(kings, game):
    return json.loads(kings.get(f"{game}export.json").text)["games"][0]["totals"]["Sam"]
