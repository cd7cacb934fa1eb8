"""Saves, edits, undos, retries and stale forms over HTTP, against a model made of dictionaries."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from scorekeeper.queries import sheet_of, undo_and_redo
from scorekeeper.rules import STANDARD
from tests.commands import command, hand_command
from tests.posting import send
from tests.table import start

SEATS, HANDS = (1, 2, 3), 4


class ScoresModel:
    """What the server should hold: the scores after each change, and how far Undo has gone back."""

    def __init__(self):
        self.history, self.at = [{}], 0  # each state maps (hand, seat) to points

    @property
    def scores(self):
        return self.history[self.at]

    @property
    def current_hand(self):
        return next(
            (hand for hand in range(1, HANDS) if any((hand, seat) not in self.scores for seat in SEATS)),
            HANDS,
        )

    def save(self, hand, shown, submitted, partial):
        """Apply a form, and return the status that the server should answer with."""
        if hand > self.current_hand:
            return 422
        after = dict(self.scores)
        for seat, points in submitted.items():
            if points not in (shown[seat], after.get((hand, seat))):
                if after.get((hand, seat)) != shown[seat]:
                    return 409
                after[hand, seat] = points
        points = [after.get((hand, seat)) for seat in SEATS]
        if points.count(0) > 1 or (None in points and not partial):
            return 422
        if after != self.scores:
            self.history[self.at + 1 :] = [after]
            self.at += 1
        return 200


class RandomPhones:
    """Phones that open forms and send them later, in random order, to both the server and the model."""

    def __init__(self, client, game, seed):
        self.client, self.game, self.random, self.model = client, game, random.Random(seed), ScoresModel()
        self.open_forms, self.open_steps, self.answered, self.seen = [], [], [], Counter()

    def open_form(self):
        hand = self.random.choice([self.model.current_hand, self.random.randint(1, self.model.current_hand)])
        self.open_forms.append((hand, {seat: self.model.scores.get((hand, seat)) for seat in SEATS}))

    def submit_a_form(self):
        if not self.open_forms:
            self.open_form()
        hand, shown = self.open_forms.pop(self.random.randrange(len(self.open_forms)))
        seats = self.random.choice([SEATS, SEATS, [self.random.choice(SEATS)]])
        submitted = {seat: self.random.choice([shown[seat] or 5, 0, 5, 6, 7]) for seat in seats}
        points, began = ([each.get(seat) for seat in SEATS] for each in (submitted, shown))
        status = self.send(
            hand_command(self.game, hand, points, began, confirmed=True, partial=len(seats) == 1)
        )
        assert status == self.model.save(hand, shown, submitted, len(seats) == 1)
        self.seen[status] += 1

    def see_undo_and_redo(self):
        undo, redo = undo_and_redo(self.game)
        history, at = self.model.history, self.model.at
        assert (undo is not None, redo is not None) == (at > 0, at < len(history) - 1)
        self.open_steps += [("undo", undo.id, history[at])] if undo else []
        self.open_steps += [("redo", redo.id, history[at + 1])] if redo else []

    def press_undo_or_redo(self):
        if not self.open_steps:
            return
        name, change, state = self.open_steps.pop(self.random.randrange(len(self.open_steps)))
        send(self.client, self.game.group, command(self.game, name, change=change))
        at = self.model.at + (name == "redo")
        still_next = at < len(self.model.history) and self.model.history[at] is state
        if still_next:
            self.model.at = at - (name == "undo")
        self.seen[name, still_next] += 1

    def retry(self):
        if self.answered:
            assert send(self.client, self.game.group, self.random.choice(self.answered)).status_code == 200
            self.seen["retry"] += 1

    def send(self, sent):
        status = send(self.client, self.game.group, sent).status_code
        self.answered += [sent] if status == 200 else []
        return status


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_the_server_agrees_with_the_model(client, group, seed):
    game = start(group, ["Alex", "Sam", "Jo"], replace(STANDARD, wilds=("2",) * HANDS))
    phones = RandomPhones(client, game, seed)
    moves = [
        phones.open_form,
        phones.submit_a_form,
        phones.see_undo_and_redo,
        phones.press_undo_or_redo,
        phones.retry,
    ]
    for move in phones.random.choices(moves, weights=[3, 4, 1, 3, 1], k=300):
        move()
        assert {cell: score.points for cell, score in sheet_of(game).scores.items()} == phones.model.scores
        totals = [
            sum(points for (_, at), points in phones.model.scores.items() if at == seat) for seat in SEATS
        ]
        assert list(game.seats.order_by("number").values_list("total", flat=True)) == totals
    assert {200, 409, 422, "retry", ("undo", True), ("undo", False)} <= set(phones.seen)
