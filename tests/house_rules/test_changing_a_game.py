from dataclasses import replace

import pytest
from django.contrib.messages import get_messages

from scorekeeper.actions import seating
from scorekeeper.actions.group_changes import undo_group_change
from scorekeeper.actions.saved_rules import delete_rules, save_rules
from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules import PRESETS, STANDARD
from tests.posting import page_text, post, press_undo_or_redo
from tests.table import new_request_key, play, play_through, start, url

from .sets import LAKE, rules_fields, saved_set_names, usual_rules


def reloaded_game(game):
    return Game.objects.get(pk=game.pk)


def test_any_rule_changes_before_the_first_score_and_can_be_undone(client, group):
    game = start(group, rules=LAKE)
    assert post(client, url("game_rules", game), **rules_fields(preset="Five Crowns")).url == url(
        "game", game
    )
    assert (reloaded_game(game).house_rules.name, usual_rules(group).name) == ("Five Crowns", "Five Crowns")
    press_undo_or_redo(client, game, "undo")
    assert (reloaded_game(game).house_rules.name, reloaded_game(game).rules_key) == (LAKE.name, LAKE.key)
    assert usual_rules(group).name == LAKE.name
    press_undo_or_redo(client, game, "redo")
    assert reloaded_game(game).house_rules == usual_rules(group) == PRESETS["Five Crowns"]


def test_undo_leaves_the_usual_rules_that_a_later_game_began_with(client, game):
    post(client, url("game_rules", game), **rules_fields(preset="Benny"))
    start(game.group, rules=PRESETS["Benny"])
    press_undo_or_redo(client, game, "undo")
    assert (reloaded_game(game).house_rules, usual_rules(game.group)) == (STANDARD, PRESETS["Benny"])


def test_undo_makes_kings_the_usual_rules_if_the_old_ones_are_deleted(client, group):
    game = start(group, rules=LAKE)
    post(client, url("game_rules", game), **rules_fields(preset="Benny"))
    delete_rules(group.saved_rules.get())
    press_undo_or_redo(client, game, "undo")
    group.refresh_from_db()
    assert (reloaded_game(game).house_rules, group.rules_name) == (LAKE, "Kings")


def rename_set(group, old, new):
    saved = group.saved_rules.get(name=old)
    save_rules(group, replace(saved.house_rules, saved_as=new), saved)


def test_undo_and_redo_follow_sets_that_have_been_renamed_since(client, group):
    game = start(group, rules=LAKE)
    post(client, url("game_rules", game), **rules_fields(preset="Benny", name="Ours"))
    rename_set(group, LAKE.name, "Cabin")
    rename_set(group, "Ours", LAKE.name)
    for step, name in [("undo", "Cabin"), ("redo", LAKE.name)]:
        press_undo_or_redo(client, game, step)
        assert (reloaded_game(game).house_rules.name, usual_rules(group).name) == (name, name)
        assert reloaded_game(game).house_rules == usual_rules(group)


def test_undo_follows_a_set_whose_renaming_has_been_undone(client, group):
    game = start(group, rules=LAKE)
    rename_set(group, LAKE.name, "Cabin")
    post(client, url("game_rules", game), **rules_fields(preset="Benny"))
    undo_group_change(group.group_changes.get())
    press_undo_or_redo(client, game, "undo")
    assert (reloaded_game(game).house_rules.name, usual_rules(group).name) == (LAKE.name, LAKE.name)


def test_undo_takes_back_a_name_and_not_the_hand_before_it(client, game):
    post(client, url("game_rules", play(game, [0, 4, 5, 6])), **{"rules-name": "Ours"})
    for step, name in [("undo", "Kings"), ("redo", "Ours")]:
        press_undo_or_redo(client, game, step)
        assert (reloaded_game(game).house_rules.name, usual_rules(game.group).name) == (name, name)
        assert reloaded_game(game).hands_played == 1


def test_the_same_rules_can_be_given_a_name(client, game):
    post(client, url("game_rules", game), **rules_fields(name="Ours"))
    assert (reloaded_game(game).house_rules.name, saved_set_names(game.group)) == ("Ours", ["Ours"])


def test_rules_that_the_group_has_deleted_are_still_offered(client, group):
    game = start(group, rules=LAKE)
    delete_rules(group.saved_rules.get())
    form = client.get(url("game_rules", game)).context["rules_form"]
    assert form["preset"].value() == "As they are now"
    page = {field.html_name: field.value() or "" for field in form}
    post(client, url("game_rules", game), **page | {"rules-preset": "Quick"})
    assert reloaded_game(game).house_rules == PRESETS["Quick"]


def test_a_score_saved_meanwhile_keeps_its_wild(client, game):
    response = post(client, url("game_rules", play(game, [0, 4, 5, 6])), **rules_fields(direction="down"))
    assert "its wild, its deal and the kind of deck cannot change" in page_text(response)
    assert (reloaded_game(game).house_rules, saved_set_names(game.group)) == (STANDARD, [])


def test_rules_without_room_for_the_table_are_refused(client, group):
    game = start(group, list("ABCDEFG"), PRESETS["Five Crowns"])
    assert "room for 6 players" in page_text(post(client, url("game_rules", game), **rules_fields()))


def test_cutting_a_game_short_ends_it_and_can_be_undone(client, game):
    post(client, url("game_rules", play_through(game, 7)), hands="7")
    assert (reloaded_game(game).finished, reloaded_game(game).rules_key) == (True, PRESETS["Quick"].key)
    assert game.seats.filter(won=True).count() == 1
    assert usual_rules(game.group) == STANDARD
    press_undo_or_redo(client, game, "undo")
    assert (reloaded_game(game).finished, reloaded_game(game).house_rules) == (False, STANDARD)
    assert not game.seats.filter(won=True).exists()


def test_a_finished_game_can_go_on(client, group):
    game = play_through(start(group, rules=PRESETS["Quick"]))
    post(client, url("game_rules", game), hands="9")
    assert sheet_of(reloaded_game(game)).current_hand == 8
    assert play_through(reloaded_game(game)).finished


def test_someone_who_was_to_leave_sees_a_shortened_game_out(client, game):
    seating.leave(play_through(game, 4), new_request_key(), 2, after=5)
    post(client, url("game_rules", game), hands="5")
    assert not sheet_of(reloaded_game(game)).seat(2).left


@pytest.mark.parametrize(
    ("hands", "why"),
    [
        ("2", "at least 3 hands"),
        ("", "1 to 52"),
        ("53", "1 to 52"),
        ("few", "whole number"),
        ("3", "Kim joins"),
    ],
)
def test_an_impossible_number_of_hands_is_refused(client, game, hands, why):
    seating.join(play_through(game, 3), new_request_key(), "Kim")
    response = post(client, url("game_rules", game), hands=hands)
    assert (response.status_code, why in page_text(response), reloaded_game(game).house_rules) == (
        422,
        True,
        STANDARD,
    )


def test_a_growing_deal_stops_where_the_cards_run_out(client, group):
    game = play(start(group, list("ABCDEFG"), PRESETS["Three Thirteen"]), [0, *[5] * 6])
    assert "at most 22 cards each" in page_text(post(client, url("game_rules", game), hands="21"))


@pytest.mark.parametrize(
    ("played", "hands", "doubled"), [(3, 9, [9]), (3, 15, [15]), (9, 9, []), (13, 15, [13])]
)
def test_a_doubled_last_hand_moves_with_the_length_unless_it_has_been_scored(
    client, group, played, hands, doubled
):
    game = play_through(start(group, rules=replace(STANDARD, multipliers=((13, 2),))), played)
    post(client, url("game_rules", game), hands=hands)
    assert [hand for hand, _ in reloaded_game(game).house_rules.multipliers] == doubled


def change_length(client, game, hands, **rules):
    """Send a length and some rules, agree to any new totals, and return the messages that follow."""
    fields = {f"rules-{name}": text for name, text in rules.items()}
    seen = reloaded_game(game).revision
    response = post(client, url("game_rules", game), hands=hands, answer="recount", seen=seen, **fields)
    return [str(message) for message in get_messages(response.wsgi_request)]


def test_a_last_hand_that_is_doubled_while_cutting_a_game_is_shown_first_and_counts(client, game):
    play(game, [0, 4, 5, 6], [10, 0, 5, 6])
    asked = post(client, url("game_rules", game), hands=2, **{"rules-extra": "last"})
    assert "Alex 10 20" in page_text(asked)
    assert change_length(client, game, 2, extra="last") == []
    assert (reloaded_game(game).finished, reloaded_game(game).house_rules.multipliers) == (True, ((2, 2),))
    assert usual_rules(game.group) == replace(STANDARD, multipliers=((13, 2),))


@pytest.mark.parametrize(
    ("played", "rules", "multipliers"),
    [
        (3, {"multipliers": "14x3"}, ((14, 3),)),
        (3, {"multipliers": "13x2"}, ((13, 2),)),
        (13, {"extra": "last"}, ((15, 2),)),
    ],
)
def test_one_save_lengthens_a_game_and_chooses_its_multipliers(client, game, played, rules, multipliers):
    assert change_length(client, play_through(game, played), 15, **rules) == []
    changed = reloaded_game(game).house_rules
    assert (changed.hands, changed.multipliers, usual_rules(game.group).hands) == (15, multipliers, 13)


def test_a_multiplier_for_a_hand_that_is_cut_off_is_refused(client, game):
    response = post(
        client, url("game_rules", play_through(game, 3)), hands=9, **{"rules-multipliers": "12x2"}
    )
    assert "There is no hand 12: the last is hand 9." in page_text(response)
    assert reloaded_game(game).house_rules == STANDARD


@pytest.mark.parametrize(
    ("multipliers", "played", "hands", "said"),
    [
        (((13, 2),), 3, 9, []),
        (((13, 2),), 9, 9, ["The game now has 9 hands. No hand counts extra."]),
        (((13, 2),), 13, 15, ["The game now has 15 hands. Hand 13 counts double."]),
        (((5, 3), (12, 2)), 3, 9, ["The game now has 9 hands. Hand 5 counts 3 times."]),
    ],
)
def test_the_table_is_told_when_a_length_overrules_the_multipliers_on_the_form(
    client, group, multipliers, played, hands, said
):
    game = play_through(start(group, rules=replace(STANDARD, multipliers=multipliers)), played)
    assert change_length(client, game, hands) == said
