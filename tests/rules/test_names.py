import pytest

from scorekeeper.rules.names import clean_name, letters, name_key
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
def test_spellings_of_one_name_have_the_same_key(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


def test_accents_tell_people_apart():
    assert name_key("Zoe") != name_key("Zoë")


@pytest.mark.parametrize(
    ("typed", "why"),
    [(" ", "Type a name"), ("\u200b", "Type a name"), ("a\0", "control"), ("x" * 41, "up to 40")],
)
def test_a_bad_name_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refused, match=why):
        clean_name(typed)


@pytest.mark.parametrize("letter", ["é", "कि", "👍🏽", "🇳🇿", "👩\u200d👩\u200d👧", "❤\ufe0f"])
def test_what_looks_like_one_letter_is_one(letter):
    assert letters(f"a{letter}{letter}") == ["a", letter, letter]
