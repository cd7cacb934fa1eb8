import pytest

from scorekeeper.stats.records import records_broken_by
from tests.table import new_request_key, url

from .games import leave_out, played, player_id, season, won_by


def post(client, name, game):
    page = client.post(url(name, game), {"request": new_request_key()}, follow=True)
    game.refresh_from_db()
    return page


def test_every_statistics_page_reads_as_if_it_had_not_been_played(client, group):
    won_by(group, "Alex", "Sam")
    season(group)
    addresses = [url(name, group) for name in ("leaderboard", "records", "seasons")]
    addresses.append(url("player", group, player_id(group, "Sam")))

    def pages():
        texts = (client.get(address).text for address in addresses)
        return [text[text.index("<main") : text.index("</main>")] for text in texts]

    before = pages()
    game = played(group, "2024-06-01", Sam=[0, 0, 0], Alex=[50, 50, 50])
    counted = pages()
    assert all(old != new for old, new in zip(before, counted, strict=True))
    assert "This game is left out of the statistics." in post(client, "leave_out", game).text
    assert pages() == before
    post(client, "count_again", game)
    assert pages() == counted


def test_it_neither_announces_a_record_nor_stands_in_the_way_of_one(group):
    won_by(group, "Alex", "Sam")
    best = played(group, Alex=[0, 0, 0], Sam=[50, 50, 50])
    next_best = played(group, Alex=[0, 0, 5], Sam=[20, 20, 0])
    twin = played(group, Alex=[0, 0, 0], Sam=[50, 50, 50])
    leave_out(twin)
    assert records_broken_by(best)
    assert not records_broken_by(next_best)
    assert not records_broken_by(leave_out(best))
    assert [(each.entry.value, each.old_value) for each in records_broken_by(next_best)] == [(5, 10)]


def test_history_keeps_it_marks_it_and_finds_it(client, group):
    won_by(group, "Alex", "Sam")
    game = leave_out(won_by(group, "Jo", "Sam"))
    page = client.get(url("history", group))
    assert (len(page.context["page"]), page.text.count("· Not in statistics")) == (2, 1)
    assert list(client.get(url("history", group), {"show": "uncounted"}).context["page"]) == [game]


def test_it_is_logged_once_and_raises_the_revision(client, group):
    game = won_by(group, "Alex", "Sam")
    revision = game.revision
    for _ in range(2):
        post(client, "leave_out", game)
    assert game.revision == revision + 1
    assert client.get(url("log", game)).text.count("Left out of the statistics") == 1


def test_only_a_finished_game_can_be_left_out(client, game):
    assert url("leave_out", game) not in client.get(url("game_more", game)).text
    assert "This game is not over" in post(client, "leave_out", game).text
    assert not game.left_out


@pytest.mark.parametrize("change", ["leave out", "season"])
def test_phones_fetch_the_statistics_again(client, group, change):
    oldest, *_ = (won_by(group, "Alex", "Sam", f"2024-05-{day:02}") for day in range(1, 13))

    def stamp():
        copy = client.get(url("group", group), headers={"Accept": "application/json"}).json()
        return copy["pages"][url("leaderboard", group)]

    before = stamp()
    leave_out(oldest) if change == "leave out" else season(group)
    assert stamp() != before
