import re
from random import Random

from kingscorner import actions

HINT = re.compile(r"(?:Move the (?P<pile>\S+) pile|Play (?P<card>\w+ of \w+)) (?P<target>[a-z-]+)\.")


def tap_by_label(phone, beginning):
    """Tap the button whose label starts so. The rest says what it holds and what it can do."""
    labels = "return [...document.querySelectorAll('button[aria-label]')].map((one) => one.ariaLabel)"
    phone.tap(next(label for label in phone.run(labels) if label.startswith(beginning)))


def spoken_message(phone):
    return phone.run("return document.querySelector('#spoken').textContent")


def test_a_whole_hand_by_following_the_hints(iphone, monkeypatch):
    monkeypatch.setattr(actions, "make_rng", lambda: Random(1))
    phone, plays = iphone("/corner/"), 0
    assert phone.run("return isSecureContext") is False
    phone.tap("Deal")
    phone.wait_for(lambda: phone.find("Hint") or phone.find("Skip"), "the table")
    for _ in range(200):
        ready = phone.wait_for(lambda: next(filter(phone.find, ["Hint", "Skip", "Deal"]), None), "a turn")
        if ready == "Deal":
            break
        if ready == "Skip":
            phone.tap_if_there("Skip")
            continue
        phone.tap("Hint")
        phone.wait_for(
            lambda: HINT.search(spoken_message(phone)) or "Nothing can" in spoken_message(phone), "a hint"
        )
        if hint := HINT.search(spoken_message(phone)):
            tap_by_label(phone, hint["card"] or f"{hint['pile'].capitalize()}:")
            tap_by_label(phone, f"{hint['target'].capitalize()}:")
            plays += 1
        else:
            phone.tap("Draw & end turn" if phone.find("Draw & end turn") else "End turn")
    phone.expect_text("Cards left")
    assert plays > 3
    assert phone.run("return document.documentElement.scrollWidth") == 320
