"""What the game's script sends."""

from django.urls import reverse

from tests.corner.matches import TOKEN

CHOICES = {"opponents": 1, "level": "smart", "target": 0, "draw": "last"}


def send_action(client, action, request_id="first", after=TOKEN):
    return client.post(reverse("corner:play"), {"id": request_id, "after": after, "action": action})


def deal(client, **fields):
    """Post a deal: a new game with the usual choices, unless `fields` say otherwise."""
    return client.post(reverse("corner:deal"), {"id": "first", **CHOICES, **fields})


def shown_table(client):
    """Return the table that the page would open with, or None."""
    return client.get("/corner/").context["saved"]["table"]


def finish_hand(client, hints=False):
    """Play to the end of the hand, by passing or by following the hints, and return the last answer."""
    table = shown_table(client)
    for move in range(500):
        hint = hints and table["hint"]
        action = f"{hint['source']}>{hint['target']}" if hint else "end"
        answer = send_action(client, action, f"move-{move}", table["token"]).json()
        if (table := answer["table"])["result"]:
            return answer
    raise AssertionError("The hand did not end.")
