"""A game in each language, on a small phone."""

import json
from dataclasses import replace
from datetime import date

import pytest
from django.conf import settings
from django.utils import translation
from playwright.sync_api import expect

from scorekeeper.models import Game
from scorekeeper.queries import owner_key
from scorekeeper.rules import STANDARD
from scorekeeper.rules.rule_changes import with_hands
from tests.browser.checks import assert_well_made, large_text_faults, overflow, set_text_size
from tests.browser.playing import (
    button,
    expect_all_sent,
    expect_cached,
    expect_live,
    expect_taps_to_count,
    go_offline,
    tap,
    wait_until,
)
from tests.routes import page_addresses
from tests.table import FOUR, SIX_LONG, play, play_through, start, totals, url

OTHER_LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
RIGHT_OF_THE_TEXT = """(selector) => {
  const range = document.createRange();
  range.selectNodeContents(document.querySelector(selector));
  return range.getBoundingClientRect().right;
}"""
FORGET_THE_FIRST_HAND = """Object.keys(localStorage)
  .filter((name) => name.startsWith("kings.waiting.") && JSON.parse(localStorage[name]).hand === 1)
  .forEach((name) => localStorage.removeItem(name))"""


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
def test_eight_players_fit_a_small_phone(phone, group, language):
    names = ["Alex", "Sam", "Jo", "Priya", "Lee", "Ana", "Max", "Eva"]
    game = play_through(start(group, names, replace(STANDARD, decks=2)), 3)
    page = phone(url("game", game), locale=language)
    assert overflow(page) == (0, 0)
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
    expect(button(page, "Deutsch")).to_have_attribute("aria-current", "true")
    wait_until(page, "caches.keys().then((names) => names.length === 1 && names[0].endsWith('-de'))")
    wait_until(page, "localStorage['kings.language']?.includes('de')")
    server.stop()
    page.goto(url("game", game))
    expect(page.locator("#headline")).to_have_text("Asse sind wild")
    score_a_hand(page, "de")
    expect(page.get_by_text("Runde 2 von 13")).to_be_visible()
    expect(page.locator("#waiting")).to_contain_text("1 Runde nicht gespeichert")
    page.goto(url("history", game.group))
    expect(page.get_by_role("heading", name="Verlauf")).to_be_visible()
    server.start()


def test_a_language_can_be_chosen_without_scripts(phone, db):
    page = phone("/", locale="de", java_script_enabled=False)
    tap(page, "Español")
    expect(button(page, "Empezar una partida")).to_be_visible()
    tap(page, "English")
    expect(button(page, "Start a game")).to_be_visible()


def test_a_file_of_waiting_scores_is_in_english(phone, game):
    Game.objects.update(title="Table 1, round 2", table_number=1, round_number=2)
    page = phone(url("game", game), locale="es")
    expect(page.locator(".progress")).to_contain_text("Mesa 1, ronda 2")
    go_offline(page)
    for _ in range(2):
        score_a_hand(page, "es")
    # Without the first hand, the second has no place on the sheet and goes in the note.
    page.evaluate(FORGET_THE_FIRST_HAND)
    page.get_by_text("Hay 2 manos sin guardar").click()
    with page.expect_download() as download:
        tap(page, "Guardar como archivo")
    [saved] = json.loads(download.value.path().read_text("utf-8"))["games"]
    assert (saved["title"], saved["note"]) == ("Table 1, round 2", "Hand 2: Alex out, Sam 14, Jo 26, Lee 37")


@pytest.mark.parametrize(
    ("language", "headline", "place", "day"),
    [
        ("es", "Ana e Inés comparten la victoria", "3.º", "14 de marzo de 2026"),
        ("de", "Ana und Inés teilen sich den Sieg", "3.", "14. März 2026"),
        ("en", "Ana and Inés share the win", "3rd", "14 March 2026"),
    ],
)
def test_an_ending_has_the_languages_lists_ordinals_and_dates(phone, group, language, headline, place, day):
    game = play(start(group, ["Ana", "Inés", "Jo"], with_hands(STANDARD, 2)), [0, 5, 9], [5, 0, 9])
    Game.objects.update(played_on=date(2026, 3, 14))
    page = phone(url("game", game), locale=language, timezone_id="Pacific/Honolulu")
    expect(page.locator("#headline")).to_have_text(headline)
    expect(page.locator(".rank").last).to_have_text(place)
    expect(page.locator(".progress")).to_contain_text(day)
    assert page.evaluate(RIGHT_OF_THE_TEXT, ".progress") <= page.locator("#undo").bounding_box()["x"]
    assert_fits(page)


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_the_apps_screens_hold_text_at_double_size(phone, group, language):
    game = play_through(start(group, SIX_LONG), 3)
    finished = play(start(group, ["Jo", "Sam", "Christopher"], with_hands(STANDARD, 1)), [0, 5, 9])
    addresses = [
        *(
            "/",
            url("group", group),
            url("new_game", group),
            url("game", finished),
            url("player_card", game, 1),
        ),
        *(url(name, game) for name in ("sheet", "game_more", "me", "game_counter", "game")),
    ]
    page, faults = phone(locale=language, reduced_motion="reduce"), {}
    set_text_size(page, 200)
    for address in addresses:
        page.goto(address)
        expect_live(page)
        faults[address] = large_text_faults(page)
    for key in ("Score Hand", "Nobody went out", "Bonus or penalty"):
        tap(page, say(language, key))
        expect_taps_to_count(page)
        faults[key] = large_text_faults(page)
    assert {place: found for place, found in faults.items() if found} == {}
