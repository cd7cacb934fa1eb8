"""Posting forms as the pages do."""

import json
import re
from html import unescape

from scorekeeper.queries import sheet_of, undo_and_redo
from tests.table import new_request_key, url

SCRIPT = {"Accept": "application/json"}
FIRST_RELEASE_SCRIPT = {"HX-Request": "true"}


def post(client, address, **fields):
    """Post the fields with a new request key."""
    return client.post(address, {"request": new_request_key(), **fields})


def hand_form(scores, shown=(), **fields):
    """Return the fields for a hand. `scores` and `shown` are for seats 1, 2, 3, ..."""
    shown = [*shown, *[""] * len(scores)]
    form = {"request": new_request_key(), **fields}
    for seat, (score, was) in enumerate(zip(scores, shown, strict=False), start=1):
        form |= {f"score-{seat}": score, f"shown-{seat}": was}
    return form


def press_undo_or_redo(client, game, name):
    """Press the button called `name`, "undo" or "redo", as a freshly loaded page would."""
    undo, redo = undo_and_redo(game)
    return post(client, url(name, game), change=(undo if name == "undo" else redo).id)


def stored_points(game, hand):
    """Return a hand's stored points in seat order, with None for each that is missing."""
    sheet = sheet_of(game)
    return [sheet.points(hand, seat) for seat in sheet.seats]


def page_text(response):
    """Return the page's text, without markup, styles or scripts."""
    html = re.sub(r"<(style|script)\b.*?</\1>", "", response.text, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def page_state(response):
    """Return the game's state from a JSON answer or from a scoreboard's page."""
    if "json" in response["Content-Type"]:
        return response.json()
    return json.loads(re.search(r'id="game-state"[^>]*>(.*?)</script>', response.text)[1])
