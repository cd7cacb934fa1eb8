"""Seasons: their form, standings and champions."""

import json
from datetime import date, timedelta

import pytest

from scorekeeper.actions.groups import create_group
from scorekeeper.actions.seasons import save_season
from scorekeeper.rules.dates import SeasonSpan
from scorekeeper.views.stats.seasons import SEASONS_PER_PAGE
from tests.importing.samples import store
from tests.table import url

from .games import TWO_HANDS, add_season, play_game, play_win, player_id

SUMMER = {"name": "Summer", "first_day": "2024-06-01", "last_day": "2024-08-31"}


def standings(client, group, **query):
    rows = client.get(url("leaderboard", group), query).context["rows"]
    return [(place, row.name, row.games) for place, row in rows]


def test_adding_a_season_opens_its_standings_which_include_both_ends(client, group):
    for day in ("2024-05-31", "2024-09-01"):
        play_win(group, "Jo", "Sam", day)
    for day in ("2024-06-01", "2024-08-31"):
        play_win(group, "Alex", "Sam", day)
    page = client.post(url("new_season", group), SUMMER, follow=True)
    assert [(place, row.name, row.games) for place, row in page.context["rows"]] == [
        (1, "Alex", 2),
        (2, "Sam", 2),
    ]
    assert "Alex is the champion" in page.text
    assert "1 Jun to 31 Aug 2024" in page.text
    sam = client.get(url("player", group, player_id(group, "Sam")), {"season": group.seasons.get().pk})
    assert sam.context["tally"].games == 2


@pytest.mark.parametrize(
    ("days_left", "words"), [(0, "Alex leads"), (-1, "Alex is the champion")], ids=["last day", "over"]
)
def test_the_champion_is_named_after_the_last_day(client, group, days_left, words):
    play_win(group, "Alex", "Sam")
    saved = add_season(group, "League", "2024-01-01", str(group.today() + timedelta(days=days_left)))
    assert words in client.get(url("leaderboard", group), {"season": saved.pk}).text
    assert words in client.get(url("seasons", group)).text


def test_the_champion_goes_by_rating_whatever_the_table_is_ranked_by(client, group):
    for _ in range(2):
        play_win(group, "Alex", "Sam")
    for winner, loser in [("Jo", "Lee")] * 3 + [("Lee", "Jo")] * 3:
        play_win(group, winner, loser)
    page = client.get(url("leaderboard", group), {"season": add_season(group).pk, "order": "wins"})
    assert page.context["rows"][0][1].name == "Jo"
    assert "Alex is the champion" in page.text


def test_one_set_of_rules_narrows_the_standings_and_names_no_champion(client, group):
    play_win(group, "Alex", "Sam")
    play_game(group, rules=TWO_HANDS, Jo=[0, 7], Kim=[9, 0])
    query = {"season": add_season(group).pk, "rules": TWO_HANDS.key}
    assert standings(client, group, **query) == [(1, "Jo", 1), (2, "Kim", 1)]
    assert "champion" not in client.get(url("leaderboard", group), query).text


def test_the_list_and_the_standings_agree_however_seasons_overlap(client, group):
    for winner, day in [("Alex", "03-01"), ("Jo", "03-02"), ("Jo", "03-03"), ("Lee", "03-04")]:
        play_win(group, winner, "Sam", f"2024-{day}")
    spans = {
        "One day": ("2024-03-01", "2024-03-01", ["Alex"]),
        "Level": ("2024-03-01", "2024-03-02", ["Alex", "Jo"]),
        "Later": ("2024-03-03", "2024-03-04", ["Jo", "Lee"]),
        "For ever": ("1900-01-01", "9999-12-31", ["Jo"]),
        "Empty": ("2024-03-05", "2024-03-09", []),
    }
    for name, (first, last, _) in spans.items():
        add_season(group, name, first, last)
    page = client.get(url("seasons", group))
    assert {lead.season.name: lead.names for lead in page.context["leads"]} == {
        name: names for name, (*_, names) in spans.items()
    }
    assert "Alex and Jo are joint champions" in page.text
    for lead in page.context["leads"]:
        assert client.get(url("leaderboard", group), {"season": lead.season.pk}).context["lead"] == lead


def test_seasons_stand_beside_all_time_and_the_years_and_one_is_chosen(client, group):
    play_win(group, "Alex", "Sam")
    saved = add_season(group, "Spring")
    for query, chosen in [({}, "All time"), ({"year": 2024}, "2024"), ({"season": saved.pk}, "Spring")]:
        options = client.get(url("leaderboard", group), query).context["form"].options()["When"]
        assert [(option.text, option.query) for option in options] == [
            ("All time", ""),
            ("Spring", f"season={saved.pk}"),
            ("2024", "year=2024"),
        ]
        assert [option.text for option in options if option.chosen] == [chosen]


def test_seasons_are_not_mentioned_until_there_is_one(client, group):
    play_win(group, "Alex", "Sam")
    for name, *rest in [("group",), ("history",), ("leaderboard",), ("records",)]:
        assert url("seasons", group) not in client.get(url(name, group, *rest)).text
    assert "<dt>Rating" not in client.get(url("leaderboard", group)).text
    add_season(group)
    assert url("seasons", group) in client.get(url("records", group)).text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"name": " \u200b"}, "Give the season a name."),
        ({"name": "x" * 61}, "up to 60 characters; this one has 61"),
        ({"name": "SPRING"}, "already has a season called Spring"),
        ({"last_day": "2024-05-31"}, "This is before the first day."),
        ({"last_day": ""}, "Choose a date."),
        ({"first_day": "0024-06-01"}, "dates start in 1900"),
        ({"first_day": "1/6/24"}, "Write the date like"),
    ],
)
def test_bad_input_is_named_and_kept(client, group, typed, message):
    add_season(group, "Spring")
    page = client.post(url("new_season", group), SUMMER | typed)
    assert page.status_code == 422
    assert message in page.text
    assert all(f'value="{text}"' in page.text for text in (SUMMER | typed).values() if text)
    assert group.seasons.count() == 1


def test_a_season_is_added_once_and_can_be_changed_and_deleted(client, group):
    play_win(group, "Alex", "Sam")
    for _ in range(2):
        assert client.post(url("new_season", group), SUMMER).status_code == 302
    address = url("edit_season", group, pk := group.seasons.get().pk)
    client.post(address, SUMMER | {"name": "summer", "first_day": "2024-05-01"})
    assert group.seasons.get().span == ("summer", date(2024, 5, 1), date(2024, 8, 31))
    for _ in range(2):
        client.post(url("delete_season", group, pk))
    assert (group.seasons.count(), group.games.count()) == (0, 1)
    assert "That season has been deleted." in client.get(url("leaderboard", group), {"season": pk}).text
    client.post(address, SUMMER)  # from a form that was still open
    assert group.seasons.get().name == "Summer"


def test_another_group_s_season_is_out_of_reach(client, group):
    theirs = add_season(create_group("Next door").group, "Theirs")
    client.post(url("delete_season", group, theirs.pk))
    client.post(url("edit_season", group, theirs.pk), SUMMER)
    theirs.refresh_from_db()
    assert theirs.name == "Theirs"
    assert "Theirs" not in client.get(url("leaderboard", group), {"season": theirs.pk}).text


def test_the_list_has_pages_with_the_latest_first(client, group):
    for year in range(2000, 2001 + SEASONS_PER_PAGE):
        save_season(group, SeasonSpan(str(year), date(year, 1, 1), date(year, 6, 1)))
    leads = client.get(url("seasons", group), {"page": 2}).context["leads"]
    assert [lead.season.name for lead in leads] == ["2000"]


def test_a_game_with_only_totals_counts_but_has_no_hands_to_average(client, group):
    totals = {"Alex": 90, "Sam": 120}
    past = {"date": "2024-06-01", "players": list(totals), "totals": totals, "winners": ["Alex"], "hands": []}
    store(group, json.dumps({"format": 1, "games": [past]}))
    assert standings(client, group, season=add_season(group).pk) == [(1, "Alex", 1), (2, "Sam", 1)]
    page = client.get(url("player", group, player_id(group, "Alex")))
    assert (page.context["best"].total, page.context["wilds"]) == (90, None)
