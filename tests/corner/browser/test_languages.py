"""Kings Corner on the smallest phone, in Spanish and German."""

import re

import pytest
from django.utils import translation
from django.utils.translation import gettext, pgettext
from playwright.sync_api import expect

from tests.browser.checks import assert_well_made, large_text_faults
from tests.corner.browser.fit import (
    HIDDEN_OR_SMALL,
    ROOM_BESIDE_LABEL,
    assert_opponents_keep_clear,
    assert_result_needs_no_scrolling,
    crowded_seats_match,
    four_player_loss,
)
from tests.corner.browser.table_page import TablePage
from tests.corner.matches import stacked_match


@pytest.fixture(params=["es", "de"])
def language(request):
    with translation.override(request.param):
        yield request.param


@pytest.mark.parametrize("size", [(320, 568), (368, 640), (568, 270)], ids=str)
def test_a_table_of_four_fits(open_table, language, size):
    viewport = {"width": size[0], "height": size[1]}
    table = open_table(crowded_seats_match(), locale=language, viewport=viewport, reduced_motion="reduce")
    table.button(pgettext("Kings Corner", "Hint")).tap()
    assert_opponents_keep_clear(table)
    assert table.page.evaluate(HIDDEN_OR_SMALL) == []
    assert (
        min(
            button.evaluate(ROOM_BESIDE_LABEL)
            for button in table.page.locator(".actions :visible:is(button)").all()
        )
        >= 6
    )
    assert_well_made(table.page)


def test_the_result_of_four_the_menu_and_the_rules_fit(open_table, language):
    table = open_table(four_player_loss(), locale=language, reduced_motion="reduce")
    assert_result_needs_no_scrolling(table)
    assert_well_made(table.page)
    for name in ("Menu", "New game"):
        table.button(gettext(name)).tap()
        assert_well_made(table.page)
    expect(table.button(gettext("Keep playing"))).to_be_visible()
    table.page.goto("/corner/rules/")
    assert large_text_faults(table.page) == []


@pytest.mark.parametrize(
    ("locale", "refusal", "turn"),
    [
        (
            "es",
            "Ahí no encaja. 8 de picas puede ir al norte.",
            "Te toca. Robaste 2 de tréboles. Mabel movió la pila norte al este. Mabel jugó ",
        ),
        (
            "de",
            "Das passt dort nicht. Pik-8 kann nach Norden.",
            "Du bist dran. Du hast Kreuz-2 gezogen. Mabel hat den Nordstapel nach Osten gelegt. Mabel hat ",
        ),
    ],
    ids=["es", "de"],
)
def test_moves_are_spoken_in_the_language_and_sent_in_letters(open_table, locale, refusal, turn):
    table = open_table(stacked_match(), locale=locale)
    table.tap("8S>S")
    expect(table.message).to_have_text(refusal)
    table.tap("N")
    table.page.locator("#end-turn").tap()
    expect(table.message).to_contain_text(turn)
    assert table.saved_actions()[:3] == ["8S>N", "end", "N>E"]


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("es", r"Kings Corner, \d+ de \w+ de \d{4}\nDerrota con \d+ cartas en la mano\n⬜+\nRacha: 1 día\n"),
        ("de", r"Kings Corner, \d+\. \w+ \d{4}\nMit \d+ Karten auf der Hand verloren\n⬜+\nSerie: 1 Tag\n"),
    ],
    ids=["es", "de"],
)
def test_the_deal_of_the_day_is_played_and_shared(phone, locale, text):
    table = TablePage(phone("/corner/", locale=locale, reduced_motion="reduce"))
    table.page.locator("#play-daily").tap()
    expect(table.page.locator("#turn")).not_to_be_empty()
    table.pass_to_the_end()
    table.page.locator("#result [data-share]").tap()
    assert re.match(text, table.page.locator("#share-text").input_value())
    assert_well_made(table.page)
