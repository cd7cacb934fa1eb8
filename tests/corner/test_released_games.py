"""Deals of the day and saved games go just as they did in release 052b260, which made the fixture."""

import json
from datetime import date
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from kingscorner.board import describe_match
from kingscorner.daily import deal_of_the_day
from kingscorner.match import Match

RELEASED = json.loads(
    (Path(__file__).parents[1] / "fixtures/corner-format-2.json").read_text(encoding="utf-8")
)


def finish_hand(match):
    """Play the hinted move, if any, once a turn. The match is stored and read again after each turn."""
    while not match.game.table.over:
        if hint := describe_match(match)["hint"]:
            match = match.play(f"{hint['source']}>{hint['target']}")
        if not match.game.table.over:
            match = Match.from_dict(match.play("end").to_dict())
    return match


def digest_of_play(match):
    """Return a hash of every card and move in the rest of the hand, its practice and the next hand."""
    hands = [finish_hand(match)]
    hands.append(finish_hand(hands[0].same_deal()))
    if not hands[0].game.winners:
        hands.append(finish_hand(hands[1].next_hand(Random(1))))
    played = [[hand.to_dict()[part] for part in ("deck", "actions", "scored")] for hand in hands]
    return sha256(json.dumps(played).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("day", "digest"), RELEASED["days"].items())
def test_a_past_day_has_the_same_cards_and_the_same_answers(day, digest):
    assert digest_of_play(deal_of_the_day(date.fromisoformat(day))) == digest


@pytest.mark.parametrize("saved", RELEASED["games"], ids=lambda saved: saved["name"])
def test_a_saved_game_goes_on_against_the_opponents_that_it_began_with(saved):
    assert digest_of_play(Match.from_dict(saved["state"])) == saved["digest"]


def test_the_game_after_a_saved_one_has_todays_opponents():
    match = Match.from_dict(RELEASED["games"][-1]["state"])
    while not (match := finish_hand(match)).game.winners:
        match = match.next_hand(Random(len(match.game.scored)))
    following = Match.from_dict(match.another_game(Random(1)).to_dict())
    assert (match.earlier_opponents, following.earlier_opponents) == (True, False)
