import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.rules import STANDARD
from scorekeeper.rules.labels import labels
from scorekeeper.rules.names import letters, name_key
from scorekeeper.rules.sheet import Sheet, SheetSeat


def labels_by_name(names, width, short_names=None):
    seats = [
        SheetSeat(number, name, short_name=(short_names or {}).get(name, ""))
        for number, name in enumerate(names, start=1)
    ]
    found = labels(Sheet(STANDARD, tuple(seats), {1: 1}), width)
    return {seat.name: found[seat.number] for seat in seats}


@pytest.mark.parametrize(
    ("width", "expected"),
    [
        (4, {"Great Aunt Wilhelmina": "Wilh", "Alexander": "Alex", "Grandma Jo": "Jo", "Sam": "Sam"}),
        (6, {"Great Aunt Wilhelmina": "Wilhe.", "Great-uncle Bob": "Bob", "Anne-Marie": "Anne"}),
        (10, {"Great Aunt Wilhelmina": "Wilhelmina", "Grandma Jo": "Grandma Jo", "Dr. Priya Patel": "Priya"}),
        (14, {"Great Aunt Ida": "Great Aunt Ida", "Great Uncle Bob": "Uncle Bob", "The Boss": "The Boss"}),
        (4, {"Christopher Anderson": "Ande", "Christopher Andrews": "Andr"}),
        (6, {"Christopher Anderson": "Ander.", "Christopher Andrews": "Andre."}),
        (8, {"Chris Anderson": "Chris A", "Chris Baker": "Chris B", "Chris": "Chris"}),
        (6, {"Christopher A": "Chri A", "Christopher B": "Chri B"}),
        (6, {"Christopher": "C’pher", "Christine": "C’tine"}),
        (6, {"Grandma Jo": "G. Jo", "Jo": "Jo", "Aunt Jo": "A. Jo"}),
        (6, {"Sam Jones Jr.": "Sam Jr", "Sam Jones Sr.": "Sam Sr"}),
        (4, {"Player 1": "Pl 1", "Player 2": "Pl 2"}),
        (6, {"Nana Smith": "Smith", "Gran": "Gran", "Bartholomew III": "Barth."}),
    ],
)
def test_labels_shorten_names_and_keep_them_distinct(width, expected):
    assert labels_by_name(expected, width) == expected


def test_a_chosen_short_name_comes_first_unless_it_is_someone_elses():
    assert labels_by_name(["Samantha", "Sam Lee"], 6, {"Samantha": "Sam"}) == {
        "Samantha": "Sam",
        "Sam Lee": "Sam L",
    }
    assert labels_by_name(["Samantha", "Sam"], 8, {"Samantha": "Sam"}) == {
        "Samantha": "Samantha",
        "Sam": "Sam",
    }
    assert labels_by_name(["Ann", "Bea"], 6, {"Ann": "Mum", "Bea": "mum"}) == {"Ann": "Ann", "Bea": "Bea"}


WORDS = ["Great", "Aunt", "Chris", "Christopher", "Christine", "Jo", "Jr.", "A", "Anne-Marie", "2", "👍🏽"]
NAMES = st.one_of(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join),
    st.text("aA1.,’ -", max_size=16).map(lambda text: " ".join(text.split())),
).filter(name_key)


@given(st.lists(NAMES, min_size=2, max_size=8, unique_by=name_key), st.integers(4, 14), st.data())
def test_labels_fit_differ_and_ignore_seat_order(names, width, data):
    short_names = data.draw(
        st.dictionaries(st.sampled_from(names), NAMES.filter(lambda name: len(name) <= 8))
    )
    found = labels_by_name(names, width, short_names)
    assert all(0 < len(letters(label)) <= width for label in found.values())
    assert len({name_key(label) for label in found.values()}) == len(names)
    for name, label in found.items():
        assert name_key(label) not in {name_key(other) for other in names if other != name}
    assert labels_by_name(data.draw(st.permutations(names)), width, short_names) == found
