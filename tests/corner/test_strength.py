"""A small, seeded sample that catches a broken player. The real figures come from the benchmarks."""

import json

import pytest

from benchmarks.corner import tuning
from benchmarks.corner.strength import PAIRINGS, Strength, measure, misses
from kingscorner.players.rating import TUNED
from kingscorner.rules import Options


@pytest.mark.parametrize("pairing", [("smart", "easy"), ("expert", "smart")])
def test_each_level_beats_the_one_below(pairing):
    assert measure(pairing, Options(2), games=60).wins > 0.8


def test_sharp_beats_smart_and_passes_far_less_than_expert():
    sharp, expert = (measure((level, "smart"), Options(2), games=100) for level in ("sharp", "expert"))
    assert sharp.wins > 0.75
    assert sharp.passes < 0.3 < 0.6 < expert.passes


def test_expert_wins_more_than_its_share_of_four_player_points_games():
    assert measure(("expert", "smart"), Options(4, 25), games=200).wins > 0.27


@pytest.mark.parametrize(
    ("pairing", "strength", "miss"),
    [
        (("expert", "sharp"), Strength(0.24, 0, 0), "Expert wins under 25% against Sharp."),
        (("sharp", "smart"), Strength(0.4, 0, 0), "Expert does worse against Smart than Sharp does."),
        (("sharp", "smart"), Strength(0.3, 0, 0.26), "Sharp passes too often."),
    ],
)
def test_the_benchmark_names_a_level_that_is_out_of_order(pairing, strength, miss):
    row = dict.fromkeys(PAIRINGS, Strength(0.35, 0, 0))
    assert list(misses(Options(4, 25), row | {pairing: strength})) == [miss]


@pytest.mark.parametrize("style", ["crowd", "points-4"])
def test_tuning_moves_the_weights_and_writes_them_in_the_form_that_is_read(style):
    tuned = tuning.average_weights(style, list(tuning.run_trials(style, trials=40, step=1, seed="test")))
    assert tuned != TUNED[style]
    assert tuned.keys() == TUNED[style].keys()
    assert json.loads(tuning.as_json({style: tuned})) == {style: tuned}
