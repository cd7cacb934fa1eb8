"""Hypothesis strategies for rule sets."""

from hypothesis import strategies as st

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.fields import FIELDS, ChoiceRule
from scorekeeper.rules.house_rules import HouseRules

card_values = st.integers(1, 100)
# Each rule is valid by itself, but together they may not be playable.
any_rules = st.builds(
    HouseRules,
    wilds=st.lists(st.sampled_from(RANKS), min_size=1, max_size=52).map(tuple),
    values=st.tuples(*[card_values] * 13),
    wild_value=st.none() | card_values,
    joker_value=card_values,
    cards_dealt=st.integers(3, 26),
    going_out=st.just(0) | st.integers(-100, 0),
    multipliers=st.dictionaries(st.integers(1, 52), st.integers(2, 5), max_size=3).map(
        lambda by_hand: tuple(sorted(by_hand.items()))
    ),
    ends_at=st.none() | st.integers(1, 9999),
    **{
        field.name: st.sampled_from([option.value for option in field.options])
        for field in FIELDS
        if isinstance(field, ChoiceRule)
    },
)
