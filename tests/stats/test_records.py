"""The records, and announcing a broken one."""

from dataclasses import replace
from datetime import date

from scorekeeper.actions.games import set_details
from scorekeeper.stats.records import RECORD_TYPES, RecordType, record_rankings, records_broken_by
from scorekeeper.stats.scope import rule_sets
from tests.table import correct_hand, new_request_key, url

from .games import THREE_HANDS, TWO_HANDS, delete, play_game, play_win, play_with_joiner_and_leaver


def record_holders(group, rules=THREE_HANDS):
    found = record_rankings(group.pk, rules).items()
    return {kind.title: (marks[0].value, marks[0].names, marks[0].game_id) for kind, marks in found if marks}


def broken_records(game):
    game.refresh_from_db()
    return {
        record.entry.record_type.title: (record.old_value, record.entry.value)
        for record in records_broken_by(game)
    }


def test_each_record_names_its_holder_and_links_to_its_game(client, group):
    rout = play_game(group, Alex=[0, 0, 0], Sam=[9, 70, 9])
    thriller = play_game(group, Jo=[45, 0, 0], Sam=[0, 20, 27])
    assert record_holders(group) == {
        "Lowest game": (0, ["Alex"], rout.pk),
        "Worst hand": (70, ["Sam"], rout.pk),
        "Biggest comeback": (45, ["Jo"], thriller.pk),
        "Closest finish": (2, ["Jo"], thriller.pk),
        "Most hands won": (3, ["Alex"], rout.pk),
    }
    page = client.get(url("records", group)).text
    assert all(f'href="{url("game", game)}"' in page for game in (rout, thriller))
    assert "2s wild" in page


def test_a_shared_win_is_the_closest_finish_and_both_hold_the_lowest_game(client, group):
    play_win(group, "Alex", "Sam", "2024-01-01")
    tie = play_game(group, Alex=[0, 4, 4], Sam=[4, 0, 4], Jo=[6, 6, 0])
    assert record_holders(group)["Closest finish"] == (0, ["Alex", "Sam"], tie.pk)
    assert record_holders(group)["Lowest game"] == (8, ["Alex", "Sam"], tie.pk)
    assert "<b>Tie</b>" in client.get(url("records", group)).text


def test_the_earlier_day_keeps_an_equalled_record_even_if_entered_later(group):
    later = play_win(group, "Alex", "Sam", "2024-06-01")
    earlier = play_win(group, "Jo", "Sam", "2024-01-01")
    assert record_holders(group)["Lowest game"] == (10, ["Jo"], earlier.pk)
    assert broken_records(later) == broken_records(earlier) == {}


def test_unfinished_and_deleted_games_set_no_record(group):
    kept = play_win(group, "Alex", "Sam")
    unfinished = play_game(group, Jo=[0, 0], Lee=[99, 99])
    deleted = delete(play_game(group, Jo=[0, 0, 0], Lee=[99, 99, 99]))
    assert {game for *_, game in record_holders(group).values()} == {kept.pk}
    assert broken_records(unfinished) == broken_records(deleted) == {}


def test_joiners_and_leavers_take_no_record(group):
    game = play_with_joiner_and_leaver(group)
    assert record_holders(group) == {
        "Lowest game": (100, ["Alex"], game.pk),
        "Worst hand": (60, ["Alex"], game.pk),
        "Most hands won": (1, ["Alex"], game.pk),
    }


def test_a_joiners_or_leavers_figures_break_no_record(group):
    play_game(group, "2024-01-01", Alex=[0, 70, 25], Sam=[70, 0, 30])
    assert broken_records(play_with_joiner_and_leaver(group)) == {}


def test_each_set_of_rules_has_its_own_records(client, group):
    play_win(group, "Alex", "Sam")
    play_win(group, "Alex", "Sam")
    short = play_game(group, rules=TWO_HANDS, Jo=[0, 2], Lee=[99, 0])
    assert record_holders(group)["Lowest game"][0] == 10
    assert broken_records(short) == {}
    assert url("game", short) not in client.get(url("records", group)).text
    assert url("game", short) in client.get(url("records", group), {"rules": TWO_HANDS.key}).text


def test_custom_rules_that_read_alike_get_different_names(group):
    for king in (12, 13):
        rules = replace(THREE_HANDS, values=(*THREE_HANDS.values[:-1], king))
        play_game(group, rules=rules, Jo=[0, 0, 2], Lee=[9, 9, 0])
    group.saved_rules.all().delete()
    group.games.update(rules_name="")
    names = [each.name for each in rule_sets(group.pk)]
    assert names == ["Kings, 3 hands, own values", "Kings, 3 hands, own values (2)"]


def test_two_records_can_read_one_column(group, monkeypatch):
    highest = RecordType("Highest game", "New record: highest game.", "total", False, lambda value: "points")
    monkeypatch.setattr("scorekeeper.stats.records.RECORD_TYPES", (*RECORD_TYPES, highest))
    play_game(group, Jo=[0, 0, 5], Lee=[9, 9, 0])
    second = play_game(group, Jo=[0, 0, 4], Lee=[9, 10, 0])
    broken = broken_records(second)
    assert (broken["Lowest game"], broken["Highest game"]) == ((5, 4), (18, 19))
    assert record_holders(group)["Highest game"] == (19, ["Lee"], second.pk)


def test_the_first_game_breaks_nothing_and_a_better_one_does(client, group):
    first = play_win(group, "Alex", "Sam")
    assert broken_records(first) == {}
    second = play_game(group, Jo=[0, 0, 1], Lee=[5, 44, 0])
    assert broken_records(second) == {"Lowest game": (10, 1), "Worst hand": (20, 44)}
    words = client.get(url("game", second)).text
    assert "lowest game. Jo, 1 point. The old record was 10." in words
    assert "worst hand. Lee, 44 points with 2s wild. The old record was 20." in words


def test_the_summary_tells_scorers_of_a_record_but_not_watchers(client, group):
    play_win(group, "Alex", "Sam")
    game = play_game(group, Jo=[0, 0, 5], Lee=[20, 20, 0])
    assert "New record: lowest game" in client.get(url("game", game)).text
    assert "New record" not in client.get(url("game", game, watching=True)).text


def test_a_summary_stops_claiming_a_record_that_has_fallen_again(group):
    play_win(group, "Alex", "Sam")
    second = play_game(group, Jo=[0, 0, 5], Lee=[20, 20, 0])
    third = play_game(group, Jo=[0, 0, 2], Lee=[20, 20, 0])
    assert (broken_records(second), broken_records(third)) == ({}, {"Lowest game": (5, 2)})
    delete(third)
    assert broken_records(second) == {"Lowest game": (10, 5)}


def test_corrected_scores_and_dates_move_records_at_once(group):
    first, second = play_win(group, "Alex", "Sam"), play_win(group, "Jo", "Sam")
    correct_hand(second, 3, [7, 0])
    assert record_holders(group)["Lowest game"] == (7, ["Jo"], second.pk)
    assert broken_records(second) == {"Lowest game": (10, 7)}
    set_details(first, new_request_key(), "", "", date(2024, 5, 2))
    assert broken_records(second) == {}
