import pytest

from scorekeeper.rules import PRESETS
from tests.browser.checks import assert_well_made, overflow, set_text_size
from tests.browser.fixtures import DESKTOP
from tests.table import start, url

from .rule_sets import ODD, set_usual_rules

UNFOLD = "for (const fold of document.querySelectorAll('.chapters details')) fold.open = true"


@pytest.mark.parametrize(
    "path",
    [
        "/rules/",
        "/rules/wilds/?rules=Benny&hand=99",
        "/rules/counter/?cards=" + "K+" * 14,
        "/rules/counter/?cards=eleven",
        "/rules/?rules=Five+Crowns",
        "/rules/meld/",
        "/rules/meld/?rules=Five+Crowns&cards=9*+10*+joker+joker",
        "/rules/meld/?hand=7&cards=2H+3H+4H+5H+6H+7C+8H+9H+10H+JH+joker",
    ],
)
def test_public_pages_pass_the_layout_checks(phone, path):
    page = phone(path)
    page.get_by_text("Play by other rules").click()
    page.evaluate(UNFOLD)
    assert_well_made(page)


def test_a_games_pages_pass_the_layout_checks(phone, group):
    game, page = start(group, rules=ODD), phone()
    for name in ("game_guide", "game_counter", "game_meld"):
        page.goto(url(name, game) + "?cards=QS+KS+AS")
        assert_well_made(page)


@pytest.mark.parametrize("width", [320, 390])
def test_large_text_fits_the_screen(phone, group, width):
    set_usual_rules(group, "Grandmother’s Thanksgiving", PRESETS["Five Crowns"])
    page = phone(viewport={"width": width, "height": 568})
    set_text_size(page, 200)
    for name in ("group_guide", "group_wilds", "group_counter", "group_meld"):
        page.goto(url(name, group) + "?hand=11&cards=10*+J*+joker")
        page.get_by_text("Play by other rules").click()
        page.evaluate(UNFOLD)
        assert overflow(page)[0] <= 0, name


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664)])
def test_every_key_is_on_the_screen_with_large_text(phone, game, width, height):
    page = phone(viewport={"width": width, "height": height})
    set_text_size(page, 200)
    for name in ("game_counter", "game_meld"):
        page.goto(url(name, game))
        keys, tabs = page.locator(".keys").bounding_box(), page.locator(".tabs").bounding_box()
        assert keys["y"] + keys["height"] <= min(tabs["y"], height), name
        assert page.locator(".tray").evaluate("(tray) => tray.scrollHeight <= tray.clientHeight"), name


@pytest.mark.parametrize("path", ["/rules/", "/rules/meld/?cards=5H+6H+joker"])
def test_pages_pass_the_layout_checks_on_a_desktop(phone, path):
    assert_well_made(phone(path, viewport=DESKTOP))
