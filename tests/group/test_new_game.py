"""Starting a game on the page for browsers without scripts."""

from datetime import UTC, date, datetime

import pytest

from scorekeeper.models import Game
from scorekeeper.queries import sheet_of
from scorekeeper.rules.house_rules import PRESETS
from tests.commands import start_command
from tests.posting import page_text, post, send
from tests.table import FOUR, new_request_key, play_through, start, url


def press_start(client, group, players=FOUR, **fields):
    return post(client, url("plain_group", group), player=players, start="", **fields)


def seat_names(game):
    return [seat.name for seat in sheet_of(game).seats]


def test_seats_are_as_typed_and_the_first_deals(client, group):
    page = page_text(client.get(press_start(client, group).url))
    assert seat_names(Game.objects.get()) == FOUR
    assert "Aces are wild Hand 1 of 13 Alex deals 7 each and takes an extra card" in page


def test_a_drawn_dealer_varies(group):
    assert {sheet_of(start(group, ["A", "B"], dealer=None)).dealer(1).name for _ in range(30)} == {"A", "B"}


def test_a_name_still_in_the_field_counts(client, group):
    press_start(client, group, ["Alex"], name="Sam")
    assert seat_names(Game.objects.get()) == ["Alex", "Sam"]


def test_start_twice_is_one_game(client, group):
    key = new_request_key()
    assert press_start(client, group, request=key).url == press_start(client, group, request=key).url
    assert Game.objects.count() == 1


def test_spellings_of_a_name_are_one_player(client, group):
    press_start(client, group, ["Sam", "Émile"])
    press_start(client, group, ["sam ", "émile"])
    assert sorted(group.players.values_list("name", flat=True)) == ["Sam", "Émile"]


@pytest.mark.parametrize(
    ("players", "why"),
    [
        (["Alex"], "at least 2"),
        (list("ABCDEFG"), "6 players at most"),
        (["Sam", "SAM"], "only one seat"),
        (["A", "x" * 41], "up to 40"),
    ],
)
def test_a_bad_table_is_refused_and_kept(client, group, players, why):
    response = press_start(client, group, players)
    assert why in page_text(response)
    assert response.context["names"] == players
    assert (Game.objects.count(), group.players.count()) == (0, 0)


@pytest.mark.parametrize(
    ("pressed", "names"),
    [
        ({"add": "", "name": " Jo "}, ["Alex", "Sam", "Jo"]),
        ({"add": "", "name": "sam"}, ["Alex", "Sam"]),
        ({"remove": "Alex"}, ["Sam"]),
    ],
)
def test_the_buttons_work_without_a_script(client, group, pressed, names):
    assert (
        post(client, url("plain_group", group), player=["Alex", "Sam"], **pressed).context["names"] == names
    )
    assert not Game.objects.exists()


def test_the_date_is_the_day_at_the_table(client, group, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2026, 8, 15, 4, 30, tzinfo=UTC))
    send(client, group, start_command(FOUR, zone="America/Los_Angeles"))
    send(client, group, start_command(FOUR, zone="../not/a/zone"))
    press_start(client, group)
    assert list(Game.objects.values_list("played_on", flat=True)) == [date(2026, 8, 14)] * 3
    assert "14 Aug 2026" in page_text(client.get(url("history", group)))


def test_the_group_remembers_its_rules_and_old_games_keep_theirs(client, group, game):
    start(group, rules=PRESETS["Benny"])
    press_start(client, group)
    assert [one.house_rules.name for one in Game.objects.order_by("pk")] == ["Kings", "Benny", "Benny"]


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_played_to_its_summary(client, group, preset):
    rules = PRESETS[preset]
    game = play_through(start(group, rules=rules), rules.hands - 1)
    assert f"Hand {rules.hands} of {rules.hands}" in page_text(client.get(url("plain_game", game)))
    fields = {f"shown-{seat}": "" for seat in range(1, 5)} | {f"score-{seat}": "K 9" for seat in range(2, 5)}
    page = page_text(client.get(post(client, url("hand", game, rules.hands), out=1, **fields).url))
    exported = client.get(url("game_export", game)).json()["games"][0]
    assert [hand["wild"] for hand in exported["hands"]] == list(rules.wilds)
    king_and_nine = {"Kings": 29, "Countdown": 19, "Quick": 19, "Crazy Rummy": 34, "Benny": 22}
    king_and_nine |= {"Five Crowns": 29, "Three Thirteen": 19}
    assert exported["hands"][-1]["scores"]["Sam"] == king_and_nine[preset]
    assert f"{exported['winners'][0]} wins Game over" in page
