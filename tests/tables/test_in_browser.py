"""Reunions: several tables, guests' links, and a display across the room."""

import re

from playwright.sync_api import expect

from scorekeeper.actions.games import set_stopped
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.actions.rounds import draw_next_round, start_tables
from scorekeeper.actions.starting import rematch
from scorekeeper.models import Role
from scorekeeper.nights import running_games
from scorekeeper.queries import group_key, owner_key, sheet_of
from scorekeeper.rules import STANDARD
from tests.browser.checks import assert_well_made, overflow
from tests.browser.playing import (
    button,
    count_taps,
    expect_all_sent,
    expect_cached,
    expect_hand,
    expect_live,
    score,
    tap,
)
from tests.table import new_request_key, play_through, start, url

TELEVISION = {"width": 1920, "height": 1080}
TWELVE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lou"]
TWO_DOZEN = [*TWELVE, *(f"Cousin {name}" for name in TWELVE)]


def names_at(game):
    return [seat.name for seat in sheet_of(game).seats]


def add_roster(group, names):
    """Add these players to the group, and return its page's address."""
    for name in names:
        get_or_add_player(group, name)
    return url("group", group)


def assert_legible(television):
    """Assert that all is on the screen, with names 3% of its height or more: 2 cm on a 55-inch TV."""
    assert max(overflow(television)) <= 0
    # Found and measured in one step, because the display redraws itself.
    size = television.evaluate('parseFloat(getComputedStyle(document.querySelector(".table bdi")).fontSize)')
    assert size >= 0.03 * TELEVISION["height"]


def test_twelve_people_play_two_rounds_at_three_tables(phone, group):
    host = phone(add_roster(group, TWELVE))
    host.get_by_role("link", name="New game").click()
    tap(host, *TWELVE, "Split into tables")
    seats = host.locator("[name=swap]")
    expect(seats).to_have_count(12)
    plan = seats.all_inner_texts()
    tap(host, plan[0], plan[11])
    plan[0], plan[11] = plan[11], plan[0]
    assert_well_made(host)
    tap(host, "Start games")
    expect(host.get_by_role("img", name="QR code")).to_have_count(3)
    assert_well_made(host)
    games = list(running_games(group).order_by("pk"))
    assert [name for game in games for name in names_at(game)] == plan

    display = host.get_by_role("link", name="Display all tables").get_attribute("href")
    television = phone(display, viewport=TELEVISION)
    phones = [phone(url("game", game, role=Role.PLAYER)) for game in games]  # as the QR codes lead
    rounds = []
    for round_number in (1, 2):
        games = list(running_games(group).order_by("pk"))
        rounds.append([set(names_at(game)) for game in games])
        for number, (page, game) in enumerate(zip(phones, games, strict=True), start=1):
            expect(page.locator(".progress")).to_have_text(f"Hand 1 of 13 · {game.title}")
            score(page, names_at(game)[0], 30 + number, 5, 6)
            for screen in (television.locator(".table"), host.locator(".playing")):
                expect(screen.filter(has_text=game.title)).to_contain_text(str(30 + number))
        assert_legible(television)
        for page, game in zip(phones, games, strict=True):
            play_through(game, 12)
            expect_hand(page, 13)
            expect(host.locator("#next-round")).to_have_count(0)
            score(page, names_at(game)[1], 7, 8, 9)
            expect(page.locator("#actions .primary")).to_have_text("All tables")
        expect(television.get_by_text("Game over")).to_have_count(3)
        expect(host.get_by_text(f"Round {round_number} is over")).to_be_visible()
        if round_number == 1:
            assert_well_made(host)
            tap(host, "Next round: mix players")
            expect(television.get_by_text("Hand 1 of 13")).to_have_count(3)

    assert max(len(first & second) for first in rounds[0] for second in rounds[1]) == 2
    rows = television.locator(".night tbody tr")
    shown = {
        row.locator("bdi").inner_text(): int(row.locator("td").nth(1).inner_text()) for row in rows.all()
    }
    assert shown == {player.name: player.seats.filter(won=True).count() for player in group.players.all()}
    assert_well_made(television)
    assert not any(group_key(group, role) in television.content() for role in (Role.OWNER, Role.PLAYER))
    for page in phones:
        assert group_key(group, Role.OWNER) not in str([page.content(), page.context.storage_state()])


def test_two_dozen_start_at_five_tables_in_28_taps(phone, group):
    host = phone(add_roster(group, TWO_DOZEN))
    taps = count_taps(host)
    host.get_by_role("link", name="New game").click()
    tap(host, *TWO_DOZEN, "Split into tables", "Start games")
    expect(host.locator(".playing")).to_have_count(5)
    assert 24 < taps() <= 24 + 4
    television = phone(url("group", group, role=Role.WATCHER), viewport=TELEVISION)
    expect(television.locator(".night tbody tr")).to_have_count(24)
    assert_legible(television)


def test_back_from_the_tables_shows_new_game_with_the_same_people(phone, group):
    host = phone(add_roster(group, TWELVE))
    host.get_by_role("link", name="New game").click()
    tap(host, *TWELVE, "Split into tables", "4 tables")
    expect(host.get_by_role("heading", name="4 tables")).to_be_visible()
    tap(host, "Start games")
    expect(host.locator(".playing")).to_have_count(4)
    for _ in ("Tables", "New game"):
        host.go_back()
        expect(host.locator("#seats li")).to_have_count(12)
        expect(host.get_by_text("are already in a running game")).to_be_visible()


def test_a_double_tap_on_split_does_not_start_the_games(phone, group):
    host = phone(add_roster(group, TWELVE))
    host.get_by_role("link", name="New game").click()
    tap(host, *TWELVE)
    split = button(host, "Split into tables").bounding_box()
    spot = (split["x"] + split["width"] / 2, split["y"] + split["height"] / 2)
    host.add_init_script("performance.now = () => -1e9")  # so that it is still the moment of the first tap
    with host.expect_navigation():
        host.touchscreen.tap(*spot)
    start = button(host, "Start games").bounding_box()
    assert start["y"] < spot[1] < start["y"] + start["height"]
    assert host.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button')", spot) is None


def test_a_table_that_has_finished_is_led_to_the_others_and_can_still_rematch(phone, group):
    start_tables(group, new_request_key(), [TWELVE[:2], TWELVE[2:4]], STANDARD)
    game = play_through(group.games.earliest("pk"))
    page = phone(url("game", game, role=Role.PLAYER))
    assert_well_made(page)
    page.get_by_role("link", name="All tables").click()
    expect(page.locator(".playing")).to_contain_text("Table 2")
    page.go_back()
    expect_live(page)
    tap(page, "Rematch")
    expect_hand(page, 1)


def test_a_display_follows_a_rematch(phone, game):
    from_menu = phone(url("share", game), viewport=TELEVISION)
    from_menu.get_by_role("link", name="Table display").click()
    bookmarked = phone(url("display", game, role=Role.WATCHER), viewport=TELEVISION)
    game = play_through(game)
    for page in (from_menu, bookmarked):
        expect(page.get_by_text("Game over")).to_be_visible()
    rematch(game, new_request_key())
    for page in (from_menu, bookmarked):
        expect_hand(page, 1)
    assert owner_key(game.group) not in from_menu.content() + from_menu.evaluate(
        "location + document.referrer"
    )


def test_a_phone_with_both_links_plays_offline_by_either_but_cannot_split(phone, server, group):
    page = phone(add_roster(group, TWELVE), base_url=server.secure_url)
    expect_cached(page, owner_key(group))
    page.goto(url("group", group, role=Role.PLAYER))
    expect_cached(page, group_key(group, Role.PLAYER))
    server.stop()
    for role, names in ((Role.OWNER, TWELVE[:2]), (Role.PLAYER, TWELVE[2:4])):
        page.goto(url("new_game", group, role=role))
        expect_live(page)
        tap(page, *names, "Start game")
        expect_hand(page, 1)
        expect_live(page)
        score(page, names[0], 17)
        expect_hand(page, 2)
    page.goto(url("new_game", group, role=Role.PLAYER))
    tap(page, "Clear the table", *TWELVE[:7], "Split into tables")
    expect(page.get_by_text("Splitting into tables needs the server")).to_be_visible()
    server.start()
    page.goto(url("group", group, role=Role.PLAYER))
    expect(page.locator(".playing")).to_have_count(2)
    expect_all_sent(page)
    assert [game.hands_played for game in group.games.all()] == [1, 1]


def test_the_owner_whose_answer_is_lost_still_gets_the_new_link(phone, group):
    old = owner_key(group)
    page = phone(url("group_share", group), service_workers="block")
    assert_well_made(page)
    page.get_by_role("link", name="The owner’s link").click()
    page.wait_for_url("**/share/?for=owning")
    page.get_by_text("Replace this link").click()
    assert_well_made(page)
    cookies = page.context.cookies()
    button(page, "Replace the owner’s link").click()
    expect(page.get_by_text("The old link no longer works")).to_be_visible()
    page.context.add_cookies(cookies)  # as they were before the answer
    page.goto(f"/g/{old}/share/?for=owning")
    assert owner_key(group) != old
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(owner_key(group)))


def test_each_phone_follows_its_player_into_the_next_round(phone, group):
    start_tables(group, new_request_key(), [TWELVE[:4], TWELVE[4:8]], STANDARD)
    first, second = group.games.order_by("pk")
    phones = {}
    for name, game in (("Bo", first), ("Cy", first), ("Di", first), ("Ed", second)):
        phones[name] = phone(url("me", game, role=Role.PLAYER))
        tap(phones[name], f"I am {name}")
    play_through(first)
    set_stopped(play_through(second, 2), new_request_key(), True)
    draw_next_round(group, 1, by_result=False)
    tables = {name: game for game in running_games(group) for name in names_at(game)}
    assert len({tables[name] for name in ("Bo", "Cy", "Di")}) == 2
    for name, page in phones.items():
        page.wait_for_url(url("game", tables[name], role=Role.PLAYER))
        expect(page.get_by_text(f"Scoring only for {name}")).to_be_visible()


def test_tables_started_one_by_one_are_named_by_their_players(phone, group):
    for names in (TWELVE[:2], TWELVE[2:4]):
        start(group, names)
    expect(phone(url("group", group)).locator(".playing")).to_contain_text(["Ann and Bo", "Cy and Di"])
