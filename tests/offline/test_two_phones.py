"""Two phones and a server go on and off at random while games are started, scored, undone and rematched."""

import random
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

import pytest

from scorekeeper.actions.groups import create_group
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.models import Change, Game
from scorekeeper.rules import STANDARD
from scorekeeper.rules.rule_changes import with_hands

from .node import NodeModule

RUNS, STEPS = 8, 70


@contextmanager
def two_phones(server, seed=0):
    """Yield a new group, and two phones that both show its new game of two hands."""
    link = create_group(f"Evening {seed}")
    save_rules(link.group, replace(with_hands(STANDARD, 2), saved_as="Two hands"))
    with NodeModule("phone.js") as one, NodeModule("phone.js") as other:
        for number, phone in enumerate([one, other]):
            phone.visit(f"http://127.0.0.1:{server.port}", link.key, f"{seed} {number}")
        one.start(["Alex", "Sam"])
        one.sync()
        other.sync()
        other.follow()
        yield link.group, [one, other]


def give_way_at_each_clash(phone):
    """Sync, keeping the other phone's score at each clash. Return the points that the phone asked about."""
    return [phone.answer(False, None)["givenUp"] for _ in iter(phone.sync, 0)]


def test_a_clash_asks_about_the_corrected_score_and_not_the_slip(server):
    with two_phones(server) as (_, [one, other]):
        one.play(2, False)
        one.sync()
        other.play(3, False)
        other.play(4, True)
        assert give_way_at_each_clash(other) == [4]


def test_a_hand_entered_in_both_of_two_joined_rematches_is_asked_about_twice(server):
    with two_phones(server) as (_, [one, other]):
        one.play(2, False)
        one.play(3, False)
        one.sync()
        other.sync()
        for phone in (one, other):
            assert phone.play(None, False) is None  # the game is over, so each starts a rematch
        other.play(4, False)
        other.play(5, True)
        one.sync()
        other.sync()
        one.play(6, False)
        one.sync()
        other.follow()
        other.play(7, False)

        assert other.answer(True, None) == {"asked": "rematch"}
        assert give_way_at_each_clash(other) == [5, 7]


class Simulation:
    """Random play on two phones. Every score entered is a different number, so each can be looked for."""

    def __init__(self, seed, phones):
        self.rng, self.phones = random.Random(seed), phones
        self.numbers = count(2)
        self.entered, self.given_up, self.asked = set(), set(), Counter()

    def step(self):
        """Make one phone do one random thing."""
        phone = self.rng.choice(self.phones)
        moves = {
            lambda: self.play(phone, correcting=False): 9,
            lambda: self.play(phone, correcting=True): 1,
            lambda: self.given_up.add(phone.undo()): 2,
            lambda: phone.setConnection(self.rng.choice(["up", "down", "answers lost"])): 3,
            lambda: phone.start(["Alex", "Sam"]): 0.3,
            lambda: self.answer(phone): 1,
            phone.follow: 2,
            phone.sync: 5,
        }
        self.rng.choices(list(moves), list(moves.values()))[0]()

    def play(self, phone, correcting):
        """Enter the next number as a score, and note any score that it replaces."""
        points = next(self.numbers)
        if entry := phone.play(points, correcting):
            self.entered.add(points)
            self.given_up.add(entry["replaced"])

    def answer(self, phone):
        """Answer the phone's question at random. Return its kind, or None if there was none."""
        answer = phone.answer(self.rng.random() < 0.6, next(self.numbers))
        self.given_up.add(answer.get("givenUp"))
        self.asked[answer["asked"]] += 1
        return answer["asked"]

    def empty_queue(self, phone):
        """Reconnect the phone and sync until nothing waits. Whenever it stops, it must have a question."""
        phone.setConnection("up")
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
        with two_phones(server, seed) as (group, phones):
            simulation = Simulation(seed, phones)
            for _ in range(STEPS):
                simulation.step()
            for phone in simulation.phones:
                simulation.empty_queue(phone)

        # The log has every save, including those that someone then chose to undo or correct.
        saves = Change.objects.filter(game__group=group, entry__kind="hand").values_list("after", flat=True)
        saved = Counter(score[0] for patch in saves for score in patch["scores"].values() if score[0])
        assert simulation.entered - simulation.given_up - set(saved) == set(), seed
        assert set(saved.values()) == {1}, seed
        assert Game.objects.filter(group=group, seats__player__name="Sam").count() == group.games.count()
        asked += simulation.asked
    assert {"rematch", "clash"} <= set(asked)
