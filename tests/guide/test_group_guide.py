import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.groups import create_group
from scorekeeper.rules.house_rules import PRESETS
from tests.table import url

from .page_text import guide_text
from .rule_sets import ODD, set_usual_rules

GROUP_PAGES = ["group_guide", "group_wilds", "group_counter", "group_meld"]


@pytest.mark.parametrize("name", GROUP_PAGES)
def test_a_groups_guide_opens_on_its_rules_and_offers_the_rest(phone, group, name):
    set_usual_rules(group, "Lake <b>House</b>", ODD)
    page = phone(url(name, group))
    expect(page.get_by_text("Rules: Lake <b>House</b>")).to_be_visible()
    offered = page.locator(".other-rules a").evaluate_all("(all) => all.map((a) => [a.pathname, a.search])")
    names = [*PRESETS, "Lake <b>House</b>"]
    assert offered == [[url(name, group), "?" + urlencode({"rules": each})] for each in names]
    expect(page.get_by_role("link", name="Back to Play")).to_have_attribute("href", url("group", group))


def test_the_groups_menu_counts_by_its_rules(client, group):
    set_usual_rules(group, "Lake House", ODD)
    assert all(
        f'href="{url(name, group)}"' in client.get(url("group_more", group)).text for name in GROUP_PAGES
    )
    page = client.get(url("group_counter", group), {"cards": "3 joker"}).text
    assert "<strong data-total>75</strong>" in page


def test_another_groups_rules_are_not_offered(client, group):
    set_usual_rules(create_group("Next door").group, "Lake House", ODD)
    text = guide_text(client.get(url("group_wilds", group), {"rules": "Lake House"}))
    assert "No rules are called “Lake House”" in text


def test_the_hand_and_cards_are_kept_on_changing_tab_or_rules(phone, group):
    set_usual_rules(group, "Lake House", ODD)
    page = phone(url("group_counter", group) + "?rules=Kings")
    page.get_by_label("Hand", exact=True).select_option("9")
    page.get_by_label("Or type the cards").fill("jh,qh,9c")
    expect(page.locator(".sum")).to_contain_text("10 + 10 + 20 = 40")
    page.get_by_text("Play by other rules").tap()
    page.get_by_role("link", name="Benny").tap()
    expect(page.locator(".sum")).to_contain_text("11 + 12 + 15 = 38")
    for tab in ("Rules", "Melds"):
        with page.expect_navigation():
            page.get_by_role("navigation", name="Guide").get_by_role("link", name=tab).tap()
    expect(page.get_by_role("status")).to_contain_text(re.compile("A legal run.*In hand 9", re.DOTALL))
    expect(page.get_by_text("Rules: Benny")).to_be_visible()
