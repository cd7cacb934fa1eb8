from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.forms.house_rules import HouseRulesForm
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.fields import FIELDS, ChoiceRule
from scorekeeper.rules.house_rules import PRESETS, STANDARD, HouseRules
from scorekeeper.rules.rule_changes import BOXES

from .sets import LAKE, ODD

worth = st.integers(1, 100)
any_rules = st.builds(
    HouseRules,
    wilds=st.lists(st.sampled_from(RANKS), min_size=1, max_size=52).map(tuple),
    values=st.tuples(*[worth] * 13),
    wild_value=worth | st.none(),
    joker_value=worth,
    cards_dealt=st.integers(3, 26),
    saved_as=st.just("Ours"),
    **{
        field.name: st.sampled_from([option.value for option in field.options])
        for field in FIELDS
        if isinstance(field, ChoiceRule)
    },
).filter(lambda rules: not rules.problems())


def form_for(data, usual=STANDARD, players=2):
    return HouseRulesForm(data, usual, PRESETS | {usual.name: usual}, players)


def untouched(usual):
    return {field.name: field.value() or "" for field in form_for(None, usual)}


def posted(usual=STANDARD, players=2, **fields):
    data = QueryDict(urlencode({f"rules-{name}": value for name, value in fields.items()}))
    return form_for(data, usual, players)


def chosen(**fields):
    form = posted(**fields)
    assert form.is_valid(), form.errors
    return form.house_rules


def markup(form):
    return render_to_string("house_rules/_picker.html", {"rules_form": form})


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_replaces_the_usual_rules(name):
    rules = chosen(usual=ODD, **untouched(ODD) | {"preset": name})
    assert (rules, rules.name, rules.preset) == (PRESETS[name], name, name)


def test_what_was_typed_goes_with_the_game_that_is_chosen():
    fields = untouched(LAKE) | {"preset": "Five Crowns", "joker_value": "25", "value_J": ""}
    assert chosen(usual=LAKE, **fields) == replace(PRESETS["Five Crowns"], joker_value=25)


def test_a_saved_set_is_picked_while_another_is_shown():
    rules = chosen(usual=LAKE, **untouched(PRESETS["Three Thirteen"]) | {"preset": LAKE.name})
    assert (rules, rules.name) == (LAKE, LAKE.name)


def test_a_saved_set_shows_the_choices_that_made_it():
    typed = {name: text for name, text in untouched(LAKE).items() if text != untouched(STANDARD)[name]}
    assert typed == {"preset": LAKE.name, "shown": LAKE.name, "hands": "9"} | {
        "value_J": "11",
        "value_Q": "12",
        "value_K": "13",
    }


def test_a_changed_set_is_no_longer_called_by_its_name():
    assert chosen(usual=LAKE, **untouched(LAKE) | {"hands": "5"}).saved_as == ""


def test_every_rule_has_a_box_on_the_page():
    page = markup(form_for(None))
    assert [name for name in BOXES if f'name="rules-{name}"' not in page] == []


@pytest.mark.parametrize("name", PRESETS)
def test_any_preset_takes_two_decks_and_another_deal(name):
    rules = chosen(preset=name, decks=2, cards_dealt=5, players=6)
    assert rules == replace(PRESETS[name], decks=2, cards_dealt=5)


@given(any_rules | st.sampled_from(list(PRESETS.values())))
def test_the_usual_rules_come_back_from_an_untouched_form_or_none(usual):
    assert chosen(usual=usual, **untouched(usual)) == usual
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
        ("cards_dealt", "9" * 5000, "at most 400 characters"),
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


@pytest.mark.parametrize(("field", "typed"), [("preset", "Poker"), ("decks", "4")])
def test_an_unknown_choice_is_refused(field, typed):
    form = posted(**{field: typed})
    assert list(form.errors) == [field]
    assert form.errors[field][0] in markup(form)


def test_part_of_a_typed_order_is_never_dropped():
    assert "lists 3 hands" in posted(preset="Kings", wilds="A 2 3", hands=2).errors["hands"][0]


def test_the_usual_deal_is_checked_against_todays_players():
    assert list(posted(usual=replace(STANDARD, cards_dealt=13, saved_as="Big"), players=5).errors) == [
        "cards_dealt"
    ]


@pytest.mark.parametrize(
    ("usual", "line"),
    [
        (STANDARD, "13 hands of 7 cards. Wild: A up to K, worth 20."),
        (LAKE, "9 hands of 7 cards. Wild: A up to 9, worth 20. Own card values."),
        (PRESETS["Five Crowns"], "11 hands of 3 to 13 cards. Wild: 3 up to K, worth 20. Jokers 50."),
        (PRESETS["Three Thirteen"], "11 hands of 3 to 13 cards. Wild: 3 up to K. No jokers."),
    ],
)
def test_it_starts_folded_with_a_line_about_the_rules(usual, line):
    page = markup(form_for(None, usual))
    assert f"<b>{usual.name}:</b> <span>{line}</span>" in page
    assert 'house-rules" open>' not in page
    assert "<form" not in page
    assert 'type="submit"' not in page
