import pytest
from django.urls import reverse
from playwright.sync_api import expect

from scorekeeper.actions.groups import create_group
from scorekeeper.queries import owner_key
from tests.table import url

from .page_text import guide_text

GAME_PAGES = ["game_guide", "game_wilds", "game_counter", "game_meld"]


@pytest.mark.parametrize("name", ["guide", "practice", "wilds", "counter", "meld"])
def test_public_pages_need_no_game_and_no_database(client, name):
    assert client.get(reverse(name)).status_code == 200


@pytest.mark.parametrize("name", GAME_PAGES)
def test_watchers_may_read_a_games_rules(client, game, name):
    page = client.get(url(name, game, watching=True)).text
    assert "Hand 1" in page
    assert f'href="{url("game", game, watching=True)}"' in page
    assert owner_key(game.group) not in page


@pytest.mark.parametrize("name", GAME_PAGES)
def test_another_groups_game_is_not_found(client, game, name):
    stranger = create_group("Next door")
    assert client.get(reverse(name, args=[stranger.key, game.pk])).status_code == 404


def test_chosen_rules_and_hand_follow_the_reader_from_page_to_page(client):
    page = client.get("/rules/", {"rules": "Crazy Rummy", "decks": 2, "hand": 4}).text
    for path in ("practice", "counter", "meld"):
        assert f'href="/rules/{path}/?rules=Crazy+Rummy&amp;decks=2&amp;hand=4"' in page


def test_the_wilds_keep_their_address_and_have_no_tab(phone):
    page = phone("/rules/wilds/?rules=Benny")
    expect(page.locator(".wild-list li")).to_have_count(14)
    tabs = page.get_by_role("navigation", name="Guide").get_by_role("link")
    expect(tabs).to_have_text(["Rules", "Counter", "Melds"])
    page.get_by_role("link", name="Hand 4").tap()
    expect(page.get_by_role("heading", name="Count a hand")).to_be_visible()
    expect(tabs).to_have_text(["Rules", "Counter", "Melds"])


def test_a_games_links_leave_the_hand_to_the_game(client, game):
    assert f'href="{url("game_meld", game)}"' in client.get(url("game_guide", game)).text


def test_the_address_cannot_change_a_games_rules(client, game):
    assert "This game: Kings " in guide_text(client.get(url("game_counter", game), {"rules": "Benny"}))


@pytest.mark.parametrize("name", ["guide", "practice", "wilds", "counter", "meld"])
@pytest.mark.parametrize("junk", ["<b>", "\0", "9" * 5000, "-1", "²"], ids=lambda junk: ascii(junk[:4]))
def test_nonsense_in_the_address_is_named(client, name, junk):
    fields = ("rules", "hand", "decks", "cards", "add", "remove", "suit", "step", "card", "tap")
    text = guide_text(client.get(reverse(name), dict.fromkeys(fields, junk)))
    assert f"No rules are called “{junk[:20]}”" in text
    assert f"no hand “{junk[:20]}”, so this is hand 1" in text
