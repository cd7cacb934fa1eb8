"""A small, seeded sample that catches a broken player. The real figures come from the benchmarks."""

import json

import pytest

from benchmarks.corner import tuning
from benchmarks.corner.strength import Pairing, measure
from kingscorner.players.rating import TUNED


@pytest.mark.parametrize(("level", "rival"), [("smart", "easy"), ("expert", "smart")])
def test_each_level_beats_the_one_below(level, rival):
    assert measure(Pairing("", level, rival, games=60, goal=None)).wins > 0.8


def test_sharp_beats_smart_and_passes_far_less_than_expert():
    sharp, expert = (
        measure(Pairing("", level, "smart", games=100, goal=None)) for level in ("sharp", "expert")
    )
    assert sharp.wins > 0.75
    assert sharp.passes < 0.3 < 0.6 < expert.passes


def test_tuning_moves_the_weights_and_writes_them_in_the_form_that_is_read():
    tuned = tuning.average_weights(list(tuning.run_trials("crowd", trials=40, step=1, seed="test")))
    assert tuned != TUNED["crowd"]
    assert tuned.keys() == TUNED["crowd"].keys()
    assert json.loads(tuning.as_json({"crowd": tuned})) == {"crowd": tuned}
