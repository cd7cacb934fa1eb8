import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules.names import clean_name, name_key, short_names
from scorekeeper.rules.refusals import Refused


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sam", "sam "),
        ("Émile", "émile"),
        ("Émile", "E\u0301mile"),
        ("Strauß", "STRAUSS"),
        ("Jo  Ann", "jo ann\u200b"),
    ],
)
def test_spellings_of_one_name(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


def test_accents_tell_people_apart():
    assert name_key("Zoe") != name_key("Zoë")


@pytest.mark.parametrize(
    ("typed", "why"),
    [(" ", "Type a name"), ("\u200b", "Type a name"), ("a\0", "control"), ("x" * 41, "up to 40")],
)
def test_bad_names_say_why(typed, why):
    with pytest.raises(Refused, match=why):
        clean_name(typed)


def test_short_names_keep_what_tells_people_apart():
    names = ["Grandma Jo", "Christopher", "Christine", "Sam", "Anne-Marie", "Alexander"]
    assert short_names(names, 6) == ["Jo", "C’pher", "C’tine", "Sam", "Anne", "Alexa."]
    assert short_names(["Christopher A", "Christopher B"], 6) == ["Chri A", "Chri B"]
    assert short_names(["Bartholomew III", "Alexander Jr."], 6) == ["Bart I", "Alex J"]


@given(
    st.lists(
        st.text("ab -", min_size=1, max_size=12).map(str.strip).filter(bool), max_size=6, unique_by=name_key
    )
)
def test_short_names_fit_and_differ(names):
    labels = short_names(names, 6)
    assert all(0 < len(label) <= 6 for label in labels)
    assert len(set(labels)) == len(names)
