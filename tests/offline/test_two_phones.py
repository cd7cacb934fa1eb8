"""Two phones and a server go on and off at random while games are started, scored, undone and rematched."""

import random
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest

from scorekeeper.actions.groups import create_group
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.models import Change, Game
from scorekeeper.rules import STANDARD
from scorekeeper.rules.rule_changes import with_hands

from .node import Script

RUNS, STEPS = 8, 70


class Evening:
    """Every score entered is a number of its own, so each can be looked for afterwards."""

    def __init__(self, seed, phones):
        self.dice, self.phones = random.Random(seed), phones
        self.numbers = count(2)
        self.entered, self.given_up, self.asked = set(), set(), Counter()

    def step(self):
        phone = self.dice.choice(self.phones)
        moves = {
            lambda: self.play(phone, correcting=False): 9,
            lambda: self.play(phone, correcting=True): 1,
            lambda: self.given_up.add(phone.undo()): 2,
            lambda: phone.setLink(self.dice.choice(["up", "down", "answers lost"])): 3,
            lambda: phone.start(["Alex", "Sam"]): 0.3,
            lambda: self.answer(phone): 1,
            phone.follow: 2,
            phone.sync: 5,
        }
        self.dice.choices(list(moves), list(moves.values()))[0]()

    def play(self, phone, correcting):
        points = next(self.numbers)
        if entry := phone.play(points, correcting):
            self.entered.add(points)
            self.given_up.add(entry["replaced"])

    def answer(self, phone):
        answer = phone.answer(self.dice.random() < 0.6, next(self.numbers))
        self.given_up.add(answer.get("givenUp"))
        self.asked[answer["asked"]] += 1
        return answer["asked"]

    def settle(self, phone):
        """Back in touch, the queue empties. Whenever it stops short, the phone has a question."""
        phone.setLink("up")
        for _ in range(STEPS):
            if not phone.sync():
                return
            assert self.answer(phone)
        pytest.fail("The queue never emptied.")


@pytest.mark.parametrize("first_seed", [0, RUNS])
@pytest.mark.slow
def test_every_queue_empties_and_no_score_is_gone(server, first_seed):
    asked = Counter()
    for seed in range(first_seed, first_seed + RUNS):
        link = create_group(f"Evening {seed}")
        save_rules(link.group, replace(with_hands(STANDARD, 2), saved_as="Two hands"))
        with Script("phone.js") as one, Script("phone.js") as other:
            evening = Evening(seed, [one, other])
            for phone in evening.phones:
                phone.visit(f"http://127.0.0.1:{server.port}", link.key)
            one.start(["Alex", "Sam"])
            for call in (one.sync, other.sync, other.follow, *[evening.step] * STEPS):
                call()
            for phone in evening.phones:
                evening.settle(phone)

        # The log has every save, including those that someone then chose to undo or correct.
        saves = Change.objects.filter(game__group=link.group, text__startswith="Hand").values_list(
            "after", flat=True
        )
        saved = Counter(score[0] for patch in saves for score in patch["scores"].values() if score[0])
        assert evening.entered - evening.given_up - set(saved) == set(), seed
        assert set(saved.values()) == {1}, seed
        assert (
            Game.objects.filter(group=link.group, seats__player__name="Sam").count()
            == link.group.games.count()
        )
        asked += evening.asked
    assert {"rematch", "clash"} <= set(asked)
