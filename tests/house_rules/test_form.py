from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.forms.house_rules import HouseRulesForm
from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.descriptions import automatic_name, is_unnamed
from scorekeeper.rules.house_rules import PRESETS, STANDARD
from scorekeeper.rules.rule_changes import BOXES
from tests.rules.strategies import any_rules

from .sets import LAKE, ODD

playable_rules = any_rules.filter(lambda rules: not rules.problems()).map(
    lambda rules: replace(rules, saved_as="Ours")
)


def form_for(data, usual=STANDARD, players=2):
    return HouseRulesForm(data, usual, PRESETS | {usual.name: usual}, players)


def initial_fields(usual):
    """Return the fields that the form would post if nothing were touched."""
    return {field.name: field.value() or "" for field in form_for(None, usual)}


def bound_form(usual=STANDARD, players=2, **fields):
    data = QueryDict(urlencode({f"rules-{name}": value for name, value in fields.items()}))
    return form_for(data, usual, players)


def valid_rules(**fields):
    """Return the rules that these fields choose, asserting that the form is valid."""
    form = bound_form(**fields)
    assert form.is_valid(), form.errors
    return form.house_rules


def render_picker(form):
    return render_to_string("house_rules/_picker.html", {"rules_form": form})


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_replaces_the_usual_rules(name):
    rules = valid_rules(usual=ODD, **initial_fields(ODD) | {"preset": name})
    assert (rules, rules.name, rules.preset) == (PRESETS[name], name, name)


def test_what_was_typed_goes_with_the_game_that_is_chosen():
    fields = initial_fields(LAKE) | {"preset": "Five Crowns", "joker_value": "25", "value_J": ""}
    assert valid_rules(usual=LAKE, **fields) == replace(PRESETS["Five Crowns"], joker_value=25)


def test_a_saved_set_is_picked_while_another_is_shown():
    rules = valid_rules(usual=LAKE, **initial_fields(PRESETS["Three Thirteen"]) | {"preset": LAKE.name})
    assert (rules, rules.name) == (LAKE, LAKE.name)


def test_a_saved_set_shows_the_choices_that_made_it():
    typed = {
        name: text for name, text in initial_fields(LAKE).items() if text != initial_fields(STANDARD)[name]
    }
    assert typed == {"preset": LAKE.name, "shown": LAKE.name, "hands": "9"} | {
        "length": "other",
        "scale": "rising",
        "value_J": "11",
        "value_Q": "12",
        "value_K": "13",
    }


def test_a_changed_set_is_no_longer_called_by_its_name():
    assert valid_rules(usual=LAKE, **initial_fields(LAKE) | {"hands": "5"}).saved_as == ""


def test_every_rule_has_a_box_on_the_page():
    page = render_picker(form_for(None))
    assert [name for name in BOXES if f'name="rules-{name}"' not in page] == []


@pytest.mark.parametrize("name", PRESETS)
def test_any_preset_takes_two_decks_and_another_deal(name):
    rules = valid_rules(preset=name, decks=2, cards_dealt=5, players=6)
    assert rules == replace(PRESETS[name], decks=2, cards_dealt=5)


@given(playable_rules | st.sampled_from(list(PRESETS.values())))
def test_the_usual_rules_come_back_from_an_untouched_form_or_none(usual):
    assert valid_rules(usual=usual, **initial_fields(usual)) == usual
    assert valid_rules(usual=usual) == usual


def test_typed_values_override_the_preset():
    rules = valid_rules(preset="Crazy Rummy", value_A=15, joker_value=50)
    assert rules == replace(PRESETS["Crazy Rummy"], values=(15, *STANDARD.values[1:]), joker_value=50)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"direction": "down"}, PRESETS["Countdown"]),
        ({"length": "quick", "hands": "junk"}, PRESETS["Quick"]),
        ({"direction": "up", "wilds": "junk"}, STANDARD),
        ({"direction": "up and down"}, replace(STANDARD, wilds=(*RANKS, *RANKS[-2::-1]))),
        ({"scale": "high ace"}, replace(STANDARD, values=(15, *range(2, 14)))),
        ({"scale": "other", "value_K": "30"}, replace(STANDARD, values=(*STANDARD.values[:12], 30))),
        ({"extra": "last", "length": "quick"}, replace(PRESETS["Quick"], multipliers=((7, 2),))),
        ({"extra": "other", "multipliers": "13 x 3, 7×2"}, replace(STANDARD, multipliers=((7, 2), (13, 3)))),
        (
            {"going_out": "−10", "ends_at": "200", "ace_high": "yes"},
            replace(STANDARD, going_out=-10, ends_at=200, ace_high=True),
        ),
    ],
)
def test_a_button_answers_for_its_boxes_unless_it_is_other(fields, expected):
    assert valid_rules(**initial_fields(STANDARD) | fields) == expected


@pytest.mark.parametrize("preset", ["Five Crowns", "Three Thirteen"])
@pytest.mark.parametrize(
    ("direction", "deals"),
    [
        ("up", [*range(3, 14)]),
        ("down", [*range(13, 2, -1)]),
        ("up and down", [*range(3, 14), *range(12, 2, -1)]),
    ],
)
def test_the_deal_follows_the_wild_in_each_direction(preset, direction, deals):
    rules = valid_rules(preset=preset, direction=direction, players=7)
    assert list(rules.deals) == deals == [RANKS.index(wild) + 1 for wild in rules.wilds]
    assert initial_fields(replace(rules, saved_as="Ours"))["direction"] == direction


def test_countdown_quick_and_unnamed_rules_have_a_button_only_while_in_use():
    games = ["Kings", "Crazy Rummy", "Benny", "Five Crowns", "Three Thirteen"]
    unnamed = replace(LAKE, saved_as="Kings, 9 hands, own values")
    choices = PRESETS | {unnamed.name: unnamed}
    for usual in (STANDARD, PRESETS["Countdown"], PRESETS["Quick"], unnamed):
        assert set(HouseRulesForm(None, usual, choices).listed) == {*games, usual.name}


@given(playable_rules, st.sampled_from(list(PRESETS)))
def test_every_name_that_kings_makes_up_is_known_as_such(rules, preset):
    rules = replace(rules, preset=preset)
    assert is_unnamed(replace(rules, saved_as=automatic_name(rules))) or rules == PRESETS[preset]
    assert not is_unnamed(replace(rules, saved_as=f"{preset}, no mercy"))


def test_a_joker_follows_the_wild_unless_it_is_typed():
    assert valid_rules(preset="Kings", wild_value=30).joker_value == 30


@pytest.mark.parametrize(
    ("fields", "wilds"),
    [
        ({"preset": "Countdown", "hands": 3}, "K Q J"),
        ({"preset": "Kings", "wilds": "a 7"}, "A 7"),
        ({"preset": "Quick", "hands": 9}, "A 2 3 4 5 6 7 8 9"),
        ({"preset": "Benny", "hands": 15}, "A 2 3 4 5 6 7 8 9 10 J Q K A 2"),
        ({"preset": "Kings", "wilds": "3, 4, queen"}, "3 4 Q"),
        ({"preset": "Kings", "wilds": "2 k", "hands": 5}, "2 K 2 K 2"),
    ],
)
def test_the_wild_order_is_cut_or_repeated_to_the_number_of_hands(fields, wilds):
    assert valid_rules(**fields).wilds == tuple(wilds.split())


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
        ("going_out", "10", "type -10"),
        ("ends_at", "0", "1 to 9999"),
        ("multipliers", "13", "Give each hand and its multiplier"),
        ("multipliers", "13x6", "1 to 5 times"),
        ("multipliers", "14x2", "There is no hand 14"),
        ("multipliers", "3x2 3x3", "only one multiplier"),
        ("cards_dealt", "9", "One deck can deal 6 players at most 8"),
        ("cards_dealt", "0", "at least 3"),
        ("cards_dealt", "9" * 5000, "at most 400 characters"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_nonsense_is_refused_by_field_with_the_input_kept(field, typed, message):
    form = bound_form(preset="Kings", players=6, value_2=77, **{field: typed})
    assert list(form.errors) == [field]
    page = render_picker(form)
    assert message in page
    assert f'name="rules-{field}" value="{typed}"' in page
    assert 'name="rules-value_2" value="77"' in page
    assert 'house-rules" open>' in page


@pytest.mark.parametrize(("field", "typed"), [("preset", "Poker"), ("decks", "4")])
def test_an_unknown_choice_is_refused(field, typed):
    form = bound_form(**{field: typed})
    assert list(form.errors) == [field]
    assert form.errors[field][0] in render_picker(form)


def test_part_of_a_typed_order_is_never_dropped():
    assert "lists 3 hands" in bound_form(preset="Kings", wilds="A 2 3", hands=2).errors["wilds"][0]


def test_the_usual_deal_is_checked_against_todays_players():
    assert list(bound_form(usual=replace(STANDARD, cards_dealt=13, saved_as="Big"), players=5).errors) == [
        "cards_dealt"
    ]


@pytest.mark.parametrize(
    ("usual", "line"),
    [
        (STANDARD, "13 hands of 7 cards. Wild: A up to K, worth 20."),
        (LAKE, "9 hands of 7 cards. Wild: A up to 9, worth 20. Own card values."),
        (PRESETS["Five Crowns"], "11 hands of 3 to 13 cards. Wild: 3 up to K, worth 20. Jokers count 50."),
        (PRESETS["Three Thirteen"], "11 hands of 3 to 13 cards. Wild: 3 up to K. No jokers."),
    ],
)
def test_the_picker_starts_folded_with_a_line_about_the_rules(usual, line):
    page = render_picker(form_for(None, usual))
    assert f"<b><bdi>{usual.name}</bdi>:</b> <span>{line}</span>" in page
    assert 'house-rules" open>' not in page
    assert "<form" not in page
    assert 'type="submit"' not in page
