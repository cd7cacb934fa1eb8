"""The cousins and a group's own rules in history and statistics."""

from dataclasses import replace

from scorekeeper.actions import seating
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.rules import PRESETS
from scorekeeper.stats.leaderboard import player_tallies
from scorekeeper.stats.records import record_rankings
from scorekeeper.stats.scope import Scope, rule_sets
from tests.table import FOUR, new_request_key, play, play_through, start, url

from .games import THREE_HANDS, play_game, play_win

CROWNS = PRESETS["Five Crowns"]


def rule_set_names(group):
    return sorted(each.name for each in rule_sets(group.pk))


def test_the_cousins_and_saved_sets_go_by_their_names(client, group):
    for rules in (CROWNS, PRESETS["Three Thirteen"], replace(THREE_HANDS, saved_as="Lake House rules")):
        play_through(start(group, rules=rules))
    assert rule_set_names(group) == ["Five Crowns", "Lake House rules", "Three Thirteen"]
    for page in ("history", "leaderboard", "records"):
        assert all(name in client.get(url(page, group)).text for name in rule_set_names(group))


def test_three_thirteen_pools_every_size_of_table(group):
    for players in (FOUR[:2], FOUR):
        play_through(start(group, players, PRESETS["Three Thirteen"]))
    assert rule_set_names(group) == ["Three Thirteen"]


def test_a_game_from_before_sets_had_names_pools_with_new_ones(group):
    play_game(group, rules=replace(THREE_HANDS, saved_as="Ours"), Alex=[0, 0, 30], Sam=[20, 20, 0])
    old = play_win(group, "Alex", "Sam")
    group.games.filter(pk=old.pk).update(preset="", rules_name="")
    assert rule_set_names(group) == ["Ours"]
    assert player_tallies(Scope(group.pk), THREE_HANDS.key)[0].average == 20


def test_a_changed_set_starts_new_records_under_its_name(group):
    ours = replace(THREE_HANDS, saved_as="Ours")
    play_through(start(group, rules=ours))
    save_rules(group, replace(ours, joker_value=50), group.saved_rules.get())
    play_through(start(group, rules=group.saved_rules.get().house_rules))
    assert rule_set_names(group) == ["Kings, 3 hands", "Ours"]


def test_everyone_who_scores_0_has_gone_out(group):
    play_game(group, rules=CROWNS, Al=[0] * 11, Bo=[0] * 11, Cy=[0, *[5] * 10])
    assert [(row.outs, row.wins) for row in player_tallies(Scope(group.pk), CROWNS.key)] == [
        (11, 1),
        (11, 1),
        (1, 0),
    ]
    records = {kind.title: entries for kind, entries in record_rankings(group.pk, CROWNS).items()}
    most_outs = records["Most hands won"][0]
    assert (most_outs.value, most_outs.names) == (11, ["Al", "Bo"])


def test_a_player_who_missed_hands_counts_as_a_late_joiner_does(client, group):
    game = play_game(group, Alex=[60], Sam=[50], Lee=[0])
    play(seating.leave(game, new_request_key(), 3), [0, 30])
    game = play(seating.come_back(game, new_request_key(), 3, points=1), [9, 40, 0])
    lee = next(row for row in player_tallies(Scope(group.pk), THREE_HANDS.key) if row.name == "Lee")
    assert (lee.games, lee.wins, lee.outs, lee.average) == (1, 1, 2, None)
    assert not any(
        "Lee" in mark.names for marks in record_rankings(group.pk, THREE_HANDS).values() for mark in marks
    )
    assert "(missed 1 hand)" in client.get(url("history", group)).text
