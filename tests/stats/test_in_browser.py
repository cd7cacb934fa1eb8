"""History and statistics in a browser."""

import re

from playwright.sync_api import expect

from scorekeeper.actions.games import set_details
from scorekeeper.demo import add_demo_group
from tests.browser.checks import assert_well_made, overflow, set_text_size
from tests.table import SIX_LONG, new_request_key, play_through, start, url

from .games import delete, play_win, player_id


def test_every_page_is_well_made_on_a_small_phone(phone):
    group = add_demo_group().group
    game = delete(group.games.earliest("pk"))
    page = phone()
    for address in (
        url("history", group) + "?show=finished",
        url("history", group) + "?show=deleted",
        url("leaderboard", group),
        url("records", group),
        url("player", group, player_id(group, "Sam")),
        url("game_details", game),
    ):
        page.goto(address)
        assert_well_made(page)


def test_the_longest_words_never_scroll_sideways_even_at_double_size(phone, group):
    game = play_through(start(group, ["W" * 40, *SIX_LONG[1:]]))
    set_details(game, new_request_key(), "W" * 100, "W" * 2000, game.played_on)
    page = phone()
    player = url("player", group, player_id(group, "W" * 40))
    for address in (
        url("history", group) + "?show=finished",
        url("leaderboard", group),
        url("records", group),
        player,
    ):
        page.goto(address)
        for size in ("100%", "200%"):
            page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
            assert overflow(page)[0] <= 0, (address, size)


def test_filters_apply_as_they_change_and_survive_going_back(phone, group):
    play_win(group, "Alex", "Sam")
    game = play_win(group, "Jo", "Sam")
    page = phone(url("history", group))
    page.get_by_text("Find a game").click()
    page.get_by_label("Player").focus()
    page.get_by_label("Player").select_option(label="Jo")
    expect(page.get_by_role("status")).to_have_text("1 game found")
    expect(page.get_by_label("Player")).to_be_focused()
    page.get_by_role("link", name="Jo won").click()
    expect(page).to_have_url(re.compile(url("game", game)))
    page.go_back()
    expect(page.locator(".games > li")).to_have_count(1)
    expect(page.get_by_label("Player")).to_have_value(str(player_id(group, "Jo")))


def test_a_deleted_game_comes_back_from_history(phone, group):
    game = delete(play_win(group, "Alex", "Sam"))
    page = phone(url("history", group))
    page.get_by_role("link", name="Deleted games").click()
    page.get_by_role("button", name="Restore").click()
    expect(page).to_have_url(re.compile(url("game", game)))
    page.goto(url("history", group))
    expect(page.get_by_role("link", name="Alex won")).to_be_visible()


def test_choosing_a_year_and_opening_a_player(phone, group):
    play_win(group, "Alex", "Sam", "2023-05-01")
    play_win(group, "Jo", "Sam", "2024-05-01")
    page = phone(url("leaderboard", group))
    page.get_by_text("By wins", exact=True).click()
    page.get_by_role("link", name="2024").click()
    expect(page.locator(".who b")).to_have_text(["Jo", "Sam"])
    page.get_by_role("link", name="Jo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Jo")
    expect(page.locator(".covers summary")).to_have_text("2024")
    page.locator(".covers summary").click()
    assert_well_made(page)
    page.get_by_role("link", name="Back to the leaderboard").click()
    expect(page.locator(".who b")).to_have_text(["Jo", "Sam"])


def test_filters_and_details_work_without_javascript(phone, group):
    play_win(group, "Alex", "Sam", "2023-05-01")
    game = play_win(group, "Jo", "Sam", "2024-05-01")
    page = phone(url("game_details", game), java_script_enabled=False)
    page.get_by_label("Title").fill("Pizza night")
    with page.expect_navigation():
        page.get_by_role("button", name="Save").click()
    page.goto(url("history", group))
    page.get_by_text("Find a game").click()
    page.get_by_label("From").fill("2024-01-01")
    page.get_by_role("button", name="Show games").click()
    expect(page.locator(".games > li")).to_contain_text(["Pizza night"])
    expect(page.locator(".games > li")).to_have_count(1)
    page.goto(url("leaderboard", group))
    page.get_by_text("By wins", exact=True).click()
    page.get_by_role("link", name="2023").click()
    expect(page.locator(".who b")).to_have_text(["Alex", "Sam"])


def test_making_a_season_and_leaving_a_game_out_of_it(phone, group):
    play_win(group, "Alex", "Sam", "2024-06-01")
    play_win(group, "W" * 40, "Sam", "2024-07-01")
    page = phone(url("group_more", group))

    def check():
        assert_well_made(page)
        set_text_size(page, 200)
        assert overflow(page)[0] <= 0, page.url
        set_text_size(page, 100)

    page.get_by_role("link", name="Seasons").click()
    page.get_by_role("link", name="Add a season").click()
    page.get_by_label("Name").fill("W" * 60)
    page.get_by_label("First day").fill("2024-06-01")
    page.get_by_label("Last day").fill("2024-08-31")
    check()
    page.get_by_role("button", name="Save season").click()
    expect(page.locator(".lead")).to_contain_text("are joint champions")
    page.locator(".covers summary").click()
    check()
    page.get_by_role("link", name="This season’s games").click()
    page.get_by_role("link", name="WWW won").click()
    page.get_by_role("link", name="More").click()
    page.get_by_role("link", name="Details").click()
    page.get_by_role("button", name="Leave out of statistics").click()
    expect(page.get_by_text("This game is left out of the statistics.")).to_be_visible()
    page.goto(url("leaderboard", group))
    page.get_by_role("link", name="Seasons").click()
    expect(page.locator(".lead")).to_contain_text("Alex is the champion")
    check()
