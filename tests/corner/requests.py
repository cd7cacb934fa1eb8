"""What the game's script sends."""

from django.urls import reverse

from tests.corner.matches import TOKEN

CHOICES = {"opponents": 1, "level": "smart", "target": 0, "draw": "last"}


def send(client, action, ticket="first", after=TOKEN):
    return client.post(reverse("corner:play"), {"id": ticket, "after": after, "action": action})


def deal(client, **fields):
    return client.post(reverse("corner:deal"), {"id": "first", **CHOICES, **fields})


def shown(client):
    return client.get("/corner/").context["saved"]["table"]


def finish(client, hints=False):
    """Play to the end of the hand, by passing or by following the hints, and return the last answer."""
    table = shown(client)
    for move in range(500):
        hint = hints and table["hint"]
        action = f"{hint['source']}>{hint['target']}" if hint else "end"
        answer = send(client, action, f"move-{move}", table["token"]).json()
        if (table := answer["table"])["result"]:
            return answer
    raise AssertionError("The hand did not end.")
