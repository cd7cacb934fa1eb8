"""The leaderboard's figures and filters."""

import pytest

from scorekeeper.actions.editing_players import edit_player
from scorekeeper.actions.groups import create_group
from scorekeeper.actions.hands import undo
from scorekeeper.actions.removing_players import merge_players
from scorekeeper.queries import undo_and_redo
from tests.table import correct_hand, new_request_key, play, url

from .games import TWO_HANDS, delete, play_game, play_win, play_with_joiner_and_leaver


@pytest.fixture
def board(client, group):
    def read(**query):
        rows = client.get(url("leaderboard", group), query).context["rows"]
        return [(place, row.name, row.games, row.wins, row.average, row.outs) for place, row in rows]

    return read


def test_games_wins_win_rate_average_and_hands_out(client, group, board):
    play_win(group, "Alex", "Sam")
    play_win(group, "Alex", "Sam")
    play_win(group, "Sam", "Alex")
    assert board() == [(1, "Alex", 3, 2, 20, 5), (2, "Sam", 3, 1, 30, 4)]
    assert "<dd>67%</dd>" in client.get(url("leaderboard", group)).text


def test_a_shared_win_counts_for_both_and_equals_share_a_place(group, board):
    play_game(group, Alex=[0, 40, 40], Sam=[40, 0, 40], Jo=[60, 60, 0])
    assert board() == [(1, "Alex", 1, 1, 80, 1), (1, "Sam", 1, 1, 80, 1), (3, "Jo", 1, 0, 120, 1)]


def test_one_year_runs_from_its_first_day_to_its_last(client, group, board):
    for day in ("2023-12-31", "2025-01-01"):
        play_win(group, "Jo", "Sam", day)
    for day in ("2024-01-01", "2024-12-31"):
        play_win(group, "Alex", "Sam", day)
    assert board(year=2024) == [(1, "Alex", 2, 2, 10, 4), (2, "Sam", 2, 0, 40, 2)]
    choices = client.get(url("leaderboard", group)).context["form"].fields["year"].choices
    assert [label for _, label in choices] == ["All time", "2025", "2024", "2023"]


def test_unfinished_deleted_and_other_groups_games_do_not_count(group, board):
    play_game(group, Alex=[0, 0], Sam=[9, 9])
    play_win(create_group("Next door").group, "Alex", "Sam")
    deleted = delete(play_win(group, "Alex", "Sam"))
    assert board() == []
    delete(deleted, False)
    assert board() == [(1, "Alex", 1, 1, 10, 2), (2, "Sam", 1, 0, 40, 1)]


def test_averages_never_mix_rules(client, group, board):
    play_win(group, "Alex", "Sam")
    play_win(group, "Alex", "Sam")
    play_game(group, rules=TWO_HANDS, Alex=[0, 99], Jo=[3, 0])
    assert board() == [(1, "Alex", 3, 2, 10, 5), (2, "Jo", 1, 1, None, 1), (3, "Sam", 2, 0, 40, 2)]
    assert "under the “Kings, 3 hands” rules" in client.get(url("leaderboard", group)).text
    assert board(rules=TWO_HANDS.key) == [(1, "Jo", 1, 1, 3, 1), (2, "Alex", 1, 0, 99, 1)]


def test_a_year_is_averaged_under_its_own_usual_rules(group, board):
    play_win(group, "Alex", "Sam", "2023-05-01")
    play_win(group, "Alex", "Sam", "2023-05-02")
    play_game(group, rules=TWO_HANDS, Alex=[0, 99], Jo=[3, 0])
    assert [average for *_, average, _ in board(year=2024)] == [3, 99]


def test_a_joiner_can_win_and_a_leaver_cannot_and_neither_gets_an_average(group, board):
    play_with_joiner_and_leaver(group)
    assert board(order="average") == [
        (1, "Alex", 1, 0, 100, 1),
        (2, "Sam", 1, 0, 120, 0),
        (None, "Lee", 1, 0, None, 1),
        (None, "Max", 1, 1, None, 1),
    ]


@pytest.mark.parametrize(
    ("order", "first"),
    [("wins", "Alex"), ("rate", "Jo"), ("average", "Jo"), ("outs", "Sam"), ("games", "Sam")],
)
def test_players_can_be_ranked_by_each_figure(group, board, order, first):
    for winner, loser in [("Alex", "Sam"), ("Alex", "Sam"), ("Sam", "Alex"), ("Jo", "Sam"), ("Lee", "Sam")]:
        play_win(group, winner, loser)
    assert board(order=order)[0][1] == first


def test_correcting_or_undoing_the_last_hand_shows_at_once_and_counts_the_game_once(group, board):
    game = play_game(group, Alex=[0, 0], Sam=[20, 20])
    correct_hand(play(game, [10, 0]), 3, [50, 0])
    assert board() == [(1, "Sam", 1, 1, 40, 1), (2, "Alex", 1, 0, 50, 2)]
    for _ in range(2):
        undo(game, new_request_key(), undo_and_redo(game)[0].id)
    assert board() == []


def test_merges_and_new_names_show_at_once_and_hidden_players_stay(group, board):
    play_win(group, "Alex", "Sam")
    play_win(group, "Alec", "Sam")
    merge_players(group.players.get(name="Alec"), group.players.get(name="Alex"))
    edit_player(group.players.get(name="Sam"), "Samuel", "", hidden=True)
    assert board() == [(1, "Alex", 2, 2, 10, 4), (2, "Samuel", 2, 0, 40, 2)]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"year": "1999"}, "No game was finished in that year"),
        ({"year": "9" * 5000}, "No game was finished in that year"),
        ({"order": "\0"}, "cannot be ranked by that"),
        ({"rules": "\0"}, "No game has been finished under those rules"),
    ],
)
def test_an_unknown_choice_is_named_and_everything_is_shown(client, group, board, query, message):
    play_win(group, "Alex", "Sam")
    assert message in client.get(url("leaderboard", group), query).text
    assert board(**query) == board()
    links = client.get(url("leaderboard", group), query).context["form"].options()["Rank by"]
    assert links[-1].query == "order=rating"


def test_a_year_without_games_under_the_chosen_rules_says_so(client, group):
    play_win(group, "Alex", "Sam", "2023-05-01")
    play_game(group, rules=TWO_HANDS, Alex=[0, 99], Jo=[3, 0])
    assert (
        "No games match" in client.get(url("leaderboard", group), {"year": 2023, "rules": TWO_HANDS.key}).text
    )
