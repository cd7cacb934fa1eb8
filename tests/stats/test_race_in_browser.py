from dataclasses import replace
from itertools import combinations

import pytest
from django.conf import settings

from scorekeeper.rules import STANDARD
from scorekeeper.rules.cards import RANKS
from tests.browser.fixtures import DESKTOP, SMALL_PHONE
from tests.table import SIX_LONG

from .games import sheet_with
from .test_race import COMINGS_AND_GOINGS, drawn, full_table

SHEETS = {
    "six long names": full_table(),
    "six tied": sheet_with({name: [9, 9] for name in SIX_LONG}),
    "five tied last": sheet_with({name: [50 if at else 0] for at, name in enumerate(SIX_LONG)}),
    "wide letters": full_table(["WWWWWWW", "山田太郎さんです", "Mmmmmmm", "👵👵👵👵👵👵", "محمد", "ШЩЖЮШЩЖ"]),
    "52 hands": full_table(rules=replace(STANDARD, wilds=RANKS * 4)),
    "a joiner and a leaver": COMINGS_AND_GOINGS,
    "a joiner far behind": sheet_with({"Alex": [0, 9], "Sam": [9, 0], "Max": [None, 9]}, Max=99_999),
}
BOXES = "texts => texts.map((text) => [text.textContent, text.getBoundingClientRect().toJSON()])"


def show(page, sheet):
    css = "".join((settings.BASE_DIR / f"static/css/{name}.css").read_text() for name in ("base", "race"))
    page.set_content(
        f"<!DOCTYPE html><style>{css} main {{ margin: 12px }}</style><main>{drawn(sheet)}</main>"
    )


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.close()


@pytest.mark.parametrize("viewport", [SMALL_PHONE, DESKTOP])
def test_no_label_is_tiny_cut_off_or_on_top_of_another(page, viewport):
    page.set_viewport_size(viewport)
    for case, sheet in SHEETS.items():
        show(page, sheet)
        frame, boxes = page.locator("figure").bounding_box(), page.locator("text").evaluate_all(BOXES)
        assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)] == [], case
        for text, box in boxes:
            assert frame["x"] <= box["left"] <= box["right"] <= frame["x"] + frame["width"], (case, text)
            assert frame["y"] <= box["top"] <= box["bottom"] <= frame["y"] + frame["height"], (case, text)
            assert 11 <= box["height"] <= 22, (case, text)


def test_six_lines_differ_without_their_colours(page):
    show(page, full_table())
    strokes = "lines => lines.map(getComputedStyle).map((style) => style.strokeDasharray + style.strokeWidth)"
    assert len(set(page.locator("polyline").evaluate_all(strokes))) == 6
