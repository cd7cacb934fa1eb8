from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.forms.house_rules import HouseRulesForm
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules

from .tables import ODD

worth = st.integers(1, 100)
any_rules = st.builds(
    HouseRules,
    st.lists(st.sampled_from(RANKS), min_size=1, max_size=52).map(tuple),
    st.tuples(*[worth] * 13),
    worth,
    worth,
    st.integers(3, 26),
    st.integers(1, 2),
)


def posted(usual=STANDARD, players=2, **fields):
    data = QueryDict(urlencode({f"rules-{name}": value for name, value in fields.items()}))
    return HouseRulesForm(data, usual, players)


def chosen(**fields):
    form = posted(**fields)
    assert form.is_valid(), form.errors
    return form.house_rules


def markup(form):
    return render_to_string("guide/_house_rules.html", {"rules_form": form})


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_replaces_the_usual_rules(name):
    assert chosen(usual=ODD, preset=name) == PRESETS[name]


@pytest.mark.parametrize("name", PRESETS)
def test_any_preset_takes_two_decks_and_a_bigger_deal(name):
    rules = chosen(preset=name, decks=2, cards_dealt=11, players=6)
    assert rules == replace(PRESETS[name], decks=2, cards_dealt=11)


@given(any_rules | st.sampled_from(list(PRESETS.values())))
def test_the_usual_rules_come_back_from_an_untouched_form_or_none(usual):
    shown = {field.name: field.value() or "" for field in HouseRulesForm(None, usual)}
    assert chosen(**shown) == usual
    assert chosen(usual=usual) == usual


def test_typed_values_override_the_preset():
    rules = chosen(preset="Crazy Rummy", value_A=15, joker_value=50)
    assert rules == replace(STANDARD, values=(15, *STANDARD.values[1:]), wild_value=25, joker_value=50)


def test_a_joker_follows_the_wild_unless_it_is_typed():
    assert chosen(preset="Kings", wild_value=30).joker_value == 30


@pytest.mark.parametrize(
    ("fields", "wilds"),
    [
        ({"preset": "Countdown", "hands": 3}, "K Q J"),
        ({"preset": "Quick", "hands": 9}, "A 2 3 4 5 6 7 8 9"),
        ({"preset": "Benny", "hands": 15}, "A 2 3 4 5 6 7 8 9 10 J Q K A 2"),
        ({"preset": "Kings", "wilds": "3, 4, queen"}, "3 4 Q"),
        ({"preset": "Kings", "wilds": "2 k", "hands": 5}, "2 K 2 K 2"),
    ],
)
def test_wild_order_and_number_of_hands(fields, wilds):
    assert chosen(**fields).wilds == tuple(wilds.split())


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("hands", "0", "1 to 52 hands"),
        ("hands", "9" * 30, "1 to 52 hands"),
        ("hands", "few", "whole number"),
        ("wilds", ",", "1 to 52 hands"),
        ("wilds", "A " * 53, "1 to 52 hands"),
        ("wilds", "A 2 11", "“11” is not a card"),
        ("wilds", "A joker", "Jokers are always wild"),
        ("wilds", "AH", "every suit"),
        ("wilds", "A\0", "Null characters"),
        ("value_7", "0", "worth 1 to 100"),
        ("value_K", "101", "worth 1 to 100"),
        ("value_A", "1.5", "whole number"),
        ("wild_value", "0", "worth 1 to 100"),
        ("joker_value", "-5", "worth 1 to 100"),
        ("cards_dealt", "9", "One deck can deal 6 players at most 8"),
        ("cards_dealt", "0", "at least 3"),
        ("cards_dealt", "9" * 5000, "whole number"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_nonsense_is_refused_by_field_with_the_input_kept(field, typed, message):
    form = posted(preset="Kings", players=6, value_2=77, **{field: typed})
    assert list(form.errors) == [field]
    page = markup(form)
    assert message in page
    assert f'name="rules-{field}" value="{typed}"' in page
    assert 'name="rules-value_2" value="77"' in page
    assert 'house-rules" open>' in page


@pytest.mark.parametrize(("field", "typed"), [("preset", "Poker"), ("decks", "3")])
def test_an_unknown_choice_is_refused(field, typed):
    form = posted(**{field: typed})
    assert list(form.errors) == [field]
    assert form.errors[field][0] in markup(form)


def test_part_of_a_typed_order_is_never_dropped():
    assert "lists 3 hands" in posted(preset="Kings", wilds="A 2 3", hands=2).errors["hands"][0]


def test_the_usual_deal_is_checked_against_todays_players():
    assert list(posted(usual=replace(STANDARD, cards_dealt=13), players=5).errors) == ["cards_dealt"]


@pytest.mark.parametrize(
    ("usual", "title"),
    [
        (STANDARD, "Kings"),
        (ODD, "Kings with changes, two decks, 10 cards each"),
        (replace(PRESETS["Benny"], decks=2), "Benny, two decks"),
        (replace(PRESETS["Quick"], joker_value=50, cards_dealt=10), "Quick with changes, 10 cards each"),
    ],
)
def test_it_starts_folded_and_names_the_rules(usual, title):
    page = markup(HouseRulesForm(None, usual))
    assert f">{title}</small>" in page
    assert 'house-rules" open>' not in page
    assert "<form" not in page
    assert 'type="submit"' not in page
