"""Playing with the server away: after one visit on a secure origin, and in an open page on plain HTTP."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.saved_rules import save_rules
from scorekeeper.importing.choices import ImportChoices
from scorekeeper.importing.plan import plan_import
from scorekeeper.importing.reader import open_upload, read_upload
from scorekeeper.queries import owner_key, sheet_of
from scorekeeper.rules import STANDARD
from scorekeeper.rules.rule_changes import with_hands
from tests.browser.checks import assert_well_made
from tests.browser.playing import (
    button,
    choose_rules,
    count_taps,
    expect_all_sent,
    expect_cached,
    expect_hand,
    expect_total,
    go_offline,
    save,
    score,
    tap,
)
from tests.table import play, play_through, start, totals, url

SHORT = replace(with_hands(STANDARD, 2), saved_as="Cabin rules")


def click_link(page, name):
    page.get_by_role("link", name=name).first.click()


def open_tab(page, name):
    page.locator(".tabs").get_by_role("link", name=name).click()


@pytest.fixture
def visit(phone, server, group):
    """A function that opens a page on a new phone, and waits until the group is cached."""

    def once(secure, path=None):
        page = phone(path or url("group", group), base_url=server.secure_url if secure else server.url)
        expect_cached(page, owner_key(group))
        return page

    save_rules(group, SHORT)
    return once


def start_short_game(page, roster=("Alex", "Sam"), typed=()):
    """Start a game of two hands from the group's page, with players from the roster and typed names."""
    click_link(page, "New game")
    expect(page.get_by_role("heading", name="New game")).to_be_visible()
    tap(page, "Clear the table", *roster)
    for name in typed:
        page.get_by_label("Player name").fill(name)
        page.keyboard.press("Enter")
    choose_rules(page, "Cabin rules")
    tap(page, "Start game")
    expect_hand(page, 1, of=2)


def test_after_one_visit_games_are_played_with_no_server_and_sent_later(visit, server, game):
    first = visit(secure=True)
    play(game, [0, 14, 26, 37])
    expect(first.get_by_text("Hand 2 of 13")).to_be_visible()
    page = first.context.new_page()
    first.close()
    server.stop()
    saturday = datetime.now(UTC) - timedelta(days=3)
    page.clock.set_system_time(saturday)

    page.goto(url("group", game.group))
    expect(page.locator(".playing")).to_contain_text("Lee 37")
    start_short_game(page, typed=["kim"])
    taps = count_taps(page)
    score(page, "Alex", 9, 30)
    assert taps() == 3
    page.reload()
    score(page, "Sam", 40, 5)
    tap(page, "Undo")
    expect_hand(page, 2, of=2)
    tap(page, "Score Hand", "4", "Save hand")
    open_tab(page, "Sheet")
    click_link(page, "Sam, hand 1: 9")
    tap(page, "8")
    save(page)
    open_tab(page, "Scores")
    expect(page.get_by_role("heading", name="Alex wins")).to_be_visible()
    expect(page.locator("#standings li")).to_contain_text(["Alex 1st 4", "Sam 2nd 8", "kim 3rd 35"])
    expect(page.get_by_role("row", name="Alex 1 4")).to_be_visible()
    before = taps()
    tap(page, "Rematch")
    expect(page.get_by_text("kim deals")).to_be_visible()
    assert taps() - before == 1
    score(page, "kim", 7, 6)

    click_link(page, "Back to Play")
    expect(page.get_by_text("2 games and 3 hands are waiting to be saved")).to_be_visible()
    expect(page.locator(".playing")).to_contain_text(["Hand 2 of 2", "Hand 2 of 13", "Alex won"])
    assert_well_made(page)
    get_or_add_player(game.group, "Kim")
    page.clock.set_system_time(datetime.now(UTC))
    server.start()
    expect_all_sent(page)
    _, played, rematch = game.group.games.order_by("pk")
    assert [totals(played), totals(rematch)] == [
        {"Alex": 4, "Sam": 8, "Kim": 35},
        {"Alex": 7, "Sam": 6, "Kim": 0},
    ]
    assert (played.played_on, rematch.rematch_of, played.house_rules.name) == (
        saturday.date(),
        played,
        "Cabin rules",
    )
    assert page.goto(f"{url('group', game.group)}games/{rematch.uid}/sheet/")
    expect(page).to_have_url(server.secure_url + url("sheet", rematch))


@pytest.mark.parametrize("secure", [True, False])
def test_every_link_opens_a_kept_page_or_says_that_it_needs_the_server(visit, server, game, secure):
    play_through(start(game.group))
    page = visit(secure, url("game", play_through(game, 3)))
    server.stop()
    expect(page.get_by_text("No connection")).to_be_visible()
    open_tab(page, "Rules")
    expect(page.get_by_role("heading", name="How to play" if secure else "Count a hand")).to_be_visible()
    page.go_back()
    open_tab(page, "More")
    for name in ("Share", "Players", "Export"):
        click_link(page, name)
        expect(page.get_by_text("That needs the server")).to_be_visible()
    open_tab(page, "Scores")
    score(page, "Jo", 4, 5, 6)
    click_link(page, "Back to Play")
    expect(page.get_by_text("Hand 5 of 13")).to_be_visible()
    click_link(page, "Count a hand")
    page.get_by_label("Or type the cards").fill("Q, 4, joker")
    expect(page.locator("[data-total]")).to_have_text("34")
    click_link(page, "Back to Play")
    for name, figure in (("History", "Lee won"), ("Stats", "Leaderboard")):
        open_tab(page, name)
        expect(
            page.get_by_text("This is how it stood" if secure else "That needs the server")
        ).to_be_visible()
        expect(page.get_by_text(figure).first if secure else page.get_by_text("Hand 5 of 13")).to_be_visible()
    open_tab(page, "Play")
    expect(page.get_by_text("Hand 5 of 13")).to_be_visible()


def test_moving_between_the_apps_screens_never_leaves_the_document(visit, game):
    page = visit(False, url("game", play_through(game, 12)))
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
    for tab in ("Sheet", "More", "Scores"):
        open_tab(page, tab)
    score(page, "Alex", 4, 5, 6)
    expect(button(page, "Share picture")).to_be_visible()
    for link in ("Back to Play", "Count a hand", "Back to Play", "New game"):
        click_link(page, link)
    tap(page, "Start game")
    expect_hand(page, 1)
    assert loads == []


def test_on_plain_http_an_open_page_goes_on_to_a_rematch_and_a_new_game(visit, server, game):
    page = visit(False, url("game", play_through(game, 12)))
    server.stop()
    score(page, "Alex", 4, 5, 6)
    tap(page, "Rematch")
    score(page, "Sam", 7, 8, 9)
    click_link(page, "Back to Play")
    click_link(page, "New game")
    tap(page, "Alex", "Sam")
    choose_rules(page, "Five Crowns")
    tap(page, "Start game", "Jo went out", "Lee went out")
    save(page)
    expect(page.get_by_text("Lee deals 4 cards each")).to_be_visible()
    page.get_by_text("waiting to be saved").click()
    expect(page.get_by_text("Keep this page open")).to_be_visible()
    server.start()
    expect_all_sent(page)
    games = game.group.games.order_by("pk")
    assert [(each.hands_played, each.house_rules.name) for each in games] == [
        (13, "Kings"),
        (1, "Kings"),
        (1, "Five Crowns"),
    ]
    expect(page).to_have_url(server.url + url("game", games.last()))


@pytest.mark.parametrize(
    ("choice", "games"), [("Same game: join them", [[4, 9]]), ("Two games: keep both", [[4, 0], [4, 9]])]
)
def test_two_phones_that_each_start_a_rematch_choose(visit, group, choice, games):
    game = play_through(start(group, ["Alex", "Sam"], SHORT))
    one, other = (visit(False, url("game", game)) for _ in range(2))
    for page in (one, other):
        page.context.set_offline(True)
        tap(page, "Rematch")
        score(page, "Sam", 4)
    score(other, "Alex", 9)
    one.context.set_offline(False)
    expect_all_sent(one)
    other.context.set_offline(False)
    expect(other.get_by_text("Another phone started a rematch too. It has 1 hand scored.")).to_be_visible()
    assert_well_made(other)
    tap(other, choice)
    expect_all_sent(other)
    assert [list(totals(each).values()) for each in game.rematches.order_by("pk")] == games
    expect_total(other, "Sam", 9)


def test_waiting_games_saved_as_a_file_double_nothing(visit, server, game):
    page = visit(False)
    server.stop()
    start_short_game(page)
    score(page, "Alex", 10)
    open_tab(page, "Sheet")
    click_link(page, "Sam, hand 1: 10")
    tap(page, "1", "5")
    save(page)
    page.get_by_text("waiting to be saved").click()
    with page.expect_download() as download:
        tap(page, "Save as a file")
    exported = download.value.path().read_bytes()
    assert json.loads(exported)["games"][0]["totals"] == {"Alex": 0, "Sam": 15}
    list(plan_import(game.group, read_upload(open_upload(exported), ImportChoices())).carry_out())
    open_tab(page, "Scores")
    score(page, "Sam", 7)
    server.start()
    expect_all_sent(page)
    (arrived,) = game.group.games.exclude(pk=game.pk)
    assert (totals(arrived), sheet_of(arrived).finished) == ({"Alex": 7, "Sam": 15}, True)


def test_chrome_on_an_iphone_is_not_called_safari(phone, game):
    agent = (
        "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) CriOS/120.0.6099 Mobile/15E148 Safari/604.1"
    )
    page = phone(url("game", game), user_agent=agent)
    go_offline(page)
    score(page, "Alex", 4, 5, 6)
    expect(page.locator("#waiting")).to_contain_text("Only this browser has them")
    expect(page.locator("#waiting")).not_to_contain_text("Safari")


def test_safari_is_told_what_it_may_clear_and_persistence_is_asked_for(phone, server, game):
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile/15E148 Safari/604.1"
    page = phone(base_url=server.secure_url, user_agent=agent)
    page.add_init_script(
        "StorageManager.prototype.persist = async () => { window.asked = true; return false; }"
    )
    page.goto(url("game", game))
    expect_cached(page, owner_key(game.group))
    server.stop()
    score(page, "Alex", 4, 5, 6)
    page.get_by_text("waiting to be saved").click()
    expect(page.get_by_text("a home-screen app does not share its storage")).to_contain_text("seven days")
    assert page.evaluate("asked")
    expect(button(page, "Save as a file")).to_be_visible()


def test_on_plain_http_a_link_stays_in_the_game_when_the_wifi_has_died_silently(visit, game):
    page = visit(False, url("game", game))
    open_tab(page, "More")
    page.route("**/*", lambda route: route.abort())
    click_link(page, "Share")
    expect(page.get_by_text("That needs the server")).to_be_visible()
    open_tab(page, "Scores")
    expect_hand(page, 1)
