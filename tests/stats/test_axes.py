"""The axes of charts."""

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.charts.layout import scale_for


@given(st.integers(0, 200_000), st.integers(0, 200_000))
def test_an_axis_covers_its_values_with_a_few_different_ticks(low, extra):
    scale = scale_for(low, low + extra)
    assert 0 <= scale.y(low + extra) <= scale.y(low) <= 100
    assert 2 <= len({tick.text for tick in scale.ticks}) == len(scale.ticks) <= 6
