"""Posting forms as the pages do, and commands as the app does."""

import json
import re
from html import unescape

from scorekeeper.queries import sheet_of, undo_and_redo
from tests.commands import command
from tests.table import new_request_key, url

SCRIPT = {"Accept": "application/json"}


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


def send(client, group, sent, **link):
    """Send a command as the app does, by the owner's link unless `link` names another role."""
    return client.post(url("command", group, **link), sent, "application/json", headers=SCRIPT)


def press_undo_or_redo(client, game, name):
    """Press the button called `name`, "undo" or "redo", as a freshly loaded page would."""
    undo, redo = undo_and_redo(game)
    return send(client, game.group, command(game, name, change=(undo if name == "undo" else redo).id))


def stored_points(game, hand):
    """Return a hand's stored points in seat order, with None for each that is missing."""
    sheet = sheet_of(game)
    return [sheet.points(hand, seat) for seat in sheet.seats]


def page_text(response):
    """Return the page's text, without markup, styles or scripts."""
    html = re.sub(r"<(style|script)\b.*?</\1>", "", response.text, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def page_data(response):
    """Return the data that the app's shell came with."""
    return json.loads(re.search(r'id="data"[^>]*>(.*?)</script>', response.text)[1])


def page_state(response):
    """Return the game's data from a command's answer, a fetch of the game or the app's shell."""
    data = response.json() if "json" in response["Content-Type"] else page_data(response)
    return data.get("game", data)


def game_data(client, game, **link):
    """Return the game as the app is told it."""
    return client.get(url("game", game, **link), headers=SCRIPT).json()


def group_data(client, group, **link):
    """Return the group as the app is told it."""
    return client.get(url("group", group, **link), headers=SCRIPT).json()


def press(client, address, button, nth=0):
    """Open a page, press one of its buttons that has only hidden fields with it, and return the next page."""
    forms = re.findall(r"<form\b.*?</form>", client.get(address).text, re.DOTALL)
    form = [each for each in forms if f">{button}</button>" in each][nth]
    [tag] = re.findall(rf"<button([^>]*)>{button}</button>", form)
    attributes = [
        dict(re.findall(r'(\w+)="([^"]*)"', each)) for each in (*re.findall("<input([^>]*)>", form), tag)
    ]
    fields = {each["name"]: unescape(each.get("value", "")) for each in attributes if "name" in each}
    return client.post(re.search('action="([^"]*)"', form)[1], fields, follow=True)
