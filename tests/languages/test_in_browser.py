"""A game in each language, on a small phone."""

import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect

from scorekeeper.models import Game
from scorekeeper.queries import owner_key
from tests.browser.checks import assert_well_made, large_text_faults, overflow
from tests.browser.playing import (
    button,
    expect_all_sent,
    expect_cached,
    expect_live,
    expect_taps_to_count,
    tap,
    wait_until,
)
from tests.routes import page_addresses
from tests.table import FOUR, play_through, totals, url

OTHER_LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]


def say(language, message, **values):
    with translation.override(language):
        translated = translation.gettext(message)
    assert language == "en" or translated != message
    return translated % values


def assert_fits(page):
    expect_taps_to_count(page)
    assert large_text_faults(page) == []


def score_a_hand(page, language, before_saving=lambda page: None):
    """Alex goes out, and the others are left with 14, 26 and 37."""
    onward = say(language, "Next")
    tap(page, say(language, "%(name)s went out", name="Alex"), *"14", onward, *"26", onward, *"37")
    before_saving(page)
    tap(page, say(language, "Save hand"))
    expect(page.locator("#pad")).to_be_hidden()


@pytest.mark.parametrize("language", ["en", *OTHER_LANGUAGES])
def test_a_whole_game_fits_a_small_phone(phone, language):
    page = phone("/", locale=language)
    assert_fits(page)
    tap(page, say(language, "Start a game"))
    expect(page.get_by_label(say(language, "Player name"))).to_be_focused()
    page.wait_for_load_state()
    for name in FOUR:
        page.keyboard.type(name + "\n")
    assert_fits(page)
    tap(page, say(language, "Start game"))
    score_a_hand(page, language, before_saving=assert_fits)
    for _ in range(12):
        expect(button(page, say(language, "Score Hand"))).to_be_visible()
        assert overflow(page) == (0, 0)
        score_a_hand(page, language)
    expect(button(page, say(language, "Rematch"))).to_be_visible()
    expect_all_sent(page)
    assert totals(Game.objects.get()) == dict(zip(FOUR, (0, 182, 338, 481), strict=True))
    assert_fits(page)
    assert_well_made(page)


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_no_page_scrolls_sideways(phone, client, game, language):
    page, too_wide = phone(locale=language), []
    for name, address in page_addresses(client, play_through(game, 6)).items():
        page.goto(address)
        expect_live(page)
        too_wide += [name] if overflow(page)[0] > 0 else []
    assert too_wide == []


def test_phones_at_one_table_may_differ(phone, game):
    spanish, german = (phone(url("game", game), locale=language) for language in ("es", "de"))
    score_a_hand(spanish, "es")
    expect(spanish.get_by_text("Mano 2 de 13")).to_be_visible()
    expect(german.get_by_text("Runde 2 von 13")).to_be_visible()
    tap(german, "Rückgängig")
    expect(german.locator(".toast")).to_contain_text("Runde 1")
    expect(spanish.get_by_text("Mano 1 de 13")).to_be_visible()


def test_a_language_chosen_on_home_lasts_with_no_connection(phone, server, game):
    page = phone(url("game", game), base_url=server.secure_url)
    expect_cached(page, owner_key(game.group))
    page.goto("/")
    tap(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    wait_until(page, "caches.keys().then((names) => names.length === 1 && names[0].endsWith('-de'))")
    server.stop()
    page.goto(url("game", game))
    score_a_hand(page, "de")
    expect(page.get_by_text("Runde 2 von 13")).to_be_visible()
    server.start()
