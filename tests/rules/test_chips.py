from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules.chips import clean_mark, new_chip


def chips_for(names):
    chips = []
    for name in names:
        chips.append(new_chip(name, chips))
    return chips


def test_marks_are_initials_where_they_can_be():
    names = ["sam", "Sam Lee", "Sally", "Sara", "émile", "🐙", "?!", "“Doc” Brown", "S"]
    assert [chip.mark for chip in chips_for(names)] == ["S", "SL", "Sa", "Sr", "É", "🐙", "1", "D", "S2"]


def test_every_colour_is_used_before_any_comes_round_again():
    chips = chips_for("ABCDEFGHIJ")
    assert [chip.colour for chip in chips] == [1, 2, 3, 4, 5, 6, 7, 8, 1, 2]
    assert new_chip("Kim", chips[:4] + chips[5:]).colour == 5


@given(st.lists(st.text(max_size=4) | st.text("aAßİ ", max_size=4), max_size=40))
def test_marks_differ_and_could_have_been_typed(names):
    marks = [chip.mark for chip in chips_for(names)]
    assert len({mark.lower() for mark in marks}) == len(names)
    assert all(clean_mark(mark) for mark in marks)
