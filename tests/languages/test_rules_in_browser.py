"""The house rules pages and a game's plain pages, on a small phone in Spanish and German."""

from dataclasses import replace

import pytest
from django.utils import translation
from django.utils.translation import gettext
from playwright.sync_api import expect

from scorekeeper.actions import seating
from scorekeeper.actions.saved_rules import keep_rules
from scorekeeper.rules.house_rules import STANDARD
from tests.browser.checks import assert_well_made, large_text_faults, set_text_size
from tests.browser.playing import tap
from tests.table import new_request_key, play, start, url

OPEN_EVERYTHING = "document.querySelectorAll('details').forEach((details) => { details.open = true })"


@pytest.fixture
def game(group):
    rules = keep_rules(group, replace(STANDARD, going_out=-10, multipliers=((3, 2),), ends_at=500))
    game = play(start(group, ["Alexandra", "Sam", "Christopher"], rules), [0, 12, 30], [7, 0, 25])
    return seating.join(game, new_request_key(), "Kim", 40, None)


@pytest.mark.parametrize("language", ["es", "de"])
@pytest.mark.parametrize("text_size", [100, 200])
def test_each_page_fits_a_small_phone(phone, group, game, language, text_size):
    page, faults = phone(locale=language, reduced_motion="reduce"), {}
    set_text_size(page, text_size)
    for address in (
        *(url(name, group) for name in ("rule_sets", "own_rules")),
        url("rule_set", group, group.saved_rules.get().pk),
        *(url(name, game) for name in ("game_rules", "people", "plain_game")),
    ):
        page.goto(address)
        page.evaluate(OPEN_EVERYTHING)
        if found := large_text_faults(page):
            faults[address] = found
    assert not faults, "\n".join(map(str, faults.items()))


@pytest.mark.parametrize("language", ["es", "de"])
def test_a_change_of_rules_shows_its_effects_first(phone, game, language):
    page = phone(url("game_rules", game), locale=language)
    with translation.override(language):
        page.get_by_label(gettext("Points for going out")).fill("-20")
        tap(page, gettext("Play by these rules"))
        expect(page.get_by_role("columnheader", name=gettext("By the new rules"))).to_be_visible()
    assert_well_made(page)
