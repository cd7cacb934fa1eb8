"""Which rules a rematch is played by."""

from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest

from scorekeeper.actions.games import set_hands
from scorekeeper.actions.saved_rules import delete_rules, save_rules
from scorekeeper.actions.starting import receive_game, rematch
from scorekeeper.models import Game
from scorekeeper.rules import PRESETS, STANDARD
from scorekeeper.rules.new_games import PhoneGame, PhonePlayer
from scorekeeper.rules.shortcuts import wild_orders
from tests.posting import post
from tests.table import FOUR, new_request_key, play_through, start, url

from .sets import LAKE

EDITED = replace(LAKE, joker_value=50)


def rules_and_name(game):
    return game.house_rules, game.house_rules.name


@pytest.mark.parametrize("rules", [STANDARD, PRESETS["Five Crowns"], LAKE])
def test_a_game_cut_short_has_a_full_rematch_under_its_name(group, rules):
    game = set_hands(play_through(start(group, rules=rules), 7), new_request_key(), 7)
    assert rules_and_name(rematch(game, new_request_key())) == (rules, rules.name)


@pytest.mark.parametrize(
    "rules",
    [
        STANDARD,
        LAKE,
        replace(STANDARD, wilds=wild_orders(STANDARD)["up and down"]),
        replace(STANDARD, multipliers=((8, 3), (13, 2))),
    ],
)
def test_new_values_in_a_game_cut_short_do_not_shorten_the_next(client, group, rules):
    game = set_hands(play_through(start(group, rules=rules), 3), new_request_key(), 5)
    short = game.house_rules
    post(client, url("game_rules", game), answer="keep", seen=game.revision, **{"rules-going_out": "-10"})
    game.refresh_from_db()
    group.refresh_from_db()
    assert game.house_rules == replace(short, going_out=-10)
    again = rematch(play_through(game), new_request_key())
    assert again.house_rules == group.house_rules == replace(rules, going_out=-10)


def test_a_last_hand_doubled_in_a_game_cut_short_is_the_last_of_its_rematch(client, game):
    game = set_hands(play_through(game, 3), new_request_key(), 5)
    post(client, url("game_rules", game), **{"rules-extra": "last"})
    game.refresh_from_db()
    again = rematch(play_through(game), new_request_key())
    assert (game.house_rules.multipliers, again.house_rules.multipliers) == (((5, 2),), ((13, 2),))


def test_a_rematch_counts_by_the_set_as_it_has_been_edited(group):
    game = play_through(start(group, rules=LAKE))
    save_rules(group, EDITED, group.saved_rules.get())
    assert rules_and_name(rematch(game, new_request_key())) == (EDITED, LAKE.name)


def test_a_set_that_is_deleted_is_still_played_again(group):
    game = play_through(start(group, rules=LAKE))
    delete_rules(group.saved_rules.get())
    assert rules_and_name(rematch(game, new_request_key())) == (LAKE, LAKE.name)


def test_a_set_that_no_longer_seats_the_table_lends_neither_its_rules_nor_its_name(group):
    big = replace(LAKE, decks=2)
    game = play_through(start(group, list("ABCDEFG"), big))
    save_rules(group, LAKE, group.saved_rules.get())
    assert rules_and_name(rematch(game, new_request_key())) == (big, "Kings with changes")


def test_benny_with_the_melds_of_kings_is_followed_by_todays_benny(group):
    game = play_through(start(group, rules=PRESETS["Benny"]))
    stored = replace(PRESETS["Benny"], free_wilds=False, ace_high=False).to_dict()
    Game.objects.update(rules=stored)
    again = rematch(game, new_request_key())
    assert (again.house_rules, again.rules_key) == (PRESETS["Benny"], game.rules_key)


@pytest.mark.parametrize(
    ("scored", "expected"), [(False, (EDITED, LAKE.name)), (True, (LAKE, "Kings with changes"))]
)
def test_a_phone_that_missed_the_edit_never_counts_old_values_under_the_name(group, scored, expected):
    game = play_through(start(group, rules=LAKE))
    save_rules(group, EDITED, group.saved_rules.get())
    players = list(map(PhonePlayer, FOUR))
    sent = PhoneGame(uuid4(), players, 0, LAKE, timedelta(), rematch_of=game.uid, scored=scored)
    assert rules_and_name(receive_game(group, sent)) == expected
