"""One family has one group, and its owner keeps it through a lost phone."""

import re
from urllib.parse import unquote

from django.test import Client
from playwright.sync_api import expect

from scorekeeper.actions.groups import create_group
from scorekeeper.actions.roster import get_or_add_player
from scorekeeper.models import Group, Role
from scorekeeper.queries import group_key
from tests.browser.checks import assert_well_made
from tests.browser.playing import (
    score,
    tap,
)
from tests.posting import (
    post,
    press,
)
from tests.table import play_through, start, url


def test_at_home_a_new_phone_is_led_to_the_groups_code(phone, game):
    page = phone("/")
    tap(page, "Start a game")
    expect(page.get_by_text("This Kings already has a group")).to_be_visible()
    assert_well_made(page)
    assert not any(group_key(game.group, role) in page.content() for role in Role)
    page.get_by_label("Code").fill(group_key(game.group, Role.PLAYER))
    tap(page, "Join")
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    assert Group.objects.count() == 1


def test_a_separate_group_gets_a_default_name_of_its_own(db, settings):
    settings.KINGS_HOSTED = False
    create_group("", is_home=True)
    for _ in range(2):
        press(Client(), "/join/", "Start a separate group")
    groups = Group.objects.order_by("pk")
    assert [(group.name, group.unnamed) for group in groups] == [
        (name, True) for name in ("Our table", "Our table 2", "Our table 3")
    ]


def test_on_a_hosted_server_a_newcomer_starts_at_once_and_learns_nothing_of_others(client, db, settings):
    settings.KINGS_HOSTED = True
    create_group("")
    for _ in range(2):
        assert post(client, "/new/").url.endswith("/games/new/")
    assert list(Group.objects.order_by("pk").values_list("name", flat=True)) == [
        "Our table",
        "Our table",
        "Our table 2",
    ]


def test_the_owner_is_asked_once_to_keep_the_link(phone, game):
    owner, guest = (
        phone(url("game", play_through(game, 12), role=role)) for role in (Role.OWNER, Role.PLAYER)
    )
    asked = "Send yourself the owner’s link"
    expect(owner.get_by_text(asked)).to_have_count(0)
    score(owner, "Alex", 4, 5, 6)
    expect(owner.get_by_text(asked)).to_be_visible()
    assert_well_made(owner)
    expect(guest.locator(".podium")).to_be_visible()
    expect(guest.get_by_text(asked)).to_have_count(0)
    owner.goto(url("game", play_through(start(game.group))))
    expect(owner.locator(".podium")).to_be_visible()
    expect(owner.get_by_text(asked)).to_have_count(0)


def test_the_owners_page_has_a_code_that_makes_another_phone_the_owner(phone, server, game):
    page = phone(url("group", play_through(game).group))
    page.get_by_role("link", name="Get the link").click()
    sent = page.get_by_role("link", name="Send it to myself").get_attribute("href")
    assert unquote(sent).endswith(server.url + url("group", game.group))
    page.go_back()
    page.get_by_role("link", name="Move to a new phone").click()
    assert_well_made(page)
    new = phone(page.get_by_label("Link", exact=True).input_value())
    expect(new.get_by_role("link", name="Move to a new phone")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="New game")).to_be_visible()
    expect(page.get_by_role("link", name="Get the link")).to_have_count(0)


def test_the_first_watch_link_on_offer_follows_rematches(client, game):
    page = client.get(url("share", game)).text
    query = re.search(r'href="(\?for=\w+)"[^>]*>For watching', page)[1]
    assert url("group", game.group, role=Role.WATCHER) in client.get(url("share", game) + query).text


def test_new_game_warns_of_a_name_that_differs_only_by_accents(phone, group):
    get_or_add_player(group, "Zoë")
    page = phone(url("new_game", group))
    page.get_by_label("Player name").fill("zoe")
    tap(page, "Add")
    expect(page.get_by_text("Zoë is already in this group")).to_be_visible()
    tap(page, "Add")
    expect(page.locator("#seats b")).to_have_text(["zoe"])
